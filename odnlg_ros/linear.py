"""Linear models over named features, as `python -m fitting` makes them."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

import msgspec
import numpy as np

from odnlg_ros.errors import OdnlgError

type Features = dict[str, np.ndarray]  # By name; a value or a vector for each row.


class Linear(msgspec.Struct, dict=True, omit_defaults=True, forbid_unknown_fields=True):
    bias: float = 0.0
    weights: dict[str, float] = {}
    by_length: dict[str, float] = {}  # Added to the weights, times the question's length.
    by_kind: dict[str, dict[str, float]] = {}  # Added to them for one kind of question.
    vectors: dict[str, list[float]] = {}  # For features that are a network's vectors.
    cues: dict[str, float] = {}  # For words, of which a text has only a few.

    def __call__(
        self, features: Mapping[str, np.ndarray], length: float = 0.0, kind: str = ""
    ) -> np.ndarray:
        """A score for each row."""
        of_kind = self.by_kind.get(kind, {})
        weights = [
            weight + length * self.by_length.get(name, 0.0) + of_kind.get(name, 0.0)
            for name, weight in self.weights.items()
        ]
        total = self.bias + np.dot(weights, [features[name] for name in self.weights])
        return np.asarray(total + sum(features[n] @ vector for n, vector in self._arrays.items()))

    def score_cues(self, cues: Iterable[str]) -> float:
        return math.fsum(self.cues.get(cue, 0.0) for cue in cues)

    @cached_property
    def _arrays(self) -> Features:
        return {name: np.array(vector, np.float32) for name, vector in self.vectors.items()}


@dataclass(frozen=True)
class Schema:
    """The features that a model may weigh."""

    features: tuple[str, ...]
    by_kind: tuple[str, ...] = ()  # Those whose weight depends on the kind of question.

    def plus(self, *features: str) -> Schema:
        return Schema((*self.features, *features), self.by_kind)

    def check(self, model: Linear) -> None:
        named = set(model.weights).union(model.by_length, model.vectors, *model.by_kind.values())
        if unknown := named - set(self.features):
            raise OdnlgError(
                f"the model's coefficients weigh {', '.join(sorted(unknown))}, which this release "
                "does not compute: train the model again (after `python -m fitting`, if you have "
                "changed a feature or a reader)"
            )
