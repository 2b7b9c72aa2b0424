"""Fitting a linear model over named signals, pointwise or over lists of candidates."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from odnlg_ros.planning.coefficients import Linear, Signals, sigmoid

type Loss = Callable[[np.ndarray], tuple[float, np.ndarray]]  # Scores to the loss and its gradient.


class Table:
    """Groups of signals as one matrix, with a row for each candidate."""

    def __init__(self, groups: Sequence[Signals]) -> None:
        shapes = {name: value.shape[1:] for group in groups for name, value in group.items()}
        self.shapes = dict(sorted(shapes.items()))
        ends = np.cumsum([shape[0] if shape else 1 for shape in self.shapes.values()])
        self.columns = {
            name: slice(a, b) for name, a, b in zip(self.shapes, [0, *ends], ends, strict=False)
        }
        sizes = [len(next(iter(group.values()))) for group in groups]
        self.starts = np.cumsum([0, *sizes])[:-1]
        self.group_of = np.repeat(np.arange(len(groups)), sizes)
        self.matrix = np.zeros((sum(sizes), ends[-1]), np.float32)
        for group, start, size in zip(groups, self.starts, sizes, strict=True):
            for name, value in group.items():
                self.matrix[start : start + size, self.columns[name]] = value.reshape(size, -1)
        self.mean = self.matrix.mean(axis=0)
        self.matrix -= self.mean
        self.spread = self.matrix.std(axis=0) + 1e-6
        for name, columns in self.columns.items():
            # A signal that is mostly absent must not be blown up by its small spread.
            if name[0] == "=" or (":" in name and not name.startswith("long:")):
                self.spread[columns] = 0.5
        self.matrix /= self.spread

    def fit(self, loss: Loss, penalty: Callable[[str], float]) -> tuple[Linear, np.ndarray]:
        """The model, and its score for every row."""
        shrink = np.zeros(self.matrix.shape[1])
        for name, columns in self.columns.items():
            shrink[columns] = penalty(name)

        def objective(point: np.ndarray) -> tuple[float, np.ndarray]:
            weights = point[1:]
            value, slope = loss((self.matrix @ weights.astype(np.float32)).astype(float) + point[0])
            gradient = slope.astype(np.float32) @ self.matrix + 2 * shrink * weights
            return value + shrink @ weights**2, np.array([slope.sum(), *gradient])

        start = np.zeros(len(shrink) + 1)
        point = minimize(
            objective, start, jac=True, method="L-BFGS-B", options={"maxiter": 150, "ftol": 1e-6}
        ).x
        raw = point[1:] / self.spread
        weights = {
            name: raw[self.columns[name]].reshape(shape) for name, shape in self.shapes.items()
        }
        return Linear(weights, float(point[0] - raw @ self.mean)), self.matrix @ point[1:] + point[
            0
        ]

    def listwise(self, right: np.ndarray, weights: np.ndarray) -> Loss:
        """The negative log of the probability that each group's softmax gives its right rows."""
        weights = weights * (np.add.reduceat(right, self.starts) > 0)
        weights = weights / weights.sum()

        def loss(scores: np.ndarray) -> tuple[float, np.ndarray]:
            shares = self.shares(scores)
            mass = np.add.reduceat(shares * right, self.starts) + 1e-12
            slope = (shares - shares * right / mass[self.group_of]) * weights[self.group_of]
            return float(-weights @ np.log(mass)), slope

        return loss

    def shares(self, scores: np.ndarray) -> np.ndarray:
        powers = np.exp(scores - np.maximum.reduceat(scores, self.starts)[self.group_of])
        return powers / np.add.reduceat(powers, self.starts)[self.group_of]

    def split(self, values: np.ndarray) -> list[np.ndarray]:
        return np.split(values, self.starts[1:])


def logistic(right: np.ndarray, weights: np.ndarray) -> Loss:
    weights = weights / weights.sum()

    def loss(scores: np.ndarray) -> tuple[float, np.ndarray]:
        return float(weights @ (np.logaddexp(0, scores) - right * scores)), weights * (
            sigmoid(scores) - right
        )

    return loss


def cross_fit(
    table: Table,
    loss: Callable[[np.ndarray], Loss],
    folds: np.ndarray,
    penalty: Callable[[str], float],
) -> tuple[Linear, np.ndarray]:
    """The model of all the rows, and each row's score from a model that did not see its fold.

    `loss` is given a mask, over whatever `folds` numbers: rows or groups.
    """
    scores = np.zeros(len(table.matrix))
    row_folds = folds if len(folds) == len(scores) else folds[table.group_of]
    for fold in np.unique(folds):
        scores[row_folds == fold] = table.fit(loss(folds != fold), penalty)[1][row_folds == fold]
    return table.fit(loss(np.ones(len(folds), bool)), penalty)[0], scores


def save(models: dict[str, Linear], path: Path) -> None:
    def rounded(values: np.ndarray) -> list[float] | float:
        return np.vectorize(lambda value: float(f"{value:.4g}"))(values).tolist()

    fits = {
        name: {
            "bias": round(model.bias, 4),
            "weights": {k: rounded(v) for k, v in model.weights.items()},
        }
        for name, model in models.items()
    }
    lines = [f"{json.dumps(name)}: {json.dumps(fit)}" for name, fit in fits.items()]
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
