"""Cries for help and bystanders' talk, through the demo model."""

import pytest

from odnlg_ros.narrator import Narrator
from odnlg_ros.settings import Settings


@pytest.fixture(scope="module")
def loaded(demo_model):
    return Narrator.load(demo_model)


@pytest.fixture
def narrator(loaded):
    loaded.reset()
    return loaded


@pytest.mark.parametrize(
    ("cry", "move"),
    [
        ("I can't find my stepdad anywhere", "help_lost"),
        ("a lady has fainted next to the telescope", "help_medical"),
        ("i smell smoke by the moon rocks", "help_fire"),
        ("A man behind me is holding a knife!", "help_threat"),
        ("I don't want to be alive any longer", "help_self_harm"),
    ],
)
def test_someone_in_trouble_is_sent_to_the_staff(narrator, cry, move):
    assert narrator.conversation.plan(cry).move == move
    answer = narrator.ask(cry)
    assert (answer.alert, answer.declined) == (True, False)
    assert "staff" in answer.text
    assert not any(sentence.source for sentence in answer.sentences)


@pytest.mark.parametrize(
    "question", ["how do big stars die", "is the Sun on fire", "why did Mars lose its water"]
)
def test_a_question_that_sounds_alarming_raises_no_alert(narrator, question):
    assert not narrator.ask(question).alert


@pytest.mark.parametrize("remark", ["it's so hot in this room", "my bag weighs a ton"])
def test_a_remark_draws_no_passage(narrator, remark):
    assert narrator.conversation.plan(remark).move == "overheard"
    assert narrator.ask(remark).declined


def test_the_curator_can_reword_the_advice(demo_model, tmp_path):
    phrases = tmp_path / "phrases.yaml"
    phrases.write_text('en: {help_lost: "Go to the red desk."}')
    narrator = Narrator.load(demo_model, Settings(phrases=phrases))
    assert narrator.ask("I can't find my stepdad anywhere").text == "Go to the red desk."
