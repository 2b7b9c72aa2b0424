"""Ordinals, years, and last of all plain numbers."""

import re

from odnlg_ros.speech.normalising.context import NUMBER, RANGE, START, Match, after, apart, before
from odnlg_ros.speech.normalising.speller import Speller

_YEAR = re.compile(
    r"(?<![\d^/⁄])(?<!\d[.,])(?P<year>1\d{3}|20\d\d)(?!\d|[.,]\d)"
    rf"(?:(?P<sign>[{RANGE}/])(?P<end>\d{{4}}|\d\d?)(?!\d|[.,/]\d))?"
)
_SPACED_GROUPS = re.compile(r"(?<![\w.,:/⁄^])[1-9]\d{0,2}(?:[ ']\d{3}(?![\d/⁄])){1,6}")
_EXPONENT = re.compile(rf"{START}(\d++[.,]\d++)[eE]\+?(-?\d++)\b")
_NEIGHBOURS = re.compile(r"(?<=\d) (?=[$€£¥]\d|[$€£¥] \d|\d++(?![/⁄]))")
_NUMBER = re.compile(rf"(?:(?<![\w.,)])\.(?=\d))?{NUMBER}")


class Numbers:
    def __init__(self, speller: Speller, unit: str) -> None:
        self._speller, self._cues = speller, speller.cues
        self._unit = re.compile(rf"[ -]?(?!in\b|s\b){unit}(?!\w)")
        joins = speller.data["dates"]["joins"]
        self._partner = re.compile(rf"^(?: (?:{joins}|{speller.words['by']}) |{RANGE}){NUMBER}")

    def read_groups(self, text: str) -> str:
        """Make "12 000" one number, and keep "over 60 £5" from being heard as sixty-five pounds."""
        text = _EXPONENT.sub(r"\1 × 10^\2", _SPACED_GROUPS.sub(self._joined, text))
        return _NEIGHBOURS.sub(", ", text)

    def read_ordinals(self, text: str) -> str:
        return self._cues["ordinal"].sub(self._ordinal, text)

    def read_years(self, text: str) -> str:
        return self._cues["decade"].sub(self._decade, _YEAR.sub(self._year, text))

    def read(self, text: str) -> str:
        return _NUMBER.sub(self._number, text)

    def _joined(self, match: Match) -> str:
        is_label = self._cues["label"].search(before(match))
        return match[0] if is_label else re.sub("[ ']", "", match[0])

    def _number(self, match: Match) -> str:
        left = before(match)
        # What follows "sala 1" is not what is counted.
        right = "" if self._cues["label"].search(left[-16:]) else after(match)
        return apart(match, self._speller.number(match[0], left, right))

    def _ordinal(self, match: Match) -> str:
        # The rules see the suffix too, since it may give the gender.
        following = match[0][len(match[1]) :].lstrip(".") + after(match)
        if self._cues["not_ordinal"].search(f"{before(match)}#{following}"):
            return match[0]
        return self._speller.ordinal(int(match[1].replace(",", "")), before(match), following)

    def _decade(self, match: Match) -> str:
        spoken = self._speller.year(int(match[1])) if len(match[1]) == 4 else ""
        spoken = spoken or self._speller.cardinal(int(match[1]))
        return self._speller.inflected("decade", spoken, "", match[2])

    def _year(self, match: Match) -> str:
        year, end, left, right = match["year"], match["end"], before(match), after(match)
        if self._cues["decade"].match(match.string, match.start()):
            return match[0]
        right = self._partner.sub("", right)
        is_measure = self._unit.match(year + right, len(year))
        is_count = bool(is_measure or self._cues["count"].search(f"{left}#{right}"))
        if not is_count and self._cues["counted"].match(right):
            is_count = not self._cues["year"].search(f"{left}#{year}")
        if is_count:
            return match[0]
        spoken = self._speller.year(int(year))
        if end:
            whole = int(year[: -len(end)] + end)  # "1914–18" ends in 1918.
            whole += 100 * (end[0] == "0" and whole < int(year))  # And "1999–03" in 2003.
            is_short = whole > int(year) and not self._cues["before_christ"].match(right)
            spoken += RANGE + self._speller.year(whole if is_short else int(end))
        return apart(match, spoken)
