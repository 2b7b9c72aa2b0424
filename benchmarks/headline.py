"""Trains on a corpus of the project's own, asks its questions, and prints accuracy and speed.

    scripts/shell python -m benchmarks.headline [--replies]

No coefficient is fitted on this corpus or its questions.
"""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np

from benchmarks.speed_interfaces import run_command
from fitting.labels import HELD_OUT, corpus_path, opens_with_answer, read_questions
from fitting.report import accuracy
from odnlg_ros.answer import Answer
from odnlg_ros.narrator import Narrator
from odnlg_ros.settings import Settings


def timed_reply(narrator: Narrator, case: dict) -> tuple[Answer, float]:
    narrator.reset()
    if "before" in case:
        narrator.ask(case["before"])
    started = time.perf_counter()
    return narrator.ask(case["question"]), 1000 * (time.perf_counter() - started)


def measure(model: Path, shows_replies: bool) -> dict[str, float]:
    training_s = run_command("train", corpus_path(HELD_OUT, None), "--out", model)[0]
    # It declines nothing, so that a reply can be scored whatever its confidence.
    narrator, cases = (
        Narrator.load(model, Settings(min_confidence=0)),
        read_questions(HELD_OUT, None),
    )
    answers, times_ms = zip(*(timed_reply(narrator, case) for case in cases), strict=True)
    pairs = list(zip(cases, answers, strict=True))
    correct = np.array([opens_with_answer((s.text for s in a.sentences), c) for c, a in pairs])
    if shows_replies:
        for (case, answer), is_correct in zip(pairs, correct, strict=True):
            verdict = "right" if is_correct else case["kind"].replace("follow_up", "covered")
            print(f"{verdict}, {answer.confidence:.2f}: {case['question']}\n    {answer.text}")
    kinds = np.array([case["kind"] for case in cases])
    first, confidence = kinds != "follow_up", np.array([answer.confidence for answer in answers])
    questions = [case["question"] for case in cases]
    return accuracy(kinds[first] == "covered", correct[first], confidence[first]) | {
        "follow_up": correct[~first].mean(),
        "median, ms": np.median(times_ms),
        "95th percentile, ms": np.percentile(times_ms, 95),
        "start-up, s": run_command("ask", "--model", model, typed=questions[0])[0],
        "peak memory, MiB": run_command("ask", "--model", model, typed="\n\n".join(questions))[2],
        "training, s": training_s,
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--replies", action="store_true", help="print every reply too")
    shows_replies = parser.parse_args().replies
    with tempfile.TemporaryDirectory() as scratch:
        for name, value in measure(Path(scratch) / "model", shows_replies).items():
            print(f"{name:20} {value:.3g}")
