"""Choosing the wordings that agree most with how people put similar acts.

This is minimum-Bayes-risk decoding. A model's likeliest sentence is often terse or odd; one whose
phrases many people used is not. The weights were chosen on held-out data, once for all domains.
"""

import heapq
import math
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain

from odnlg_ros.acts.act import Act
from odnlg_ros.acts.domain import Domain, Group
from odnlg_ros.acts.rerank import Candidate, Overgenerator
from odnlg_ros.acts.tokens import Tokens, ngrams

ORDERS = (1, 2, 3, 4)
WITNESSES, SHORTLIST = 80, 120
DECAY = 0.6  # A sentence's weight, for each slot in which its act differs.
MODEL_WEIGHT, BREVITY_WEIGHT, FULLNESS_WEIGHT = 0.2, 0.3, 0.1
UNSCORED = -1.0  # The log probability per token assumed of a person's own sentence.


@lru_cache(maxsize=2048)
def _phrases(tokens: Tokens) -> list[list[Tokens]]:
    """The n-grams of each order. A phrase said again is marked, and needs support of its own."""
    orders = []
    for n in ORDERS:
        phrases: dict[Tokens, None] = {}
        for gram in ngrams(tokens, n):
            while gram in phrases:
                gram += ("",)
            phrases[gram] = None
        orders.append(list(phrases))
    return orders


class Consensus:
    """Ranks the training sentences of the same act, along with any that `source` makes."""

    def __init__(self, domain: Domain, source: Overgenerator | None = None) -> None:
        self._domain = domain
        self._source = source

    def candidates(self, act: Act) -> Iterator[Candidate]:
        nearest = self._domain.nearest(act, WITNESSES // 2)
        if not nearest:
            return
        own = nearest[0][1].sentences if nearest[0][0] == 0 else []
        shares, usual_length = _testimony(nearest, act)
        # The commoner an act, the more wordings somebody would accept, short ones among them.
        speakers = 1 + len(own) / 5
        enough = 1.15 * usual_length / speakers**0.35
        scores = dict.fromkeys((each for each, _ in Counter(own).most_common(SHORTLIST)), UNSCORED)
        scores |= dict(self._source.candidates(act) if self._source else ())
        priors = {
            tokens: MODEL_WEIGHT * score + BREVITY_WEIGHT * min(0, math.log(len(tokens) / enough))
            for tokens, score in scores.items()
            if tokens
        }
        accepted = cache(lambda gram: 1 - (1 - min(1.0, shares.get(gram, 0.0))) ** speakers)
        for tokens in heapq.nlargest(SHORTLIST, priors, key=priors.__getitem__):
            orders = [grams for grams in _phrases(tokens) if grams]
            agreement = sum(sum(map(accepted, grams)) / len(grams) for grams in orders) / len(
                ORDERS
            )
            # Of two wordings that nearly everyone would accept, the fuller is better.
            fullness = FULLNESS_WEIGHT * math.log(len(tokens)) * agreement**4
            yield Candidate(tokens, priors[tokens] + agreement + fullness)


def _testimony(nearest: list[tuple[int, Group]], act: Act) -> tuple[dict[Tokens, float], float]:
    """The weighted share of the nearest sentences that have each phrase, and their length."""
    shares: dict[Tokens, float] = {}
    heard, total, length = 0, 0.0, 0.0
    for distance, group in nearest:
        sentences = group.sentences[: 20 if distance else 1000]
        # Another act counts as at most five sentences, however often it was said.
        weight = DECAY**distance / (max(1, len(sentences) / 5) if distance else 1)
        orders = chain.from_iterable(map(_phrases, sentences))
        for gram, count in Counter(chain.from_iterable(orders)).items():
            shares[gram] = shares.get(gram, 0.0) + weight * count
        scale = (len(act.features) + 1) / (len(group.features) + 1)
        length += weight * scale * sum(map(len, sentences))
        total += weight * len(sentences)
        heard += len(sentences)
        if heard > WITNESSES:
            break
    return {gram: share / total for gram, share in shares.items()}, length / total
