"""What a domain's words mean, and the check that a candidate means what its act does."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import pairwise

from odnlg_ros.acts.act import Act, Sense, Slot
from odnlg_ros.acts.clauses import Purpose, purpose_of
from odnlg_ros.acts.english import FUNCTION_WORDS, word_set
from odnlg_ros.acts.senses import NEGATIONS, Mention, Reading, is_any, read_senses
from odnlg_ros.acts.tokens import END, START, is_placeholder, key_of, label_of, ngrams

_LIGHT_WORDS = word_set("a an the is are of its their it")
_MARKERS = {
    Purpose.ONLY_MATCH: word_set("only other except besides sole"),
    Purpose.ALL: word_set("all every each"),
}


class Fault(StrEnum):
    MISCOUNTED = "missing or repeated"
    INVENTED = "invented"
    SWAPPED = "swapped"
    SENSE = "wrong sense"


def frames(tokens: Sequence[str]) -> list[str]:
    """Each placeholder with the nearest telling word on either side: "in {area}", "{area} area"."""
    words = [START, *(token for token in tokens if token not in _LIGHT_WORDS), END]
    return [
        f"{left} {right}"
        for left, right in pairwise(map(_unnumbered, words))
        if is_placeholder(left) or is_placeholder(right)
    ]


def lead_ins(tokens: Sequence[str]) -> list[str]:
    """Each placeholder with the two tokens before it: a name may follow "is", but not "is in"."""
    names = [START, START, *map(_unnumbered, tokens)]
    return [" ".join(gram) for gram in ngrams(names, 3) if is_placeholder(gram[-1])]


def _unnumbered(token: str) -> str:
    return f"{{{key_of(token)}}}" if is_placeholder(token) else token


def licences_held(act: Act) -> set[str]:
    kinds = {f"{part.kind}()" for part in act.parts or (act,)}
    senses = {f"{slot.key}={slot.sense.value}" for slot in act.slots}
    return kinds | senses | {slot.key for slot in act.slots}


@dataclass(frozen=True)
class Lexicon:
    """Learned from the training sentences. The fields are stored as JSON."""

    cues: dict[str, list[str]]  # Slot: the words that mention it when it has no value to say.
    sense_words: dict[str, list[str]]  # "slot=no": the words seen in a clause that says so.
    licences: dict[str, list[str]]  # Word: the act must have one of these for it to be true.
    values: list[str]  # The values seen in training, which a wording must not contain.
    nouns: list[str]  # What the domain calls its things, where the act gives no type.
    frames: list[str]
    negative_kinds: list[str]
    casing: dict[str, str]
    vocabulary: list[str]
    is_uncased: bool

    def faults(self, tokens: Sequence[str], act: Act) -> Iterator[Fault]:
        said = sorted(label_of(token) for token in tokens if is_placeholder(token))
        if said != sorted(act.values):
            yield Fault.MISCOUNTED
        if self._invents(tokens, act):
            yield Fault.INVENTED
        if not self.known_frames.issuperset(frames(tokens) + lead_ins(tokens)):
            yield Fault.SWAPPED
        if not self._keeps_senses(tokens, act):
            yield Fault.SENSE

    def accepts(self, tokens: Sequence[str], act: Act) -> bool:
        return next(self.faults(tokens, act), None) is None

    def is_licensed(self, word: str, held: set[str]) -> bool:
        if word in self._values or word[0].isdigit():
            return False
        if (word in self.nouns and "type" in held) or (word.isalpha() and word not in self._known):
            return False
        return word not in self.licences or not held.isdisjoint(self.licences[word])

    def states_value(self, tokens: Sequence[str]) -> bool:
        """Whether the words round the placeholders hold a number or a value seen in training."""
        return any(token[0].isdigit() or token in self._values for token in tokens) or any(
            tuple(tokens[position : position + len(phrase)]) == phrase
            for position, token in enumerate(tokens)
            for phrase in self._phrases.get(token, ())
        )

    def cues_for(self, act: Act) -> dict[str, str]:
        keys = (slot.key for slot in act.slots if slot.sense is not Sense.VALUE)
        return {word: key for key in keys for word in self.cues.get(key, ())}

    def markers(self, act: Act) -> frozenset[str]:
        """Words of which this kind of act needs one. People often forget the "only"."""
        if markers := _MARKERS.get(purpose_of(act.kind)):
            return markers
        return NEGATIONS if self._is_negative(act) and act.slots else frozenset()

    def read(self, tokens: Sequence[str], act: Act, cues: dict[str, str] | None = None) -> Reading:
        lead = act.entities[0][0].key if act.slots else ""
        negative = self._is_negative(act) or (
            purpose_of(act.kind) is Purpose.ONLY_MATCH and "only" not in tokens
        )
        return read_senses(tokens, self.cues_for(act) | (cues or {}), negative, lead)

    def _invents(self, tokens: Sequence[str], act: Act) -> bool:
        held = licences_held(act)
        words = (token for token in tokens if not is_placeholder(token))
        return not all(self.is_licensed(word, held) for word in words) or self.states_value(tokens)

    def _is_negative(self, act: Act) -> bool:
        return act.kind in self.negative_kinds or purpose_of(act.kind) is Purpose.NO_MATCH

    def _keeps_senses(self, tokens: Sequence[str], act: Act) -> bool:
        if not act.slots:
            return True
        reading = self.read(tokens, act)
        if self._is_negative(act) and not reading.is_negative:
            return False
        if (markers := self.markers(act)) and markers.isdisjoint(tokens):
            return False
        spare = Counter(reading.unattached)
        for number, entity in enumerate(act.entities, 1):
            for key in {slot.key for slot in entity if slot.sense is not Sense.VALUE}:
                mentions = [
                    mention
                    for mention in reading.mentions
                    if mention.key == key and (len(act.entities) == 1 or mention.entity == number)
                ]
                slots = [slot for slot in entity if slot.key == key]
                if not self._agree(slots, mentions, spare, purpose_of(act.kind)):
                    return False
        special = sum(slot.sense is not Sense.VALUE for slot in act.slots)
        return not +spare and len(reading.mentions) <= special

    def _agree(
        self,
        slots: list[Slot],
        mentions: list[Mention],
        spare: Counter[Sense | None],
        purpose: Purpose,
    ) -> bool:
        wanted = {slot.sense for slot in slots}
        found = [mention.sense for mention in mentions]
        if Sense.VALUE in wanted:
            # "A cheap one, or do you not care?" needs no second cue.
            found = [sense for sense in found if sense is not Sense.YES]
        if len(wanted) > 1 and Sense.DONT_CARE in wanted and spare[Sense.DONT_CARE]:
            spare[Sense.DONT_CARE] -= 1
            found.append(Sense.DONT_CARE)
        wanted.discard(Sense.VALUE)
        is_choice = purpose is Purpose.SELECT and wanted == {Sense.YES, Sense.NO}
        if (is_choice or wanted == {Sense.ASK}) and found in ([Sense.YES], [Sense.ASK]):
            return True
        if len(found) != len(wanted) or set(found) != wanted:
            return False
        return len(slots) > 1 or all(map(self._is_attested, mentions))

    def _is_attested(self, mention: Mention) -> bool:
        """Guards against words whose sense the reader cannot know, as in "dogs are unwelcome"."""
        assert mention.sense
        is_yes_no = any(f"{mention.key}={sense}" in self.sense_words for sense in ("yes", "no"))
        if is_yes_no and mention.sense is Sense.DONT_CARE and is_any(mention.clause):
            return False
        seen = self._sense_words.get(f"{mention.key}={mention.sense.value}", frozenset())
        return all(
            word in seen or word in FUNCTION_WORDS or not word.isalpha() for word in mention.clause
        )

    @cached_property
    def known_frames(self) -> frozenset[str]:
        return frozenset(self.frames)

    @cached_property
    def _sense_words(self) -> dict[str, frozenset[str]]:
        return {name: frozenset(words) for name, words in self.sense_words.items()}

    @cached_property
    def _known(self) -> frozenset[str]:
        return frozenset(self.vocabulary) | FUNCTION_WORDS

    @cached_property
    def _values(self) -> frozenset[str]:
        return frozenset(self.values)

    @cached_property
    def _phrases(self) -> dict[str, list[tuple[str, ...]]]:
        by_first_word: dict[str, list[tuple[str, ...]]] = {}
        for value in self.values:
            if len(words := tuple(value.split())) > 1:
                by_first_word.setdefault(words[0], []).append(words)
        return by_first_word
