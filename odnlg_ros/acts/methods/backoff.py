"""A conditional distribution that backs off through ever shorter contexts."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

LIKELIEST = 25


class Backoff[Outcome: Hashable]:
    """Witten-Bell interpolation. Contexts are listed from the most specific to the least."""

    def __init__(self) -> None:
        self._counts: dict[Hashable, Counter[Outcome]] = defaultdict(Counter)
        self._summaries: dict[Hashable, tuple[list[tuple[Outcome, float]], float]] = {}

    def observe(self, contexts: Sequence[Hashable], outcome: Outcome) -> None:
        for level in enumerate(contexts):
            self._counts[level][outcome] += 1

    def predict(self, contexts: Sequence[Hashable]) -> dict[Outcome, float]:
        """The likeliest outcomes of each context; the rest of the probability is unassigned."""
        probabilities: dict[Outcome, float] = {}
        share = 1.0
        for level in enumerate(contexts):
            if level in self._counts:
                outcomes, unseen = self._summary(level)
                for outcome, probability in outcomes:
                    probabilities[outcome] = probabilities.get(outcome, 0) + share * probability
                share *= unseen
        return probabilities

    def _summary(self, level: Hashable) -> tuple[list[tuple[Outcome, float]], float]:
        if level not in self._summaries:
            counts = self._counts[level]
            mass = sum(counts.values()) + len(counts)
            likeliest = [(outcome, n / mass) for outcome, n in counts.most_common(LIKELIEST)]
            self._summaries[level] = likeliest, len(counts) / mass
        return self._summaries[level]
