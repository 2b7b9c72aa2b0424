"""The text around a match. Every look is bounded, which keeps the time linear."""

import re
from collections.abc import Iterable

type Match = re.Match[str]

REACH_CHARACTERS = 48
# What stands for a dash once its sense is known.
RANGE, MINUS = "–", "−"
START = r"(?<![\w.,])"
NUMBER = r"\d++(?:[.,]\d++)*+"


def before(match: Match) -> str:
    return match.string[max(0, match.start() - REACH_CHARACTERS) : match.start()]


def after(match: Match) -> str:
    return match.string[match.end() : match.end() + REACH_CHARACTERS]


def any_of(texts: Iterable[str]) -> str:
    """A pattern for any of the texts, the longest first."""
    return f"(?:{'|'.join(map(re.escape, sorted(texts, key=len, reverse=True))) or '(?!)'})"


def apart(match: Match, spoken: str) -> str:
    """Keep `spoken` from running into a word that the match touches."""
    return " " * before(match)[-1:].isalnum() + spoken + " " * after(match)[:1].isalnum()
