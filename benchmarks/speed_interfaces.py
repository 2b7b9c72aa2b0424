"""The command line and Python, behind one small interface. speed_ros.py has the same for ROS."""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from odnlg_ros.acts.speaker import ActSpeaker
from odnlg_ros.narrator import Narrator
from odnlg_ros.settings import Settings

ODNLG = [sys.executable, "-m", "odnlg_ros.cli.main"]
# Linux counts a parent's memory in its child's peak, so a small process starts each command.
LAUNCHER = """
import resource, subprocess, sys, time
started = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
sys.exit(status)
"""


@dataclass(frozen=True)
class Session:
    reply_s: Callable[[str], float]  # Sends a question or an act, and times the reply.
    reset: Callable[[], object] = lambda: None
    service_s: Callable[[str], float] | None = None


def seconds(call: Callable[..., object], *arguments: object, **keywords: object) -> float:
    started = time.perf_counter()
    call(*arguments, **keywords)
    return time.perf_counter() - started


def run_command(*arguments: object, typed: str = "") -> list[float]:
    """The seconds, CPU seconds and peak MiB of one `odnlg` command."""
    command = [sys.executable, "-c", LAUNCHER, *ODNLG, *map(str, arguments)]
    result = subprocess.run(command, input=typed, capture_output=True, text=True)
    if result.returncode:
        sys.exit(f"odnlg {' '.join(map(str, arguments))} failed: {result.stderr[-500:]}")
    return list(map(float, result.stdout.split()))


class CommandLine:
    @staticmethod
    def ask(**values: object) -> Any:
        return _piped("ask", values)

    @staticmethod
    def say(model: Path | None) -> Any:
        return _piped("say", {"model": model} if model else {})


class Python:
    @staticmethod
    @contextmanager
    def ask(model: Path, **values: Any) -> Iterator[Session]:
        narrator = Narrator.load(model, Settings(**values))
        yield Session(lambda text: seconds(narrator.ask, text), narrator.reset)

    @staticmethod
    @contextmanager
    def say(model: Path | None) -> Iterator[Session]:
        speaker = ActSpeaker.load(model)
        yield Session(lambda act: seconds(speaker.say, act))


@contextmanager
def review_page(**values: object) -> Iterator[Callable[..., Any]]:
    """Runs `odnlg review`, and gives a function that sends it what its page would."""
    with _started("review", values) as process:
        try:
            address = urlsplit(next(line for line in process.stdout if "http" in line).strip())

            def post(action: str, **arguments: object) -> Any:
                with closing(HTTPConnection(address.netloc)) as connection:
                    headers = {"X-Token": address.fragment}
                    connection.request("POST", f"/api/{action}", json.dumps(arguments), headers)
                    reply = json.load(connection.getresponse())
                if "error" in reply:
                    sys.exit(f"the review page's {action} failed: {reply['error']}")
                return reply

            yield post
        finally:
            process.terminate()


@contextmanager
def _piped(command: str, values: dict[str, object]) -> Iterator[Session]:
    with _started(command, values) as process:

        def exchange(line: str) -> None:
            print(line, file=process.stdin)
            if not process.stdout.readline():
                sys.exit(f"odnlg {command} ended without replying to {line!r}")

        yield Session(lambda line: seconds(exchange, line), lambda: print(file=process.stdin))


def _started(command: str, values: dict[str, object]) -> Any:
    options = [f"--{name}={value}" for name, value in values.items()]
    pipe = subprocess.PIPE
    return subprocess.Popen(
        [*ODNLG, command, *options], stdin=pipe, stdout=pipe, encoding="utf-8", bufsize=1
    )
