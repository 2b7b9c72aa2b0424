"""How good a set of topics is, judged by each one's leading terms."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations

import numpy as np

from odnlg_ros.planning.topics import TopicModel

TOP_TERMS = 10


def top_terms(topics: TopicModel) -> list[list[str]]:
    best = np.argsort(-topics.likelihoods, axis=0, kind="stable")[:TOP_TERMS].T
    return [[topics.terms[term] for term in row] for row in best]


def coherences(tops: Sequence[Sequence[str]], documents: Sequence[Iterable[str]]) -> list[float]:
    """Each topic's mean normalised pointwise mutual information: from -1, when its terms never
    share a document, through 0, when they do by chance, to 1, when they are never apart."""
    wanted = {term for top in tops for term in top}
    places: defaultdict[str, set[int]] = defaultdict(set)
    for number, document in enumerate(documents):
        for term in wanted.intersection(document):
            places[term].add(number)

    def npmi(first: str, second: str) -> float:
        together = len(places[first] & places[second]) / len(documents)
        if together in (0, 1):
            return 2 * together - 1
        by_chance = len(places[first]) * len(places[second]) / len(documents) ** 2
        return math.log(together / by_chance) / -math.log(together)

    return [float(np.mean([npmi(*pair) for pair in combinations(top, 2)] or [0])) for top in tops]


def most_shared(tops: Sequence[Sequence[str]]) -> int:
    """The most topics that any one term leads in."""
    return max(Counter(term for top in tops for term in top).values())
