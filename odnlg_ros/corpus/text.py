"""Small facts about a stretch of text, which all the formats need."""

import re
import unicodedata

from odnlg_ros.corpus.conventions import Conventions

HOLE = "…"  # Marks lost words and nothing else: an author's ellipsis is spelled "...".
GAP = "\t"  # Parts the columns of a line.
BULLET = re.compile(
    r"[•◦▪■●○‣·➢➤►▸→◆❖✓✔✗✘❌✅\uf076\uf0a7\uf0b7\uf0d8\uf0fc] ?|(?:[-–*+]|\d{1,2}[.)]|\(?[a-z]\)) "
)
CLOSERS = "\"'”’“‘»«)]"
QUOTES = tuple('"“‘„«»')
OPENERS = "\"'“‘„‚«»([¿¡"

_PLAIN = {
    "…": "...",
    "⁄": "/",
    "ﬀ": "ff",
    "ﬁ": "fi",
    "ﬂ": "fl",
    "ﬃ": "ffi",
    "ﬄ": "ffl",
    "ﬅ": "st",
    "ﬆ": "st",
}
_UNSPEAKABLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
    f"\ufeff{''.join(_PLAIN)}]"
)
_SPACED_OUT = re.compile(r"\s*+(?=.{0,8}[^\W\d] [^\W\d] [^\W\d])(?:\S[ \xa0]++){3,}+\S?\s*")
_STOPS = frozenset(".!?。！？")
_ASIDE = re.compile(r"\([^()]*\)")


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def tidy(text: str) -> str:
    """One spelling for text that looks the same, with single spaces and no control characters."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    if text.rstrip().endswith("\xad"):  # A soft hyphen shows at the end of a line.
        text = text.rstrip()[:-1] + "-"
    text = _UNSPEAKABLE.sub(lambda match: _PLAIN.get(match[0], ""), text)
    return " ".join(unicodedata.normalize("NFC", text).split())


def unspaced(line: str) -> str:
    """A title that was typed with a space after each letter, and more after each word."""
    if not _SPACED_OUT.fullmatch(line):
        return line
    return " ".join("".join(word.split()) for word in re.split(r"\s{2,}", line))


def bare(word: str) -> str:
    """A word as the language's lists spell it."""
    return word.strip(OPENERS + CLOSERS + ".,;:!?-").replace("’", "'").lower()


def first_word(text: str) -> str:
    return text[:40].lstrip(OPENERS + " ").partition(" ")[0]


def has_full_stop(text: str) -> bool:
    return text.rstrip(CLOSERS)[-1:] in _STOPS


def with_full_stop(text: str) -> str:
    return text if has_full_stop(text) else text.rstrip(",;: ") + "."


def opens_sentence(text: str, language: Conventions) -> bool:
    """Whether the text begins with a capital that only the start of a sentence explains."""
    word = first_word(text)
    if text.startswith(("¿", "¡")):
        return word[:1].isupper()
    is_initial = len(word) == 2 and word[1] == "."
    is_acronym = len(word) > 1 and word.isupper() and bare(word) not in ("ok", "i", "a")
    return (
        word[:1].isupper() and not is_initial and not is_acronym and bare(word) in language.openers
    )


def is_unfinished(text: str, language: Conventions) -> bool:
    """Whether the text stops where no sentence or title could."""
    last = text.rpartition(" ")[2]
    is_title = last.endswith(".") and not language.titles.isdisjoint((last[:-1], last[:-1].lower()))
    return is_title or last.endswith((",", "-", "–", "—")) or last in language.linking


def ends_item(text: str) -> bool:
    """Whether a line closes as a list's item does: with ";" or "; and"."""
    return bool(re.search(r";(?: \w{1,4})?$", text[-8:]))


def could_be_title(text: str, language: Conventions) -> bool:
    """Whether the text is short, and neither punctuated nor worded as a statement."""
    words = text.split(maxsplit=14)
    return (
        0 < len(words) <= 14
        and not has_full_stop(text)
        and not text.endswith((";", ":"))
        and not is_unfinished(text, language)
        and not any(bare(word) in language.verbs for word in words if word.islower())
    )


def capitalised_share(text: str, language: Conventions) -> float:
    """The share of the words that carry meaning, asides apart, which begin with a capital."""
    words = [word for word in _ASIDE.sub("", text).split() if word[0].isalpha()]
    words = [word for word in words if bare(word) not in language.linking]
    return sum(word[0].isupper() for word in words) / len(words) if words else 0.0
