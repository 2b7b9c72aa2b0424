"""Rows of different lengths in one array."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Ragged:
    values: np.ndarray
    starts: np.ndarray  # One more than there are rows.

    @classmethod
    def of(cls, rows: Sequence[Sequence[int]]) -> Ragged:
        values = np.fromiter((value for row in rows for value in row), np.int32)
        return cls(values, starts_of([len(row) for row in rows]))

    def span(self, row: int) -> slice:
        return slice(self.starts[row], self.starts[row + 1])

    def __getitem__(self, row: int) -> np.ndarray:
        return self.values[self.span(row)]

    def __len__(self) -> int:
        return len(self.starts) - 1


def starts_of(lengths: Sequence[int] | np.ndarray) -> np.ndarray:
    return np.concatenate([[0], np.cumsum(lengths)]).astype(np.int64)
