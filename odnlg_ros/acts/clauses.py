"""The simplest true clause for a slot, worked out from its name alone."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from odnlg_ros.acts.act import TYPE_KEYS, Sense, Slot
from odnlg_ros.acts.english import (
    PREPOSITIONS,
    article,
    listed,
    name_words,
    plural,
    singular,
    word_set,
)


class Purpose(Enum):
    STATE = auto()
    RECOMMEND = auto()
    REQUEST = auto()
    CONFIRM = auto()
    SELECT = auto()
    DENY = auto()
    NO_MATCH = auto()
    ONLY_MATCH = auto()
    COUNT = auto()
    ALL = auto()
    OTHER = auto()


DESCRIBING = (Purpose.STATE, Purpose.RECOMMEND)
_PURPOSES = {
    kind: purpose
    for purpose, kinds in {
        Purpose.STATE: "inform informnoinfo compare describe implicitconfirm hours",
        Purpose.RECOMMEND: "recommend",
        Purpose.REQUEST: "request ask",
        Purpose.CONFIRM: "confirm explicitconfirm",
        Purpose.SELECT: "select suggest",
        Purpose.DENY: "deny negate",
        Purpose.NO_MATCH: "informnomatch nomatch nooffer",
        Purpose.ONLY_MATCH: "informonlymatch onlymatch",
        Purpose.COUNT: "informcount",
        Purpose.ALL: "informall",
    }.items()
    for kind in kinds.split()
}
_PREDICATES = {
    "name": ("be", "called {}"),
    "area": ("be", "in the {} area"),
    "address": ("be", "at {}"),
    "food": ("serve", "{} food"),
    "pricerange": ("be", "in the {} price range"),
    "opens": ("open", "at {}"),
    "closes": ("close", "at {}"),
    "starts": ("start", "at {}"),
    "ends": ("end", "at {}"),
    **dict.fromkeys(TYPE_KEYS, ("be", "a {}")),
}
_VERBS = word_set("accept allow include need offer permit provide require sell serve support take")
_ADJECTIVE = re.compile(
    r"\w+(?:able|ible|less|ous|[^e]ed)|friendly|free|open|busy|full|ready|quiet|safe|indoors?"
    r"|outdoors?|vegan|vegetarian|public|private|online|new"
)
_AMENITIES = word_set(
    "access breakfast cafe cloakroom elevator garden guide internet lift parking pool port ramp "
    "seating shop toilet wifi"
)
_UNCOUNTED = word_set("access breakfast internet parking seating wifi")


def purpose_of(kind: str) -> Purpose:
    return _PURPOSES.get(kind.replace("_", ""), Purpose.OTHER)


@dataclass(frozen=True)
class Clause:
    """With no subject, it is about the thing that the act describes."""

    verb: str
    rest: str
    negated: bool = False
    subject: str = ""
    subject_is_plural: bool = False

    def predicate(self) -> str:
        many = self.subject_is_plural
        if self.verb == "be":
            verb = ("are" if many else "is") + " not" * self.negated
        elif self.negated:
            verb = f"{'do' if many else 'does'} not {self.verb}"
        else:
            verb = self.verb if many else "has" if self.verb == "have" else plural(self.verb)
        return f"{verb} {self.rest}".strip()


def topic_of(slot: Slot, vocabulary: Collection[str]) -> str:
    """A noun phrase for the slot itself: "the price range", "whether it allows kids"."""
    words = name_words(slot.name, vocabulary)
    if words[-1] in PREPOSITIONS:
        return f"what it is {' '.join(words)}"
    clause = _yes_or_no(words, negated=False)
    if clause.subject or words[-1] in _AMENITIES:
        return f"the {' '.join(words).removeprefix('has ')}"
    return f"whether it {clause.predicate()}"


def subject_of(slot: Slot, vocabulary: Collection[str]) -> str:
    """The topic as it follows "about", where "kids" will do for "whether it allows kids"."""
    clause = _yes_or_no(name_words(slot.name, vocabulary), negated=False)
    return topic_of(slot, vocabulary) if clause.verb == "be" else clause.rest


def clause_for(slots: Sequence[Slot], vocabulary: Collection[str], joint: str = "and") -> Clause:
    """One clause for slots that share a name and a sense."""
    slot = slots[0]
    words = name_words(slot.name, vocabulary)
    if slot.sense in (Sense.YES, Sense.NO):
        return _yes_or_no(words, negated=slot.sense is Sense.NO)
    if slot.sense is not Sense.VALUE:
        topic = topic_of(slot, vocabulary)
        if slot.sense is Sense.DONT_CARE and not topic.startswith("the "):
            return Clause("matter", topic, True, "it")
        if slot.sense is Sense.DONT_CARE:
            return Clause("matter", "", True, topic, _is_plural(topic))
        if slot.sense is Sense.UNKNOWN:
            return Clause(
                "have", f"no information about {subject_of(slot, vocabulary)}", False, "I", True
            )
        return Clause("need", f"to know {topic}", False, "I", True)
    values, name = listed([each.placeholder for each in slots], joint), " ".join(words)
    if slot.key == "floor" and slot.value.lstrip("-").isdigit():
        return Clause("be", f"on floor {values}")
    if slot.key in _PREDICATES and not (slot.key == "pricerange" and slot.is_numeric):
        verb, rest = _PREDICATES[slot.key]
        return Clause(verb, rest.format(values))
    if words[-1] in PREPOSITIONS:
        return Clause("be", f"{name.removeprefix('is ')} {values}")
    if "for" in words[1:]:
        return Clause("be", f"{' '.join(words[: words.index('for') + 1])} {values}")
    return Clause("be", values, False, f"the {name}", _is_plural(f"the {name}"))


@dataclass(frozen=True)
class Phrasing:
    """What training adds: clauses by `usage_of` a slot, and words to read slot names with."""

    learned: Mapping[str, Sequence[Clause]] = field(default_factory=dict)
    vocabulary: Collection[str] = ()

    def clauses(self, slots: Sequence[Slot], joint: str = "and") -> list[Clause]:
        """The ways to put slots that share a name and a sense, commonest first."""
        values = listed([slot.placeholder for slot in slots], joint)
        learned = self.learned.get(usage_of(slots[0]), ())
        clauses = [replace(clause, rest=clause.rest.replace("{}", values)) for clause in learned]
        return clauses or [clause_for(slots, self.vocabulary, joint)]


def usage_of(slot: Slot) -> str:
    return f"{slot.key}={'number' if slot.is_numeric else slot.sense.value}"


def group_slots(slots: Sequence[Slot]) -> list[list[Slot]]:
    groups: dict[tuple[str, Sense], list[Slot]] = {}
    for slot in slots:
        groups.setdefault((slot.key, slot.sense), []).append(slot)
    return list(groups.values())


def _is_plural(phrase: str) -> bool:
    last = phrase.split()[-1]
    return phrase.startswith("the ") and " of " not in phrase and singular(last) != last


def _yes_or_no(words: list[str], negated: bool) -> Clause:
    first, rest, last = words[0], " ".join(words[1:]), words[-1]
    if rest and first == "is":
        return Clause("be", rest, negated)
    if rest and singular(first) in _VERBS:
        return Clause(singular(first), rest, negated)
    if rest and last in ("allowed", "permitted"):
        return Clause("allow", " ".join(words[:-1]), negated)
    if rest and last in ("required", "needed", "included", "available"):
        thing = " ".join(words[:-1])
        return Clause("be", last, negated, thing, _is_plural(f"the {thing}"))
    if (rest and first == "has") or singular(last) in _AMENITIES:
        thing = rest if first == "has" else " ".join(words)
        is_one = singular(last) == last and last not in _UNCOUNTED
        return Clause("have", f"{article(thing)} {thing}" if is_one else thing, negated)
    if _ADJECTIVE.fullmatch(last):
        return Clause("be", " ".join(words), negated)
    return Clause("be", "no" if negated else "yes", False, f"the answer for {' '.join(words)}")
