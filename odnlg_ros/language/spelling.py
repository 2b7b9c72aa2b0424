"""Matching what the recogniser misspelt to the corpus's own words, by sound."""

import re
from collections.abc import Callable, Collection, Container

from jellyfish import metaphone
from rapidfuzz import process
from rapidfuzz.distance import Indel, Levenshtein

from odnlg_ros.language.terms import WORD

SHORTEST = 4
LIKENESS = 0.78
# A word of the language, or two, is more likely meant than misheard, so it must be closer.
LIKENESS_OF_REAL_WORDS = 0.88
_LETTERS = re.compile(r"(?<![\w'’])[^\W\d_]\.?(?: [^\W\d_]\b(?!['’])\.?)+")


class Speller:
    def __init__(
        self,
        spellings: list[str],
        names: Container[str | None],
        real_words: Collection[str],
        is_known: Callable[[str], bool],
        by_sound_alone: bool = False,
    ) -> None:
        """`spellings` are the words to correct to, likeliest first; `real_words` the language's.

        With `by_sound_alone`, a word is only taken for one that sounds exactly the same.
        """
        self._is_known, self._sound_edits = is_known, 0 if by_sound_alone else 1
        self._names, self._real_words = names, frozenset(real_words)
        self._spellings: list[str] = []
        self._sounds: list[str] = []
        self._exact: dict[str, str] = {}
        for spelling in spellings:
            self.add(spelling)

    def add(self, spelling: str) -> None:
        self._spellings.append(spelling)
        self._sounds.append(metaphone(spelling))
        self._exact[spelling.lower()] = spelling

    def respell(self, text: str) -> str:
        text = _LETTERS.sub(self._acronym, text)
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

    def _acronym(self, run: re.Match[str]) -> str:
        """Joins "d n a". The first letter may be an article, and a doubled last one gets lost."""
        letters = "".join(WORD.findall(run[0].lower()))
        for lead, word in (
            ("", letters),
            ("", letters + letters[-1]),
            (f"{letters[0]} ", letters[1:]),
        ):
            if len(word) > 1 and self._is_known(word):
                return lead + word.upper()
        return run[0]

    def _single(self, word: str) -> str | None:
        if len(word) < SHORTEST or not word.isalpha() or self._is_known(word):
            return None
        if word not in self._real_words:
            return self._nearest(word, LIKENESS)
        near = self._nearest(word, LIKENESS_OF_REAL_WORDS)
        return near if near in self._names and len(word) > SHORTEST else None

    def _joined(self, first: re.Match[str], second: re.Match[str]) -> str | None:
        parts = [first[0].lower(), second[0].lower()]
        word = "".join(parts)
        if first.string[first.end() : second.start()] != " " or not word.isalpha():
            return None
        exact = self._exact.get(word)
        if all(map(self._is_known, parts)):
            return exact if exact in self._names and min(map(len, parts)) > 2 else None
        near = exact or self._nearest(word, LIKENESS_OF_REAL_WORDS)
        if not near or (
            self._real_words.issuperset(parts) and near not in self._names and not exact
        ):
            return None
        # Or else a short word would be swallowed by the long one beside it.
        distances = [Indel.distance(heard, near.lower()) for heard in (word, *parts)]
        return near if distances[0] < min(distances[1:]) else None

    def _nearest(self, word: str, least: float) -> str | None:
        sound = metaphone(word)
        near = process.extract(
            sound,
            self._sounds,
            scorer=Levenshtein.distance,
            score_cutoff=self._sound_edits,
            limit=None,
        )
        best, spelling = least, None
        for other_sound, _, number in sorted(near, key=lambda match: match[2]):
            other = self._spellings[number]
            by_ear = Indel.normalized_similarity(sound, other_sound)
            likeness = (by_ear + Indel.normalized_similarity(word, other.lower())) / 2
            if likeness > best:
                best, spelling = likeness, other
        return spelling
