"""The labelled utterances on which the triage is fitted, and their vectors."""

import json
import random
import re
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
# CLINC150's intents that a visitor would put to a robot, and not to a companion.
SMALL_TALK = {
    *("tell_joke", "fun_fact", "definition", "meaning_of_life", "calculator", "translate"),
    *("are_you_a_bot", "what_is_your_name", "how_old_are_you", "who_made_you"),
    *("what_can_i_ask_you", "who_do_you_work_for", "where_are_you_from", "what_are_your_hobbies"),
}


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
    """Visitors' questions, SQuAD's with and without mishearings, and CLINC150's commands."""

    def questions(*paths: Path) -> list[str]:
        lines = (line for path in paths for line in path.read_text().splitlines())
        return sorted({json.loads(line)["question"] for line in lines})

    chance = random.Random(0)
    files = (HERE.parent / "benchmarks/questions").glob("*")
    visitors = chance.sample(questions(*(path for path in files if path.stem != HELD_OUT)), 3000)
    squad = chance.sample(questions(data / "questions/wiki-train.jsonl"), 1000)
    clinc = json.loads((data / "questions/clinc150/data_full.json").read_text())["train"]
    # Reports of fraud and the like are too near to real trouble to be called calm.
    commands = [(text, intent) for text, intent in clinc if not intent.startswith("report_")]
    vocabulary = [word for text, _ in commands for word in words(text)]

    def misheard(question: str, share: float) -> str:
        return " ".join(
            chance.choice(vocabulary) if chance.random() < share else w for w in words(question)
        )

    examples = [
        *(Example("robot", question, "visitors") for question in visitors),
        *(Example("robot", question, "squad") for question in squad),
        *(Example("robot", misheard(question, 0.3), "squad") for question in squad),
        *(
            Example("robot" if intent in SMALL_TALK else CALM, text, "clinc")
            for text, intent in chance.sample(commands, 1200)
        ),
        # In a noisy room a recogniser strings words together, often in the first person.
        *(Example(CALM, misheard(question, 0.7), "squad") for question in squad),
    ]
    # A written label prevails: "I can't find my son" is among the visitors' questions.
    written = {_letters(example.text) for example in written_examples()}
    return [example for example in examples if _letters(example.text) not in written]


def encode(texts: list[str], networks: NetworkSet, work: Path) -> np.ndarray:
    """By the same 8-bit encoder that a model holds."""
    folder, encoder = work / networks.encoder.model, open_encoder(networks)
    folder.mkdir(parents=True, exist_ok=True)
    with shelve.open(folder / "vectors") as known:
        for text in texts:
            if text not in known:
                known[text] = encoder.encode_question(text).vector
        return np.array([known[text] for text in texts])


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


def _bare(text: str) -> str:
    return " ".join(re.findall(r"[\w']+", text.lower()))
