"""Tracking which slots a half-written sentence has still to say."""

from odnlg_ros.acts.act import Act, Sense
from odnlg_ros.acts.lexicon import Lexicon, licences_held
from odnlg_ros.acts.tokens import END, is_placeholder, label_of


class Coverage:
    """What is unsaid is the set bits of an integer: the act's slots in order, then its marker."""

    def __init__(self, act: Act, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._held = licences_held(act)
        self._cues = lexicon.cues_for(act)
        self._slots = act.slots
        self._said_by: dict[str, int] = {}
        self.markers = lexicon.markers(act)
        self._marker = bool(self.markers) << len(act.slots)
        self.start = (1 << len(act.slots)) - 1 | self._marker
        bits = {slot.label: 1 << number for number, slot in enumerate(act.slots)}
        self._entities = [
            (bits[entity[0].label], sum(bits[slot.label] for slot in entity))
            for entity in act.entities
            if len(act.entities) > 1
        ]
        # One mention may put a whole choice: "with wifi or not".
        keys = [slot.key for slot in act.slots] if len(act.entities) == 1 else []
        self._required = self._marker + sum(
            1 << number
            for number, slot in enumerate(act.slots)
            if slot.sense is Sense.VALUE or keys.count(slot.key) < 2
        )

    def said_by(self, token: str) -> int:
        """The slots that this token could say."""
        if token not in self._said_by:
            label = label_of(token) if is_placeholder(token) else None
            keys = {self._cues.get(word) for word in token.split("-")}
            self._said_by[token] = sum(
                1 << number
                for number, slot in enumerate(self._slots)
                if (slot.label == label if slot.sense is Sense.VALUE else slot.key in keys)
            )
        return self._said_by[token]

    def after(self, unsaid: int, token: str) -> int:
        options = unsaid & (self._marker if token in self.markers else self.said_by(token))
        return unsaid ^ (options & -options)

    def allows(self, unsaid: int, token: str) -> bool:
        if token == END:
            return not unsaid & self._required
        if self.said_by(token) or is_placeholder(token):
            return bool(unsaid & self.said_by(token) & self._due(unsaid))
        return self._lexicon.is_licensed(token, self._held)

    def _due(self, unsaid: int) -> int:
        """Several things are described one at a time, each starting with its name."""
        for name, entity in self._entities:
            if unsaid & entity:
                return name if unsaid & name else entity
        return unsaid
