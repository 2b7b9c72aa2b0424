"""Recognising what is said about the conversation itself: "tell me more", "thank you"."""

import re

from odnlg_ros.language.pack import Language
from odnlg_ros.language.terms import words

_SOUND_LABEL = re.compile(r"\[[^\]]*\]|\*[^*]*\*|^\s*\([^)]*\)\W*$|♪[^♪]*♪?")


def without_sound_labels(text: str) -> str:
    """Recognisers write what they hear that is not speech as "[BLANK_AUDIO]" or "(music)"."""
    return " ".join(_SOUND_LABEL.sub(" ", text).split())


def find_request(text: str, language: Language) -> str | None:
    """The name of the request that the whole of the text makes, if any."""
    bare = " ".join(language.patterns["courtesy"].sub(" ", " ".join(words(text))).split())
    if request := _matching(bare, language):
        return request
    # "Thanks, tell me more" asks for more.
    rest = without_pleasantry(bare, language)
    return _matching(rest, language) if rest != bare else None


def without_pleasantry(text: str, language: Language) -> str:
    """Without the greeting or thanks before a question."""
    return language.patterns["pleasantry"].sub("", text, count=1) or text


def _matching(bare: str, language: Language) -> str | None:
    return next(
        (name for name, pattern in language.requests.items() if pattern.fullmatch(bare)), None
    )
