"""python -m fitting.triage DATA --work DIR

Fits the classifiers of cries and of bystanders' talk, and prints their leave-one-out errors.
"""

import argparse
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
from scipy import linalg, sparse
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from fitting.triage_examples import Example, encode, ordinary_examples, written_examples
from odnlg_ros.dialogue.triage import (
    BUCKETS,
    CRY_THRESHOLD,
    NO_ENCODER,
    Triage,
    nearness,
    ngram_features,
    weights_path,
)
from odnlg_ros.language.pack import language_codes, load_language
from odnlg_ros.networks.network_set import NetworkSet, load_network_set
from odnlg_ros.plan import HELP_MOVES
from odnlg_ros.vectors import unit

RIDGE = 0.05
NGRAM_SHARE = 0.1
HARDEST = 500  # So many ordinary examples are kept for each of the two mistakes.
LEVELS = 63  # Of each sign, in a stored vector.


def fit(examples: list[Example], vectors: np.ndarray) -> tuple[Triage, np.ndarray]:
    """The classifier, and each example's log odds of a cry and an aside if it were left out."""
    labels = np.array([example.label for example in examples])
    is_cry, is_aside, is_question = (
        np.isin(labels, HELP_MOVES),
        labels == "aside",
        labels == "robot",
    )
    kinds = labels[:, None] == np.array(HELP_MOVES)
    targets = np.column_stack([is_cry, is_aside * 1 - is_question, kinds]).astype(np.float32)

    mean = vectors.mean(axis=0)
    centred, ngrams = unit(vectors - mean), _ngram_matrix(examples)
    kernel = nearness(centred @ centred.T) + NGRAM_SHARE * (ngrams @ ngrams.T).toarray()
    kernel[np.diag_indices_from(kernel)] += RIDGE
    inverse = linalg.inv(kernel, assume_a="pos")
    weights = inverse @ targets
    left_out = (targets - weights / inverse.diagonal()[:, None])[:, :2]

    # Platt scaling turns the first two outputs into log odds.
    bias = np.zeros(targets.shape[1])
    written = np.array([example.source in language_codes() for example in examples])
    tasks = (is_cry, written), (is_aside, written & (is_aside | is_question))
    for output, (truth, rows) in enumerate(tasks):
        scaling = LogisticRegression(alpha=0.01, class_weight="balanced")
        scaling.fit(left_out[rows, output, None], truth[rows])
        weights[:, output] *= scaling.coef_.item()
        bias[output] = scaling.intercept_.item()
        left_out[:, output] = scaling.decision_function(left_out[:, output, None])
    return Triage(bias, NGRAM_SHARE * ngrams.T @ weights, weights, centred, mean), left_out


def hardest(triage: Triage, examples: list[Example], vectors: np.ndarray) -> list[int]:
    """The places of the ordinary examples that look most like cries, or like asides."""
    verdicts = [triage.classify(e.text, v) for e, v in zip(examples, vectors, strict=True)]
    places = range(len(examples))
    questions = [place for place in places if examples[place].label == "robot"]
    like_cries = sorted(places, key=lambda place: verdicts[place].cry)[-HARDEST:]
    like_asides = sorted(questions, key=lambda place: verdicts[place].aside)[-HARDEST:]
    return sorted({*like_cries, *like_asides})


def save(triage: Triage, encoder: str) -> None:
    scale = LEVELS / np.abs(triage.examples).max(axis=1, keepdims=True, initial=1e-9)
    compact = replace(
        triage,
        examples=np.round(triage.examples * scale).astype(np.int8),
        ngram_weights=triage.ngram_weights.astype(np.float16),
    )
    np.savez_compressed(weights_path(encoder), **asdict(compact))


def print_errors(log_odds: np.ndarray, examples: list[Example], show: bool) -> None:
    labels, sources, texts = np.array([(e.label, e.source, e.text) for e in examples]).T
    is_cry, (alarms, asides) = np.isin(labels, HELP_MOVES), (log_odds > [CRY_THRESHOLD, 0]).T
    errors = {
        "cries missed": (is_cry, ~alarms),
        "false alarms": (~is_cry, alarms),
        "asides missed": (labels == "aside", ~asides),
        "questions taken for asides": (labels == "robot", asides),
    }
    for source in dict.fromkeys(sources):
        for name, (among, wrong) in errors.items():
            if (rows := among & (sources == source)).any():
                lines = ": " + " | ".join(texts[rows & wrong]) if show else ""
                print(f"  {source}, {name}: {wrong[rows].sum()} of {rows.sum()}{lines}", flush=True)


def _ngram_matrix(examples: list[Example]) -> sparse.csr_array:
    buckets, values = zip(*(ngram_features(example.text) for example in examples), strict=True)
    starts = np.cumsum([0, *map(len, buckets)])
    return sparse.csr_array(
        (np.concatenate(values), np.concatenate(buckets), starts), (len(examples), BUCKETS)
    )


def languages_by_networks() -> list[tuple[NetworkSet | None, set[str]]]:
    """Whose utterances each classifier learns. English has the most, and helps the others."""
    served: dict[str, set[str]] = {}
    for code in language_codes():
        served.setdefault(load_language(code).networks, {"en"}).add(code)
    with_encoder = [(load_network_set(name), codes) for name, codes in served.items()]
    return [(None, set(language_codes())), *with_encoder]


def main() -> None:
    parser = argparse.ArgumentParser(description="Refit the triage of cries and asides.")
    parser.add_argument("data", type=Path, help="the folder of corpora and questions")
    parser.add_argument("--work", type=Path, required=True, help="keeps encoders and vectors")
    parser.add_argument("--show", action="store_true", help="print the examples that go wrong")
    args = parser.parse_args()
    ordinary = ordinary_examples(args.data)
    for networks, codes in languages_by_networks():
        encoder = networks.encoder.model if networks else NO_ENCODER
        written = [example for example in written_examples() if example.source in codes]
        texts = [example.text for example in written + ordinary]
        vectors = encode(texts, networks, args.work) if networks else np.zeros((len(texts), 0), "f")
        own, others = np.split(vectors, [len(written)])
        kept = hardest(fit(written, own)[0], ordinary, others)
        examples = written + [ordinary[place] for place in kept]
        triage, left_out = fit(examples, np.vstack([own, others[kept]]))
        save(triage, encoder)
        print(encoder)
        print_errors(left_out, examples, args.show)


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
