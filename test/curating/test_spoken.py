import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from odnlg_ros.curating.spoken import spoken_sentences
from odnlg_ros.language.pack import load_language
from odnlg_ros.language.terms import words
from odnlg_ros.speech.speakable import speakable

ENGLISH = load_language("en")


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Adults: 9 euros\nChildren: free", ["Adults: 9 euros.", "Children: free."]),
        ("Groups over 10\n250 euros", ["Groups over 10.", "250 euros."]),
        (
            "The lift is at the\nend of the long\ncorridor.",
            ["The lift is at the end of the long corridor."],
        ),
        (
            "Please do not:\n- run\n- touch the cases.\nThanks!",
            ["Please do not: run; touch the cases.", "Thanks!"],
        ),
        ("Welcome. Never\n1. Run\n2. Shout", ["Welcome.", "Never: Run; Shout."]),
        ("Not allowed:\nDogs\nScooters", ["Not allowed: Dogs; Scooters."]),
        ("* Maps\n* Pencils", ["Maps.", "Pencils."]),
        ("Two dates matter.\n1851. It opened.", ["Two dates matter.", "1851.", "It opened."]),
        ("<p>No:</p><ul><li><p>food</p></li><li>drink</li></ul>", ["No: food; drink."]),
        ("<p>Ring<br>Knock</p>", ["Ring.", "Knock."]),
        ("<table><tr><td>Under 12</td><td>3 euros</td></tr></table>", ["Under 12, 3 euros"]),
        ("It is <del>5</del> 6 euros.<span hidden> Draft.</span>", ["It is 6 euros."]),
        ("It is 40 m<sup>2</sup>.", ["It is 40 m²."]),
        ("## Hours\nSee [the _board_](http://a.test/b_c).", ["Hours.", "See the board."]),
        ("Fish &amp; chips.\\nNo ice.", ["Fish & chips.", "No ice."]),
        ("Ask at <desk@hall.test>.", ["Ask at desk@hall.test."]),
    ],
)
def test_an_answer_is_said_as_it_would_be_read(typed, said):
    assert spoken_sentences(typed, ENGLISH) == said


@pytest.mark.parametrize(
    "typed",
    [
        "9:30",
        "-5 degrees",
        "3*4 is 12 and 2*2 is 4.",
        "If a < b and c > d, R&D wins.",
        "See C:\\notes",
        "Sign as <your name>.",
        "The code is a_b_c.",
        "It is a 4* hotel by a 5* one.",
    ],
)
def test_plain_text_is_left_as_it_is(typed):
    assert spoken_sentences(typed, ENGLISH) == [typed]


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(
    st.lists(st.sampled_from(["not", "Dogs", "the", "70", ":", ".", "\n", "\n• ", "<p>", "<li>"]))
)
def test_no_word_is_lost_or_reordered(pieces):
    said = spoken_sentences(" ".join(pieces), ENGLISH)
    assert words(" ".join(said)) == [piece.lower() for piece in pieces if piece.isalnum()]


def test_the_shared_answers(shared, start):
    folder = shared / "cases" / "faq"
    for case in json.loads((folder / "expected.json").read_bytes()):
        answer = start(corrections=folder / case["file"]).ask(case["question"])
        said = " ".join(speakable(sentence.text) for sentence in answer.sentences).lower()
        assert all(text in said for text in case["has"]), said
        assert not any(text in said for text in case["lacks"]), said
