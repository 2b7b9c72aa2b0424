"""The word space: a vector for each word, known to the corpus or not."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from odnlg_ros.model.store import ModelFolder


@dataclass(frozen=True)
class WordSpace:
    words: list[str]  # In lower case.
    vectors: np.ndarray  # Centred, and of length 1.

    @classmethod
    def load(cls, folder: ModelFolder) -> WordSpace:
        return cls(folder.read_json("word_space.json"), folder.read_array("word_vectors"))

    @property
    def width(self) -> int:
        return int(self.vectors.shape[1])

    @cached_property
    def ids(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.words)}

    def rows(self, words: Iterable[str]) -> list[int]:
        """Words with no vector are left out."""
        return [self.ids[word] for word in words if word in self.ids]

    def embed(self, words: Iterable[str]) -> np.ndarray:
        return np.array(self.vectors[self.rows(words)], np.float32)
