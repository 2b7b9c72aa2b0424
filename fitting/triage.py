"""python -m fitting.triage DATA --work DIR

Fits the classifiers of cries and of bystanders' talk, and prints their cross-validated errors.
"""

import argparse
import zlib
from pathlib import Path

import numpy as np
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import logsumexp
from threadpoolctl import threadpool_limits

from fitting.triage_examples import Example, encode, ordinary_examples, written_examples
from odnlg_ros.dialogue.triage import BUCKETS, NO_ENCODER, ngram_features, weights_path
from odnlg_ros.language.terms import words
from odnlg_ros.networks.network_set import SETS, load_network_set
from odnlg_ros.plan import HELP_MOVES

FOLDS = 5
PENALTY = 0.02
VECTOR_SCALE = 2.0  # The spread of the vectors, where that of each group of n-grams is 1.
CRY_WEIGHT = 3.0  # A missed cry costs more than a false alarm.


class Features:
    def __init__(self, texts: list[str], vectors: np.ndarray) -> None:
        buckets, values = zip(*map(ngram_features, texts), strict=True)
        starts = np.cumsum([0, *map(len, buckets)])
        self.ngrams = sparse.csr_array(
            (np.concatenate(values), np.concatenate(buckets), starts), (len(texts), BUCKETS)
        )
        self.vectors = vectors

    def fit(self, rows: np.ndarray, classes: np.ndarray, costs: np.ndarray) -> np.ndarray:
        """Multinomial logistic regression: a row of weights for each class, as Triage reads it."""
        used = np.unique(self.ngrams[rows].indices)
        ngrams, mean = self.ngrams[rows][:, used], self.vectors[rows].mean(axis=0)
        scale = VECTOR_SCALE / np.sqrt(self.vectors[rows].var(axis=0).sum() + 1e-9)
        dense = np.column_stack([(self.vectors[rows] - mean) * scale, np.ones(len(rows))])
        dense, costs = dense.astype(np.float32), costs[rows]
        truth = np.eye(classes[rows].max() + 1)[classes[rows]]

        def objective(point: np.ndarray) -> tuple[float, np.ndarray]:
            weights = point.reshape(-1, truth.shape[1]).astype(np.float32)
            scores = ngrams @ weights[: len(used)] + dense @ weights[len(used) :]
            log_p = scores - logsumexp(scores, axis=1, keepdims=True)
            slope = ((np.exp(log_p) - truth) * costs[:, None]).astype(np.float32)
            gradient = np.vstack([ngrams.T @ slope, dense.T @ slope]).ravel()
            loss = -costs @ (log_p * truth).sum(axis=1) + PENALTY * point @ point
            return loss, gradient + 2 * PENALTY * point

        start = np.zeros((len(used) + dense.shape[1]) * truth.shape[1])
        options = {"maxiter": 80, "maxcor": 5, "ftol": 1e-4}
        found = minimize(objective, start, jac=True, method="L-BFGS-B", options=options).x
        found = found.reshape(-1, truth.shape[1]).T
        by_bucket, by_vector = np.zeros((len(found), BUCKETS)), found[:, len(used) : -1] * scale
        by_bucket[:, used] = found[:, : len(used)]
        return np.column_stack([by_bucket, by_vector, found[:, -1] - by_vector @ mean])

    def scores(self, weights: np.ndarray) -> np.ndarray:
        by_ngram = self.ngrams @ weights[:, :BUCKETS].T
        return by_ngram + self.vectors @ weights[:, BUCKETS:-1].T + weights[:, -1]


def fit_outputs(features: Features, labels: np.ndarray, training: np.ndarray) -> np.ndarray:
    is_cry, is_aside, ones = np.isin(labels, HELP_MOVES), labels == "aside", np.ones(len(labels))
    kinds = np.array([HELP_MOVES.index(x) if x in HELP_MOVES else -1 for x in labels])
    has_addressee = is_aside | (labels == "robot")
    cry = features.fit(np.flatnonzero(training), is_cry * 1, np.where(is_cry, CRY_WEIGHT, 1))
    aside = features.fit(np.flatnonzero(training & has_addressee), is_aside * 1, ones)
    kind = features.fit(np.flatnonzero(training & is_cry), kinds, ones)
    return np.vstack([cry[1] - cry[0], aside[1] - aside[0], kind])


def cross_validate(features: Features, examples: list[Example]) -> np.ndarray:
    """Each example's scores, from weights that were fitted without it."""
    labels = np.array([example.label for example in examples])
    folds = np.array([zlib.crc32(" ".join(words(e.text)).encode()) % FOLDS for e in examples])
    return sum(
        features.scores(fit_outputs(features, labels, folds != fold)) * (folds == fold)[:, None]
        for fold in range(FOLDS)
    )


def print_errors(scores: np.ndarray, examples: list[Example]) -> None:
    labels, sources = np.array([(e.label, e.source) for e in examples]).T
    is_cry, alarms, asides = np.isin(labels, HELP_MOVES), scores[:, 0] > 0, scores[:, 1] > 0
    errors = {
        "cries missed": (is_cry, ~alarms),
        "false alarms": (~is_cry, alarms),
        "asides missed": (labels == "aside", ~asides),
        "questions taken for asides": (labels == "robot", asides),
    }
    for source in dict.fromkeys(sources):
        counts = (
            f"{name} {wrong[rows].sum()}/{rows.sum()}"
            for name, (among, wrong) in errors.items()
            if (rows := among & (sources == source)).any()
        )
        print(f"  {source}: {', '.join(counts)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Refit the triage of cries and asides.")
    parser.add_argument("data", type=Path, help="the folder of corpora and questions")
    parser.add_argument("--work", type=Path, required=True, help="keeps encoders and vectors")
    parser.add_argument("--cross-validate", action="store_true", help="then count the errors")
    args = parser.parse_args()
    examples = written_examples() + ordinary_examples(args.data)
    texts, labels = [e.text for e in examples], np.array([e.label for e in examples])
    sets = [load_network_set(file.stem) for file in sorted(SETS.glob("*.yaml"))]
    for encoder, networks in {NO_ENCODER: None, **{s.encoder.model: s for s in sets}}.items():
        vectors = encode(texts, networks, args.work) if networks else np.zeros((len(texts), 0))
        features = Features(texts, vectors)
        weights = fit_outputs(features, labels, np.ones(len(texts), bool))
        np.savez_compressed(weights_path(encoder), weights=weights.astype(np.float16))
        print(encoder, flush=True)
        if args.cross_validate:
            print_errors(cross_validate(features, examples), examples)


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
