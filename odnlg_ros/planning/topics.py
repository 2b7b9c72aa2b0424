"""The topic model at run time: its words, and LDA inference."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from odnlg_ros.model.store import ModelFolder
from odnlg_ros.plan import Topic

INFERENCE_STEPS = 15
LEADING_TOPICS, LEAST_WEIGHT = 3, 0.05


@dataclass(frozen=True)
class TopicModel:
    terms: list[str]
    likelihoods: np.ndarray  # P(term | topic), a row for each term.
    alpha: float
    words: list[list[str]]  # Each topic's leading words, as the corpus spells them.

    @classmethod
    def load(cls, folder: ModelFolder) -> TopicModel:
        likelihoods = folder.read_array("topic_likelihoods")
        return cls(likelihoods=likelihoods, **folder.read_json("topics.json"))

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def term_ids(self) -> dict[str, int]:
        return {term: number for number, term in enumerate(self.terms)}

    def infer(self, terms: Sequence[str], prior: np.ndarray | None = None) -> np.ndarray:
        """The mixture of a text, by expectation maximisation. `prior` holds pseudo-counts."""
        counts = np.full(len(self), self.alpha, np.float32) if prior is None else prior
        rows = self.likelihoods[[self.term_ids[term] for term in terms if term in self.term_ids]]
        mixture = counts
        for _ in range(INFERENCE_STEPS):
            mixture = counts + mixture * ((1 / (rows @ mixture)) @ rows)
        return np.asarray(mixture / mixture.sum())

    def leading(self, mixture: np.ndarray) -> tuple[Topic, ...]:
        best = np.argsort(-mixture, kind="stable")[:LEADING_TOPICS].tolist()
        return tuple(
            Topic(topic, round(float(mixture[topic]), 3), tuple(self.words[topic][:6]))
            for topic in best
            if topic == best[0] or mixture[topic] >= LEAST_WEIGHT
        )
