"""Writes this project's questions, and XQuAD's, as suites and corpora for the outside scorer.

python -m benchmarks.suites DATA OUT
"""

import argparse
import json
from pathlib import Path

from fitting.labels import BENCHMARKS, read_questions

UNCOVERED_EVERY = 5


def write_suite(cases: list[dict], path: Path) -> None:
    path.write_text("".join(f"{json.dumps(case)}\n" for case in cases), encoding="utf-8")


def write_xquad(source: Path, out: Path) -> None:
    """Every fifth paragraph is left out of the corpus, which makes its questions uncovered."""
    corpus, cases = out / source.stem.replace(".", "_"), []
    corpus.mkdir(exist_ok=True)
    for number, article in enumerate(json.loads(source.read_bytes())["data"]):
        kept = []
        for place, paragraph in enumerate(article["paragraphs"], 1):
            covered = place % UNCOVERED_EVERY > 0
            kept += [paragraph["context"]] if covered else []
            for qa in paragraph["qas"]:
                answers = [answer["text"] for answer in qa["answers"] if covered]
                kind = "covered" if covered else "uncovered"
                cases.append({"kind": kind, "question": qa["question"], "answers": answers})
        (corpus / f"{number}.txt").write_text("\n\n".join(kept), encoding="utf-8")
    write_suite(cases, corpus.with_suffix(".jsonl"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora and questions")
    parser.add_argument("out", type=Path)
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    for labels in sorted((BENCHMARKS / "questions").glob("*.jsonl")):
        write_suite(read_questions(labels.stem, args.data), args.out / labels.name)
    for translation in sorted((args.data / "questions/xquad").glob("*.json")):
        write_xquad(translation, args.out)
