"""Edits that make a sentence fit to be heard. They only ever remove words that state nothing."""

import re
from dataclasses import replace
from functools import cache

from odnlg_ros.corpus.scene import Corpus, Scene
from odnlg_ros.language.pack import Language
from odnlg_ros.language.terms import words

_STUTTER = re.compile(
    r"\b((?:[^\W\d_]+['’]?\w* ){0,2}[^\W\d_]+['’]?\w*)(?:,| ?--|\.\.\.)? (?=\1\b)", re.I
)
# Words that are broken off, and begun again with the same one.
_FALSE_START = re.compile(
    r"\b([^\W\d_]+)(?:['’]\w+)?(?: [\w'’]+){0,5} ?(?:--|\.\.\.) ?(?=\1\b)", re.I
)
_SPACE_BEFORE_STOP = re.compile(r"(?<=\w) (?=[.,](?: |$))")
_WHOLLY_ASIDE = re.compile(r"\(([^()]+[.!?])\)")
_SHORTEST_REST = 3
_SHORTEST_CLAUSE = 4
_ENCLOSED = re.compile(r"\([^()]*\)|“[^“”]*”|\"[^\"]*\"")
_AFTER_FOOTNOTE = re.compile(r"(?<=[.!?])([\"”]?)(?:\[[\w ]{1,20}\])+(?::\d[\d–-]*)? (?=[A-ZÀ-Þ])")


def in_clauses(corpus: Corpus, language: Language) -> Corpus:
    def split(scene: Scene) -> Scene:
        pieces = (
            replace(s, text=text) for s in scene.sentences for text in clauses(s.text, language)
        )
        return replace(scene, sentences=tuple(pieces))

    return replace(corpus, scenes=tuple(map(split, corpus.scenes)))


def clauses(text: str, language: Language) -> list[str]:
    """A sentence cut at the semicolons that stand for full stops: a listener gets the half that
    answers. Semicolons in lists, asides and quotations stay."""
    if footnote := _AFTER_FOOTNOTE.search(text):
        return [
            *clauses(text[: footnote.end(1)], language),
            *clauses(text[footnote.end() :], language),
        ]
    masked = _ENCLOSED.sub(lambda match: "_" * len(match[0]), text)
    first, found, second = masked.partition("; ")
    halves = [words(first), words(second)]
    if not found or ";" in second or ":" in first or min(map(len, halves)) < _SHORTEST_CLAUSE:
        return [text]
    lists = language.words
    has_verb = (
        lists["auxiliary"].intersection(halves[1][:8]) or halves[1][0] in lists["before_verb"]
    )
    if not has_verb or halves[1][0] in lists["subordinator"]:
        return [text]
    rest = text[len(first) + 2 :]
    return [f"{text[: len(first)]}.", _recapitalised(rest, text)]


def tidy(text: str, language: Language) -> str:
    """Without fillers, false starts and cross-references; its connective stays."""
    patterns = language.patterns
    if whole := _WHOLLY_ASIDE.fullmatch(text):
        text = whole[1]
    edited = patterns["filler"].sub(_keep_capitals, patterns["cross_reference"].sub("", text))
    if text.endswith("?") and edited.endswith("?") and not edited.endswith(text[-6:]):
        edited = edited[:-1] + "."  # What went was a tag such as ", right?".
    edited = _STUTTER.sub(lambda match: _drop_stutter(match, language), edited)
    edited = _FALSE_START.sub(lambda match: _drop_false_start(match, language), edited)
    edited = _SPACE_BEFORE_STOP.sub("", edited)
    return _recapitalised(_without_openers(edited.strip(), language, "preamble"), text)


def as_opening(text: str, language: Language) -> str:
    """A tidy sentence without the words that tie it to the one before."""
    edited = _without_openers(text, language, "preamble", "connective")
    inner = language.patterns["inner_connective"].search(edited)
    # Deeper in a sentence, "for example" belongs to a clause and not to the whole.
    if inner and len(words(edited[: inner.start()])) <= 4 and "," not in edited[: inner.start()]:
        edited = edited[: inner.start()] + edited[inner.end() :]
    return _recapitalised(edited, text)


def _keep_capitals(match: re.Match[str]) -> str:
    """ "UM" and "ERM" are names of things, and "um" after a number is a unit."""
    is_name = match[0].strip(", ").isupper() and match[0].strip(", ") != "OK"
    return match[0] if is_name or match.string[: match.start()][-1:].isdigit() else ""


def _drop_stutter(match: re.Match[str], language: Language) -> str:
    said, lists = words(match[1]), language.words
    is_stutter = set(said) <= lists["stop"] and not lists["stutter"].isdisjoint(said)
    return "" if is_stutter and _is_begun_again(match, language) else match[0]


def _drop_false_start(match: re.Match[str], language: Language) -> str:
    return "" if _is_begun_again(match, language) else match[0]


def _is_begun_again(match: re.Match[str], language: Language) -> bool:
    """Words that end one clause may also open the next, as in "if you heat it, it melts". So they
    must open a clause themselves, or break off where none can end."""
    lists, before = language.words, match.string[: match.start()]
    dropped, again = words(match[0]), words(match.string[match.end() :])[:8]
    if dropped[-1] in lists["unfinished"]:
        return set(dropped) - set(again) <= lists["stop"] - lists["negation"] - lists["hedge"]
    opens_clause = (
        before.endswith(", ") or set(words(before)[-1:]) <= lists["clause"] | lists["and"]
    )
    return opens_clause and again[: len(dropped)] == dropped


@cache
def _opener(language: Language, *names: str) -> re.Pattern[str]:
    choices = "|".join(language.patterns[name].pattern for name in names)
    return re.compile(rf"(?:(?:{choices})\s+)+", re.I)


def _without_openers(text: str, language: Language, *names: str) -> str:
    match = _opener(language, *names).match(text)
    return (
        text[match.end() :] if match and len(words(text[match.end() :])) >= _SHORTEST_REST else text
    )


def _recapitalised(edited: str, original: str) -> str:
    return edited if edited == original else capitalised(edited)


def capitalised(text: str) -> str:
    # "pH" and "mRNA" keep their spelling.
    return text[0].upper() + text[1:] if text.split(" ", 1)[0].islower() else text
