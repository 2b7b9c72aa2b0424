"""Times every feature through the command line, Python and ROS, on the demo and any other corpora.

scripts/shell python -m benchmarks.speed [CORPUS...] [--questions SUITE] [--work DIR]
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path

from odnlg_ros.acts.speaker import ActSpeaker
from odnlg_ros.narrator import Narrator
from odnlg_ros.resources import demo_sources

HERE = Path(__file__).parent
ODNLG = [sys.executable, "-m", "odnlg_ros.cli.main"]
SECOND_TURNS = ("how big is it?", "tell me more", "say that again", "tell me something interesting")
ACTS = [f"inform(name='Hall {hall}';floor={floor})" for hall in "ABCDE" for floor in range(20)]


def command(name: str, *arguments: object, lines: Sequence[str] = ()) -> None:
    with tempfile.TemporaryFile("w+") as typed:
        typed.write("".join(f"{line}\n" for line in lines))
        typed.seek(0)
        started, quiet = time.perf_counter(), subprocess.DEVNULL
        process = subprocess.Popen(
            [*ODNLG, *map(str, arguments)], stdin=typed, stdout=quiet, stderr=quiet
        )
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{name} failed: odnlg {' '.join(map(str, arguments))}")
    wall_s, cpu_s = time.perf_counter() - started, usage.ru_utime + usage.ru_stime
    print(f"  command  {name:30} {wall_s:8.2f} s {cpu_s:8.2f} CPU s {usage.ru_maxrss >> 10:6} MiB")


def calls(
    name: str,
    call: Callable[[str], object],
    inputs: Sequence[str],
    before: Callable[[int], object] = int,
) -> None:
    times = []
    for number, text in enumerate(inputs):
        before(number)
        started = time.perf_counter()
        call(text)
        times.append((time.perf_counter() - started) * 1000)
    cuts = statistics.quantiles(times, n=20)
    print(f"  Python   {name:30} {cuts[9]:8.2f} ms median, {cuts[18]:.2f} ms p95")


def time_training(corpus: Path, model: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(corpus, Path(scratch) / "corpus", copy_function=shutil.copyfile)
        command("scenes", "scenes", copy)
        command("train", "train", copy, "--out", model, "--fresh")
        # A file under another name has another title, so all of its scenes are new.
        changed = min(path for path in copy.rglob("*") if path.is_file())
        changed.parent.chmod(0o700)
        changed.rename(changed.with_stem(f"{changed.stem}-the-end"))
        command("retrain after one file changes", "train", copy, "--out", model)


def time_answering(model: Path, questions: list[str]) -> None:
    command("ask, once", "ask", questions[0], "--model", model)
    command(
        f"ask, {len(questions)} lines", "ask", "--model", model, lines=[f"{q}\n" for q in questions]
    )
    with tempfile.TemporaryDirectory() as scratch:
        command("report", "report", "--model", model, "--out", Path(scratch) / "report.html")
    narrator = Narrator.load(model)
    calls("a first question", narrator.ask, questions, lambda _: narrator.reset())
    for turn in SECOND_TURNS:
        calls(
            turn,
            narrator.ask,
            [turn] * 20,
            lambda n: (narrator.reset(), narrator.ask(questions[n])),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="*", type=Path)
    parser.add_argument("--questions", type=Path, default=HERE / "questions/demo.jsonl")
    parser.add_argument("--work", type=Path, help="keep the models here, and train only new ones")
    args = parser.parse_args()
    questions = [json.loads(line)["question"] for line in args.questions.read_text().splitlines()]
    print("dialogue acts")
    command("say, once", "say", ACTS[0])
    command(f"say, {len(ACTS)} lines", "say", lines=ACTS)
    calls("say", ActSpeaker.load(None).say, ACTS)
    with tempfile.TemporaryDirectory() as scratch:
        for corpus in (demo_sources(), *args.corpora):
            print(corpus.name, flush=True)
            model = (args.work or Path(scratch)) / corpus.name
            if not model.exists():
                time_training(corpus, model)
            time_answering(model, questions)
            if find_spec("rclpy"):
                options = ["latency", "--model", model, "--questions", args.questions]
                subprocess.run([sys.executable, HERE / "ros_timing.py", *options], check=True)


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    main()
