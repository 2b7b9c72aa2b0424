"""Many callers at once: each gets an answer or a refusal."""

import signal
import time

import pytest
from rig import SEASONS, SKY, TIDES, MockTts, Robot, result_of, wait_for

# isort: split
from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient
from rclpy.qos import QoSProfile

from odnlg_ros.action import Explain
from odnlg_ros.msg import Turn
from odnlg_ros.srv import Ask, Plan

QUESTIONS = [(SEASONS, TIDES, SKY)[number % 3] for number in range(50)]
# A caller's own queue must hold the replies that it has not read yet.
DEEP = QoSProfile(depth=1000)


def client_of(robot, kind, name, **options):
    client = robot.node.create_client(kind, name, **options)
    wait_for(client.service_is_ready)
    # One whole call, so that each side has discovered the other.
    result_of(client.call_async(kind.Request(question="")))
    return client


@pytest.mark.parametrize(
    ("kind", "name", "field"), [(Ask, "odnlg/ask", "answer"), (Plan, "odnlg/plan", "plan")]
)
def test_fifty_calls_each_get_their_own_answer(robot, kind, name, field):
    client = client_of(robot, kind, name)
    calls = [client.call_async(kind.Request(question=question)) for question in QUESTIONS]
    replies = [result_of(call) for call in calls]
    assert all(reply.success for reply in replies)
    assert [getattr(reply, field).question for reply in replies] == QUESTIONS


def test_a_visitor_does_not_wait_for_the_callers(robot):
    robot.start("speech_bridge")
    client = client_of(robot, Ask, "odnlg/ask")
    wait_for(robot.ears.get_subscription_count)
    calls = [client.call_async(Ask.Request(question=question)) for question in QUESTIONS]
    assert robot.ask(SKY).state == Turn.FINISHED
    assert not calls[-1].done()
    assert result_of(calls[-1]).success


def test_past_the_limit_ask_refuses_at_once_and_a_slow_planner_is_waited_for(demo_model):
    with Robot(model=str(demo_model)).start("surface_realiser") as robot:
        with Robot(robot.namespace) as planner:
            delay_s = 0.0

            def plan(request, response):
                time.sleep(delay_s)
                response.message = "planned"
                return response

            planner.node.create_service(Plan, "odnlg/plan", plan, qos_profile=DEEP)
            client = client_of(robot, Ask, "odnlg/ask", qos_profile=DEEP)
            delay_s = 3.0  # Two such plans outlast the timeout for one.
            calls = [client.call_async(Ask.Request(question=SKY)) for _ in range(300)]
            assert "100 calls are waiting" in result_of(calls[-1]).message
            result_of(calls[0])
            time.sleep(0.5)
            delay_s = 0.0
            messages = [result_of(call).message for call in calls]
            assert messages[:100] == ["planned"] * 100
            assert all("100 calls are waiting" in message for message in messages[100:])
        calls = [client.call_async(Ask.Request(question=SKY)) for _ in range(50)]
        assert all("no reply from sentence_planner" in result_of(call).message for call in calls)


def test_fifty_goals_each_end_and_the_last_is_spoken(robot):
    tts = MockTts(robot, mode="hold")
    robot.start("speech_bridge", tts="odnlg")
    client = ActionClient(
        robot.node,
        Explain,
        "odnlg/explain",
        goal_service_qos_profile=DEEP,
        result_service_qos_profile=DEEP,
    )
    wait_for(client.server_is_ready)
    assert not result_of(client.send_goal_async(Explain.Goal())).accepted
    bridge = robot.children["speech_bridge"]
    bridge.send_signal(signal.SIGSTOP)  # As if busy, so that the goals surely arrive together.
    sent = [client.send_goal_async(Explain.Goal(question=question)) for question in QUESTIONS]
    bridge.send_signal(signal.SIGCONT)
    goals = [result_of(goal) for goal in sent]
    results = [goal.get_result_async() for goal in goals]
    assert {result_of(result).status for result in results[:-1]} == {GoalStatus.STATUS_ABORTED}
    wait_for(lambda: tts.holding)
    tts.mode = "speak"
    tts.release()
    assert result_of(results[-1]).status == GoalStatus.STATUS_SUCCEEDED
