"""The figures of accuracy. docs/figures.md defines them."""

from collections.abc import Sequence

import numpy as np

from fitting.cases import VISITOR_CORPORA, Case
from odnlg_ros.planning.candidates import Ranking


def accuracy(covered: np.ndarray, correct: np.ndarray, confidence: np.ndarray) -> dict[str, float]:
    """Each array has an entry for each question."""
    sure = confidence >= 0.5
    figures = {"declined": (~sure)[~covered].mean()}
    if covered.any():
        strict = np.quantile(confidence[~covered], 0.9)
        figures |= {
            "found": correct[covered].mean(),
            "right@90": (correct & (confidence > strict))[covered].mean(),
            "right": (correct & sure)[covered].mean(),
            "precision": correct[sure].mean(),
        }
    return figures


def print_figures(cases: Sequence[Case], rankings: Sequence[Ranking]) -> None:
    covered = np.array([case.covered for case in cases])
    correct = np.array([case.is_answered(r) for case, r in zip(cases, rankings, strict=True)])
    confidence = np.array([ranking.confidence for ranking in rankings])
    groups = np.array(["visitors" if c.group in VISITOR_CORPORA else c.group for c in cases])
    sets = {group: groups == group for group in dict.fromkeys(groups)} | {"all": groups != "chat"}
    for group, own in sets.items():
        figures = accuracy(covered[own], correct[own], confidence[own])
        print(f"{group:15}", *(f"{name} {value:.3f} " for name, value in figures.items()))
