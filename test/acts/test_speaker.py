import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from odnlg_ros.acts.english import article
from odnlg_ros.acts.speaker import ActSpeaker
from odnlg_ros.errors import OdnlgError


@pytest.fixture(scope="module")
def speaker():
    return ActSpeaker.load(None)


@pytest.mark.parametrize(
    ("act", "text"),
    [
        ("inform(name='Hall B';floor=2)", "Hall B is on floor 2."),
        ("inform(name='the shop';floor=ground)", "You will find the shop on the ground floor."),
        ("confirm(time=3pm)", "Did you say 3pm?"),
        ("select(name=Ada;name=Bo;name=Cy)", "Do you mean Ada, Bo or Cy?"),
        ("inform(tickets=1)", "There is 1 ticket."),
        ("inform(name=Ur;exhibit=Pots;exhibit=Tiles)", "In Ur you can see Pots and Tiles."),
        ("inform(name=Ur;type=observatory)", "Ur is an observatory."),
        ("inform(name=Ur;dogsallowed=no;has_lift=yes)", "Ur has a lift and does not allow dogs."),
        ("inform(zorp=no)", "The answer for zorp is no."),
        ("inform(price_range=dont_care)", "The price range does not matter."),
        ("inform_count(count=3;type=lift)", "There are 3 lifts."),
        ("inform_count(count=1;type=lift)", "There is 1 lift."),
        ("inform_no_match(type=lift;near=Ur)", "There is no lift that is near Ur."),
        ("deny(colour=red)", "It is not true that the colour is red."),
        ("warning(hazard=steps)", "Warning: the hazard is steps."),
        ("greet() & request(time)", "Hello, and welcome. What time would suit you?"),
        (
            "compare(name=A1;floor=1;name=B2;floor=2)",
            "A1 is on floor 1, while B2 is on floor 2.",
        ),
    ],
)
def test_built_in_wordings(speaker, act, text):
    assert speaker.alternatives(act, 1) == [text]


@pytest.mark.parametrize(
    ("expected", "phrases"),
    [
        ("an", ["hour", "8 kg", "11th", "18,000", "a+", "HDMI port", "l5", "Élan", "uninvited"]),
        ("a", ["unit", "European", "one-off", "110 m", "USB port", "UFO", "hotel", "£5", "1800"]),
    ],
)
def test_articles_follow_sound(expected, phrases):
    assert {phrase: article(phrase) for phrase in phrases} == dict.fromkeys(phrases, expected)


@pytest.mark.parametrize("act", ["greet()", "inform(a=1)", "zorp()", "inform(colour=colour)"])
def test_an_act_is_never_worded_the_same_twice_running(speaker, act):
    texts = [speaker.say(act) for _ in range(7)]
    assert all(texts[turn] != texts[turn + 1] for turn in range(6))


KINDS = "inform confirm select request inform_count inform_no_match recommend deny compare zorp"
KEYS = "name floor type count near time colour has_lift opens"
AWKWARD = ["{name}", "{0}", "}{", "SLOT_NAME", "$V", "%s", 'Zoë\'s "Café"', "iPad", "<s>", "\\1"]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.sampled_from(KINDS.split()),
    st.lists(st.sampled_from(KEYS.split()), min_size=1, max_size=5),
    st.permutations(AWKWARD),
    st.sampled_from(["", ";wifi=no", ";wifi=dontcare", ";wifi=none", ";wifi"]),
)
def test_any_act_is_prose_with_each_value_once(speaker, kind, keys, values, special):
    slots = ";".join(f"{key}='{value}'" for key, value in zip(keys, values, strict=False))
    texts = speaker.alternatives(f"{kind}({slots}{special})", 5)
    assert len(set(texts)) == 5
    for text in texts:
        assert [text.count(value) for value in values[: len(keys)]] == [1] * len(keys)
        assert not text[0].islower() and text[-1] in ".?!"
        assert ("wifi" in text) == bool(special)


def test_own_templates_come_first(tmp_path):
    path = tmp_path / "own.yaml"
    path.write_text(
        "offer(dish=*;count=#):\n"
        "  - there {count:is|are} {count} left, each a {dish}\n"
        "offer(dish=*;spicy=no): No chilli in the {dish}, {{honestly}}!\n"
    )
    say = ActSpeaker.load(path).say
    assert say("offer(count=2;dish=omelette)") == "There are 2 left, each an omelette."
    assert say("offer(dish=soup;spicy=false)") == "No chilli in the soup, {honestly}!"
    assert "chilli" not in say("offer(dish=soup;spicy=yes)")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("a(x=*):\n  - Fine {x}.\n  - No value.", "line 3: .*{x}"),
        ("a(x=*): Twice {x} {x}", "line 1: .*once"),
        ("a(x=*): Other {y}", "line 1: .*y=\\*"),
        ("a(x=*): Open {x", "line 1"),
        ("a(x=*):\n  - {x} starts.", "quote"),
        ("a(x=*: Hello", "line 1: malformed act"),
        ("- just a list", "expected act patterns"),
    ],
)
def test_a_faulty_template_is_named(tmp_path, text, complaint):
    (tmp_path / "own.yaml").write_text(text)
    with pytest.raises(OdnlgError, match=complaint):
        ActSpeaker.load(tmp_path / "own.yaml")


def test_speaking_needs_no_torch(trained):
    code = (
        "import sys; from odnlg_ros.acts.speaker import ActSpeaker\n"
        "for model in (None, sys.argv[1]): ActSpeaker.load(model).say('inform(name=A;wing=x)')\n"
        "print({'torch', 'pyrealb', 'odnlg_ros.training'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", code, str(trained().folder.path)]
    assert subprocess.check_output(command, text=True, timeout=60).strip() == "set()"
