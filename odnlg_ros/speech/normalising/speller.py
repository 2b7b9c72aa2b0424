"""One language's number words, inflected for the words around them."""

import re
from functools import lru_cache
from typing import Any

from babel import Locale
from babel.numbers import get_decimal_symbol
from num2words import num2words

from odnlg_ros.language.pack import language_data
from odnlg_ros.speech.normalising.context import Match, after

MAX_SPELLED_DIGITS = 15  # Longer numbers are read digit by digit.


@lru_cache(maxsize=4096)
def _spelled(number: int, code: str, form: str) -> str:
    return str(num2words(number, lang=code, to=form)).replace(",", "")


class Speller:
    """Also holds the language's `speech.yaml`, which every step reads."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.data: dict[str, Any] = language_data(code, "speech")
        self.words: dict[str, str] = self.data["words"]
        self.cues = {k: re.compile(v.replace("\n", "")) for k, v in self.data["cues"].items()}
        self.locale = Locale.parse(self.data["locale"])
        self.stop_words = frozenset(language_data(code, "words")["words"]["stop"].split())
        self._point = get_decimal_symbol(self.locale)
        self._group = "," if self._point == "." else "."
        self._grouped = re.compile(
            rf"[1-9]\d{{0,2}}(?:[{self._group}]\d{{3}})+(?:[{self._point}]\d+)?"
        )

    def cardinal(self, number: int, before: str = "", following: str = "") -> str:
        return self.inflected(
            "cardinal", _spelled(number, self.code, "cardinal"), before, following
        )

    def ordinal(self, number: int, before: str = "", following: str = "") -> str:
        spoken = _spelled(number, self.code, "ordinal")
        return self.inflected("ordinal", spoken, before, following) if following else spoken

    def year(self, number: int) -> str:
        return _spelled(number, self.code, "year")

    def digits(self, digits: str) -> str:
        return " ".join(_spelled(int(digit), self.code, "cardinal") for digit in digits)

    def ungrouped(self, written: str) -> str:
        return written.replace(self._group, "") if self._grouped.fullmatch(written) else written

    def number(self, written: str, before: str = "", following: str = "") -> str:
        """Read digits, with any thousands separators and decimals."""
        whole, *parts = re.split("[.,]", written := self.ungrouped(written))
        if "," in written and (self._point == "." or len(parts) > 1):
            return ", ".join(map(self.number, written.split(",")))
        point = self.words["point" if self._point in written else "dot"]
        if len(parts) > 1:
            return f" {point} ".join(map(self.number, [whole, *parts]))
        if parts:
            return f"{whole and self.number(whole)} {point} {self.digits(parts[0])}".lstrip()
        if len(whole) > MAX_SPELLED_DIGITS or whole[:1] in ("", "0"):
            return self.digits(whole)
        return self.cardinal(int(whole), before, following)

    def inflected(self, kind: str, spoken: str, before: str, following: str) -> str:
        """Apply the first of the language's agreement rules that fits the neighbouring words."""
        for rule in self.data["agreement"].get(kind, ()):
            if (
                any(re.search(ending, spoken) for ending in rule["change"])
                and re.match(rule.get("after", "").replace("\n", ""), following)
                and re.search(rule.get("before", "").replace("\n", ""), before)
            ):
                for ending, replacement in rule["change"].items():
                    spoken = re.sub(ending, replacement, spoken)
                break
        return spoken

    def full_stop(self, match: Match) -> str:
        """The dot that ends a match, if it ends the sentence too."""
        if not match[0].endswith("."):
            return ""
        word = after(match).lstrip().partition(" ")[0]
        is_opener = word.lower() in self.stop_words or self.cues["opener"].fullmatch(word)
        return "." if not word or (word.istitle() and is_opener) else ""
