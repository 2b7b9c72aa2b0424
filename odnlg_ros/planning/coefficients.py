"""The fitted linear models. `python -m fitting` makes their files, in `fitted/`."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from odnlg_ros.language.pack import Language

type Signals = dict[str, np.ndarray]  # By name; a value or a vector for each row.


@dataclass(frozen=True)
class Linear:
    weights: dict[str, np.ndarray]
    bias: float = 0.0

    def __call__(self, signals: Mapping[str, np.ndarray]) -> np.ndarray:
        weights = self.weights
        vectors = [name for name in signals if name in weights and weights[name].ndim]
        scalars = [name for name in signals if name in weights and not weights[name].ndim]
        total = np.dot([float(weights[n]) for n in scalars], [signals[n] for n in scalars])
        return np.asarray(total + sum(signals[n] @ weights[n] for n in vectors) + self.bias)


def sigmoid(logits: np.ndarray) -> np.ndarray:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))


def softmax(logits: np.ndarray) -> np.ndarray:
    powers = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(powers / powers.sum(axis=-1, keepdims=True))


def coefficients_path(language: Language) -> Path:
    return Path(__file__).with_name("fitted") / f"{language.pretrained.coefficients}.json"


def load_coefficients(text: bytes) -> dict[str, Linear]:
    return {
        name: Linear({k: np.array(v, np.float32) for k, v in fit["weights"].items()}, fit["bias"])
        for name, fit in json.loads(text).items()
    }
