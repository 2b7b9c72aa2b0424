"""Replacing the values in a sentence by placeholders."""

import re
import unicodedata
from dataclasses import dataclass

from odnlg_ros.acts.act import TYPE_KEYS, Act, Slot
from odnlg_ros.acts.tokens import SENTENCE_ENDS, Tokens, is_placeholder, tokenise
from odnlg_ros.acts.training.files import Row
from odnlg_ros.acts.wording import PLURAL


@dataclass(frozen=True)
class Sample:
    row: Row
    tokens: Tokens
    cased: Tokens

    @property
    def act(self) -> Act:
        return self.row.act


def sample_of(row: Row) -> Sample:
    cased = delexicalise(row.sentence, row.act)
    return Sample(row, lowered(cased), cased)


def lowered(cased: Tokens) -> Tokens:
    """The article is chosen afresh for each value, so before one "an" is "a"."""
    tokens = [token.lower() for token in cased]
    for position, token in enumerate(tokens[1:]):
        if tokens[position] == "an" and is_placeholder(token):
            tokens[position] = "a"
    return tuple(tokens)


def delexicalise(sentence: str, act: Act) -> Tokens:
    """A value that is not in the sentence, as it stands, gets no placeholder."""
    text = " ".join(unicodedata.normalize("NFC", sentence).replace("’", "'").split())
    spans: list[tuple[int, int, Slot, bool]] = []
    for slot in sorted(act.values.values(), key=lambda slot: -len(slot.value)):
        free = [
            found
            for found in _pattern(slot).finditer(text)
            if all(found.end() <= start or found.start() >= end for start, end, _, _ in spans)
        ]
        if free:
            twins = sum(other.value == slot.value for other in act.slots if other.key == slot.key)
            is_plain = len(free) == 1 or twins > 1 or slot.key in ("name", *TYPE_KEYS)
            found = free[0] if is_plain else min(free, key=lambda f: _distance_to_name(f, slot))
            spans.append((found.start(), found.end(), slot, bool(found.lastindex)))
    tokens: list[str] = []
    position, said = 0, []
    for start, end, slot, is_plural in sorted(spans, key=lambda span: span[0]):
        said.append(slot)
        # The items of a list are numbered as they are said; those of several things cannot be.
        label = slot.label if len(act.entities) > 1 else _next_label(slot, said, act)
        tokens += tokenise(text[position:start])
        tokens.append(f"{{{label}:{PLURAL}}}" if is_plural else f"{{{label}}}")
        position = end
    tokens += tokenise(text[position:])
    while tokens and (tokens[-1] in SENTENCE_ENDS or tokens[-1] == ","):
        tokens.pop()
    return tuple(tokens)


def _pattern(slot: Slot) -> re.Pattern[str]:
    value = unicodedata.normalize("NFC", slot.value).replace("’", "'")
    body = re.escape(value).replace(r"\ ,", " ?,")
    ending = "(e?s)?" if slot.key in TYPE_KEYS else ""
    return re.compile(rf"(?<![\w-])(?<!\d[.,:]){body}{ending}(?![\w+]|[.,:]\d)", re.IGNORECASE)


def _distance_to_name(found: re.Match[str], slot: Slot) -> int:
    """Decides which "a" is the eco rating, and which "high" is the price."""
    words = re.finditer(r"[^\W\d]{3,}", found.string.lower())
    gaps = (
        max(word.start() - found.end(), found.start() - word.end())
        for word in words
        if word[0][:4] in slot.key
    )
    return min(gaps, default=0)


def _next_label(slot: Slot, said: list[Slot], act: Act) -> str:
    labels = [other.label for other in act.values.values() if other.key == slot.key]
    return labels[sum(other.key == slot.key for other in said) - 1]
