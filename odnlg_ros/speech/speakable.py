"""Written text to what a TTS should be given: words, with no digits, units or symbols.

The steps are in `normalising/`, and each language's words in its `speech.yaml`.
"""

import re
import unicodedata
from functools import cache, lru_cache

from odnlg_ros.language.pack import language_codes
from odnlg_ros.speech.normalising.abbreviations import Abbreviations, Rewrites
from odnlg_ros.speech.normalising.codes import Codes
from odnlg_ros.speech.normalising.context import Match, any_of
from odnlg_ros.speech.normalising.dashes import Dashes
from odnlg_ros.speech.normalising.dates import Dates
from odnlg_ros.speech.normalising.measures import Measures
from odnlg_ros.speech.normalising.money import Money
from odnlg_ros.speech.normalising.numbers import Numbers
from odnlg_ros.speech.normalising.romans import Romans
from odnlg_ros.speech.normalising.speller import Speller
from odnlg_ros.speech.normalising.times import Times
from odnlg_ros.speech.normalising.typography import plain_signs

_DIGIT = re.compile(r"\d")
_SYMBOL = re.compile(r"[^A-Za-zÀ-ÖØ-öø-ÿ .,;:?!'\"()-]")
_UNSPEAKABLE = re.compile(r"[^\w\s.,;:?!¿¡'\"()-]|_")


@lru_cache(maxsize=64)
def speakable(text: str, language: str = "en") -> str:
    if reader := _reader(language):
        if reader.plain.fullmatch(text):
            return text
        text = reader.read(text)
    # Marks stay, since some scripts cannot be written without them.
    text = _UNSPEAKABLE.sub(lambda m: m[0] if unicodedata.category(m[0])[0] == "M" else " ", text)
    # A leading hyphen would be an option to a TTS that is a command.
    return re.sub(r" (?=[.,;:?!)])|(?<=\() ", "", " ".join(text.split())).lstrip("-, ")


@cache
def _reader(language: str) -> _Reader | None:
    return _Reader(language) if language in language_codes() else None


class _Reader:
    def __init__(self, language: str) -> None:
        speller = Speller(language)
        self._symbols: dict[str, str] = speller.data["symbols"]
        codes, dates, money = Codes(speller), Dates(speller), Money(speller)
        measures = Measures(speller, money.currency)
        abbreviations = Abbreviations(speller, measures.unit)
        dashes = Dashes(speller, dates, measures.unit, money.currency)
        numbers, rules = Numbers(speller, measures.unit), speller.data["rewrites"]
        # Each step, and whether it needs a digit. A step leaves as digits what a later one can say.
        self._steps = (
            (codes.read_addresses, False),
            (Rewrites(rules["first"]).read, False),
            (codes.read_numbers, True),
            (numbers.read_groups, True),
            (dates.read_numeric, True),
            (dates.read_short_names, False),
            (abbreviations.read, False),
            (money.read_cents, True),
            (dashes.read, False),
            (Romans(speller).read, False),
            (measures.read_rates, False),
            (measures.read_dimensions, True),
            (Rewrites(rules["values"]).read, True),
            (money.read, True),
            (dates.read_days, True),
            (Times(speller).read, True),
            (numbers.read_years, True),
            (measures.read, True),
            (numbers.read_ordinals, True),
            (dashes.read_ranges, False),
            (Rewrites(rules["last"]).read, False),
            (numbers.read, True),
        )
        # Most sentences need no step: they have no sign, inner dot, numeral or short name.
        names = [word for word in (*dates.short_names, *abbreviations.written) if word.isalpha()]
        upper = any_of(word for word in names if word.istitle())
        lower = any_of(word for word in dates.short_names if word.islower())
        # Only a language with short names in lower case pays for a look at every word.
        has_lower = any(map(str.islower, dates.short_names))
        letters = rf"]++| (?!(?:{lower}|[ivx]+)\b)" if has_lower else " ]++"
        self.plain = re.compile(
            rf"(?:[a-zß-öø-ÿ,;:?!'\"{letters}|(?<=[a-z])-(?=[a-z])|\.(?= *+$)"
            rf"|(?![A-Z]{{2}}|(?<= )[IVX]\b|{upper}\b)[A-ZÀ-ÖØ-Þ])*+"
        )

    def read(self, text: str) -> str:
        text = plain_signs(text)
        for step, needs_digit in self._steps:
            if not needs_digit or _DIGIT.search(text):
                text = step(text)
        return _SYMBOL.sub(self._symbol, text)

    def _symbol(self, match: Match) -> str:
        if match[0] in self._symbols:
            return f" {self._symbols[match[0]]} "
        greek = re.fullmatch(r"GREEK \w+ LETTER (\w+)", unicodedata.name(match[0], ""))
        return f" {greek[1].lower().replace('lamda', 'lambda')} " if greek else match[0]
