"""Nodes that die, floods, and TTS servers that misbehave."""

import time

import pytest
from rig import BRISK, NODES, SEASONS, SKY, TIDES, MockTts, Robot, wait_for

from odnlg_ros.msg import Turn
from odnlg_ros.speech.speakable import speakable
from odnlg_ros.srv import Ask


def spoken(turn):
    return [speakable(sentence.text) for sentence in turn.sentences]


def test_each_node_is_killed_in_mid_answer_and_nothing_stale_is_said(demo_model):
    with Robot(model=str(demo_model), tts="odnlg", **BRISK) as robot:
        tts = MockTts(robot)
        robot.start()
        for node in NODES:
            tts.mode = "hold"
            robot.hear(SEASONS)
            wait_for(lambda: tts.holding)
            robot.kill(node)
            tts.mode = "speak"
            tts.completed.clear()
            # The bridge holds a question for the others; nothing can hold one for the bridge.
            robot.start(node, wait=node == "speech_bridge")
            answer = robot.ask(TIDES)
            assert answer.state == Turn.FINISHED
            assert [goal.text for goal in tts.completed] == spoken(answer)
            wait_for(lambda: not tts.holding)


def test_with_no_planner_a_question_is_given_up(demo_model):
    with Robot(model=str(demo_model), answer_timeout_s=0.5) as robot:
        robot.start("speech_bridge", "surface_realiser")
        assert robot.ask(SKY).reason == "no reply"
        assert (
            "no reply from sentence_planner" in robot.call(Ask, "odnlg/ask", question=SKY).message
        )
        assert "sentence_planner" in robot.status("speech_bridge").message


def test_a_flood_keeps_the_newest_question(robot):
    tts = MockTts(robot, mode="hold")
    robot.start("speech_bridge", tts="odnlg")
    wait_for(robot.ears.get_subscription_count)
    for number in range(200):
        robot.hear(f"what is star number {number}")
        time.sleep(0.005)
    tts.mode = "speak"
    assert robot.ask(SKY).state == Turn.FINISHED
    ended = [turn.turn_id for turn in robot.turns if turn.state != Turn.SPEAKING]
    assert len(ended) == len(set(ended))
    assert robot.turns[-1].question == SKY


@pytest.fixture
def robot_apart(demo_model):
    """In a namespace of its own: DDS may still list an earlier test's TTS server."""
    with Robot(model=str(demo_model), **BRISK) as robot:
        yield robot.start("sentence_planner", "surface_realiser")
        assert "Traceback" not in robot.log


def test_a_tts_that_is_late_rejects_aborts_or_hangs(robot_apart):
    robot = robot_apart
    robot.start("speech_bridge", tts="odnlg", answer_timeout_s=2.0)
    # On a busy machine this short timeout may first run out on the planner.
    wait_for(lambda: robot.ask(SEASONS).reason == "no tts")
    assert robot.set("speech_bridge", "answer_timeout_s", 30.0).successful
    robot.hear(SKY)
    time.sleep(0.3)
    tts = MockTts(robot)
    late = robot.ended(SKY)
    assert [goal.text for goal in tts.goals] == spoken(late)
    for tts.mode in ("reject", "abort", "hang"):
        failed = robot.ask(SEASONS)
        assert (failed.reason, failed.sentences_spoken) == ("tts failed", 0)
    tts.mode = "speak"
    assert robot.ask(TIDES).state == Turn.FINISHED


def test_a_sentence_cancelled_before_the_server_accepts_it_is_not_spoken(robot):
    with Robot(robot.namespace) as elsewhere:
        tts = MockTts(elsewhere, mode="hold")
        tts.accept_delay_s = 1.0
        robot.start("speech_bridge", tts="odnlg")
        wait_for(robot.ears.get_subscription_count)
        robot.hear(SEASONS)
        wait_for(lambda: tts.goals)
        robot.ask("stop")
        wait_for(lambda: tts.cancelled_at and not tts.holding)
        assert not tts.completed


def test_a_tts_that_dies_is_replaced(robot):
    robot.start_tts_process()
    robot.start("speech_bridge", tts="odnlg", answer_timeout_s=30.0, words_per_minute=10.0)
    wait_for(robot.ears.get_subscription_count)
    robot.hear(SEASONS)
    wait_for(lambda: robot.turns)
    time.sleep(0.6)
    robot.kill("tts")
    MockTts(robot)
    assert robot.ended(SEASONS).reason == "tts failed"
    assert robot.ask(TIDES).state == Turn.FINISHED


def test_ctrl_c_silences_the_tts(robot):
    tts = MockTts(robot, mode="hold")
    robot.start("speech_bridge", tts="odnlg")
    wait_for(robot.ears.get_subscription_count)
    robot.hear(SEASONS)
    wait_for(lambda: tts.holding)
    time.sleep(0.2)
    assert robot.stop("speech_bridge") == [0]
    wait_for(lambda: not tts.holding)
