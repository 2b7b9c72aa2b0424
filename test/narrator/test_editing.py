import random

import pytest

from odnlg_ros.language.pack import language_codes, load_language
from odnlg_ros.language.terms import words
from odnlg_ros.training.editing import as_opening, clauses, tidy

ENGLISH = load_language("en")


def opening(text, language=ENGLISH, is_speech=True):
    return as_opening(tidy(text, language, is_speech=is_speech), language, is_speech=is_speech)


@pytest.mark.parametrize(
    ("text", "edited"),
    [
        ("OK, so the ice, you know, floats on water, right?", "The ice floats on water."),
        ("As a consequence, the tide comes in twice.", "The tide comes in twice."),
        ("The Moon, however, has no air.", "The Moon has no air."),
        ("Um, the the comet is, uh, mostly ice.", "The comet is mostly ice."),
        ("This means that the comet is ice.", "The comet is ice."),
        ("Turns out, the comet is, as we'll see, ice.", "The comet is ice."),
        ("It is a-- it is a kind of gas.", "It is a kind of gas."),
        ("It, it melts when the... when the Sun is up.", "It melts when the Sun is up."),
        ("Mars is red (see Figure 3) because of rust.[12]", "Mars is red because of rust."),
        ("(A comet is mostly ice.)", "A comet is mostly ice."),
        ("Well, um, as we saw earlier, ice floats on water.", "Ice floats on water."),
        ("So, pH measures how acid it is.", "pH measures how acid it is."),
    ],
)
def test_words_that_state_nothing_go(text, edited):
    assert opening(text) == edited


@pytest.mark.parametrize(
    "text",
    [
        "So many stars are too faint to see.",
        "So far no life has been found.",
        "Now that it has cooled, the lava is rock.",
        "It is very very hot there.",
        "The grain is 5 um across.",
        "It is not-- it is never that simple.",
        "If you heat it, it melts.",
        "This means that much more heat.",
        "Nobody can see it-- it's invisible.",
        "That's all you can get-- you can't go higher.",
        "Well water is often hard.",
        "Right angles have ninety degrees.",
        "Still, sparkling and tap water are on sale.",
        "Right, left and centre panels fold flat.",
        "Well, spring or river water was used.",
        "They drank rain, well, and river water.",
        "But for the flood, the mill would stand.",
        "Thus far the tomb is unopened.",
        "Yet to be named, the fossil lies in store.",
        "So cold was the winter that the river froze.",
        "As described in the saga, the king slew a dragon.",
        "As you see the tower, turn to the left.",
        "No, well, it is a replica.",
        "Yes, but only on a lead.",
        "The lift is free (see a guide, but not after four).",
        "The lift is free (see below for exceptions).",
        "The lift is free (see Members Only).",
        "The café is open (table service at weekends).",
        "Tours are free—see the desk for the days when they are not.",
        "Entry is free (see Special Exhibitions).",
        "The toilets are downstairs (section B).",
        "Tours are free [booking needed].",
        "The map was printed in [1790].",
    ],
)
@pytest.mark.parametrize("is_speech", [True, False])
def test_words_that_state_something_stay(text, is_speech):
    assert opening(text, is_speech=is_speech) == text


@pytest.mark.parametrize(
    "text",
    [
        "Now the mill is a museum.",
        "Again, the town was burnt.",
        "Look, Mickey is an early pop painting.",
        "The The played here in 1986.",
        "The duke is the rider in red, right.",
        "The wheel turns, again, every Sunday.",
    ],
)
def test_writing_is_not_cleaned_as_speech_is(text):
    assert opening(text, is_speech=False) == text != opening(text)


def test_a_title_keeps_its_first_word():
    assert opening("So It Goes is a bronze.", is_speech=False) == "So It Goes is a bronze."


