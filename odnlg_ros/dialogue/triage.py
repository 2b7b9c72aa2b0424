"""Classifying an utterance: a cry for help, talk between visitors, or something for the robot.

The classifiers are logistic regressions over word and character n-grams and the encoder's vector.
`python -m fitting.triage` fits one set for each encoder, and one that needs no encoder.
"""

import zlib
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from odnlg_ros.language.terms import words
from odnlg_ros.plan import HELP_MOVES, Move

FOLDER = Path(__file__).parent / "fitted"
NO_ENCODER = "ngrams"
BUCKETS = 2**15
# The rows of a file of weights.
OUTPUTS = ("cry", "aside", *HELP_MOVES)
# The wrong advice is worse than general advice.
MIN_KIND_PROBABILITY = 0.6


@dataclass(frozen=True, slots=True)
class Verdict:
    cry: float  # The log odds that someone needs help.
    aside: float  # The log odds that it was said to somebody else.
    help_move: Move  # The reply that suits it, if it is a cry.


class Triage:
    def __init__(self, weights: np.ndarray) -> None:
        """A row for each output: the n-grams' weights, the vector's, and a bias."""
        self._ngrams = weights[:, :BUCKETS]
        self._vector = weights[:, BUCKETS:-1].astype(np.float32)
        self._bias = weights[:, -1].astype(np.float32)

    def classify(self, text: str, vector: np.ndarray | None = None) -> Verdict:
        buckets, values = ngram_features(text)
        scores = self._ngrams[:, buckets] @ values + self._bias
        if vector is not None:
            scores += self._vector @ vector
        cry, aside, kinds = scores[0], scores[1], scores[2:]
        is_clear = np.exp(kinds.max() - np.logaddexp.reduce(kinds)) >= MIN_KIND_PROBABILITY
        return Verdict(
            float(cry), float(aside), HELP_MOVES[kinds.argmax()] if is_clear else Move.HELP
        )


def weights_path(encoder: str) -> Path:
    return FOLDER / f"{encoder.rpartition('/')[2]}.npz"


@cache
def load_triage(encoder: str = NO_ENCODER) -> Triage:
    """The weights are in the package, so they also serve models trained before they were."""
    with np.load(weights_path(encoder)) as stored:
        return Triage(stored["weights"])


def ngram_features(text: str) -> tuple[np.ndarray, np.ndarray]:
    """Hashed buckets and their values. Case and punctuation, which recognisers vary, are lost."""
    tokens = words(text)
    by_word = [*tokens, *map(" ".join, pairwise(["<", *tokens, ">"]))]
    padded = [f"<{token}>" for token in tokens]
    by_letter = [
        f"#{t[i : i + n]}" for t in padded for n in (3, 4, 5) for i in range(len(t) - n + 1)
    ]
    groups = [sorted(set(group)) for group in (by_word, by_letter)]
    buckets = [zlib.crc32(gram.encode()) % BUCKETS for group in groups for gram in group]
    values = [len(group) ** -0.5 for group in groups for _ in group]
    return np.array(buckets, np.int64), np.array(values, np.float32)
