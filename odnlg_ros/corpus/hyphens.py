"""Mends the words that a line's end broke."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise

from spellchecker import SpellChecker

from odnlg_ros.corpus.passage import Passage

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_OPEN_MARK = re.compile(r"\[[a-z]+$")  # The first half of "[citation needed]".
_CONJUNCTIONS = ("and", "or", "und", "oder", "bzw.")  # "pre- and post-war" is no broken word.
_SYLLABLES = ("the", "for", "can", "per", "des", "con", "com", "que", "able")
_PREFIXES = ("self", "well", "non", "half")


def mend_words(passages: list[Passage], language: str) -> None:
    """Move the end of each broken word back to the line where it began."""
    spelling = _Spelling(passages, language)
    for passage in passages:
        whole = passage.pieces[:1]
        for piece in passage.pieces[1:]:
            line = whole[-1].text
            word, _, rest = piece.text.partition(" ")
            if _is_broken(line, word):
                keeps = spelling.keeps_hyphen(line, word)
                whole[-1] = replace(whole[-1], text=(line if keeps else line[:-1]) + word)
            elif _is_closed_dash(line, word):
                whole[-1] = replace(whole[-1], text=line + word)
            else:
                rest = piece.text
            if _OPEN_MARK.search(whole[-1].text[-20:]) and "]" in rest.partition(" ")[0]:
                word, _, rest = rest.partition(" ")
                whole[-1] = replace(whole[-1], text=f"{whole[-1].text} {word}")
            if rest:
                whole.append(replace(piece, text=rest))
        passage.pieces = whole


def _is_broken(line: str, word: str) -> bool:
    return line.endswith("-") and line[-2:-1].isalnum() and word not in _CONJUNCTIONS


def _is_closed_dash(line: str, word: str) -> bool:
    """Whether the break fell beside a dash or slash that has no spaces round it."""
    dashes = "—–/" if word[0].isalnum() else "—–"
    return (line[-1] in dashes and line[-2:-1].strip() != "") or (word[0] == "—" and len(word) > 1)


def _halves(line: str, word: str) -> tuple[str, str] | None:
    """The two parts, if they could be one word without a hyphen."""
    if not (line[-2].islower() and word[0].islower()) or line[-3:-2].isdigit():
        return None
    heads, tails = _WORD.findall(line[-60:].lower()), _WORD.findall(word.lower())
    return (heads[-1], tails[0]) if heads and tails else None


@cache
def dictionary_of(language: str) -> SpellChecker:
    return SpellChecker(language=language)


class _Spelling:
    """Tells "well-/known" from "tele-/scope": by the document's spelling, then a dictionary's."""

    def __init__(self, passages: list[Passage], language: str) -> None:
        self._language = language
        breaks = [
            halves
            for passage in passages
            for line, following in pairwise(piece.text for piece in passage.pieces)
            if _is_broken(line, following.partition(" ")[0])
            and (halves := _halves(line, following))
        ]
        self._counts: Counter[str] = Counter()
        for passage in passages if breaks else ():
            self._counts.update(_WORD.findall(passage.text.lower()))
        self._counts.subtract(half for halves in breaks for half in halves)

    def keeps_hyphen(self, line: str, word: str) -> bool:
        if not (halves := _halves(line, word)):
            return True
        head, tail = halves
        hyphenated, solid = self._counts[f"{head}-{tail}"], self._counts[head + tail]
        if hyphenated > 0 or solid > 0:
            return hyphenated > solid
        dictionary = dictionary_of(self._language)
        last, first = head.rpartition("-")[2], tail.partition("-")[0]
        if len(last) > 1 and (last + first in dictionary or self._counts[last + first] > 0):
            return False
        # In a compound such as "state-of-/the-art", a whole word before the break is a part of it.
        if head in _PREFIXES or len(last) == 1 or ("-" in head + tail and self._counts[last] > 0):
            return True
        if self._language == "de":  # Its compounds are solid, and too many for any dictionary.
            return False
        # A short word may be a mere syllable.
        return all(
            len(half) > 2
            and half not in _SYLLABLES
            and (self._counts[half] > 0 or (len(half) > 3 and half in dictionary))
            for half in (last, first)
        )
