"""The language files agree in shape, and each reads what people really say in its language."""

import re

import pytest

from odnlg_ros.language.pack import language_codes, language_data, load_language
from odnlg_ros.language.question import Question
from odnlg_ros.language.terms import Analyser
from odnlg_ros.training.editing import as_opening, tidy

OTHERS = [code for code in language_codes() if code != "en"]


def analysed(text, code):
    return Question(text, Analyser(load_language(code)))


def table(names, **languages):
    """One case for each utterance of {language: {expected: "utterance | utterance"}}."""
    cases = [
        (code, text.strip(), expected)
        for code, rows in languages.items()
        for expected, texts in rows.items()
        for text in texts.split("|")
    ]
    return pytest.mark.parametrize(f"code, text, {names}", cases)


def edits(**languages):
    """Each line is "before > after", or a sentence that must stay as it is."""
    cases = [
        (code, line.split(" > ")[0].strip(), line.split(" > ")[-1].strip())
        for code, lines in languages.items()
        for line in lines.strip().splitlines()
    ]
    return pytest.mark.parametrize("code, text, edited", cases)


@pytest.mark.parametrize("code", OTHERS)
@pytest.mark.parametrize("part", ["words", "questions", "statements"])
def test_a_language_has_the_keys_of_english(code, part):
    english, other = language_data("en", part), language_data(code, part)
    assert other.keys() == english.keys()
    for section in english.keys() - {"pronouns"}:
        if isinstance(english[section], dict):
            assert other[section].keys() == english[section].keys(), section
    assert list(other.get("question_kinds", ())) == list(english.get("question_kinds", ()))


@pytest.mark.parametrize("code", language_codes())
def test_the_entries_fit_their_uses(code):
    language = load_language(code)
    assert language.patterns["anaphor"].groupindex.keys() == language.referent_forms.keys()
    for frame in [*language.question_frames, *language.referent_forms.values()]:
        assert frame.count("{}") == 1
    assert all(word == word.lower() for words in language.words.values() for word in words)
    for section in (language.patterns, language.requests, language.question_kinds):
        assert [name for name, pattern in section.items() if pattern.search("")] == []


@pytest.mark.parametrize("code", OTHERS)
def test_the_phrases_have_the_names_and_slots_of_english(code):
    def slots(phrases):
        return {
            name: {frozenset(re.findall(r"\{\w+\}", wording)) for wording in wordings}
            for name, wordings in phrases.items()
        }

    phrases = language_data("en", "phrases") | language_data(code, "phrases")
    assert slots(phrases[code]) == slots(phrases["en"])


@table(
    "name",
    en={
        "more": "Tell me more, please. | Thanks, go on",
        "repeat": "Could you say that again?",
        "cite": "How do you know that?",
        None: "Tell me more about Mars | What is a source of heat?",
    },
    es={
        "more": "Cuéntame más. | cuentame mas por favor | ¿Me puedes decir algo más? | ¿Y qué más?"
        "| Gracias, sigue",
        "repeat": "¿Puedes repetirlo? | Repítemelo | otra vez | Perdón, ¿qué has dicho?",
        "cite": "¿Cómo lo sabes? | de donde sacaste eso | ¿Cuál es tu fuente?",
        "list_subjects": "¿De qué puedes hablar? | que te puedo preguntar | ¿Qué temas conoces?",
        "interesting": "Cuéntame algo interesante | dime un dato curioso | ¡Sorpréndeme!",
        "greet": "¡Hola! | hola buenos dias | Buenas tardes, ¿qué tal?",
        "welcome": "Muchas gracias. | Vale, gracias por la explicación",
        "farewell": "Adiós | gracias hasta luego",
        None: "Cuéntame más sobre Marte | ¿Y cómo? | Hola, ¿qué es un cometa? | ¿Qué es eso?",
    },
    de={
        "more": "Erzähl mir mehr. | Kannst du mir mehr darüber erzählen? | erzaehl weiter"
        "| Danke, und was noch?",
        "repeat": "Wie bitte? | Noch mal, bitte. | Können Sie das bitte wiederholen?"
        "| Das habe ich nicht verstanden.",
        "cite": "Woher weißt du das? | woher weisst du das denn | Was ist deine Quelle?",
        "list_subjects": "Worüber kannst du sprechen? | Was kann ich dich fragen? | Was kannst du?",
        "interesting": "Erzähl mir etwas Interessantes! | Überrasch mich | erzähl mal was",
        "greet": "Hallo! | Guten Tag, wie geht's? | Grüß Gott",
        "welcome": "Danke schön! | Super, vielen Dank für die Erklärung.",
        "farewell": "Tschüss! | Danke, auf Wiedersehen. | Bis zum nächsten Mal",
        None: "Erzähl mir mehr über den Mars | Wie? | Hallo, was ist ein Komet? | Was ist das?",
    },
    pt={
        "more": "Conte-me mais. | me fala mais sobre isso | Pode continuar? | E o que mais?",
        "repeat": "Pode repetir, por favor? | nao entendi | O que é que disseste? | De novo",
        "cite": "Como você sabe disso? | de onde voce tirou isso | Qual é a sua fonte?",
        "list_subjects": "Sobre o que você pode falar? | o que eu posso perguntar"
        "| Do que é que sabes falar?",
        "interesting": "Conte algo interessante | me conta uma curiosidade | Surpreende-me!",
        "greet": "Olá! | Bom dia | oi tudo bem",
        "welcome": "Muito obrigada! | Legal, obrigado pela explicação.",
        "farewell": "Tchau! | obrigado ate logo",
        None: "Conte mais sobre Marte | E como? | Olá, o que é um cometa? | O que é isso?",
    },
)
def test_requests(code, text, name):
    assert analysed(text, code).request == name


