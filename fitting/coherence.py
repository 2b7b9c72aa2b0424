"""The models of whether an opening is understood, and a further sentence worth saying."""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from pathlib import Path

import numpy as np

from fitting.labels import corpus_path, digest
from fitting.linear import Table, logistic, terms_of
from odnlg_ros.corpus.reader import read_corpus
from odnlg_ros.linear import Features, Linear
from odnlg_ros.planning.coherence import pair_features, sentence_features
from odnlg_ros.planning.pipeline import Pipeline
from odnlg_ros.training.editing import in_clauses

ANSWER_LABELS = Path(__file__).with_name("answers.tsv")
APT, DANGLING, ABSENT = "y", "d", "-"


def fit_coherence(data: Path, pipelines: Mapping[str, Pipeline]) -> dict[str, Linear]:
    lines = ANSWER_LABELS.read_text("utf-8").splitlines()
    rows = [line.split("\t") for line in lines if line[0] != "#"]
    examples: dict[str, list[tuple[Features, bool]]] = defaultdict(list)
    for name, pipeline in pipelines.items():
        scenes = in_clauses(
            read_corpus([corpus_path(name, data)]), pipeline.vocabulary.language
        ).scenes
        texts = (sentence.text for scene in scenes for sentence in scene.sentences)
        places = {digest(text): place for place, text in enumerate(texts)}
        for corpus, question, lead, rival, labels in rows:
            if corpus == name and lead in places:
                for model, *example in _examples(
                    pipeline, question, places[lead], places.get(rival), labels
                ):
                    examples[model].append(tuple(example))
    return {name: _fit(name, own) for name, own in examples.items()}


def _examples(
    pipeline: Pipeline, question: str, lead: int, rival: int | None, labels: str
) -> list[tuple[str, Features, bool]]:
    index, query = pipeline.index, pipeline.queries.encode(pipeline.vocabulary.analyse(question))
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
            features = sentence_features(
                index, pipeline.vocabulary.language, np.array([sentence]), query
            )
            if model != "understood":
                features |= pair_features(index, lead, np.array([sentence]))
            found.append((model, features, label == APT))
    return found


def _fit(name: str, examples: list[tuple[Features, bool]]) -> Linear:
    rows, right = [features for features, _ in examples], np.array([ok for _, ok in examples])
    features = {key: np.concatenate([row[key] for row in rows], dtype=float) for key in rows[0]}
    table, loss = Table(terms_of(features, 0.002)), partial(logistic, right)
    scores = table.held_out_scores(loss, np.arange(len(right)) % 4)
    print(f"{name}: {((scores > 0) == right).mean():.3f} right, of {len(right)} held out")
    return table.fit(loss(np.ones(len(right))))[0]
