"""A domain's training sentences, with placeholders for their values."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from odnlg_ros.acts.act import Act
from odnlg_ros.acts.lexicon import Lexicon
from odnlg_ros.acts.tokens import Tokens

# From this size on, what was written only once is more likely a slip than a usage.
LARGE_CORPUS = 1000


class Example(NamedTuple):
    kind: str
    features: frozenset[str]
    tokens: Tokens


class Group(NamedTuple):
    """The sentences of acts that differ only in their values."""

    features: frozenset[str]
    sentences: list[Tokens]


class _Kind:
    def __init__(self, examples: Sequence[Example]) -> None:
        sentences = defaultdict(list)
        for example in examples:
            sentences[example.features].append(example.tokens)
        self.groups = [Group(*item) for item in sentences.items()]
        self.sizes = np.array([len(features) for features in sentences])
        self.largest = max(map(len, sentences))
        self.holders: dict[str, list[int]] = defaultdict(list)
        for number, features in enumerate(sentences):
            for feature in features:
                self.holders[feature].append(number)


class Domain:
    def __init__(self, examples: Sequence[Example], lexicon: Lexicon) -> None:
        self.examples = examples
        self.lexicon = lexicon

    def knows(self, act: Act) -> bool:
        """Whether acts of this kind were seen with each of these slots, and with so many."""
        kind = self._kinds.get(act.kind)
        if not kind or not kind.holders.keys() >= act.features:
            return False
        return len(act.features) <= kind.largest

    def nearest(self, act: Act, count: int) -> list[tuple[int, Group]]:
        """Groups of the act's kind, each with the number of slots in which it differs."""
        kind = self._kinds.get(act.kind)
        if not kind:
            return []
        distances = kind.sizes + len(act.features)
        for feature in act.features & kind.holders.keys():
            distances[kind.holders[feature]] -= 2
        order = np.argsort(distances, kind="stable")[:count]
        return [(int(distances[number]), kind.groups[number]) for number in order]

    def groups(self, kind: str) -> list[Group]:
        return self._kinds[kind].groups if kind in self._kinds else []

    @cached_property
    def _kinds(self) -> dict[str, _Kind]:
        by_kind = defaultdict(list)
        for example in self.examples:
            by_kind[example.kind].append(example)
        return {kind: _Kind(examples) for kind, examples in by_kind.items()}
