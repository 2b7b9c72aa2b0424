"""Reading whether a sentence says yes, no or don't-care about a slot.

A slot is mentioned by a cue word, such as "dogs". The clause round the cue gives the sense. The
reading is cautious: what could be heard two ways has no sense, and so matches no act.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from odnlg_ros.acts.act import TYPE_KEYS, Sense
from odnlg_ros.acts.english import AUXILIARIES, FUNCTION_WORDS, word_set
from odnlg_ros.acts.tokens import is_placeholder, key_of

NEGATIONS = word_set(
    "no not non never none nothing without cannot neither nor zero unable lack lacks lacking "
    "unfriendly prohibited prohibits banned forbidden excluding excludes"
)
_CARING = word_set(
    "care caring matter matters mind preference preferences concern concerned important issue "
    "particular picky considering specified restriction restrictions worried factor"
)
_REGARDLESS = word_set("regardless irrespective irrelevant ignoring disregarding unimportant")
_ANY = word_set("any all various varying whatever")
_KNOWING = word_set("information info data details know sure")
_VERBS = word_set(
    "allow allows accept accepts take takes offer offers provide provides include includes "
    "welcome welcomes permit permits feature features come comes serve serves want need"
)
_NEW_SUBJECTS = word_set("one you it they")
_LISTING = word_set(", and")
_SUBORDINATING = word_set("that which where with without")
BOUNDARIES = (
    _LISTING
    | _SUBORDINATING
    | word_set(". ; : ! ? but while whereas if although though however yet so because when")
)
NEVER_CUES = (
    FUNCTION_WORDS
    | NEGATIONS
    | _CARING
    | _REGARDLESS
    | _ANY
    | _KNOWING
    | _VERBS
    | word_set("allowed accepted available friendly good required included whether used use")
)


@dataclass(frozen=True)
class Mention:
    key: str
    sense: Sense | None  # ASK stands for "or not".
    entity: int  # How many names come before it.
    clause: Sequence[str]


@dataclass
class Reading:
    mentions: list[Mention] = field(default_factory=list)
    is_negative: bool = False
    unattached: list[Sense | None] = field(default_factory=list)  # Senses that have no cue.


def read_senses(
    tokens: Sequence[str], cues: Mapping[str, str], negative: bool = False, lead: str = "name"
) -> Reading:
    """`cues` maps words to slots. A `negative` act has one negation of its own."""
    reading, clauses = Reading(), _clauses(tokens)
    previous: Sense | None = None
    entity = 0
    for number, clause in enumerate(clauses):
        if negative and not reading.is_negative and (rest := _without_own_negation(clause)):
            clause, reading.is_negative = rest, True
        sense = _sense(clause)
        if sense is Sense.YES and _is_bare(clause):
            following = clauses[number + 1] if number + 1 < len(clauses) else ()
            sense = Sense.DONT_CARE if "matter" in following else _inherited(clause, previous)
        before = len(reading.mentions)
        for position, word in enumerate(clause):
            if word in cues:
                own = _sense_at(position, clause, sense, cues)
                reading.mentions.append(Mention(cues[word], own, entity, clause))
            elif is_placeholder(word) and key_of(word) == lead:
                entity += 1
        if len(reading.mentions) == before and _sense(clause) is not Sense.YES:
            reading.unattached.append(sense)
        previous = sense
    return reading


def is_any(clause: Sequence[str]) -> bool:
    """ "Any price" is don't-care, but "any dogs" is not."""
    return _CARING.isdisjoint(clause) and _REGARDLESS.isdisjoint(clause) and "or" not in clause


def _clauses(tokens: Sequence[str]) -> list[list[str]]:
    words = [word for token in tokens for word in token.split("-") if word]
    clauses: list[list[str]] = [[]]
    for position, word in enumerate(words):
        last = words[position - 1] if position else ""
        opens = word in BOUNDARIES and not (word.isalpha() and (last in _CARING or last == "or"))
        if word == "or":
            ahead = [each for each in words[position + 1 : position + 3] if each not in AUXILIARIES]
            opens = not _NEW_SUBJECTS.isdisjoint(ahead[:1])
        if opens and not all(each in BOUNDARIES for each in clauses[-1]):
            clauses.append([])
        clauses[-1].append(word)
    return clauses


def _without_own_negation(clause: list[str]) -> list[str] | None:
    if not _SUBORDINATING.isdisjoint(clause[:2]) or not _CARING.isdisjoint(clause):
        return None
    for position, word in enumerate(clause):
        if word in ("no", "not", "none", "nothing", "cannot", "unable", "zero"):
            return [*clause[:position], "is", *clause[position + 1 :]]
    return None


def _sense(clause: Sequence[str]) -> Sense | None:
    negations = [position for position, word in enumerate(clause) if word in NEGATIONS]
    if not _REGARDLESS.isdisjoint(clause):
        return Sense.DONT_CARE
    if not negations:
        return None if "whether" in clause or "care" in clause else Sense.YES
    if not _CARING.isdisjoint(clause):
        return Sense.DONT_CARE
    text = " ".join(clause)
    if "with or without" in text or "may or may not" in text:
        return Sense.DONT_CARE
    if "or not" in text:
        return Sense.ASK
    if not _KNOWING.isdisjoint(clause):
        return Sense.UNKNOWN
    return Sense.NO if len(negations) == 1 or clause[negations[1]] == "nor" else None


def _is_bare(clause: Sequence[str]) -> bool:
    """An item of a list, which has no verb or value to give it a sense of its own."""
    return not any(
        word in AUXILIARIES or word in _VERBS or word in _SUBORDINATING or is_placeholder(word)
        for word in clause
    )


def _inherited(clause: Sequence[str], previous: Sense | None) -> Sense | None:
    if previous is None or previous is Sense.YES:
        return Sense.YES
    return previous if clause[0] in _LISTING and previous is not Sense.NO else None


def _sense_at(
    position: int, clause: Sequence[str], sense: Sense | None, cues: Mapping[str, str]
) -> Sense | None:
    if sense is Sense.YES and not _ANY.isdisjoint(clause[max(0, position - 3) : position]):
        return Sense.DONT_CARE
    if sense is not Sense.NO:
        return sense
    negation = next(index for index, word in enumerate(clause) if word in NEGATIONS)
    between = clause[min(negation, position) + 1 : max(negation, position)]
    if negation > position:
        # "Dogs are not allowed", but not "a family pub not near the river".
        is_direct = all(word in AUXILIARIES for word in between)
        after = clause[negation + 1 : negation + 2]
        is_complete = not any(word in cues or word in FUNCTION_WORDS for word in after)
        return sense if is_direct and is_complete else None
    if any(is_placeholder(word) and key_of(word) not in TYPE_KEYS for word in between):
        return None
    shares_negation = "or" in between or "nor" in between
    return sense if shares_negation or not any(word in cues for word in between) else None
