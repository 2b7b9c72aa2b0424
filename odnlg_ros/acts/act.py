"""A dialogue act: a kind, such as `inform`, and slots."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import pairwise

TYPE_KEYS = frozenset({"type", "eattype", "kind", "category"})
_NUMBER = re.compile(r"(?<![\w.])\d+(?![\w])")


class Sense(StrEnum):
    VALUE = "value"
    YES = "yes"
    NO = "no"
    DONT_CARE = "dontcare"
    UNKNOWN = "none"
    ASK = "?"


@dataclass(frozen=True)
class Slot:
    name: str
    sense: Sense
    value: str = ""
    occurrence: int = 1

    @cached_property
    def key(self) -> str:
        """`price_range`, `priceRange` and `price range` are one slot."""
        return re.sub(r"[\s_-]", "", self.name).lower()

    @cached_property
    def label(self) -> str:
        return self.key if self.occurrence == 1 else f"{self.key}#{self.occurrence}"

    @cached_property
    def placeholder(self) -> str:
        return f"{{{self.label}}}"

    @cached_property
    def feature(self) -> str:
        return f"{self.label}={self.sense.value}"

    @property
    def is_numeric(self) -> bool:
        return bool(_NUMBER.search(self.value))


@dataclass(frozen=True)
class Act:
    """Several acts said together are one act, whose `parts` they are."""

    kind: str
    slots: tuple[Slot, ...] = ()
    parts: tuple[Act, ...] = ()

    @classmethod
    def of(cls, kind: str, slots: Iterable[Slot], parts: tuple[Act, ...] = ()) -> Act:
        seen: Counter[str] = Counter()
        numbered = []
        for slot in slots:
            seen[slot.key] += 1
            numbered.append(replace(slot, occurrence=seen[slot.key]))
        return cls(kind, tuple(numbered), parts)

    @classmethod
    def joining(cls, parts: list[Act]) -> Act:
        if len(parts) == 1:
            return parts[0]
        kind = "+".join(part.kind for part in parts)
        return cls.of(kind, (slot for part in parts for slot in part.slots), tuple(parts))

    @cached_property
    def values(self) -> dict[str, Slot]:
        """The slots that have text to say, by label."""
        return {slot.label: slot for slot in self.slots if slot.sense is Sense.VALUE}

    @cached_property
    def entities(self) -> tuple[tuple[Slot, ...], ...]:
        """The slots of each thing described, led by its name. A list of names is one thing."""
        keys = [s.key if s.value or s.key != "name" else s.feature for s in self.slots]
        is_named = keys.count("name") > 1
        starts = [i for i, key in enumerate(keys) if key == ("name" if is_named else keys[0])]
        if len(starts) < 2 or starts[-1] - starts[0] < len(starts):
            return (self.slots,)
        first, *others = (self.slots[a:b] for a, b in pairwise([*starts, len(keys)]))
        if not is_named and keys != keys[: starts[1]] * len(starts):
            return (self.slots,)
        return (first + self.slots[: starts[0]], *others)

    @cached_property
    def features(self) -> frozenset[str]:
        """The act without its values."""
        return frozenset({f"{self.kind}()", *(slot.feature for slot in self.slots)})

    @cached_property
    def signature(self) -> str:
        """Equal for acts that take the same wordings. "Rated high" is not "rated 5 out of 5"."""
        numeric = (f"{slot.label}~number" for slot in self.slots if slot.is_numeric)
        owners = (
            f"{slot.label}~of{number}"
            for number, entity in enumerate(self.entities[1:], 2)
            for slot in entity
        )
        return " ".join(sorted({*self.features, *numeric, *owners}))

    def find(self, *keys: str) -> Slot | None:
        return next((slot for slot in self.values.values() if slot.key in keys), None)
