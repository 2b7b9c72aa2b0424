"""The labelled data. Labels point into other people's text by digest, and so hold none of it."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

from odnlg_ros.corpus.reader import read_corpus
from odnlg_ros.language.terms import words
from odnlg_ros.realising.composing import PATIENCE_WORDS
from odnlg_ros.resources import demo_sources

BENCHMARKS = Path(__file__).resolve().parents[1] / "benchmarks"
HELD_OUT = "maritime"  # The headline benchmark's corpus and questions. Nothing is fitted on them.
SENTENCE_LABELS = Path(__file__).with_name("sentences.tsv")


def digest(text: str) -> str:
    found = words(text)
    return f"{len(found)}:{hashlib.sha256(' '.join(found).encode()).hexdigest()[:10]}"


def corpus_path(name: str, data: Path | None) -> Path:
    name = name.removesuffix("-visitors")
    own = demo_sources() if name == "demo" else BENCHMARKS / "corpora" / name
    return own if own.is_dir() else next(path for path in data.rglob(name) if path.is_dir())


def read_sentences(name: str, data: Path | None) -> list[str]:
    scenes = read_corpus([corpus_path(name, data)]).scenes
    return [sentence.text for scene in scenes for sentence in scene.sentences]


def read_questions(name: str, data: Path | None) -> list[dict]:
    """Cases as the scorer takes them, with each digest turned back into the corpus's words."""
    path = (
        data / "questions/wiki-train.jsonl"
        if name == "wiki"
        else BENCHMARKS / f"questions/{name}.jsonl"
    )
    cases = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    wanted = {item for case in cases for item in case.get("digests", [])}
    lengths = {int(item.partition(":")[0]) for item in wanted}
    phrases = {}
    for found in map(words, read_sentences(name, data) if wanted else []):
        runs = (" ".join(found[i : i + n]) for n in lengths for i in range(len(found) - n + 1))
        phrases |= {key: run for run in runs if (key := digest(run)) in wanted}
    for case in cases:
        if "digests" in case:
            case["answers"] = [phrases[item] for item in case.pop("digests") if item in phrases]
    return cases


def holds_answer(text: str, case: dict) -> bool:
    said = f" {' '.join(words(text))} "
    return any(f" {' '.join(words(answer))} " in said for answer in case.get("answers", []))


def opens_with_answer(sentences: Iterable[str], case: dict) -> bool:
    """Only sentences that begin in a reply's first 20 words count."""
    opening: list[str] = []
    for sentence in sentences:
        opening += sentence.split() if len(opening) < PATIENCE_WORDS else []
    return holds_answer(" ".join(opening), case)
