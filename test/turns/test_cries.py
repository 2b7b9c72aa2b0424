"""Whatever the robot is doing, the planner sees a cry for help, and its reply is spoken."""

import pytest

from odnlg_ros.turns.turn import State

CRY, ADVICE = "I can't find my dad", "Tell the staff."


def cry(stage, text=CRY):
    """Plays a planner that finds a cry in `text` alone."""
    stage.taker.heard(text)
    answer_all(stage, text)


def answer_all(stage, text=CRY):
    while stage.asked[-1].reply is None and not stage.asked[-1].state.ended:
        if stage.asked[-1].question == text:
            stage.reply(ADVICE, move="help_lost")
        else:
            stage.reply("I don't know.", declined=True, move="decline")


def test_a_cry_interrupts(speaking):
    cry(speaking)
    speaking.finish(spoken=False)
    assert (speaking.said[-1], speaking.ended[0].reason) == (ADVICE, "cry for help")


def test_a_cry_needs_no_wake_phrase(make_stage):
    stage = make_stage(wake_phrase="hey Pepper")
    cry(stage)
    assert stage.said == [ADVICE]


def test_a_cry_just_after_a_question_is_not_lost_in_it(stage):
    stage.hear("why is the sky blue")
    stage.reply()
    cry(stage, "fire")
    stage.finish(spoken=False)
    assert stage.said[-1] == ADVICE


def test_a_cry_in_the_robots_own_words_is_not_taken_for_an_echo(stage):
    stage.hear("what is a volcano")
    stage.reply("There is smoke coming out of the mountain.")
    cry(stage, "there is smoke coming out of the toilets help")
    assert stage.asked[-1].question == "toilets help"


def test_an_echo_of_the_advice_raises_no_second_alarm(stage):
    cry(stage)
    assert (stage.hear(ADVICE), len(stage.asked)) == ("echo", 1)


@pytest.mark.parametrize("text", ["what is a comet", "stop"])
def test_what_is_said_before_the_planner_replies_does_not_lose_a_cry(stage, text):
    stage.taker.heard(CRY)
    stage.taker.heard(text)
    answer_all(stage)
    while stage.playing:
        stage.finish()
    assert stage.said[-1] == ADVICE


def test_a_question_waits_for_the_advice_to_end(stage):
    cry(stage)
    stage.hear("what is a comet")
    stage.reply("Ice.")
    stage.finish(2)
    assert (stage.said, stage.stops) == ([ADVICE, "Ice."], 0)


def test_a_new_visitor_does_not_cut_the_advice_short(stage):
    cry(stage)
    stage.taker.new_visitor()
    stage.finish()
    assert stage.ended[-1].state is State.FINISHED


def test_a_repeated_cry_does_not_restart_the_advice(stage):
    cry(stage)
    cry(stage)
    assert (stage.said, stage.ended[-1].reason) == ([ADVICE], "already helping")
