"""What ROS adds to a reply, how fast an interruption goes out, and how long a restart takes.

scripts/shell python benchmarks/ros_timing.py [latency] [interruption] [restart] [--help]
"""

import argparse
import json
import statistics
import sys
import threading
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "test/ros"))

from rig import BRISK, NODES, ROOT, SEASONS, TIDES, MockTts, Robot, wait_for

# isort: split
from std_msgs.msg import String

from odnlg_ros.msg import Turn
from odnlg_ros.narrator import Narrator, open_model

QUESTIONS = ROOT / "benchmarks/questions/demo.jsonl"
RESPAWN_DELAY_S = 0.1  # As in the launch file.


def demo_model():
    return str(open_model(None).path)


def questions(kind="covered"):
    lines = QUESTIONS.read_text().splitlines()
    entries = (entry for entry in map(json.loads, lines) if entry["kind"] == kind)
    return [entry["question"].rstrip("?.") + "?" for entry in entries]


def summary(seconds):
    ordered = sorted(1000 * value for value in seconds)
    high = ordered[int(0.95 * len(ordered))]
    return (
        f"median {statistics.median(ordered):.1f} ms, p95 {high:.1f} ms, max {ordered[-1]:.1f} ms"
    )


def latency():
    """Each question is timed in this process and through the nodes, one after the other."""
    narrator, inside, through = Narrator.load(), [], []
    with Robot(model=demo_model(), **BRISK) as robot:
        arrivals, arrived = [], threading.Event()

        def on_sentence(_):
            arrivals.append(time.perf_counter())
            arrived.set()

        robot.node.create_subscription(String, "odnlg/say", on_sentence, 100)
        robot.start().ask(SEASONS)
        narrator.ask(SEASONS)
        for question in questions():
            time.sleep(0.05)
            start = time.perf_counter()
            narrator.ask(question)
            took = time.perf_counter() - start
            time.sleep(0.05)
            since = len(robot.turns)
            arrivals.clear()
            arrived.clear()
            start = time.perf_counter()
            robot.hear(question)
            if arrived.wait(2):
                inside.append(took)
                through.append(arrivals[0] - start)
            wait_for(lambda n=since: robot.turns[n:] and robot.turns[-1].state != Turn.SPEAKING)
    print(f"{len(inside)} questions in process: {summary(inside)}")
    print(f"through the nodes: {summary(through)}")
    print(f"added: {summary(b - a for a, b in zip(inside, through, strict=True))}")


def interruption():
    """From publishing the heard text until the TTS server has the cancel request."""
    with Robot(model=demo_model(), tts="odnlg", **BRISK) as robot:
        tts, delays = MockTts(robot, mode="hold"), []
        robot.start()
        for text in ["stop", TIDES] * 50:
            goals = len(tts.goals)
            robot.hear(SEASONS)
            wait_for(lambda goals=goals: len(tts.goals) > goals and tts.holding)
            time.sleep(0.05)
            tts.cancelled_at.clear()
            start = time.monotonic()
            robot.hear(text)
            delays.append(wait_for(lambda: tts.cancelled_at)[0] - start)
            time.sleep(0.1)
    print(f"{len(delays)} interruptions: {summary(delays)}")


def restart():
    """From SIGKILL in mid-answer until the first sentence of the next answer."""
    with Robot(model=demo_model(), tts="odnlg", **BRISK) as robot:
        tts = MockTts(robot, mode="hold")
        robot.start()
        for node in NODES:
            times = []
            for _ in range(5):
                goals = len(tts.goals)
                robot.hear(SEASONS)
                wait_for(lambda goals=goals: len(tts.goals) > goals and tts.holding)
                start, goals = time.monotonic(), len(tts.goals)
                robot.kill(node)
                time.sleep(RESPAWN_DELAY_S)
                robot.start(node, wait=node == "speech_bridge")
                robot.hear(TIDES)
                wait_for(lambda goals=goals: len(tts.goals) > goals)
                times.append(time.monotonic() - start)
                assert "tide" in tts.goals[goals].text.lower(), "a stale sentence was spoken"
                robot.ask("stop")
            print(f"{node} killed {len(times)} times: {summary(times)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("runs", nargs="*", metavar="RUN", help="latency, interruption or restart")
    runs = {run.__name__: run for run in (latency, interruption, restart)}
    for name in parser.parse_args().runs or runs:
        runs[name]()


if __name__ == "__main__":
    main()
