"""Where sentences end in punctuated text."""

import re
from collections.abc import Iterator

from odnlg_ros.corpus.language import Language
from odnlg_ros.corpus.text import CLOSERS, OPENERS, bare, first_word, opens_sentence

_STOP = re.compile(rf"([.!?。！？](?:[.!?]| \.(?= |$))*)([{re.escape(CLOSERS)}]*)( ?)")
# A short quotation or aside stays whole, so that its words stay with whoever said them.
_ENCLOSED = re.compile(
    r"\([^()]{1,200}\)|„[^„“]{1,160}“|“[^“”]{1,160}”|«\w[^«»]{1,160}»|»\w[^«»]{1,160}«"
    r'|"(?<!\S")[^" ][^"]{1,160}"(?!\w)'
)
_DOTTED = re.compile(r"(?:[^\W\d]{1,2}\.)+[^\W\d]{1,2}")
_ORDINAL = re.compile(r"(?:\d{1,2}\.?[-–/]?){0,2}\d|[IVX]+")
# After these, a lone capital is a label and no initial: "vitamin D. Sunlight makes it."
_LETTERED = re.compile(
    r"(?i)vitamina?|type?|tipo|plan|class|group|point|war|weltkrieg|hepatitis|figure|appendix|"
    r"equals|times|plus|minus|over|sub|[-−]?[\d.,]*\d|[°=+×/]"
)
_CONTEXT = 60  # Characters looked at on each side of a stop.


def sentence_spans(text: str, language: Language) -> Iterator[tuple[int, int]]:
    """The start and end of each sentence in tidied text."""
    caseless = text.islower()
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
            after = text[stop.end() : stop.end() + _CONTEXT]
            if _ends_sentence(before, stop[1], after, language, caseless):
                yield start, end
                start = stop.end()
    if start < len(text):
        yield start, len(text)


def _ends_sentence(before: str, stop: str, after: str, language: Language, caseless: bool) -> bool:
    following = first_word(after)
    if not before or not following or following[0] in ",;:)":
        return False
    if stop.count(".") > 1:
        return opens_sentence(after, language) and bare(following).partition("'")[0] != "i"
    if stop != ".":
        return caseless or not following.lstrip("—–-")[:1].islower()
    earlier, _, word = before.rpartition(" ")
    word = word.lstrip(OPENERS).rpartition("—")[2]
    if word.lower() in language.titles:
        return False
    if following[0].isdigit() and word.lower() in language.before_numbers:
        return False
    if following[0].islower() and not caseless:
        return _ends_before_lower_case(word, following, language)
    if _may_be_shortened(earlier.rpartition(" ")[2], word, following, language):
        return opens_sentence(after, language) and f"{earlier[-2:]}{word}" not in ("z.B", "d.h")
    return True


def _ends_before_lower_case(word: str, following: str, language: Language) -> bool:
    """Sentences may begin with a symbol ("mRNA", "x"), or with a slip of the shift key."""
    if len(word) < 2 or not word.isalpha() or word.lower() in language.abbreviations:
        return False
    is_symbol = not following.islower() or (
        bare(following) not in language.openers and len(following) == 1
    )
    return is_symbol or (len(word) > 4 and word.islower() and not language.dotted_ordinals)


def _may_be_shortened(earlier: str, word: str, following: str, language: Language) -> bool:
    """Whether the full stop may belong to the word: an abbreviation, initial or ordinal."""
    if word.lower().rpartition("-")[2] in language.abbreviations or _DOTTED.fullmatch(word):
        return True
    if language.dotted_ordinals and _ORDINAL.fullmatch(word):
        return len(word) != 3 or not word.isdigit() or earlier.lower() in language.linking
    if len(word) != 1 or not word.isalpha():
        return False
    if following[1:2] == "." or (
        language.dotted_ordinals and word.islower() and not earlier.isdigit()
    ):
        return True
    if word.islower():
        return word == "v" and earlier[:1].isupper()
    return not _LETTERED.fullmatch(earlier)
