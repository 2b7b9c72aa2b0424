import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from odnlg_ros.acts.act import Sense
from odnlg_ros.acts.notation import parse_act
from odnlg_ros.errors import OdnlgError


def pairs(text):
    return [(slot.key, slot.value or slot.sense) for slot in parse_act(text).slots]


@pytest.mark.parametrize(
    "text",
    [
        "inform(name='Hall B';step_free=yes)",
        'Inform( name = "Hall B" , stepFree = true );',
        "\ufeffinform(name=‘Hall  B’;step free='yes';)\r\n",
        "name[Hall B], stepFree[yes]",
    ],
)
def test_spellings_of_one_act(text):
    assert pairs(text) == [("name", "Hall B"), ("stepfree", Sense.YES)]


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("'O'Brien's'", "O'Brien's"),
        ("'Rock 'n' Roll (live); part 2'", "Rock 'n' Roll (live); part 2"),
        ("'the Joneses''", "the Joneses'"),
        (r"'a\';b=c'", "a';b=c"),
        ("'E=mc2'", "E=mc2"),
        ("grey , with trim", "grey , with trim"),
        ("Hall (old)", "Hall (old)"),
        ("Yes", "Yes"),
    ],
)
def test_awkward_values(written, value):
    assert pairs(f"inform(name={written};floor=2)") == [("name", value), ("floor", "2")]


def test_several_acts_number_their_slots_together():
    act = parse_act("inform(name=A) & inform(name='B') & ?request(time)")
    assert [part.kind for part in act.parts] == ["inform", "inform", "request"]
    assert [slot.label for slot in act.slots] == ["name", "name#2", "time"]


@pytest.mark.parametrize(
    ("text", "column", "expected"),
    [
        ("", 1, "a kind of act"),
        ("inform", 7, "'('"),
        ("inform(floor=2", 15, "';' or ')'"),
        ("inform(floor=)", 14, "a value for floor"),
        ("inform(=2)", 8, "a slot name"),
        ("inform(name='Hall B;floor=2)", 13, "closing '"),
        ("inform(name='Hall B;wing='east')", 25, "closing '"),
        ("inform(name='A' floor=2)", 17, "';' or ')'"),
        ("inform(name=A floor=2)", 20, "';' before"),
        ("inform(floor=2))", 16, "another act"),
        ("inform(name=\x00)", 13, "control character"),
        ("name[Hall B, floor[2]", 6, "']'"),
    ],
)
def test_a_fault_is_pointed_at(text, column, expected):
    with pytest.raises(OdnlgError) as error:
        parse_act(text)
    assert f"column {column}:" in str(error.value)
    assert expected in str(error.value)
    assert f"{text[: column - 1]}<HERE>" in str(error.value)


@pytest.mark.parametrize("text", [f"inform(a={'x' * 10_000})", f"inform({'a=1;' * 65})"])
def test_oversized_acts_are_refused(text):
    with pytest.raises(OdnlgError, match="limit"):
        parse_act(text)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(["a", "inform(", *"()[];,='\"\\&? \n"]), max_size=12))
def test_any_text_is_an_act_or_one_line_of_complaint(pieces):
    try:
        assert parse_act("".join(pieces)).kind
    except OdnlgError as error:
        assert len(str(error).splitlines()) == 1
