"""Putting an act's values into a wording.

A wording is prose with a `{label}` for each value, and literal braces doubled. Generators never
see the values, and values are never searched for placeholders, so any value is only text.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from string import Formatter
from typing import NamedTuple, Protocol

from odnlg_ros.acts.act import Act
from odnlg_ros.acts.english import ARTICLES, FUNCTION_WORDS, article, capitalised, plural, singular

PLURAL = "s"
_PLACE_WORDS = ("at", "in", "on", "from")


class Generator(Protocol):
    """A method of wording acts."""

    def propose(self, act: Act) -> Iterable[str]:
        """Wordings, best first. They may be wrong, and there may be none."""


class Piece(NamedTuple):
    before: str
    label: str
    form: str


@lru_cache(maxsize=4096)
def split(wording: str) -> tuple[tuple[Piece, ...], str]:
    """Each placeholder with the text before it, then the text after the last."""
    pieces, text = [], ""
    for literal, label, form, _ in Formatter().parse(wording):
        text += literal
        if label is not None:
            pieces.append(Piece(text, label, form or ""))
            text = ""
    return tuple(pieces), text


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def says_each_value_once(wording: str, act: Act) -> bool:
    """True also requires each value to follow the name of the thing that it describes."""
    labels = [piece.label for piece in split(wording)[0]]
    if sorted(labels) != sorted(act.values):
        return False
    if len(act.entities) == 1:
        return True
    places = {
        slot.label: (number, slot.key != "name")
        for number, entity in enumerate(act.entities)
        for slot in entity
    }
    order = [places[label] for label in labels]
    return order == sorted(order)


def echoes_value(wording: str, act: Act) -> bool:
    """Whether the wording's own words happen to say a value a second time."""
    pieces, tail = split(wording)
    texts = (*(piece.before for piece in pieces), tail)
    own = f" {' | '.join(' '.join(words_of(text)) for text in texts)} "
    values = (" ".join(words_of(slot.value)) for slot in act.values.values())
    return any(value and value not in FUNCTION_WORDS and f" {value} " in own for value in values)


def fill(wording: str, act: Act, may_capitalise: bool = False) -> str | None:
    """The finished text, or None if these values cannot stand unchanged in this wording."""
    pieces, tail = split(wording)
    text, previous = "", ""
    for before, label, form in pieces:
        value = act.values[label].value
        if form == PLURAL:
            if not _has_regular_plural(value):
                return None
            value = plural(value)
        before = _leading_to(value, _following(previous, before))
        if previous[-1:].isdigit() and before == " " and value[0].isdigit():
            return None  # A listener would hear one number.
        starts_sentence = not text + before or before.endswith((". ", "? ", "! "))
        if starts_sentence and value[0].islower():
            if not may_capitalise or not re.match(r"[^\W\dA-Z_]+(?:[ ']|$)", value):
                return None
            value = capitalised(value)
        text += before + value
        previous = value
    return text + _following(previous, tail)


def _has_regular_plural(value: str) -> bool:
    is_noun = re.fullmatch(r"[a-z ]*[a-rt-z]", value) and " of " not in value
    return bool(is_noun) and plural(value).startswith(value)


def _following(value: str, text: str) -> str:
    """Fit `text` to the value before it: no "fast food food", "Inc.." or "1 ports"."""
    if not value:
        return text
    if value[-1] in ".!?" and text.startswith("."):
        return text[1:]
    repeated = re.match(r" (\w+)\b(?!['-])", text)
    is_twice = repeated and value.casefold().endswith(f" {repeated[1]}")
    if repeated and is_twice and repeated[1] not in FUNCTION_WORDS:
        return text[repeated.end() :]
    if value == "1" and (phrase := re.match(r"(?: \w+){1,2}", text)):
        for word in phrase[0].split():
            if word in FUNCTION_WORDS:
                break
            if singular(word) != word:
                return text.replace(word, singular(word), 1)
    return text


def _leading_to(value: str, text: str) -> str:
    """Fit `text` to the value after it: no "a expensive", "the The Mill" or "at on Monday"."""
    last = re.search(r"(?<![\w'-])(\w+) $", text)
    if not last:
        return text
    word, start = last[1].lower(), text[: last.start()]
    first, _, rest = value.partition(" ")
    has_own_article = word in ARTICLES and first.lower() in ARTICLES
    if rest and (has_own_article or (word in _PLACE_WORDS and first in _PLACE_WORDS)):
        return start
    # In "Hall A {x}" the capital is a name, not an article.
    if word in ("a", "an") and (last[1].islower() or not re.search(r"\w $", start)):
        return f"{start}{last[1][0]}{article(value)[1:]} "
    return text