def test_writing_loses_its_cross_references_and_its_connective():
    text = "However, as we saw earlier, ice floats (see Figure 2.1 and Table 3).[4]"
    assert tidy(text, ENGLISH, is_speech=False) == "However, ice floats."
    assert opening("So the tide turns (Fig. 2b).", is_speech=False) == "The tide turns."


# For each language: its qualifiers, written apart from the language's own lists, and the pieces
# that invite an edit. A qualifier goes wherever a piece has {}.
GRAMMARS = {
    "en": (
        "not|never|no dogs|except coaches|only|unless wet|if dry|probably|may|reportedly|40",
        "{}|the ice is|it is|it is {} a--|the the|um,|, you know,|Well,|So|And|However,|, right?|"
        "(see Figure 3)|(see Figure 3, {})|(see {})|(table for {})|(pronounced {})|[{} needed]|"
        "—see {}|As we saw in {} cases,|, as we said {},|As discussed in {} books,|;|,|--",
    ),
    "de": (
        "nicht|nie|keine Hunde|außer Busse|nur|falls nass|wenn|vermutlich|angeblich|40",
        "{}|das Eis ist|es ist {} ein--|und und|äh,|, ähm,|Also,|Aber|Und|jedoch|, gell?|"
        "(siehe Abb. 3)|(siehe Abb. 3, {})|(siehe {})|(vgl. {})|(Aussprache {})|;|,|--",
    ),
    "es": (
        "no|nunca|sin perros|excepto grupos|solo|salvo|si llueve|quizás|según dicen|40",
        "{}|el hielo es|es {} un--|el el|eh,|, por cierto,|Bueno,|Pero|Y|Además,|, ¿verdad?|"
        "(véase la figura 3)|(figura 3, {})|(véase {})|(como vimos {})|Como vimos,|;|,|--",
    ),
    "pt": (
        "não|nunca|sem cães|exceto grupos|apenas|salvo|se chover|talvez|supostamente|40",
        "{}|o gelo é|é {} um--|em em|ahn,|, né,|Bom,|Mas|E|Portanto,|, certo?|"
        "(ver figura 3)|(figura 3, {})|(como vimos {})|(pronuncia-se {})|Como vimos,|;|,|--",
    ),
}


@pytest.mark.parametrize("code", language_codes())
@pytest.mark.parametrize("is_speech", [True, False])
def test_no_edit_loses_a_qualifier_or_adds_a_word(code, is_speech):
    language, rng = load_language(code), random.Random(0)
    qualifiers, pieces = (text.split("|") for text in GRAMMARS[code])
    guarded, changed = set(words(" ".join(qualifiers))), 0
    for _ in range(1500):
        chosen = rng.choices(pieces, k=rng.randint(1, 8))
        text = " ".join(piece.format(rng.choice(qualifiers)) for piece in chosen)
        text = text.replace(" ,", ",").replace(" ;", ";") + "." * (not text.endswith("?"))
        edited = words(" ".join(opening(c, language, is_speech) for c in clauses(text, language)))
        assert set(edited) & guarded == set(words(text)) & guarded, text
        remaining = iter(words(text))
        assert all(word in remaining for word in edited), text
        changed += edited != words(text)
    assert changed > 150


def test_a_semicolon_between_statements_ends_one():
    assert clauses("The comet came in 1986; it will return in 2061.", ENGLISH) == [
        "The comet came in 1986.",
        "It will return in 2061.",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "There are three of them: one is red; the other two are blue.",
        "The rule is safe to use; unless the gas is very hot.",
        "The car park is free; this does not apply to coaches.",
        "The car park is free; however, coaches must pay.",
        "In winter the garden shuts at four; the house is closed all day.",
        "For members, entry is free; the tours are half price.",
        "If it rains the garden shuts; the tour is held indoors.",
        "The sample was small (it was a gram; the rest was lost) but pure.",
    ],
)
def test_other_semicolons_stay(text):
    assert clauses(text, ENGLISH) == [text]
