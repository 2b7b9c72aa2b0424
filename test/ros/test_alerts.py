"""A cry for help raises an alert by every route."""

from rig import SKY, TIMEOUT_S, result_of, wait_for

# isort: split
from rclpy.action import ActionClient
from std_msgs.msg import String

from odnlg_ros.action import Explain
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


def test_the_bridge_passes_on_no_text_that_the_planner_would_refuse(robot):
    robot.start("speech_bridge")
    longest = f"{SKY} ".ljust(500, "o")
    assert robot.ask(longest).sentences
    robot.hear(f"{longest}o")
    wait_for(lambda: robot.turns[-1].reason == "too long")
