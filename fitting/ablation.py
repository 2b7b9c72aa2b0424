"""What each feature adds: the ranker is refitted without it, and cross-validated."""

from collections.abc import Sequence

from fitting.cases import Case
from fitting.ranking import fit_ranker
from fitting.report import print_figures


def print_ablation(cases: Sequence[Case], groups: Sequence[str]) -> None:
    """Each group is the names of some features, with commas between."""
    for group in groups:
        print(f"Without {group}:")
        print_figures(cases, fit_ranker(cases, without=group.split(",")).held_out)
