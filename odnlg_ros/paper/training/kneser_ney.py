"""The n-gram baseline: interpolated Kneser-Ney with Chen and Goodman's three discounts."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from odnlg_ros.paper.realisers.token_table import END

ORDER = 5
START = -1
type Gram = tuple[int, ...]


class KneserNey:
    def __init__(self, sentences: Iterable[Sequence[int]], words: int) -> None:
        self._words = words
        self._counts: list[Counter[Gram]] = [Counter() for _ in range(ORDER + 1)]
        for sentence in sentences:
            for gram in self._grams(sentence):
                self._counts[len(gram)][gram] += 1
        # Below the top order a gram counts the words that it follows, unless it opens a sentence.
        for size in range(ORDER, 1, -1):
            self._counts[size - 1].update(gram[1:] for gram in self._counts[size])
        self._discounts = [_discounts(counts) for counts in self._counts]
        self._totals: Counter[Gram] = Counter()
        self._spare: dict[Gram, float] = {}
        for counts, discounts in zip(self._counts, self._discounts, strict=True):
            for gram, count in counts.items():
                self._totals[gram[:-1]] += count
                self._spare[gram[:-1]] = self._spare.get(gram[:-1], 0) + discounts[min(count, 3)]

    def probability(self, gram: Gram) -> float:
        """Of its last token, after the others."""
        result = 1 / self._words
        for size in range(1, len(gram) + 1):
            context, count = gram[-size:-1], self._counts[size][gram[-size:]]
            if context in self._totals:
                kept = count - self._discounts[size][min(count, 3)]
                result = (kept + self._spare[context] * result) / self._totals[context]
        return result

    def perplexity(self, sentences: Iterable[Sequence[int]]) -> float:
        logs = [math.log(self.probability(g)) for tokens in sentences for g in self._grams(tokens)]
        return math.exp(-sum(logs) / len(logs))

    def _grams(self, sentence: Sequence[int]) -> Iterator[Gram]:
        tokens = (START, *sentence, END)
        return (tokens[max(0, end - ORDER) : end] for end in range(2, len(tokens) + 1))


def _discounts(counts: Counter[Gram]) -> list[float]:
    """For counts of 0, 1, 2 and more."""
    having = Counter(counts.values())
    if not all(having[count] for count in (1, 2, 3, 4)):
        return [0, 0.75, 0.75, 0.75]
    base = having[1] / (having[1] + 2 * having[2])
    return [0, *(max(n - (n + 1) * base * having[n + 1] / having[n], 0.1) for n in (1, 2, 3))]
