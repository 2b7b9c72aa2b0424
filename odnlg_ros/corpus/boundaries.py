"""Where sentences end in punctuated text."""

import re
from collections.abc import Iterator
from functools import cached_property

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.text import CLOSERS, OPENERS, bare, first_word, opens_sentence

_STOP = re.compile(rf"([.!?。！？](?:[.!?]| \.(?= |$))*)([{re.escape(CLOSERS)}]*)( ?)")
# A short quotation or aside stays whole, so that its words stay with whoever said them.
_ENCLOSED = re.compile(
    r"\([^()]{1,200}\)|„[^„“]{1,160}“|“[^“”]{1,160}”|«\w[^«»]{1,160}»|»\w[^«»]{1,160}«"
    r'|"(?<!\S")[^" ][^"]{1,160}"(?!\w)'
)
_DOTTED = re.compile(r"(?:[^\W\d]{1,2}\.)+[^\W\d]{1,2}")
_CONTRACTED = re.compile(r"[B-DF-HJ-NP-TV-XZ][b-df-hj-np-tv-xz]{2,4}")  # No word lacks a vowel.
_ORDINAL = re.compile(r"(?:\d{1,2}(?:\.|\.?[-–/]))?\d{1,3}|[IVX]+")
# After these, a lone capital is a label and no initial: "vitamin D. Sunlight makes it."
_LETTERED = re.compile(
    r"(?i)vitamina?|type?|tipo|plan|class|group|point|war|weltkrieg|hepatitis|figure|appendix|"
    r"equals|times|plus|minus|over|sub|versus|[-−]?[\d.,]*\d[°º]?|[°=+×/]"
)
_MEASURE = re.compile(r"\(\d[\d,./ ]*[ -][a-z]+\b")
_ROMAN = re.compile(r"[IVX]{2,5}[.,]?")
_YEAR = re.compile(r"1[4-9]\d[1-9]|19\d0|20[0-4]\d")
_SYMBOL = re.compile(r" ([B-HJ-Z])(?=[ ,])")
_CONTEXT = 60  # Characters looked at on each side of a stop.


def sentence_spans(text: str, language: Conventions) -> Iterator[tuple[int, int]]:
    """The start and end of each sentence in tidied text."""
    judge = _Judge(text, language)
    enclosures = _ENCLOSED.finditer(text)
    enclosure = next(enclosures, None)
    start = 0
    for stop in _STOP.finditer(text):
        end = stop.end(2)
        while enclosure and enclosure.end() <= end:
            enclosure = next(enclosures, None)
        if enclosure and enclosure.start() < stop.start():
            continue
        if stop[3] or stop[1] in "。！？":
            before = text[max(start, stop.start() - _CONTEXT) : stop.start()]
            if judge.ends_sentence(before, stop[1], text[stop.end() : stop.end() + _CONTEXT]):
                yield start, end
                start = stop.end()
    if start < len(text):
        yield start, len(text)


class _Judge:
    """Decides on each stop in one text."""

    def __init__(self, text: str, language: Conventions) -> None:
        self._text, self._language = text, language
        self._is_caseless = text.islower() or text.isupper()

    @cached_property
    def _symbols(self) -> set[str]:
        return set(_SYMBOL.findall(self._text))

    def ends_sentence(self, before: str, stop: str, after: str) -> bool:
        language, following = self._language, first_word(after)
        if not before or not following or following[0] in ",;:)":
            return False
        if stop.count(".") > 1:
            return opens_sentence(after, language) and bare(following).partition("'")[0] != "i"
        if stop != ".":
            # In "¿Qué? —preguntó", the dash leads on to who spoke.
            return self._is_caseless or not after.lstrip(OPENERS + "—– ")[:1].islower()
        # An exception or a conversion in brackets belongs to what it follows.
        if after[0] == "(" and (
            _MEASURE.match(after) or language.patterns["excepting"].match(after)
        ):
            return False
        earlier, _, word = before.rpartition(" ")
        earlier, word = earlier.rpartition(" ")[2], word.lstrip(OPENERS).rpartition("—")[2]
        if self._leads_on(earlier, word, following):
            return False
        if following[0].islower() and not self._is_caseless:
            return self._ends_before_lower_case(word, following)
        if self._may_be_shortened(earlier, word, following):
            return opens_sentence(after, language)
        return True

    def _leads_on(self, earlier: str, word: str, following: str) -> bool:
        spellings = {word.lower(), word.capitalize() if self._is_caseless else word}
        spellings.add((earlier.lstrip(OPENERS) + word).lower())  # "z. B."
        is_figure = following[0].isdigit() or following in "&-–" or _ROMAN.fullmatch(following)
        return not spellings.isdisjoint(self._language.titles) or (
            bool(is_figure) and word.lower() in self._language.before_numbers
        )

    def _ends_before_lower_case(self, word: str, following: str) -> bool:
        """Sentences may begin with a symbol ("mRNA", "x"), or with a slip of the shift key."""
        language = self._language
        if len(word) < 2 or not word.isalpha() or word.lower() in language.abbreviations:
            return False
        if not following.islower() or (len(following) == 1 and following not in language.openers):
            return True
        return len(word) > 4 and word.islower() and not language.dotted_ordinals

    def _may_be_shortened(self, earlier: str, word: str, following: str) -> bool:
        """Whether the full stop may belong to the word: an abbreviation, initial or ordinal."""
        language = self._language
        if word.lower().rpartition("-")[2] in language.abbreviations or _DOTTED.fullmatch(word):
            return True
        if _CONTRACTED.fullmatch(word):
            return True
        if language.dotted_ordinals and _ORDINAL.fullmatch(word):
            is_led = earlier.lower() in language.linking or earlier.startswith(("sein", "ihr"))
            return is_led or not (len(word) == 3 and word.isdigit())
        if len(word) != 1 or not word.isalpha():
            return False
        if following[1:2] == "." or earlier.endswith("."):
            return True
        if word.islower():
            is_german = language.dotted_ordinals and not (
                earlier[-1:].isdigit() and word in "ghlmst"
            )
            return (
                is_german
                or bool(_ROMAN.fullmatch(following))
                or (word == "v" and earlier[:1].isupper())
            )
        follows_date_or_address = (
            earlier.isdigit() and (word in "EW" or _YEAR.fullmatch(earlier)) and word != "K"
        )
        is_symbol = word in self._symbols and not earlier.istitle()
        return bool(follows_date_or_address) or not (is_symbol or _LETTERED.fullmatch(earlier))
