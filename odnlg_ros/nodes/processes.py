"""Starting the nodes as child processes, where there is no `ros2 launch`."""

import json
import signal
import subprocess
import sys
from collections.abc import Iterable, Sequence
from typing import IO, Any, NoReturn

from odnlg_ros.nodes.parameters import PARAMETERS, Values

STOP_TIMEOUT_S = 10.0
QUIET = ("--log-level", "warn")


def node_command(
    name: str, values: Values, namespace: str = "/", ros_arguments: Sequence[str] = QUIET
) -> list[str]:
    """The node is given those of the values that are its parameters."""
    command = [sys.executable, "-m", "odnlg_ros.nodes.main", name, "--ros-args"]
    command += ["-r", f"__ns:={namespace}", *ros_arguments]
    for parameter, value in values.items():
        if name in PARAMETERS[parameter].nodes:
            # ROS reads the value as YAML, of which JSON is a part.
            command += ["-p", f"{parameter}:={json.dumps(value, ensure_ascii=False)}"]
    return command


def start(command: list[str], log: IO[Any] | None = None) -> subprocess.Popen[bytes]:
    log = log or sys.stderr
    return subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log)


def stop(processes: Iterable[subprocess.Popen[bytes]]) -> None:
    processes = list(processes)
    for process in processes:
        process.send_signal(signal.SIGINT)
    for process in processes:
        try:
            process.wait(STOP_TIMEOUT_S)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def interrupt_on_signals() -> None:
    """Ctrl-C, a kill or a closed terminal raises KeyboardInterrupt, once, so that we can stop."""
    signals = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)

    def interrupt(*_: object) -> NoReturn:
        for number in signals:
            signal.signal(number, signal.SIG_IGN)
        raise KeyboardInterrupt

    for number in signals:
        signal.signal(number, interrupt)
