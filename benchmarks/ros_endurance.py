"""Ten thousand turns, and a minute's flood, through the real nodes.

scripts/shell python benchmarks/ros_endurance.py [turns] [flood]
"""

import itertools
import sys
import time

import psutil
from ros_timing import demo_model, questions, summary

# isort: split
from rig import BRISK, SKY, MockTts, Robot, wait_for
from std_srvs.srv import SetBool

from odnlg_ros.msg import Turn
from odnlg_ros.speech.speakable import speakable

TURNS, WARM_UP_TURNS = 10_000, 1_000
FLOOD_S, FLOOD_PER_S = 60, 100


def memory(robot):
    return {name: psutil.Process(c.pid).memory_info().rss for name, c in robot.children.items()}


def report_growth(before, after):
    for name, size in before.items():
        growth = after[name] / size - 1
        print(f"{name}: {size / 2**20:.1f} to {after[name] / 2**20:.1f} MiB ({growth:+.1%})")


def turns():
    """A turn is faulty unless the TTS got exactly its reply's sentences, in order."""
    script = [*questions()[:40], *questions("uncovered")[:10]]
    script = [text for q in script for text in (q, "tell me more", "say that again")]
    with Robot(model=demo_model(), tts="odnlg", threads=1, **BRISK) as robot:
        tts, faulty, sentences = MockTts(robot), 0, 0
        robot.start()
        for number, question in zip(range(TURNS), itertools.cycle(script)):
            if number == WARM_UP_TURNS:
                before = memory(robot)
            turn = robot.ask(question)
            expected = [speakable(sentence.text) for sentence in turn.sentences]
            states = [Turn.SPEAKING] * len(expected) + [Turn.FINISHED]
            faulty += not (
                expected
                and [goal.text for goal in tts.goals] == expected
                and [(t.turn_id, t.state) for t in robot.turns]
                == [(turn.turn_id, s) for s in states]
            )
            sentences += len(expected)
            for received in (robot.turns, tts.goals, tts.completed):
                received.clear()
        print(f"{TURNS} turns, {sentences} sentences: {faulty} lost, doubled or out of order")
        report_growth(before, memory(robot))


def flood():
    with Robot(model=demo_model(), tts="odnlg", **BRISK) as robot:
        tts = MockTts(robot, mode="hold")
        robot.start().ask("stop")
        client, waits = robot.node.create_client(SetBool, "odnlg/set_listening"), []
        texts = itertools.cycle([*questions(), "um", "we should get lunch", "[BLANK_AUDIO]"])
        start = time.monotonic()
        for number in range(FLOOD_S * FLOOD_PER_S):
            time.sleep(max(0, start + number / FLOOD_PER_S - time.monotonic()))
            robot.hear(next(texts))
            if number % FLOOD_PER_S == 0:
                sent = time.monotonic()
                call = client.call_async(SetBool.Request(data=True))
                call.add_done_callback(lambda _, sent=sent: waits.append(time.monotonic() - sent))
        start = time.monotonic()
        robot.hear(SKY)
        wait_for(lambda: (robot.turns[-1].question, robot.turns[-1].state) == (SKY, Turn.SPEAKING))
        print(f"the question after the flood was answered in {time.monotonic() - start:.3f} s")
        print(f"{len(waits)} service calls during it: {summary(waits)}")
        print(f"{len(tts.goals)} sentences were begun")


if __name__ == "__main__":
    runs = {run.__name__: run for run in (turns, flood)}
    for name in sys.argv[1:] or runs:
        runs[name]()
