"""The tokeniser and stemmer: text to words, and to the terms that the index counts."""

import re
import threading
import unicodedata

import Stemmer
from text_to_num import alpha2digit

from odnlg_ros.language.pack import Language

WORD = re.compile(r"[^\W_]+")
COMPOUND = re.compile(rf"{WORD.pattern}(?:(?:-|['’](?=s\b)|(?<=\b[A-Z])\. ?){WORD.pattern})*")
_FINE_WORD = re.compile(r"\d+(?:[.,:]\d+)*|[^\W\d_]+|(?<!\w)[-−](?=\d)|[+*/×÷%]")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_SPOKEN_YEAR = re.compile(r"\b(1\d|20) (\d\d)\b")
_ACCENT = re.compile("[\u0300-\u036f]")


def words(text: str) -> list[str]:
    return WORD.findall(text.lower())


def folded_words(text: str) -> tuple[str, ...]:
    """Without accents and apostrophes too, on which recognisers and typists disagree."""
    return tuple(words(without_accents(text.replace("'", "").replace("’", ""))))


def fine_words(text: str, signs: bool = False) -> list[str]:
    """Like `words`, but "4.50" is one and "room4" two. With `signs`, those of sums count too."""
    found = _FINE_WORD.findall(_THOUSANDS.sub("", text.lower()))
    return found if signs else [word for word in found if word[0].isalnum()]


def without_accents(text: str) -> str:
    return text if text.isascii() else _ACCENT.sub("", unicodedata.normalize("NFKD", text))


def with_digits(text: str, language: Language, above: int) -> str:
    """Number words as digits, with "nineteen seventy three" read as a year."""
    converted = alpha2digit(text, language.code, threshold=above)
    return text if converted == text else _SPOKEN_YEAR.sub(r"\1\2", converted)


class Analyser:
    def __init__(self, language: Language) -> None:
        self.language = language
        self._stemmer, self._lock = Stemmer.Stemmer(language.stemmer), threading.Lock()

    def content_words(self, text: str) -> list[str]:
        plain = _THOUSANDS.sub("", with_digits(text, self.language, above=2))
        return [word for word in words(plain) if word not in self.language.words["stop"]]

    def stem(self, word: str) -> str:
        with self._lock:  # A stemmer has state.
            stem = self._stemmer.stemWord(word)
        return without_accents(stem)

    def terms(self, text: str) -> list[str]:
        return [self.stem(word) for word in self.content_words(text)]


def capitalised(text: str) -> str:
    # "pH" and "mRNA" keep their spelling.
    return text[0].upper() + text[1:] if text.split(" ", 1)[0].islower() else text
