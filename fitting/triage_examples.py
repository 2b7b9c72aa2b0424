"""The labelled utterances on which the triage is fitted, and their vectors."""

import json
import random
import shelve
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from fitting.labels import HELD_OUT
from odnlg_ros.language.terms import words
from odnlg_ros.networks.export import open_encoder
from odnlg_ros.networks.network_set import NetworkSet

HERE = Path(__file__).parent
# The label of text that is no cry, and whose addressee is unknown.
CALM = "calm"


@dataclass(frozen=True)
class Example:
    label: str  # A help move, "robot", "aside" or CALM.
    text: str
    source: str  # A language's code for the model-written ones.


def written_examples() -> list[Example]:
    """Half lose their case and punctuation, as they do with some recognisers."""
    return [
        Example(label, _bare(text) if zlib.crc32(text.encode()) % 2 else text, path.stem)
        for path in sorted((HERE / "utterances").glob("*.tsv"))
        for label, text in (line.split("\t") for line in path.read_text().splitlines())
    ]


def ordinary_examples(data: Path) -> list[Example]:
    """Samples of visitors' questions, of SQuAD's, and of CLINC150's commands and small talk."""

    def questions(*paths: Path) -> list[str]:
        lines = (line for path in paths for line in path.read_text().splitlines())
        return sorted({json.loads(line)["question"] for line in lines})

    visitors = HERE.parent / "benchmarks/questions"
    fitted_on = (path for path in visitors.glob("*") if path.stem != HELD_OUT)
    clinc = json.loads((data / "questions/clinc150/data_full.json").read_text())
    # Reports of fraud and the like are too near to real trouble to be called calm.
    commands = [text for text, intent in clinc["train"] if not intent.startswith("report_")]
    sample = random.Random(0).sample
    return [
        *(Example("robot", q, "visitors") for q in sample(questions(*fitted_on), 2000)),
        *(Example("robot", q, "museum") for q in questions(visitors / "museum.jsonl")),
        *(
            Example("robot", q, "squad")
            for q in sample(questions(data / "questions/wiki-train.jsonl"), 800)
        ),
        *(Example(CALM, text, "clinc") for text in sample(commands, 800)),
    ]


def encode(texts: list[str], networks: NetworkSet, work: Path) -> np.ndarray:
    """By the same 8-bit encoder that a model holds."""
    folder, encoder = work / networks.encoder.model, open_encoder(networks)
    folder.mkdir(parents=True, exist_ok=True)
    with shelve.open(folder / "vectors") as known:
        for text in texts:
            if text not in known:
                known[text] = encoder.encode_question(text).vector
        return np.array([known[text] for text in texts])


def _bare(text: str) -> str:
    return " ".join("'".join(words(token)) for token in text.split())
