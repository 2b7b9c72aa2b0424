import pytest

from odnlg_ros.curating.agreement import agree
from odnlg_ros.curating.gist import Wordings
from odnlg_ros.language.pack import language_codes, load_language
from odnlg_ros.language.question import Question
from odnlg_ros.language.terms import Analyser

# A question, a paraphrase and look-alikes.
CASES = {
    "es": [
        (
            "¿A qué hora cierra el museo?",
            "cuándo cierran",
            "¿A qué hora abre el museo?",
            "¿Cuándo cierra la tienda?",
        ),
        (
            "¿Dónde están los baños?",
            "perdona, busco el aseo",
            "¿Dónde está el ascensor?",
            "¿Cuántos baños hay?",
        ),
        (
            "¿Cuánto cuesta la entrada?",
            "cuál es el precio del billete",
            "¿Cuánto cuesta la entrada de niños?",
        ),
        (
            "¿Puedo hacer fotos?",
            "se puede fotografiar",
            "¿Puedo comprar fotos?",
            "¿Por qué no puedo hacer fotos?",
        ),
        (
            "¿A qué distancia está Marte?",
            "qué tan lejos está marte",
            "¿A qué distancia está Venus?",
            "¿Qué tamaño tiene Marte?",
        ),
        ("¿Quién eres?", "oye, quién eres", "¿Quién es?", "¿Qué eres?", "¿Quién soy?"),
    ],
    "de": [
        (
            "Wann schließt das Museum?",
            "um wie viel Uhr macht das Museum zu",
            "Wann öffnet das Museum?",
            "Wann schließt das Café?",
        ),
        (
            "Wo sind die Toiletten?",
            "ich suche das Klo",
            "Wo ist der Aufzug?",
            "Wie viele Toiletten gibt es?",
        ),
        (
            "Was kostet der Eintritt?",
            "wie teuer ist ein Ticket",
            "Was kostet der Eintritt für Kinder?",
        ),
        (
            "Darf ich fotografieren?",
            "kann man hier Fotos machen",
            "Darf ich Fotos kaufen?",
            "Darf ich nicht fotografieren?",
        ),
        (
            "Wie weit ist der Mars entfernt?",
            "wie weit weg ist der Mars",
            "Wie weit ist die Venus entfernt?",
            "Wie groß ist der Mars?",
        ),
        ("Wer bist du?", "wer bist du eigentlich", "Wer ist das?", "Was bist du?", "Wer bin ich?"),
    ],
    "pt": [
        (
            "A que horas fecha o museu?",
            "quando é que o museu encerra",
            "A que horas abre o museu?",
            "Quando fecha a loja?",
        ),
        (
            "Onde fica o banheiro?",
            "procuro a casa de banho",
            "Onde fica o elevador?",
            "Quantos banheiros há?",
        ),
        (
            "Quanto custa o bilhete?",
            "qual é o preço do ingresso",
            "Quanto custa o bilhete de criança?",
        ),
        (
            "Posso tirar fotos?",
            "é permitido fotografar",
            "Posso comprar fotos?",
            "Por que não posso tirar fotos?",
        ),
        (
            "A que distância fica Marte?",
            "qual é a distância de Marte",
            "A que distância fica Vénus?",
            "Qual é o tamanho de Marte?",
        ),
        ("Quem é você?", "olá, quem é você", "Quem é ele?", "O que é você?", "Quem sou eu?"),
    ],
}


@pytest.mark.parametrize("code", sorted(set(language_codes()) - {"en"}))
def test_each_language_tells_a_paraphrase_from_a_look_alike(code):
    analyser = Analyser(load_language(code))
    wordings, wrong = Wordings(analyser), []
    for question, *others in CASES[code]:
        known = wordings.gist(Question(question, analyser))
        for number, other in enumerate(others):
            asked = wordings.gist(Question(other, analyser))
            is_same = asked.terms.keys() == known.terms.keys() and agree(asked, known, wordings)
            if is_same != (number == 0):
                wrong.append((other, asked, known))
    assert not wrong, "\n".join(map(str, wrong))
