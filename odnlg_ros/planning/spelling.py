"""Matching what the recogniser misspelt to the corpus's own words, by sound."""

import re
from collections.abc import Callable

from jellyfish import metaphone
from rapidfuzz import process
from rapidfuzz.distance import Indel, Levenshtein

from odnlg_ros.planning.terms import WORD

SHORTEST = 4
LIKENESS = 0.78
# A word of the language, or two, is more likely meant than misheard, so it must be closer.
LIKENESS_OF_REAL_WORDS = 0.88


class Speller:
    def __init__(
        self, spellings: list[str], is_known: Callable[[str], bool], is_real: Callable[[str], bool]
    ) -> None:
        """`spellings` come most frequent first, and names have capitals."""
        self._spellings, self._is_known, self._is_real = spellings, is_known, is_real
        self._sounds = [metaphone(spelling) for spelling in spellings]
        self._exact = {spelling.lower(): spelling for spelling in spellings}

    def respell(self, text: str) -> str:
        found, edits = list(WORD.finditer(text)), []
        position = 0
        while position < len(found):
            pair = found[position : position + 2]
            if len(pair) == 2 and (spelling := self._joined(*pair)):
                edits.append((pair[0].start(), pair[1].end(), spelling))
                position += 1
            elif spelling := self._single(pair[0][0].lower()):
                edits.append((*pair[0].span(), spelling))
            position += 1
        for start, end, spelling in reversed(edits):
            text = text[:start] + spelling + text[end:]
        return text

    def _single(self, word: str) -> str | None:
        if len(word) < SHORTEST or not word.isalpha() or self._is_known(word):
            return None
        if not self._is_real(word):
            return self._nearest(word, LIKENESS)
        name = self._nearest(word, LIKENESS_OF_REAL_WORDS)
        return name if name and not name.islower() else None

    def _joined(self, first: re.Match[str], second: re.Match[str]) -> str | None:
        parts = [first[0].lower(), second[0].lower()]
        word = "".join(parts)
        if first.string[first.end() : second.start()] != " " or not word.isalpha():
            return None
        if all(map(self._is_known, parts)):
            exact = self._exact.get(word, "")
            return exact if exact.istitle() and min(map(len, parts)) > 2 else None
        near = self._exact.get(word) or self._nearest(word, LIKENESS_OF_REAL_WORDS)
        # Or else a short word would be swallowed by the long one beside it.
        if near and Indel.distance(word, near.lower()) < min(
            Indel.distance(p, near.lower()) for p in parts
        ):
            return near
        return None

    def _nearest(self, word: str, least: float) -> str | None:
        sound = metaphone(word)
        near = process.extract(
            sound, self._sounds, scorer=Levenshtein.distance, score_cutoff=1, limit=None
        )
        best, spelling = least, None
        for other_sound, _, number in sorted(near, key=lambda match: match[2]):
            other = self._spellings[number]
            by_ear = Indel.normalized_similarity(sound, other_sound)
            likeness = (by_ear + Indel.normalized_similarity(word, other.lower())) / 2
            if likeness > best:
                best, spelling = likeness, other
        return spelling
