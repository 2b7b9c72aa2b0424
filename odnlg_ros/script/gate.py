"""Which sentences lean on their context, and which are worth a writer's time."""

import re
from collections.abc import Sequence

from odnlg_ros.language.pack import Language, language_data
from odnlg_ros.script.excerpt import Excerpt

FEWEST_WORDS, MOST_WORDS = 4, 50
IMPROMPTU = 0.1  # Of a file's sentences, which show a sign of it.


def opens_leaning(text: str, language: Language) -> bool:
    """The "it" of "It is hard to cut glass" stands for nothing."""
    patterns = language.patterns
    return bool(patterns["leaning"].search(text) and not patterns["empty_it"].search(text))


class Gate:
    def __init__(self, language: Language) -> None:
        own = language_data(language.code, "script")["patterns"]
        self._patterns = {name: re.compile(text.replace("\n", "")) for name, text in own.items()}

    def points(self, text: str) -> bool:
        """Whether a word after its opening usually stands for something said before."""
        return self._has(text, "pointing")

    def admits(self, excerpt: Excerpt) -> bool:
        text = excerpt.sentence
        if not FEWEST_WORDS <= len(text.split()) <= MOST_WORDS or text.endswith("?"):
            return False
        # A lecturer's "it" is often on the board, and half of the rewrites guessed it wrongly.
        if excerpt.is_impromptu:
            return False
        # In a textbook, a fifth of the rewrites of "this pressure" or "the field" were wrong.
        signs = ("pronoun", "pointing", "part") if excerpt.is_label else ("pronoun",)
        return any(self._has(text, sign) for sign in signs)

    def is_impromptu(self, captions: Sequence[str]) -> bool:
        return sum(self._has(text, "impromptu") for text in captions) > IMPROMPTU * len(captions)

    def _has(self, text: str, sign: str) -> bool:
        return bool(self._patterns[sign].search(text))
