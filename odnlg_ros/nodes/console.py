"""The demo's stand-in for a robot: it starts the nodes, and is their ears and their voice."""

import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import rclpy
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from filelock import FileLock, Timeout
from platformdirs import user_cache_path
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions
from std_msgs.msg import String
from std_srvs.srv import Trigger

from odnlg_ros.errors import OdnlgError
from odnlg_ros.msg import Turn
from odnlg_ros.nodes import processes
from odnlg_ros.nodes.main import NODES
from odnlg_ros.nodes.parameters import Values

TIMEOUT_S = 120.0
POLL_S = 0.005


class Console(Node):
    def __init__(self, values: Values) -> None:
        super().__init__("odnlg_demo")
        self._statuses: dict[str, Any] = {}
        self._heard = self._ended = self._started = self._shown = 0
        self._failure: Exception | None = None
        self._ears = self.create_publisher(String, "odnlg/heard", 10)
        self._new_visitor = self.create_client(Trigger, "odnlg/new_visitor")
        self.create_subscription(String, "odnlg/say", lambda said: self.show(said.data), 100)
        self.create_subscription(Turn, "odnlg/turn", self._on_turn, 100)
        self.create_subscription(DiagnosticArray, "/diagnostics", self._on_diagnostics, 10)
        self.children = {n: processes.start(processes.node_command(n, values)) for n in NODES}

    @property
    def settled(self) -> bool:
        """Whether everything heard has been dealt with, and every sentence shown."""
        return self._ended >= self._heard and self._shown >= self._started

    def hear(self, text: str) -> None:
        # Other nodes may have started turns of their own since the last one.
        self._heard = max(self._heard, self._ended) + 1
        self._ears.publish(String(data=text))

    def show(self, sentence: str) -> None:
        print(sentence, flush=True)
        self._shown += 1

    def new_visitor(self) -> None:
        self.wait_until(self._new_visitor.call_async(Trigger.Request()).done)

    def ready(self) -> bool:
        statuses = [self._statuses.get(f"/{name}", DiagnosticStatus()) for name in NODES]
        active = KeyValue(key="active", value="True")
        return (
            all(active in status.values for status in statuses)
            and self._ears.get_subscription_count() > 0
        )

    def check(self) -> None:
        if self._failure:
            raise self._failure
        for name, child in self.children.items():
            status = self._statuses.get(f"/{name}")
            if child.poll() is not None or (status and status.level == DiagnosticStatus.ERROR):
                raise OdnlgError(f"{name} has stopped or could not start")

    def wait_until(self, condition: Callable[[], bool]) -> None:
        deadline = time.monotonic() + TIMEOUT_S
        while not condition():
            self.check()
            if time.monotonic() > deadline:
                raise OdnlgError(f"the nodes have not responded for {TIMEOUT_S:g} s")
            time.sleep(POLL_S)

    def spin(self, executor: Any, stopping: threading.Event) -> None:
        try:
            while not stopping.is_set():
                executor.spin_once(timeout_sec=0.1)
        except Exception as error:
            self._failure = error

    def _on_turn(self, turn: Any) -> None:
        if turn.state == Turn.SPEAKING:
            self._started += 1
            return
        if turn.state != Turn.FINISHED:
            print(f"({turn.state}: {turn.reason})", file=sys.stderr)
        self._ended += 1

    def _on_diagnostics(self, array: Any) -> None:
        self._statuses.update({status.name: status for status in array.status})


@contextmanager
def _sole_demo() -> Iterator[None]:
    """Two demos in one domain would hear each other's questions and say everything twice."""
    domain = os.environ.get("ROS_DOMAIN_ID", "0")
    file = user_cache_path("odnlg_ros", ensure_exists=True) / f"domain-{domain}.lock"
    try:
        lock = FileLock(file).acquire(timeout=0)
    except Timeout:
        raise OdnlgError(f"a demo is running in domain {domain}: set ROS_DOMAIN_ID") from None
    with lock:
        yield


@contextmanager
def running(values: Values) -> Iterator[Console]:
    with _sole_demo(), _started(values) as console:
        yield console


@contextmanager
def _started(values: Values) -> Iterator[Console]:
    rclpy.init(args=[], signal_handler_options=SignalHandlerOptions.NO)
    console, executor, stopping = Console(values), SingleThreadedExecutor(), threading.Event()
    executor.add_node(console)
    spinner = threading.Thread(target=console.spin, args=(executor, stopping), daemon=True)
    try:
        spinner.start()
        console.wait_until(console.ready)
        yield console
    finally:
        processes.stop(console.children.values())
        stopping.set()
        spinner.join()
        console.destroy_node()
        rclpy.try_shutdown()
