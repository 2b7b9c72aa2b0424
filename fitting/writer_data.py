"""The model-labelled pairs that the writer learns from.

A row of `writer_pairs/CORPUS.tsv` holds the digest of a sentence and its target, which is SAME,
SKIP or an edit script. A script lists the target's words: `s2:9` is a slice of the sentence's,
`b-12:-9` of the words before it, `t0:2` of the title's, and `=word` is written out. The third
column is the target's digest, which shows whether the slices still hold the same words.

`writer_pairs/own.txt` is written out, for kinds that the corpora have too few of: a title, the
text before, the sentence and the target.
"""

import json
from collections import defaultdict
from pathlib import Path

from fitting.labels import corpus_path, digest
from odnlg_ros.corpus.reader import read_corpus
from odnlg_ros.language.pack import load_language
from odnlg_ros.script.excerpt import Excerpt
from odnlg_ros.script.writer import SAME, SKIP
from odnlg_ros.training.corpus import TrainingCorpus
from odnlg_ros.training.writing import excerpts_of

type Pair = tuple[Excerpt, str]

PAIRS = Path(__file__).with_name("writer_pairs")
HELD_OUT = ("lectures/nuclear", "lectures/quantum")


def read_pairs(data: Path) -> list[Pair]:
    lines = (data / "rewrites/pairs.jsonl").read_text("utf-8").splitlines()
    pairs = [
        (Excerpt(row["title"], row["before"], row["sentence"]), row["target"])
        for row in map(json.loads, lines)
        if row["source"] not in HELD_OUT
    ]
    own = (line.split("\t") for line in (PAIRS / "own.txt").read_text("utf-8").splitlines())
    pairs += [(Excerpt(title, before, sentence), target) for title, before, sentence, target in own]
    for table in sorted(PAIRS.glob("*.tsv")):
        pairs += _resolved(table, corpus_path(table.stem, data))
    return pairs


def edited(excerpt: Excerpt, script: str) -> str:
    if script in (SAME, SKIP):
        return script
    parts = {"s": excerpt.sentence, "b": excerpt.before, "t": excerpt.title}
    words = []
    for step in script.split():
        if step[0] == "=":
            words.append(step[1:])
        else:
            bounds = (int(bound) if bound else None for bound in step[1:].split(":"))
            words += parts[step[0]].split()[slice(*bounds)]
    return " ".join(words)


def _resolved(table: Path, corpus: Path) -> list[Pair]:
    places = defaultdict(list)
    for excerpt in excerpts_of(TrainingCorpus(read_corpus([corpus]), load_language("en"))):
        places[digest(excerpt.sentence)].append(excerpt)
    rows = [line.split("\t") for line in table.read_text("utf-8").splitlines()]
    pairs = []
    for sentence, script, target in rows:
        found = ((excerpt, edited(excerpt, script)) for excerpt in places[sentence])
        pairs += [pair for pair in found if digest(pair[1]) == target][:1]
    print(f"{table.stem}: found {len(pairs)} of {len(rows)} pairs")
    return pairs
