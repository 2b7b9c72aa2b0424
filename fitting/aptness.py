"""The models of whether an opening is understood, and a further sentence worth saying."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from fitting.labels import corpus_path, digest
from fitting.linear import Table, cross_fit, logistic
from odnlg_ros.corpus.reader import read_corpus
from odnlg_ros.planning.aptness import own_signals, pair_signals
from odnlg_ros.planning.coefficients import Linear, Signals
from odnlg_ros.planning.planner import Planner
from odnlg_ros.training.editing import in_clauses

ANSWER_LABELS = Path(__file__).with_name("answers.tsv")
APT, DANGLING, ABSENT = "y", "d", "-"


def fit_aptness(data: Path, planners: Mapping[str, Planner]) -> dict[str, Linear]:
    lines = ANSWER_LABELS.read_text("utf-8").splitlines()
    rows = [line.split("\t") for line in lines if line[0] != "#"]
    examples: dict[str, list[tuple[Signals, bool]]] = defaultdict(list)
    for name, planner in planners.items():
        scenes = in_clauses(read_corpus([corpus_path(name, data)]), planner.language).scenes
        texts = (sentence.text for scene in scenes for sentence in scene.sentences)
        places = {digest(text): place for place, text in enumerate(texts)}
        for corpus, question, lead, rival, labels in rows:
            if corpus == name and lead in places:
                for model, *example in _examples(
                    planner, question, places[lead], places.get(rival), labels
                ):
                    examples[model].append(tuple(example))
    return {name: _fit(name, own) for name, own in examples.items()}


def _examples(
    planner: Planner, question: str, lead: int, rival: int | None, labels: str
) -> list[tuple[str, Signals, bool]]:
    index, query = planner.index, planner.reader.read(question)
    opening, second, third, other = labels
    tasks = [
        ("understood", lead, opening if opening in (APT, DANGLING) else ABSENT),
        ("sequel", lead + 1, second),
        ("sequel", lead + 2, third if second == APT else ABSENT),
        ("rival", rival, other),
    ]
    found = []
    for model, sentence, label in tasks:
        if label != ABSENT and sentence is not None and sentence < len(index):
            signals = own_signals(index, planner.language, np.array([sentence]), query)
            if model != "understood":
                signals |= pair_signals(index, lead, np.array([sentence]))
            found.append((model, signals, label == APT))
    return found


def _fit(name: str, examples: list[tuple[Signals, bool]]) -> Linear:
    table, right = Table([signals for signals, _ in examples]), np.array([ok for _, ok in examples])
    folds = np.arange(len(right)) % 4
    model, scores = cross_fit(table, lambda mask: logistic(right, mask), folds, lambda _: 0.002)
    print(f"{name}: {((scores > 0) == right).mean():.3f} right, of {len(right)} held out")
    return model
