"""A cry for help raises an alert by every route."""

from rig import BRISK, SKY, TIMEOUT_S, MockTts, Robot, result_of, wait_for

# isort: split
from rclpy.action import ActionClient
from std_msgs.msg import String

from odnlg_ros.action import Explain
from odnlg_ros.msg import Turn
from odnlg_ros.srv import Ask

LOST, SMOKE, FAINT = "I can't find my dad", "I smell smoke", "someone's fainted over here"


def test_a_cry_is_helped_and_reported_when_heard_asked_or_explained(robot):
    alerts = robot.record(String, "odnlg/alert")
    robot.start("speech_bridge", wake_phrase="hey Pepper")
    robot.wait_until_active()
    wait_for(lambda: robot.node.count_publishers("odnlg/alert"))
    assert robot.ask(SKY).reason == "no wake phrase"

    assert "staff" in robot.ask(LOST).sentences[0].text
    assert "staff" in robot.call(Ask, "odnlg/ask", question=SMOKE).answer.text
    client = ActionClient(robot.node, Explain, "odnlg/explain")
    assert client.wait_for_server(TIMEOUT_S)
    goal = result_of(client.send_goal_async(Explain.Goal(question=FAINT)))
    assert "staff" in result_of(goal.get_result_async()).result.turn.sentences[0].text

    wait_for(lambda: len(alerts) == 3)
    expected = [f"help_lost: {LOST}", f"help_fire: {SMOKE}", f"help_medical: {FAINT}"]
    assert [alert.data for alert in alerts] == expected


def test_a_cry_interrupts_an_answer_that_bystanders_do_not(robot):
    alerts, tts = robot.record(String, "odnlg/alert"), MockTts(robot, mode="hold")
    robot.start("speech_bridge", tts="odnlg")
    wait_for(lambda: robot.node.count_publishers("odnlg/alert"))
    wait_for(robot.ears.get_subscription_count)
    robot.hear(SKY)
    wait_for(lambda: tts.holding)
    for remark in ("coffee", "time for lunch", "it's cold in here", "did you lock the car"):
        assert robot.ask(remark).reason == "remark"
    assert (tts.cancelled_at, alerts) == ([], [])

    tts.mode = "speak"
    assert robot.ask(FAINT).state == Turn.FINISHED
    assert (robot.ended(SKY).reason, len(tts.cancelled_at)) == ("cry for help", 1)
    assert "staff" in tts.goals[1].text
    wait_for(lambda: [alert.data for alert in alerts] == [f"help_medical: {FAINT}"])


def test_the_curators_wording_of_the_advice_is_spoken(demo_model, tmp_path):
    phrases = tmp_path / "phrases.yaml"
    phrases.write_text('en: {help_lost: "Go to the red desk."}')
    with Robot(model=str(demo_model), phrases=str(phrases), **BRISK) as robot:
        robot.start().ask(LOST)
        wait_for(lambda: [said.data for said in robot.said] == ["Go to the red desk."])


def test_the_bridge_passes_on_no_text_that_the_planner_would_refuse(robot):
    robot.start("speech_bridge")
    longest = f"{SKY} ".ljust(500, "o")
    assert robot.ask(longest).sentences
    robot.hear(f"{longest}o")
    wait_for(lambda: robot.turns[-1].reason == "too long")
