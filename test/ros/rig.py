"""Real node processes, and a probe that talks to them over DDS. The benchmarks use it too."""

import os
import subprocess
import sys
import tempfile
import threading
import time
import uuid
from pathlib import Path

import pytest

pytest.importorskip("odnlg_ros.msg", reason="needs ROS and the built messages: use scripts/test")

import rclpy
from diagnostic_msgs.msg import DiagnosticArray
from rcl_interfaces.srv import SetParameters
from rclpy.action import ActionServer, CancelResponse, GoalResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.executors import SingleThreadedExecutor
from rclpy.parameter import Parameter
from rclpy.signals import SignalHandlerOptions
from rclpy.task import Future
from std_msgs.msg import String

from odnlg_ros.action import Say
from odnlg_ros.msg import Turn
from odnlg_ros.nodes import processes
from odnlg_ros.nodes.main import NODES

ROOT = Path(__file__).parents[2]
TIMEOUT_S = 40.0
# Replies that take no time to say, and texts that are never pieces or late echoes.
BRISK = {"words_per_minute": 1e6, "join_window_s": 0.0, "echo_delay_s": 0.0}
BRISK["answer_timeout_s"] = 30.0  # The machine may be busy.
SEASONS, TIDES, SKY = "why do we have seasons", "what causes the tides", "why is the sky blue"

# A domain for this run alone, below the demo's, which child processes inherit.
os.environ.setdefault("ODNLG_TEST_DOMAIN", str(20 + os.getpid() % 50))
os.environ["ROS_DOMAIN_ID"] = os.environ["ODNLG_TEST_DOMAIN"]
os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"


def wait_for(condition, timeout_s=TIMEOUT_S):
    deadline = time.monotonic() + timeout_s
    while not (result := condition()):
        assert time.monotonic() < deadline, f"still false after {timeout_s} s"
        time.sleep(0.005)
    return result


def result_of(future):
    wait_for(future.done)
    return future.result()


class Probe:
    """A node that spins on its own thread, and keeps what it receives."""

    def __init__(self, namespace):
        self.namespace = namespace
        self.context = rclpy.Context()
        rclpy.init(args=[], context=self.context, signal_handler_options=SignalHandlerOptions.NO)
        self.node = rclpy.create_node(
            "probe", namespace=namespace, context=self.context, enable_rosout=False
        )
        self.executor = SingleThreadedExecutor(context=self.context)
        self.executor.add_node(self.node)
        self.statuses = {}
        self.node.create_subscription(DiagnosticArray, "/diagnostics", self._on_diagnostics, 10)
        self.said = self.record(String, "odnlg/say")
        self.turns = self.record(Turn, "odnlg/turn")
        self.ears = self.node.create_publisher(String, "odnlg/heard", 100)
        self._closing = False
        self._thread = threading.Thread(target=self._spin, daemon=True)
        self._thread.start()

    def _spin(self):
        while not self._closing:
            self.executor.spin_once()

    def _on_diagnostics(self, array):
        self.statuses.update({status.name: status for status in array.status})

    def close(self):
        self._closing = True
        self.node.create_guard_condition(lambda: None).trigger()
        self._thread.join()
        for action in list(self.node.waitables):
            action.destroy()
        self.node.destroy_node()
        rclpy.shutdown(context=self.context)

    def record(self, kind, topic, qos=1000):
        messages = []
        self.node.create_subscription(kind, topic, lambda message: messages.append(message), qos)
        return messages

    def publisher(self, kind, topic, qos=10):
        """A publisher that somebody is already listening to."""
        publisher = self.node.create_publisher(kind, topic, qos)
        wait_for(publisher.get_subscription_count)
        return publisher

    def call(self, kind, service, **fields):
        client = self.node.create_client(kind, service)
        assert client.wait_for_service(TIMEOUT_S)
        return result_of(client.call_async(kind.Request(**fields)))

    def set(self, node, name, value):
        parameters = [Parameter(name, value=value).to_parameter_msg()]
        return self.call(SetParameters, f"{node}/set_parameters", parameters=parameters).results[0]

    def status(self, node):
        return self.statuses.get(f"{self.namespace}/{node}")

    def figures(self, node):
        status = self.status(node)
        return {pair.key: pair.value for pair in status.values} if status else {}

    def wait_until_active(self, *nodes):
        for node in nodes or NODES:
            wait_for(lambda node=node: self.figures(node).get("active") == "True")

    def hear(self, text):
        self.ears.publish(String(data=text))

    def ended(self, question, since=0):
        """Waits for the end of the turn that the question began."""

        def find():
            turns = (t for t in self.turns[since:] if t.question == question)
            return next((turn for turn in turns if turn.state != Turn.SPEAKING), None)

        return wait_for(find)

    def ask(self, question):
        since = len(self.turns)
        wait_for(self.ears.get_subscription_count)
        self.hear(question)
        return self.ended(question, since)


