"""The real nodes, behind the speed benchmark's interface."""

import queue
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "test/ros"))

from rig import BRISK, TIMEOUT_S, Robot, wait_for

# isort: split
from std_msgs.msg import String
from std_srvs.srv import Trigger

from benchmarks.speed_interfaces import Session, seconds
from odnlg_ros.msg import DialogueAct
from odnlg_ros.srv import Ask


class Nodes:
    """A reply's time runs from publishing until its first sentence is on the TTS's topic."""

    @staticmethod
    @contextmanager
    def ask(**values: object) -> Iterator[Session]:
        # A question may be among the words that the robot has just said.
        values = {name: str(value) for name, value in values.items()} | {"echo_window_s": 0.0}
        with Robot(**values, **BRISK) as robot:
            reply_s = _timer(robot, robot.hear)
            new_visitor = _service(robot, Trigger, "odnlg/new_visitor")
            ask = _service(robot, Ask, "odnlg/ask")
            robot.start()
            yield Session(reply_s, new_visitor, lambda text: seconds(ask, question=text))

    @staticmethod
    @contextmanager
    def say(model: Path | None) -> Iterator[Session]:
        with Robot(act_model=str(model or ""), **BRISK) as robot:
            reply_s = _timer(robot, lambda act: acts.publish(DialogueAct(act=act)))
            acts = robot.start().publisher(DialogueAct, "odnlg/dialogue_act")
            yield Session(reply_s)


def _timer(robot: Robot, send: Callable[[str], None]) -> Callable[[str], float]:
    arrivals = []
    robot.node.create_subscription(
        String, "odnlg/say", lambda _: arrivals.append(time.perf_counter()), 100
    )

    def reply_s(text: str) -> float:
        since = len(robot.turns)
        arrivals.clear()
        started = time.perf_counter()
        send(text)
        turn = robot.ended(text, since)
        # Text that is rightly met with silence is timed until the turn is reported.
        if not turn.sentences:
            return time.perf_counter() - started
        wait_for(lambda: len(arrivals) >= len(turn.sentences))
        return arrivals[0] - started

    return reply_s


def _service(robot: Robot, kind: type, name: str) -> Callable[..., None]:
    client = robot.node.create_client(kind, name)

    def call(**fields: object) -> None:
        assert client.wait_for_service(TIMEOUT_S)
        replies = queue.SimpleQueue()
        client.call_async(kind.Request(**fields)).add_done_callback(replies.put)
        response = replies.get(timeout=TIMEOUT_S).result()
        assert response.success, response.message

    return call
