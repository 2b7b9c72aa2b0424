"""Written text to what a TTS should be given: words, with no digits, units or symbols.

num2words spells the numbers and Babel names the units. speech.yaml has the words between them.
"""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from babel import Locale
from babel.numbers import get_decimal_symbol
from babel.units import format_unit
from num2words import num2words

from odnlg_ros.language.pack import language_codes, language_data, read_yaml

MAX_SPELLED_DIGITS = 21  # Longer numbers are read digit by digit.

_PLAIN = re.compile(r"(?:[A-Za-zÀ-ÖØ-öø-ÿ .,;:?!'\"]|(?<=[a-z])-(?=[a-z]))*")
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")
_TYPOGRAPHY = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "—": ", ", "⁄": "/"})
_NUMBER = r"\d+(?:[.,]\d+)*"
_UNSPEAKABLE = re.compile(r"[^\w\s.,;:?!¿¡'\"()-]|_")


@lru_cache(maxsize=64)
def speakable(text: str, language: str = "en") -> str:
    if _PLAIN.fullmatch(text):
        return text
    reader = _reader(language)
    text = reader.read(text) if reader else text
    # Marks stay, since some scripts cannot be written without them.
    text = _UNSPEAKABLE.sub(lambda m: m[0] if unicodedata.category(m[0])[0] == "M" else " ", text)
    # A leading hyphen would be an option to a TTS that is a command.
    return re.sub(r" (?=[.,;:?!)])", "", " ".join(text.split())).lstrip("- ")


@cache
def _reader(language: str) -> _Reader | None:
    return _Reader(language) if language in language_codes() else None


class _Reader:
    def __init__(self, language: str) -> None:
        self._language = language
        self._locale = Locale(language)
        self._point = get_decimal_symbol(self._locale)
        self._words = language_data(language, "speech")
        self._units: dict[str, str] = read_yaml(Path(__file__).with_name("units.yaml"))
        unit = "|".join(map(re.escape, sorted(self._units, key=len, reverse=True)))
        scale = "|".join(self._words["scales"])
        self._measure = re.compile(
            rf"(?<![\w.,])(?P<number>{_NUMBER})(?P<scale>(?: ?[×x*] ?10)?\^-?\d+| (?:{scale}))?"
            rf"(?P<gap>[ -]?)(?P<unit>{unit})(?![\w'^]|-\w)"
        )
        self._money = re.compile(rf"([$€£]) ?({_NUMBER})( (?:{scale})\b)?")

    def read(self, text: str) -> str:
        words = self._words
        text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺]+", lambda m: "^" + m[0].translate(_SUPERSCRIPTS), text)
        text = re.sub(r"(?<=\d)(?=[¼-¾])", words["and"].center(len(words["and"]) + 2), text)
        text = unicodedata.normalize("NFKC", re.sub(r"(?<=\d)º(?= ?[CF]\b)", "°", text))
        text = " ".join(text.translate(_TYPOGRAPHY).split())
        text = re.sub(r"\^[({](-?\w+)[)}]", r"^\1", text)
        text = re.sub(r"\b\d{1,3}(?: \d{3})+\b", lambda m: m[0].replace(" ", ""), text)
        text = re.sub(r"\b(\d+[.,]\d+)[eE]\+?(-?\d+)\b", r"\1 × 10^\2", text)
        text = re.sub(r"(?<![\w^)])-(?=\d)", f"{words['symbols']['minus']} ", text)
        text = self._money.sub(self._amount, text)
        text = self._measure.sub(self._quantity, text)
        for pattern, replacement in words["patterns"].items():
            text = re.sub(pattern, replacement, text)
        text = re.sub(words["ordinal"], lambda m: self._spell(int(m[1]), "ordinal"), text)
        text = re.sub(words["year"], self._year, text)
        text = re.sub(_NUMBER, self._number_in_place, text)
        return "".join(map(self._symbol, text))

    def _amount(self, match: re.Match[str]) -> str:
        one, many = self._words["currencies"][match[1]]
        return f"{match[2]}{match[3] or ''} {one if match[2] == '1' and not match[3] else many}"

    def _quantity(self, match: re.Match[str]) -> str:
        # A letter straight after a number is seldom a unit: "the 1960s", "4K", "5g".
        if len(match["unit"]) == 1 and match["unit"].isalpha() and match["gap"] != " ":
            return match[0]
        amount = match["number"] + (match["scale"] or "")
        count = 1 if match["gap"] == "-" or amount == "1" else 2
        named = format_unit(count, self._units[match["unit"]], "long", locale=self._locale)
        return named.replace(str(count), self._words["one"] if amount == "1" else amount, 1)

    def _year(self, match: re.Match[str]) -> str:
        year = self._spell(int(match[1]), "year")
        return re.sub("y$", "ie", year) + "s" if match[0].endswith("s") else year

    def _number_in_place(self, match: re.Match[str]) -> str:
        before, after = match.string[: match.start()][-1:], match.string[match.end() :][:1]
        return " " * before.isalpha() + self._number(match[0]) + " " * after.isalpha()

    def _number(self, written: str) -> str:
        group = re.escape("," if self._point == "." else ".")
        if re.fullmatch(rf"[1-9]\d{{0,2}}({group}\d{{3}})+({re.escape(self._point)}\d+)?", written):
            written = re.sub(group, "", written)
        whole, *decimals = re.split("[.,]", written)
        if len(decimals) > 1 or ("," in written and self._point == "."):
            return ", ".join(map(self._number, [whole, *decimals]))
        spelled = len(whole) <= MAX_SPELLED_DIGITS and (whole == "0" or whole[0] != "0")
        spoken = self._spell(int(whole)) if spelled else self._digits(whole)
        if decimals:
            spoken += f" {self._words['point']} {self._digits(decimals[0])}"
        return spoken

    def _digits(self, digits: str) -> str:
        return " ".join(self._spell(int(digit)) for digit in digits)

    def _spell(self, number: int, form: str = "cardinal") -> str:
        return num2words(number, lang=self._language, to=form).replace(",", "")

    def _symbol(self, character: str) -> str:
        if character in self._words["symbols"]:
            return f" {self._words['symbols'][character]} "
        greek = re.fullmatch(r"GREEK \w+ LETTER (\w+)", unicodedata.name(character, ""))
        return f" {greek[1].lower().replace('lamda', 'lambda')} " if greek else character
