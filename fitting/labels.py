"""The labelled data. Labels point into other people's text by digest, and so hold none of it."""

import hashlib
import json
from pathlib import Path

from odnlg_ros.corpus.reader import read_corpus
from odnlg_ros.language.terms import words

BENCHMARKS = Path(__file__).resolve().parents[1] / "benchmarks"
SENTENCE_LABELS = Path(__file__).with_name("sentences.tsv")


def digest(text: str) -> str:
    found = words(text)
    return f"{len(found)}:{hashlib.sha256(' '.join(found).encode()).hexdigest()[:10]}"


def corpus_path(name: str, data: Path) -> Path:
    name = name.removesuffix("-visitors")
    own = {"museum": BENCHMARKS / "corpora/museum", "demo": BENCHMARKS.parent / "models/demo"}
    return own.get(name) or next(path for path in data.rglob(name) if path.is_dir())


def read_sentences(name: str, data: Path) -> list[str]:
    scenes = read_corpus([corpus_path(name, data)]).scenes
    return [sentence.text for scene in scenes for sentence in scene.sentences]


def read_questions(name: str, data: Path) -> list[dict]:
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