class Robot(Probe):
    """A probe that also starts and stops nodes, in a namespace of its own."""

    def __init__(self, namespace=None, **values):
        super().__init__(namespace or f"/robot_{uuid.uuid4().hex[:6]}")
        self.values = values
        self.children = {}
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop(*self.children)
        print(self.log, end="")
        self._log.close()
        self.close()

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read()

    def start(self, *nodes, wait=True, **values):
        for node in nodes or NODES:
            self.statuses.pop(f"{self.namespace}/{node}", None)
            command = processes.node_command(node, self.values | values, self.namespace)
            self.children[node] = processes.start(command, self._log)
        if wait:
            self.wait_until_active(*nodes)
        return self

    def stop(self, *nodes):
        children = [self.children.pop(node) for node in nodes]
        processes.stop(children)
        return [child.returncode for child in children]

    def kill(self, node):
        self.children[node].kill()
        self.children.pop(node).wait()

    def start_tts_process(self):
        command = [sys.executable, __file__, self.namespace]
        self.children["tts"] = subprocess.Popen(command, stderr=subprocess.DEVNULL)


class MockTts:
    """An action server. `mode` is speak, hold (until cancelled), hang, reject or abort."""

    def __init__(self, probe, kind=Say, name="odnlg/speak", mode="speak", cancellable=True):
        self.mode, self.accept_delay_s, self.result = mode, 0.0, kind.Result()
        self.goals, self.completed, self.cancelled_at = [], [], []
        self._probe, self._cancellable, self._held = probe, cancellable, []
        self._server = ActionServer(
            probe.node,
            kind,
            name,
            self._execute,
            callback_group=ReentrantCallbackGroup(),
            goal_callback=self._consider,
            cancel_callback=self._cancel,
            result_timeout=1,
        )

    @property
    def holding(self):
        return len(self._held)

    def release(self):
        """Ends the goals that are being held."""
        wait_for(lambda: self._held)
        held, self._held = self._held, []
        for _, released in held:
            released.set_result(None)

    def _consider(self, goal):
        self.goals.append(goal)
        time.sleep(self.accept_delay_s)
        return GoalResponse.REJECT if self.mode == "reject" else GoalResponse.ACCEPT

    def _cancel(self, handle):
        self.cancelled_at.append(time.monotonic())
        if not self._cancellable or self.mode == "hang":
            return CancelResponse.REJECT
        for held in [held for held in self._held if held[0] is handle]:
            self._held.remove(held)
            held[1].set_result(None)
        return CancelResponse.ACCEPT

    async def _execute(self, handle):
        if self.mode in ("hold", "hang") and not handle.is_cancel_requested:
            released = Future(executor=self._probe.executor)
            self._held.append((handle, released))
            await released
        if handle.is_cancel_requested:
            handle.canceled()
        elif self.mode == "abort":
            handle.abort()
        else:
            self.completed.append(handle.request)
            handle.succeed()
        return self.result


if __name__ == "__main__":
    server = MockTts(Probe(sys.argv[1]), mode="hold")
    time.sleep(10 * TIMEOUT_S)
