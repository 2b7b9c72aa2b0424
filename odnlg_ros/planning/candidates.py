"""What the stages of ranking pass to one another."""

from dataclasses import dataclass, field

import numpy as np

from odnlg_ros.linear import Features, Linear
from odnlg_ros.planning.query import Query
from odnlg_ros.vectors import softmax


@dataclass(frozen=True)
class Candidates:
    query: Query
    sentences: np.ndarray
    features: Features

    def scores(self, model: Linear) -> np.ndarray:
        return model(self.features, self.query.length, self.query.kind)

    def ranked(self, model: Linear) -> Ranking:
        probabilities = softmax(self.scores(model))
        order = np.argsort(-probabilities, kind="stable")
        return Ranking(self.rows(order), probabilities[order])

    def rows(self, rows: np.ndarray | slice) -> Candidates:
        features = {name: values[rows] for name, values in self.features.items()}
        return Candidates(self.query, self.sentences[rows], features)


@dataclass(frozen=True)
class Ranking:
    candidates: Candidates  # Best first.
    probabilities: np.ndarray  # Of each being the best of them.
    # Calibration gives these.
    relevance: np.ndarray = field(default_factory=lambda: np.empty(0))  # Of each being the answer.
    confidence: float = 0.0

    @property
    def query(self) -> Query:
        return self.candidates.query