@table(
    "kind",
    en={"quantity": "How far is the Moon?", "cause": "why is the sky blue"},
    es={
        "quantity": "¿Cuántas lunas tiene Marte? | a que distancia esta el sol",
        "time": "¿Cuándo nació Goya? | cuando se fundo el museo | ¿En qué año murió?",
        "person": "¿Quién pintó el techo? | de quien es el retrato",
        "place": "¿Dónde viven los linces? | de donde viene el cacao",
        "cause": "¿Por qué brilla la Luna? | porque flota el hielo cuando se congela",
        "name": "¿Cómo se llama la luna de Plutón?",
        "definition": "¿Qué es un agujero negro? | hablame del barroco",
        "manner": "¿Cómo se forman las nubes? | como vuela un avion",
        "polar": "¿Hay agua en Marte?",
        "other": "¿Qué pasa cuando hierve el agua? | los anillos de Saturno",
    },
    de={
        "quantity": "Wie viele Monde hat der Mars? | wie gross ist die sonne | Wie heiß ist Lava?",
        "time": "Wann wurde Dürer geboren? | In welchem Jahr starb er?",
        "person": "Wer hat die Decke bemalt?",
        "place": "Wo leben Luchse? | woher kommt der kakao",
        "cause": "Warum leuchtet der Mond? | wieso schwimmt eis",
        "name": "Wie heißt der größte Mond?",
        "definition": "Was ist ein Schwarzes Loch? | Erzähl mir etwas über den Barock",
        "manner": "Wie entstehen Wolken?",
        "polar": "Gibt es Wasser auf dem Mars?",
        "other": "Was passiert, wenn Wasser kocht? | die Ringe des Saturn",
    },
    pt={
        "quantity": "Quantas luas tem Marte? | qual e a distancia do sol",
        "time": "Quando nasceu Camões? | Em que ano morreu?",
        "person": "Quem pintou o teto?",
        "place": "Onde vivem os linces? | de onde vem o cacau",
        "cause": "Por que a Lua brilha? | Porque é que o gelo flutua?",
        "name": "Como se chama a lua de Plutão?",
        "definition": "O que é um buraco negro? | o que sao cometas | Fale-me do barroco",
        "manner": "Como se formam as nuvens?",
        "polar": "Existe água em Marte?",
        "other": "O que acontece quando a água ferve? | os anéis de Saturno",
    },
)
def test_question_kinds(code, text, kind):
    assert analysed(text, code).kind == kind


