import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from odnlg_ros.language import load_language
from odnlg_ros.planning.terms import words
from odnlg_ros.training.editing import as_opening, clauses, tidy
from odnlg_ros.training.referents import with_guessed_referents, with_referent

ENGLISH = load_language("en")


def opening(text):
    return as_opening(tidy(text, ENGLISH), ENGLISH)


@pytest.mark.parametrize(
    ("text", "edited"),
    [
        ("OK, so the ice, you know, floats on water, right?", "The ice floats on water."),
        ("As a consequence, the tide comes in twice.", "The tide comes in twice."),
        ("The Moon, however, has no air.", "The Moon has no air."),
        ("Um, the the comet is, uh, mostly ice.", "The comet is mostly ice."),
        ("It is a-- it is a kind of gas.", "It is a kind of gas."),
        ("Mars is red (see Figure 3) because of rust.[12]", "Mars is red because of rust."),
        ("(A comet is mostly ice.)", "A comet is mostly ice."),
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
        "Well water is often hard.",
        "Right angles have ninety degrees.",
    ],
)
def test_words_that_state_something_stay(text):
    assert opening(text) == text


PIECES = [
    "not",
    "no",
    "never",
    "3",
    "40",
    "maybe",
    "almost",
    "probably",
    "the",
    "it",
    "is",
    "so",
    "and",
    "but",
    "um,",
    "well,",
    "--",
    ",",
    "ice",
    "that",
]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from([*PIECES, "you know,", "However,"]), min_size=1, max_size=14))
def test_no_edit_loses_a_number_negation_or_hedge(pieces):
    text = " ".join(pieces) + "."
    guarded = ENGLISH.words["negation"] | ENGLISH.words["hedge"] | {"3", "40"}
    edited = words(opening(text))
    assert set(edited) & guarded == set(words(text)) & guarded
    remaining = iter(words(text))
    assert all(word in remaining for word in edited)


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
        "The sample was small (it was a gram; the rest was lost) but pure.",
    ],
)
def test_other_semicolons_stay(text):
    assert clauses(text, ENGLISH) == [text]


@pytest.mark.parametrize(
    ("before", "text", "nearest", "edited"),
    [
        ("The Moon is a ball of rock.", "It has no air.", "Moon", "The Moon has no air."),
        ("Curie was a chemist.", "Her work won prizes.", "Curie", "Curie's work won prizes."),
        ("The Moon has a thin crust.", "It is made of rock.", "crust", None),
        ("The Moon is a ball of rock.", "They have no air.", "Moon", None),
        ("The Moon is far away.", "It is hard to believe that.", "Moon", None),
        ("No planet is a star.", "It has no light.", "planet", None),
        ("Mass is kept, and that is a law.", "It holds everywhere.", "Mass", None),
    ],
)
def test_a_pronoun_is_replaced_only_when_everything_agrees(before, text, nearest, edited):
    verbs = ENGLISH.words["auxiliary"]
    assert with_referent(text, before, nearest, verbs, ENGLISH) == (edited or text)


def test_the_running_subject_is_guessed_for_searching():
    texts = [
        "Mars is red, and it is small.",
        "It has two moons.",
        "Its day is long.",
        "Ice is cold.",
    ]
    guessed = with_guessed_referents([*texts, "They melt."], ENGLISH.words["auxiliary"], ENGLISH)
    assert guessed[1:] == [
        "Mars has two moons.",
        "Mars's day is long.",
        "Ice is cold.",
        "They melt.",
    ]
