"""Roman numerals: of rulers, of numbered things, and years."""

import re

from odnlg_ros.speech.normalising.context import RANGE, Match, after, before
from odnlg_ros.speech.normalising.speller import Speller

_VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
_VALID = re.compile("M{0,3}(?:CM|CD|D?C{0,3})(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})")
_NUMERAL = re.compile(
    r"(?<![\w.'])(?P<numeral>[IVXLCDM]++|[ivx]++)(?P<suffix>st|nd|rd|th)?\b(?!-\w|'(?!s\b))(?P<dot>\.?)"
)
_NAME = re.compile(r"\b([A-ZÀ-Þ][^\W\dA-Z]+) $")
_SHORTEST_YEAR = 4  # "MIX", "MD" and "MC" are words.
_ALSO_WORDS = {"IV", "XX", "XXX"}
_MOST_RULERS = 39


def _value(numeral: str) -> int:
    values = [_VALUES[letter] for letter in numeral]
    return sum(-v if v < later else v for v, later in zip(values, [*values[1:], 0], strict=True))


class Romans:
    def __init__(self, speller: Speller) -> None:
        self._speller, self._forms = speller, speller.data["romans"]
        joins = speller.data["dates"]["joins"]
        self._earlier = re.compile(rf"(?:\b[IVX]+\.?(?:{RANGE}|, |/| (?:{joins}) ))+$")

    def read(self, text: str) -> str:
        return _NUMERAL.sub(self._numeral, text)

    def _numeral(self, match: Match) -> str:
        numeral, speller = match["numeral"].upper(), self._speller
        if not _VALID.fullmatch(numeral):
            return match[0]
        value, cues, right = _value(numeral), speller.cues, match["dot"] + after(match)
        left = before(match)
        if numeral != "I":  # In "Parts I and II", the first word goes for both.
            left = self._earlier.sub("", left)
        if match["numeral"].islower():
            return f"{value}{match['dot']}" if cues["small_numeral"].search(left) else match[0]
        if numeral[0] == "M" and len(numeral) >= _SHORTEST_YEAR:
            return speller.year(value) + match["dot"]
        if value > _MOST_RULERS and (len(numeral) < 3 or numeral[0] not in "XL"):
            return match[0]
        if numeral == "I" and cues["not_numeral"].match(right):
            return match[0]
        stop = speller.full_stop(match) if self._forms["dotted"] else match["dot"]
        if cues["numbered"].search(left):
            return speller.cardinal(value) + match["dot"]
        if match["suffix"] or (numeral != "I" and cues["after_ordinal"].match(right)):
            return speller.ordinal(value, left, after(match)) + stop
        return self._ruler(match, value, left, stop)

    def _ruler(self, match: Match, value: int, left: str, stop: str) -> str:
        speller, name = self._speller, _NAME.search(left)
        is_letter = len(match["numeral"]) == 1
        # One letter may be an initial or a word, as in "Malcolm X" and "John V. Smith".
        is_ruler = speller.cues["ruler"].search(left)
        is_initial = match["dot"] and not self._forms["dotted"] and not speller.full_stop(match)
        is_sure = is_ruler or speller.cues["first"].match(match[0] + after(match))
        if is_letter and (is_initial or not is_sure):
            return match[0]
        if not name or name[1].lower() in speller.stop_words:
            if is_letter or match["numeral"] in _ALSO_WORDS:
                return match[0]
            if speller.cues["article"].search(left):
                return speller.ordinal(value, left, after(match)) + stop
            return speller.cardinal(value) + match["dot"]
        # "The Minuteman III" is a thing.
        is_thing = not is_ruler and speller.cues["article"].search(left[: name.start()])
        if is_thing or value > self._forms["most_ordinal"]:
            return speller.cardinal(value) + stop
        title = self._forms["ruler"].format(speller.ordinal(value).capitalize())
        return speller.inflected("ruler", title, left, "") + stop