@table(
    "word",
    en={"it": "How far is it?", None: "Is there water on Mars?"},
    es={
        "su": "¿Cuál es su masa?",
        "eso": "¿Por qué pasa eso?",
        "alli": "hay agua alli",
        "el": "que sabes de el",
        None: "¿Dónde está el Sol? | donde esta la luna | ¿Qué hay al este?",
    },
    de={
        "er": "Wie weit ist er entfernt?",
        "sie": "Wie alt ist sie?",
        "es": "Wie groß ist es?",
        "seine": "Was ist seine Masse?",
        "das": "Warum ist das so?",
        "dort": "Gibt es dort Wasser?",
        None: "Gibt es Leben auf dem Mars? | Was ist das Ohmsche Gesetz? | Kennen Sie Dürer?"
        "| können sie mir den mond erklären | Kann Eis heiß sein?",
    },
    pt={
        "ela": "Onde ela nasceu?",
        "dele": "Qual é a massa dele?",
        "isso": "Por que isso acontece?",
        "lá": "Tem água lá?",
        None: "Onde está o Sol? | onde esta a lua | Quem disse que a Terra gira?",
    },
)
def test_anaphors(code, text, word):
    found = load_language(code).patterns["anaphor"].search(text)
    assert (found and found[0]) == word


@table(
    "rest",
    es={
        "Marte?": "¿Y Marte? | ¿Y qué hay de Marte? | ¿Qué más sabes de Marte?",
        "el Sol": "Cuéntame más sobre el Sol | hola dime mas sobre el Sol",
        None: "¿Y por qué brilla? | ¿Y qué come? | ¿Hay más de un sol? | Yeso",
    },
    de={
        "der Mars?": "Und der Mars?",
        "dem Mars?": "Und was ist mit dem Mars?",
        "den Mars": "Hallo, erzähl mir mehr über den Mars",
        None: "Und warum leuchtet er? | Und was frisst er? | Wer wusste mehr über Optik?",
    },
    pt={
        "Marte?": "E Marte? | E quanto a Marte? | O que mais você sabe sobre Marte?",
        "o Sol": "Olá, conte-me mais sobre o Sol",
        None: "E por que brilha? | e verdade que a lua gira | Há mais de um sol? | E quanto pesa?",
    },
)
def test_the_subject_of_a_short_follow_up(code, text, rest):
    language = load_language(code)
    text = analysed(text, code).without_pleasantry.text
    found = language.patterns["more_about"].match(text) or language.patterns["ellipsis"].match(text)
    assert (found and text[found.end() :]) == rest


@edits(
    en="Well, the Moon is, um, very old. > The Moon is very old.",
    es="""
    Bueno, la Luna es, eh, muy antigua. > La Luna es muy antigua.
    El hielo flota, ¿verdad? > El hielo flota.
    Como ya hemos visto, el el Sol es una estrella. > El Sol es una estrella.
    El cráter (véase la figura 2) es enorme.[3] > El cráter es enorme.
    No, eh, es una estrella.
    No, por supuesto, es una estrella.
    ¿Es una estrella, verdad?
    Recuerda que el taller olía a cera.
    Marte, o sea, el planeta rojo, es frío.
    La talla (figura de madera) mide 30 mm de alto.
    Su órbita es distinta de la de la Tierra.
    """,
    de="""
    Also, der Mond ist, äh, sehr alt. > Der Mond ist sehr alt.
    Eis schwimmt, nicht wahr? > Eis schwimmt.
    Der Krater (siehe Abb. 2) ist riesig.[3] > Der Krater ist riesig.
    Die Erde kreist um die Sonne.
    Das ist die Kraft, die die Erde hält.
    Gut, dass der Mond so nah ist.
    Wie gesagt, ist der Mond sehr alt.
    Der Mond ist älter, oder?
    """,
    pt="""
    Bom, a Lua é, ahn, muito antiga. > A Lua é muito antiga.
    O gelo flutua, né? > O gelo flutua.
    Como já vimos, o Sol é uma estrela. > O Sol é uma estrela.
    A cratera (ver figura 2) é enorme.[3] > A cratera é enorme.
    O Sol é um astro, um entre muitos.
    Não, né, é uma estrela.
    O que é um cometa, pessoal?
    A órbita é diferente da da Terra.
    Se se aquecer, o gelo derrete.
    """,
)
def test_tidying(code, text, edited):
    assert tidy(text, load_language(code), is_speech=True) == edited


