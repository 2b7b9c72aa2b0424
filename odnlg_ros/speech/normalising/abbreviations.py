"""The abbreviations of labels and notices, and each language's own rewriting rules."""

import re

from odnlg_ros.speech.normalising.context import Match, after, any_of, apart, before
from odnlg_ros.speech.normalising.speller import Speller

# Most abbreviations are also words or initials, and count only before one of these.
_FOLLOWERS = {
    "anywhere": r"(?!\w)",
    "before_number": r"(?=:? ?[$€£]?\d| [IVX]+\b| A\.?D\.? ?\d)",
    "before_year": r"(?= ?(?:ca?\. ?|AD ?)?(?:\d{3,4}(?!\d|[.,]\d)|\d\d? ?[–A-Z-]))",
    "before_name": r"(?= [A-ZÀ-Þ])",
}


class Abbreviations:
    def __init__(self, speller: Speller, unit: str) -> None:
        self._speller = speller
        self._tables: dict[str, dict[str, str]] = speller.data["abbreviations"]
        self.written = [short for table in self._tables.values() for short in table]
        choices = "|".join(
            f"(?P<{name}>{any_of(table)}){_FOLLOWERS[name]}" for name, table in self._tables.items()
        )
        self._measure = re.compile(rf" ?[\d.,–-]+ ?(?!in )(?:{unit})\b")
        self._pattern = re.compile(rf"(?<![^\W\d])(?<![.'°^])(?:{choices})")

    def read(self, text: str) -> str:
        return self._pattern.sub(self._expanded, text)

    def _expanded(self, match: Match) -> str:
        assert match.lastgroup
        if len(match[0]) <= 2 and before(match)[-1:].isdigit():
            return match[0]  # "50p." and "6d." are prices.
        if match.lastgroup == "before_year" and self._measure.match(after(match)):
            return match[0]  # "d. 120 cm" is a size.
        if self._speller.cues["unsure"].search(f"{before(match)[-24:]}#{match[0]}#{after(match)}"):
            return match[0]
        stop = self._speller.full_stop(match) * (match.lastgroup == "anywhere")
        return apart(match, self._tables[match.lastgroup][match[0]] + stop)


class Rewrites:
    """Regular expressions and their replacements, in groups that one quick look can rule out."""

    def __init__(self, groups: dict[str, dict[str, str]]) -> None:
        self._groups = [(re.compile(needed), rules) for needed, rules in groups.items()]

    def read(self, text: str) -> str:
        for needed, rules in self._groups:
            if needed.search(text):
                for pattern, said in rules.items():
                    text = re.sub(pattern, said, text)
        return text
