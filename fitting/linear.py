"""Fitting a linear model over named features, pointwise or over lists of candidates."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize

from odnlg_ros.linear import Features, Linear, Schema
from odnlg_ros.planning.candidates import Candidates
from odnlg_ros.vectors import sigmoid

type Loss = Callable[[np.ndarray], tuple[float, np.ndarray]]  # Scores to the loss and its gradient.


@dataclass(frozen=True)
class Term:
    """Some columns of a table, and where in a Linear their weights go."""

    section: str
    feature: str
    values: np.ndarray
    penalty: float
    kind: str = ""


def terms_of(features: Features, penalty: float, vector_penalty: float = 0.0) -> list[Term]:
    return [
        Term("vectors", name, values, vector_penalty)
        if values.ndim > 1
        else Term("weights", name, values, penalty)
        for name, values in features.items()
    ]


def terms_of_candidates(lists: Sequence[Candidates], schema: Schema) -> list[Term]:
    sizes = [len(candidates.sentences) for candidates in lists]
    lengths = np.repeat([candidates.query.length for candidates in lists], sizes)
    kinds = np.repeat([candidates.query.kind for candidates in lists], sizes)
    of_kind = {str(kind): kinds == kind for kind in np.unique(kinds)}
    terms = []
    for name in schema.features:
        values = np.concatenate([each.features[name] for each in lists], dtype=np.float32)
        terms.append(Term("weights", name, values, 0.001))
        terms.append(Term("by_length", name, values * lengths.astype(np.float32), 0.003))
        if name in schema.by_kind:
            terms += [Term("by_kind", name, values * own, 0.003, k) for k, own in of_kind.items()]
    return terms


class Table:
    """The terms as one standardised matrix."""

    def __init__(self, terms: Sequence[Term]) -> None:
        widths = [term.values[0].size for term in terms]
        self._terms, self._ends = terms, np.cumsum(widths)[:-1]
        self._penalties = np.repeat([term.penalty for term in terms], widths)
        self._matrix = np.vstack([term.values.T for term in terms], dtype=np.float32).T
        self._mean = self._matrix.mean(axis=0)
        self._matrix -= self._mean
        # A column that is mostly zero must not be blown up by its small spread.
        is_sparse = np.repeat([term.section in ("by_kind", "cues") for term in terms], widths)
        self._spread = np.where(is_sparse, 0.5, self._matrix.std(axis=0) + 1e-4)
        self._matrix /= self._spread

    def fit(self, loss: Loss) -> tuple[Linear, np.ndarray]:
        """The model, and its score for every row."""

        def scores(point: np.ndarray) -> np.ndarray:
            return (self._matrix @ point[1:].astype(np.float32)).astype(float) + point[0]

        def objective(point: np.ndarray) -> tuple[float, np.ndarray]:
            value, slope = loss(scores(point))
            gradient = slope.astype(np.float32) @ self._matrix + 2 * self._penalties * point[1:]
            return value + self._penalties @ point[1:] ** 2, np.r_[slope.sum(), gradient]

        start, options = np.zeros(len(self._mean) + 1), {"maxiter": 150, "ftol": 1e-6}
        point = minimize(objective, start, jac=True, method="L-BFGS-B", options=options).x
        weights = point[1:] / self._spread
        model = Linear(round(float(point[0] - weights @ self._mean), 4))
        for term, own in zip(self._terms, np.split(weights, self._ends), strict=True):
            section, rounded = getattr(model, term.section), [float(f"{w:.4g}") for w in own]
            section = section.setdefault(term.kind, {}) if term.kind else section
            section[term.feature] = rounded if term.section == "vectors" else rounded[0]
        return model, scores(point)

    def held_out_scores(self, loss: Callable[[np.ndarray], Loss], folds: np.ndarray) -> np.ndarray:
        """Each row's score from a model that did not see its fold. `loss` takes a mask of rows."""
        scores = np.zeros(len(folds))
        for fold in np.unique(folds):
            scores[folds == fold] = self.fit(loss(folds != fold))[1][folds == fold]
        return scores


def logistic(right: np.ndarray, weights: np.ndarray) -> Loss:
    weights = weights / weights.sum()

    def loss(scores: np.ndarray) -> tuple[float, np.ndarray]:
        value = weights @ (np.logaddexp(0, scores) - right * scores)
        return float(value), weights * (sigmoid(scores) - right)

    return loss


def listwise(right: np.ndarray, weights: np.ndarray, sizes: Sequence[int]) -> Loss:
    """The negative log of the probability that each list's softmax gives its right rows.

    The rows of a list have one weight, and every list has a right row.
    """
    starts = np.cumsum([0, *sizes])[:-1]
    weights = weights / weights[starts].sum()

    def loss(scores: np.ndarray) -> tuple[float, np.ndarray]:
        powers = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes))
        shares = powers / np.repeat(np.add.reduceat(powers, starts), sizes)
        mass = np.add.reduceat(shares * right, starts) + 1e-12
        slope = shares * (1 - right / np.repeat(mass, sizes)) * weights
        return float(-weights[starts] @ np.log(mass)), slope

    return loss
