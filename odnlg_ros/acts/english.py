"""Articles, plurals, lists, and the words in a slot's name."""

import re
import unicodedata
from collections.abc import Collection, Sequence


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = word_set("a an the")
PREPOSITIONS = word_set(
    "about above after at before behind below beside between by for from in inside into near of "
    "on opposite outside over through to under until via with within without"
)
AUXILIARIES = word_set(
    "am is are was were be do does did has have had can could may might shall should will would"
)
FUNCTION_WORDS = (
    ARTICLES
    | PREPOSITIONS
    | AUXILIARIES
    | word_set(
        "i me my you your it its we our they their them there this that these those which what "
        "where who how when and or but if as so also both one"
    )
)

# Enough to read names that are written without spaces, such as `kidsallowed`.
_SLOT_WORDS = word_set(
    "accepts access accessible age allowed arrival audio battery business cards children closing "
    "computing consumption credit customer date departure dogs drive eco entrance family fee for "
    "free friendly good guide has hdmi hours internet is kids meal number opening parking pets "
    "phone port power price range rating room screen size smoking ticket time type usb weight "
    "wheelchair wifi"
)
_IRREGULAR = {"child": "children", "person": "people", "man": "men", "woman": "women"}
_VOWEL_SOUND = re.compile(
    r"hour|honest|hono|heir|8|1[18](?:,?\d{3})*(?!\d|,\d)|x[- ]?ray"
    r"|(?!eu|ewe|on(?:e|ce)\b|uni(?![nm])|u[bkrstv][aeiou]|ukr)[aeiou]"
)


def article(phrase: str) -> str:
    """`a` or `an`, by the first sound. (Importing the inflect package takes a second.)"""
    word = re.search(r"[^\W_][\w,]*", unicodedata.normalize("NFKD", phrase))
    if not word:
        return "a"
    start = word[0].rstrip(",")
    is_spelt_out = re.fullmatch(
        r"[A-Z]{2,3}s?|[^\W\d](\d\w*)?|(?i:usb|[b-df-hj-np-tv-xz]+|hdmi)", start
    )
    if is_spelt_out:
        return "an" if start[0].lower() in "aefhilmnorsx" else "a"
    return "an" if _VOWEL_SOUND.match(start.lower()) else "a"


def plural(noun: str) -> str:
    """Also a regular verb's third person."""
    if noun in _IRREGULAR:
        return _IRREGULAR[noun]
    if re.search(r"[^aeiou]y$", noun):
        return f"{noun[:-1]}ies"
    return f"{noun}es" if re.search(r"(s|x|z|ch|sh)$", noun) else f"{noun}s"


def singular(word: str) -> str:
    for one, many in _IRREGULAR.items():
        if word == many:
            return one
    if word in FUNCTION_WORDS or not re.search(r"\w[^sui']s$", word):
        return word
    return re.sub(r"(?<=ss|ch|sh)es$|(?<=x)es$|s$", "", re.sub(r"(?<=\w\w)ies$", "y", word))


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def name_words(name: str, vocabulary: Collection[str] = ()) -> list[str]:
    """`hasWifi`, `has_wifi` and `haswifi` all give `has`, `wifi`."""
    pieces = re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", name).lower().split()
    return [
        word
        for piece in pieces
        for word in _split(piece, _SLOT_WORDS) or _split(piece, vocabulary) or [piece]
    ]


def _split(glued: str, vocabulary: Collection[str]) -> list[str] | None:
    """The fewest known words that spell `glued`."""
    best: dict[int, list[str]] = {0: []}
    for end in range(1, len(glued) + 1):
        options = [
            [*words, word]
            for start, words in best.items()
            if (word := glued[start:end]) in _SLOT_WORDS or (len(word) > 2 and word in vocabulary)
        ]
        if options:
            best[end] = min(options, key=len)
    return best.get(len(glued))
