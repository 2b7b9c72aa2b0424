import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from odnlg_ros.language.pack import load_language
from odnlg_ros.language.terms import words
from odnlg_ros.training.editing import as_opening, clauses, tidy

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
        ("This means that the comet is ice.", "The comet is ice."),
        ("Turns out, the comet is, as we'll see, ice.", "The comet is ice."),
        ("It is a-- it is a kind of gas.", "It is a kind of gas."),
        ("It, it melts when the... when the Sun is up.", "It melts when the Sun is up."),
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
        "If you heat it, it melts.",
        "This means that much more heat.",
        "Nobody can see it-- it's invisible.",
        "That's all you can get-- you can't go higher.",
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
