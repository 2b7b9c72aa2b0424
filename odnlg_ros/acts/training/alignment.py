"""Aligning sentences to semantic stacks: from the annotation if there is one, else derived."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise

from odnlg_ros.acts.act import Sense, Slot
from odnlg_ros.acts.coverage import Coverage
from odnlg_ros.acts.lexicon import Lexicon
from odnlg_ros.acts.methods.dbn import Aligned, stack
from odnlg_ros.acts.senses import BOUNDARIES
from odnlg_ros.acts.training.delexicalise import Sample, delexicalise

# A word goes to a slot only if it is this much likelier beside that slot, in nats.
THRESHOLD = 0.4

type Anchors = list[Slot | None]  # For each token, the slot that it says.


def align(samples: Sequence[Sample], lexicon: Lexicon) -> list[Aligned]:
    anchors = [_anchors(sample, lexicon) for sample in samples]
    affinity = _Affinity(samples, anchors)
    alignments = []
    for sample, anchored in zip(samples, anchors, strict=True):
        owners = _annotated(sample) or affinity.owners(sample.tokens, anchored)
        stacks = [
            stack(sample.act.kind, slot.key if slot else owner, slot)
            for slot, owner in zip(anchored, owners, strict=True)
        ]
        runs = groupby(zip(stacks, sample.tokens, strict=True), lambda pair: pair[0])
        alignments.append([(name, tuple(token for _, token in run)) for name, run in runs])
    return list(alignments)


def _anchors(sample: Sample, lexicon: Lexicon) -> Anchors:
    """A value is its placeholder. A yes or no is its cue's whole clause, negation and all."""
    coverage = Coverage(sample.act, lexicon)
    unsaid = coverage.start
    anchors: Anchors = []
    for token in sample.tokens:
        said = unsaid ^ coverage.after(unsaid, token)
        unsaid ^= said
        anchors.append(next((s for i, s in enumerate(sample.act.slots) if said >> i & 1), None))
    for position, slot in enumerate(list(anchors)):
        if slot and slot.sense is not Sense.VALUE:
            for step in (-1, 1):
                at = position + step
                while 0 <= at < len(anchors) and not anchors[at]:
                    if sample.tokens[at] in BOUNDARIES:
                        break
                    anchors[at] = slot
                    at += step
    return anchors


def _annotated(sample: Sample) -> list[str]:
    # The extra word stops a phrase's closing punctuation from being dropped.
    owners = [
        key for key, text in sample.row.phrases for _ in delexicalise(f"{text} _", sample.act)[1:]
    ]
    return owners[: len(sample.tokens)] if 0 <= len(owners) - len(sample.tokens) <= 1 else []


def _gaps(anchors: Anchors) -> list[tuple[str, range, str]]:
    """Each run of unanchored tokens, between the slots on its left and right."""
    edges = [(-1, ""), *((i, s.key) for i, s in enumerate(anchors) if s), (len(anchors), "")]
    return [(left, range(a + 1, b), right) for (a, left), (b, right) in pairwise(edges)]


class _Affinity:
    """How much likelier each word is just before, or just after, each slot than anywhere."""

    def __init__(self, samples: Sequence[Sample], anchors: Sequence[Anchors]) -> None:
        beside: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for sample, anchored in zip(samples, anchors, strict=True):
            for left, gap, right in _gaps(anchored):
                words = sample.tokens[gap.start : gap.stop]
                beside[left, "after"].update(words[:3])
                beside[right, "before"].update(words[-3:])
        overall = sum(beside.values(), Counter[str]())
        total = overall.total()
        self._gains = {
            (key, side, word): math.log(count / size / (overall[word] / total)) - THRESHOLD
            for (key, side), counts in beside.items()
            if key and (size := counts.total())
            for word, count in counts.items()
        }

    def owners(self, tokens: Sequence[str], anchors: Anchors) -> list[str]:
        """Each gap is cut in three: the left slot's words, the act's, the right slot's."""
        owners = [""] * len(tokens)
        for left, gap, right in _gaps(anchors):
            words = [tokens[at] for at in gap]
            after, before = self._totals(left, "after", words), self._totals(right, "before", words)
            cuts = ((i, j) for i in range(len(gap) + 1) for j in range(i, len(gap) + 1))
            _, i, j = max((after[i] + before[-1] - before[j], i, j) for i, j in cuts)
            owners[gap.start : gap.stop] = [left] * i + [""] * (j - i) + [right] * (len(gap) - j)
        return owners

    def _totals(self, key: str, side: str, words: Sequence[str]) -> list[float]:
        return [0.0, *accumulate(self._gains.get((key, side, word), -3.0) for word in words)]
