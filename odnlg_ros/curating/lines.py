"""Telling a line that was wrapped from one that the curator ended."""

import re

from odnlg_ros.language.pack import Language
from odnlg_ros.language.terms import words

LONG_LINE_WORDS = 9
_STOP = re.compile(r"""[.!?…][)\]"'”’“»«]*$""")


def has_stop(text: str) -> bool:
    """Whether it ends as a sentence does."""
    return bool(_STOP.search(text))


def unwrapped(lines: list[str], language: Language) -> list[str]:
    """The lines, with those that go on with a sentence joined to it. None may be empty."""
    joined: list[str] = []
    for line in reversed(lines):
        if joined and _runs_on(line, joined[-1], language):
            joined[-1] = f"{line} {joined[-1]}"
        else:
            joined.append(line)
    return joined[::-1]


def _runs_on(line: str, rest: str, language: Language) -> bool:
    own = words(line)
    if not own or has_stop(line) or line.endswith(":"):
        return False
    if len(own) > 1 and (line[-1] in ",;" or line.split()[-1] in language.words["unfinished"]):
        return True
    is_hanging = len(own) > 1 and own[-1] in language.words["stop"]
    if rest[0].islower():
        return is_hanging or (len(own) > 1 and has_stop(rest))
    if rest[0].isupper():
        return is_hanging and len(own) >= LONG_LINE_WORDS and has_stop(rest)
    return is_hanging
