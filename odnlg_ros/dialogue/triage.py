"""Classifying an utterance: a cry for help, talk between visitors, or something for the robot.

The classifier is a kernel ridge regression. It weighs the utterance's word and character n-grams,
and how near the encoder puts it to each labelled example. `python -m fitting.triage` fits one for
each encoder, and one of n-grams alone for the speech bridge, which has no encoder.
"""

import zlib
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from odnlg_ros.language.terms import words
from odnlg_ros.plan import HELP_MOVES, Move
from odnlg_ros.vectors import unit

FOLDER = Path(__file__).parent / "fitted"
NO_ENCODER = "ngrams"
NO_VECTOR = np.zeros(0, np.float32)
BUCKETS = 2**15
KERNEL_SHARPNESS = 1.5
# The log odds from which text is a cry. They are fitted as if every second utterance were one.
CRY_THRESHOLD = 1.0
# The wrong advice is worse than general advice, so the likeliest kind must lead by this much.
MIN_KIND_LEAD = 0.15


@dataclass(frozen=True, slots=True)
class Verdict:
    cry: float  # The log odds that someone needs help.
    aside: float  # The log odds that it was said to somebody else.
    help_move: Move  # The reply that suits it, if it is a cry.

    @property
    def is_cry(self) -> bool:
        return self.cry > CRY_THRESHOLD


@dataclass(frozen=True)
class Triage:
    """The weights have a column for a cry, one for an aside, and one for each of HELP_MOVES."""

    bias: np.ndarray
    ngram_weights: np.ndarray
    example_weights: np.ndarray
    examples: np.ndarray  # Their vectors, less the mean, with length 1.
    mean: np.ndarray

    def classify(self, text: str, vector: np.ndarray = NO_VECTOR) -> Verdict:
        buckets, values = ngram_features(text)
        scores = values @ self.ngram_weights[buckets] + self.bias
        # A large `@` would wake BLAS's threads, which then spin and take a core from the readers.
        cosines = np.einsum("ij,j", self.examples, unit(vector - self.mean))
        scores += np.einsum("i,ij", nearness(cosines), self.example_weights)
        cry, aside, *kinds = scores.tolist()
        second, first = sorted(kinds)[-2:]
        move = HELP_MOVES[kinds.index(first)] if first - second >= MIN_KIND_LEAD else Move.HELP
        return Verdict(cry, aside, move)


def nearness(cosines: np.ndarray) -> np.ndarray:
    """The Gaussian kernel, for vectors of length 1."""
    return np.exp(KERNEL_SHARPNESS * (cosines - 1))


def weights_path(encoder: str) -> Path:
    return FOLDER / f"{encoder.rpartition('/')[2]}.npz"


@cache
def load_triage(encoder: str = NO_ENCODER) -> Triage:
    """The weights are in the package, so that they serve models that are already trained."""
    with np.load(weights_path(encoder)) as stored:
        arrays = {name: stored[name].astype(np.float32) for name in stored}
    return Triage(**arrays | {"examples": unit(arrays["examples"])})  # Stored as whole numbers.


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
