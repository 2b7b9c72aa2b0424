"""The class-based n-gram model (Oh and Rudnicky, 2000): sample from the act's class, and rank."""

import math
import random
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate

from odnlg_ros.acts.act import Act
from odnlg_ros.acts.coverage import Coverage
from odnlg_ros.acts.domain import Domain
from odnlg_ros.acts.methods.backoff import Backoff
from odnlg_ros.acts.rerank import Candidate
from odnlg_ros.acts.tokens import END, START, Tokens, ngrams

ORDER = 5
SAMPLES = 100
MAX_TOKENS = 60
# The class of the act's slots is narrow, so it is mixed with the class of its whole kind.
NARROW_WEIGHT = 0.8
LIKELIEST = 10


def _contexts(history: Tokens) -> list[Tokens]:
    return [history, history[-3:], history[-2:]]


def _model(sentences: Iterable[Tokens]) -> Backoff[str]:
    model: Backoff[str] = Backoff()
    for sentence in sentences:
        for gram in ngrams((START,) * (ORDER - 1) + (*sentence, END), ORDER):
            model.observe(_contexts(gram[:-1]), gram[-1])
    return model


class ClassNgram:
    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        self._broad = lru_cache(maxsize=64)(
            lambda kind: _model(each for group in domain.groups(kind) for each in group.sentences)
        )

    def candidates(self, act: Act) -> Iterator[Candidate]:
        nearest = self._domain.nearest(act, 1)
        if not nearest:
            return
        narrow, broad = _model(nearest[0][1].sentences), self._broad(act.kind)
        coverage = Coverage(act, self._domain.lexicon)

        @cache
        def choices(history: Tokens, unsaid: int) -> tuple[list[tuple[str, float]], list[float]]:
            contexts = _contexts(history)
            mixed = {word: (1 - NARROW_WEIGHT) * p for word, p in broad.predict(contexts).items()}
            for word, p in narrow.predict(contexts).items():
                mixed[word] = mixed.get(word, 0) + NARROW_WEIGHT * p
            ranked = sorted(mixed.items(), key=lambda item: -item[1])
            allowed = [item for item in ranked if coverage.allows(unsaid, item[0])][:LIKELIEST]
            return allowed, list(accumulate(p for _, p in allowed))

        chance = random.Random(act.signature)
        for _ in range(SAMPLES):
            tokens, unsaid, score = [START] * (ORDER - 1), coverage.start, 0.0
            for length in range(1, MAX_TOKENS):
                allowed, weights = choices(tuple(tokens[1 - ORDER :]), unsaid)
                if not allowed:
                    break
                word, probability = chance.choices(allowed, cum_weights=weights)[0]
                score += math.log(probability)
                if word == END:
                    yield Candidate(tuple(tokens[ORDER - 1 :]), score / length)
                    break
                tokens.append(word)
                unsaid = coverage.after(unsaid, word)
