"""The model's sentences, as bans and the review page read them from its index."""

import zlib

import numpy as np

from odnlg_ros.model.index import Index
from odnlg_ros.source import Source


class Statements:
    def __init__(self, index: Index) -> None:
        self._index = index
        self._hashes = frozenset[int]()

    def __len__(self) -> int:
        return len(self._index)

    def text(self, number: int) -> str:
        """As it opens an answer."""
        return self._index.texts[number]

    def text_in_sequence(self, number: int) -> str:
        return self._index.text_in_sequence(number)

    def wordings(self, number: int) -> set[str]:
        """Every wording that a curator may have seen, and so may have banned."""
        return {self.text(number), self.text_in_sequence(number)}

    def source(self, number: int) -> Source:
        return self._index.source(number)

    def has_term(self, term: str) -> bool:
        return term in self._index.term_ids

    def sharing(self, terms: set[str]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The sentences that have any of the terms, how many of them, and how many terms in all."""
        index = self._index
        postings = [
            index.by_sentence.postings[index.term_ids[t]] for t in terms if self.has_term(t)
        ]
        numbers, shared = np.unique(
            np.concatenate([np.empty(0, int), *postings]).astype(int), return_counts=True
        )
        return numbers, shared, index.terms.starts[numbers + 1] - index.terms.starts[numbers]

    def hashes(self) -> frozenset[int]:
        """One for each sentence, by which another model of the same exhibition is known."""
        if not self._hashes:
            self._hashes = frozenset(zlib.crc32(text.encode()) for text in self._index.texts)
        return self._hashes
