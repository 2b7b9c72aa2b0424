"""Edits that make a sentence fit to be heard. They only ever remove words that state nothing."""

import re
from dataclasses import replace
from functools import cache

from odnlg_ros.corpus.scene import Corpus, Scene
from odnlg_ros.language import Language
from odnlg_ros.planning.terms import words

_STUTTER = re.compile(
    r"\b((?:[^\W\d_]+['’]?\w* ){0,2}[^\W\d_]+['’]?\w*)(?:,| ?--|\.\.\.)? (?=\1\b)", re.I
)
_FALSE_START = re.compile(r"\b([^\W\d_]+)((?:['’]\w+)?(?: [\w'’]+){0,3}) ?-- ?(?=\1\b)", re.I)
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
    said = words(match[1])
    is_function_words = all(word in language.words["stop"] for word in said)
    can_be_meant = language.words["stutter"].isdisjoint(said)
    return "" if is_function_words and not can_be_meant else match[0]


def _drop_false_start(match: re.Match[str], language: Language) -> str:
    lost = set(words(match[0])) - set(words(match.string[match.end() :])[:6])
    harmless = language.words["stop"] - language.words["negation"] - language.words["hedge"]
    return "" if lost <= harmless else match[0]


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
    first = edited.split(" ", 1)[0]
    # "pH" and "mRNA" keep their spelling.
    if edited != original and first.islower():
        return edited[0].upper() + edited[1:]
    return edited
