"""BM25 over term ids. Its postings also give the exact matches that the ranker reads."""

import numpy as np

from odnlg_ros.model.ragged import Ragged, starts_of

SATURATION, LENGTH_WEIGHT = 0.9, 0.4


class Bm25:
    def __init__(self, documents: Ragged, vocabulary_size: int) -> None:
        self._count = len(documents)
        lengths = np.diff(documents.starts)
        owners = np.repeat(np.arange(self._count), lengths)
        pairs, counts = np.unique(
            documents.values.astype(np.int64) * self._count + owners, return_counts=True
        )
        terms, owners = np.divmod(pairs, self._count)
        frequency = np.bincount(terms, minlength=vocabulary_size)
        damping = 1 - LENGTH_WEIGHT + LENGTH_WEIGHT * lengths[owners] / max(lengths.mean(), 1)
        self._gains = (counts * (SATURATION + 1) / (counts + SATURATION * damping)).astype(
            np.float32
        )
        self.postings = Ragged(owners.astype(np.int32), starts_of(frequency))
        self.idf = np.log((self._count + 1) / (frequency + 0.5))
        self.unknown_idf = float(np.log((self._count + 1) / 0.5))

    def scores(self, terms: np.ndarray, weights: np.ndarray) -> np.ndarray:
        scores = np.zeros(self._count, np.float32)
        for term, weight in zip(terms, weights, strict=True):
            scores[self.postings[term]] += weight * self._gains[self.postings.span(term)]
        return scores

    def holds(self, terms: np.ndarray, documents: np.ndarray) -> np.ndarray:
        """Whether each document (row) has each term (column)."""
        held = np.zeros((len(documents), len(terms)), bool)
        for column, term in enumerate(terms):
            if len(owners := self.postings[term]):
                held[:, column] = (
                    owners.take(owners.searchsorted(documents), mode="clip") == documents
                )
        return held
