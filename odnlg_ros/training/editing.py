"""Edits that make a sentence fit to be heard. They only remove words that state nothing.

The language's patterns propose each removal. It is refused if it would take a qualifier (a
negation, exception, condition or hedge) or the first item of a list.
"""

import re
from dataclasses import replace
from functools import cache

from odnlg_ros.corpus.scene import Corpus, Scene
from odnlg_ros.language.pack import Language
from odnlg_ros.language.terms import capitalised, words

_STUTTER = re.compile(
    r"\b((?:[^\W\d_]++['’]?\w*+ ){0,2}[^\W\d_]++['’]?\w*+)(?:,| ?--|\.\.\.)? (?=\1\b)", re.I
)
# Words that are broken off, and begun again with the same one.
_FALSE_START = re.compile(
    r"\b([^\W\d_]++)(?:['’]\w+)?(?: [\w'’]++){0,5} ?(?:--|\.\.\.) ?(?=\1\b)", re.I
)
_SPACE_BEFORE_STOP = re.compile(r"(?<=\w) (?=[.,](?: |$))")
_WHOLLY_ASIDE = re.compile(r"\(([^()]+[.!?])\)")
_ENCLOSED = re.compile(r"\([^()]*\)|“[^“”]*”|\"[^\"]*\"")
_AFTER_FOOTNOTE = re.compile(r"(?<=[.!?])([\"”]?)(?:\[[\w ]{1,20}\])+(?::\d[\d–-]*)? (?=[A-ZÀ-Þ])")
_SHORTEST_REST = 3
_SHORTEST_CLAUSE = 4
_LONGEST_LIST_WORDS = 6  # From a list's second item to its "and".
_CONTEXT_CHARACTERS = 120  # How far an edit looks to either side.


def in_clauses(corpus: Corpus, language: Language) -> Corpus:
    def split(scene: Scene) -> Scene:
        pieces = (
            replace(s, text=text) for s in scene.sentences for text in clauses(s.text, language)
        )
        return replace(scene, sentences=tuple(pieces))

    return replace(corpus, scenes=tuple(map(split, corpus.scenes)))


def clauses(text: str, language: Language) -> list[str]:
    """Split a sentence at footnote marks and semicolons that stand for full stops, so that a
    listener gets the half that answers."""
    sentences, start = [], 0
    for footnote in _AFTER_FOOTNOTE.finditer(text):
        sentences.append(text[start : footnote.end(1)])
        start = footnote.end()
    return [half for whole in (*sentences, text[start:]) for half in _halves(whole, language)]


def tidy(text: str, language: Language, *, is_speech: bool) -> str:
    """Remove cross-references and, from speech, fillers and false starts. A connective stays."""
    if whole := _WHOLLY_ASIDE.fullmatch(text):
        text = whole[1]
    edited = _without(text, language, "cross_reference")
    if is_speech:
        edited = _without_disfluencies(edited, language)
    return _recapitalised(_SPACE_BEFORE_STOP.sub("", edited).strip(), text)


def as_opening(text: str, language: Language, *, is_speech: bool) -> str:
    """Remove the words that tie a tidy sentence to the one before."""
    names = ("preamble", "connective") if is_speech else ("connective",)
    edited = _without_openers(text, language, *names)
    if inner := language.patterns["inner_connective"].search(edited):
        before = edited[: inner.start()]
        # Deeper in a sentence, "for example" belongs to a clause and not to the whole.
        if len(words(before)) <= 4 and "," not in before and _is_removable(inner, language):
            edited = before + edited[inner.end() :]
    return _recapitalised(edited, text)


def _recapitalised(edited: str, original: str) -> str:
    return edited if edited == original else capitalised(edited)


def _halves(text: str, language: Language) -> list[str]:
    """Semicolons in lists, asides and quotations stay, as does one whose halves qualify each
    other: "Parking is free; this does not apply to coaches"."""
    masked = _ENCLOSED.sub(lambda match: "_" * len(match[0]), text)
    first, found, second = masked.partition("; ")
    if not found or ";" in second or ":" in first or language.patterns["fronted"].match(first):
        return [text]
    lists, before, after = language.words, words(first), words(second)
    if min(len(before), len(after)) < _SHORTEST_CLAUSE:
        return [text]
    has_verb = lists["auxiliary"].intersection(after[:8]) or after[0] in lists["before_verb"]
    rest = text[len(first) + 2 :]
    is_qualified = (lists["hedge"] | lists["restriction"]).intersection(before) or (
        lists["negation"] | lists["restriction"]
    ).intersection(words(rest))
    if not has_verb or after[0] in lists["subordinator"] or is_qualified:
        return [text]
    return [f"{text[: len(first)]}.", capitalised(rest)]


