"""Corpus BLEU-4, as RNNLG computes it."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

from odnlg_ros.acts.tokens import Tokens, ngrams

ORDERS = (1, 2, 3, 4)


def _counts(words: Sequence[str]) -> Counter[Tokens]:
    return Counter(gram for n in ORDERS for gram in ngrams(words, n))


def corpus_bleu(items: Iterable[tuple[Sequence[str], Sequence[str]]]) -> float:
    """Each item is its hypotheses, all of which are scored, and its references."""
    matched, total = Counter[int](), Counter[int]()
    length = reference_length = 0
    for hypotheses, references in items:
        distinct = [reference.split() for reference in dict.fromkeys(references)]
        most: dict[Tokens, int] = {}
        for reference in distinct:
            for gram, count in _counts(reference).items():
                if count > most.get(gram, 0):
                    most[gram] = count
        for words in map(str.split, hypotheses):
            for gram, count in _counts(words).items():
                matched[len(gram)] += min(count, most.get(gram, 0))
                total[len(gram)] += count
            length += len(words)
            # Of two references equally close in length, the earlier counts.
            reference_length += min(map(len, distinct), key=lambda n: abs(n - len(words)))
    if not length:
        return 0.0
    precisions = [matched[n] / (total[n] + 1e-7) + 1e-7 for n in ORDERS]
    brevity = min(1.0, math.exp(1 - reference_length / length))
    return brevity * math.prod(precisions) ** (1 / len(ORDERS))