@edits(
    en="However, the Moon has no air. > The Moon has no air.",
    es="""
    Sin embargo, la Luna no tiene aire. > La Luna no tiene aire.
    Marte, en cambio, tiene dos lunas. > Marte tiene dos lunas.
    Y el Sol es una estrella. > El Sol es una estrella.
    Y es el símbolo del itrio.
    Además de hierro, contiene níquel.
    Entonces, la ciudad tenía murallas.
    No, de hecho, es una estrella.
    """,
    de="""
    Aber der Mond hat keine Luft. > Der Mond hat keine Luft.
    Der Mars hat jedoch zwei Monde. > Der Mars hat zwei Monde.
    Das heißt, die Sonne ist ein Stern. > Die Sonne ist ein Stern.
    Deshalb ist der Mond so kalt.
    Jedoch hat der Mars zwei Monde.
    Das heißt, dass die Sonne ein Stern ist.
    Und zwar besteht er aus Eis.
    Er ist klein, jedoch sehr schwer.
    """,
    pt="""
    No entanto, a Lua não tem ar. > A Lua não tem ar.
    Marte, porém, tem duas luas. > Marte tem duas luas.
    E o Sol é uma estrela. > O Sol é uma estrela.
    E é a energia do corpo.
    Então, a cidade tinha muralhas.
    Não, na verdade, é uma estrela.
    """,
)
def test_openings(code, text, edited):
    assert as_opening(text, load_language(code), is_speech=True) == edited


@table(
    "is_profane",
    en={True: "That is a shitty result.", False: "The class assessed the shiitake."},
    es={
        True: "Esto es una mierda. | Joder, qué frío. | Es un gilipollas.",
        False: "El cono del volcán. | La disputa del cómputo. | La hostia y la concha."
        "| Un cálculo sobre un animal peludo.",
    },
    de={
        True: "So eine Scheiße. | Das ist scheissegal. | Verdammt, ist das kalt. | Du Arschloch.",
        False: "Der Barsch und der Marsch. | Das Ficksche Gesetz. | Zum Scheitern verdammt."
        "| Pissarro malte eine Scheibe.",
    },
    pt={
        True: "Que merda. | Porra, que frio. | Isso é foda.",
        False: "O símbolo do cobre é Cu. | A disputa do computador. | O veado levou uma pancada.",
    },
)
def test_profanity(code, text, is_profane):
    assert bool(load_language(code).patterns["profanity"].search(text)) is is_profane


@table(
    "is_barred",
    es={
        True: "Como podéis ver aquí, la curva sube. | Lo escribo en la pizarra."
        "| En la figura 3 se ve el cráter. | Esto entra en el examen."
        "| Lo veremos en la próxima clase. | Mi mujer odia las arañas.",
        False: "La figura representa a un rey. | Los signos se grabaron en la pizarra."
        "| El examen de los restos duró un año. | Escribió: «Mi madre me enseñó a pintar»."
        "| La clase obrera creció. | El cráter (como en la figura 3) es enorme.",
    },
    de={
        True: "Wie Sie hier sehen, steigt die Kurve. | Ich schreibe das an die Tafel."
        "| Abbildung 3 zeigt den Krater. | Das ist klausurrelevant."
        "| Mehr dazu in der nächsten Vorlesung. | Meine Frau hasst Spinnen.",
        False: "Die Tafel zeigt einen König. | Die Mönche lebten in der Klausur."
        "| Er schrieb: „Meine Mutter lehrte mich malen.“ | Das Gold liegt auf der Folie."
        "| Kant hielt 1796 seine letzte Vorlesung.",
    },
    pt={
        True: "Como vocês podem ver aqui, a curva sobe. | Vou escrever isso no quadro."
        "| A figura 3 mostra a cratera. | Isso vai cair na prova."
        "| Veremos isso na próxima aula. | Minha esposa odeia aranhas.",
        False: "No quadro, o rei aparece a cavalo. | A figura representa um santo."
        "| A prova foi publicada em 1905. | Escreveu: “Minha mãe me ensinou a pintar”."
        "| Esta peça aqui exposta é de bronze.",
    },
)
def test_unspeakable(code, text, is_barred):
    assert bool(load_language(code).patterns["unspeakable"].search(text)) is is_barred