@cache
def _qualifiers(language: Language) -> frozenset[str]:
    return language.words["negation"] | language.words["hedge"] | language.words["restriction"]


def _before(match: re.Match[str]) -> str:
    return match.string[max(0, match.start() - _CONTEXT_CHARACTERS) : match.start()]


def _after(match: re.Match[str]) -> str:
    return match.string[match.end() : match.end() + _CONTEXT_CHARACTERS]


def _is_removable(match: re.Match[str], language: Language) -> bool:
    dropped = words(language.patterns["set_phrase"].sub("", match[0]))
    return _qualifiers(language).isdisjoint(dropped) and not _is_list_item(match, language)


def _is_list_item(match: re.Match[str], language: Language) -> bool:
    """As in "Well, rain and pond water are tested"."""
    lists, dropped = language.words, words(match[0])
    if len(dropped) != 1 or dropped[0] not in lists["also_content"] or "," not in match[0]:
        return False
    for word in words(_after(match))[: _LONGEST_LIST_WORDS + 1]:
        if word in lists["and"] or word in lists["or"]:
            return True
        if word in lists["stop"] and word not in lists["also_content"]:
            break
    return False


def _without(text: str, language: Language, name: str) -> str:
    def remove(match: re.Match[str]) -> str:
        word, before = match[0].strip(", "), _before(match)
        # "UM" and "ERM" are names of things, and "um" after a number is a unit.
        is_term = word.isalpha() and (before[-1:].isdigit() or (word.isupper() and word != "OK"))
        if is_term or not _is_removable(match, language):
            return match[0]
        # An opener keeps its comma: "However, as we saw, ice floats".
        rest = _opener(language, "preamble", "connective").sub("", f"{before}, ")
        return "," if not rest and match[0].startswith(",") and match[0].endswith(",") else ""

    return language.patterns[name].sub(remove, text)


def _without_disfluencies(text: str, language: Language) -> str:
    edited = _without(text, language, "filler")
    if text.endswith("?") and edited.endswith("?") and not edited.endswith(text[-6:]):
        edited = edited[:-1] + "."  # What went was a tag such as ", right?".
    edited = _STUTTER.sub(lambda match: "" if _is_stutter(match, language) else match[0], edited)
    edited = _FALSE_START.sub(lambda m: "" if _is_begun_again(m, language) else m[0], edited)
    return _without_openers(edited.strip(), language, "preamble")


def _is_stutter(match: re.Match[str], language: Language) -> bool:
    said, lists = set(words(match[1])), language.words
    return (
        said <= lists["stop"] and bool(said & lists["stutter"]) and _is_begun_again(match, language)
    )


def _is_begun_again(match: re.Match[str], language: Language) -> bool:
    """Words that end one clause may also open the next, as in "if you heat it, it melts". So they
    must open a clause themselves, or break off where none can end."""
    lists, before = language.words, _before(match)
    dropped, again = words(match[0]), words(_after(match))[:8]
    is_repeated = again[: len(dropped)] == dropped
    if dropped[-1] in lists["unfinished"]:
        is_plain = _qualifiers(language).isdisjoint(dropped)
        return is_repeated or (is_plain and set(dropped) - set(again) <= lists["stop"])
    opens_clause = (
        before.endswith(", ") or set(words(before)[-1:]) <= lists["clause"] | lists["and"]
    )
    return opens_clause and is_repeated


@cache
def _opener(language: Language, *names: str) -> re.Pattern[str]:
    choices = "|".join(language.patterns[name].pattern for name in names)
    return re.compile(rf"(?:{choices})\s+", re.I)


def _without_openers(text: str, language: Language, *names: str) -> str:
    opener, start = _opener(language, *names), 0
    while (match := opener.match(text, start)) and _is_removable(match, language):
        start = match.end()
    return text[start:] if start and len(words(text[start:])) >= _SHORTEST_REST else text
