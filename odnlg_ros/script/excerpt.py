"""A sentence with as much of its text as a writer is shown."""

from collections.abc import Sequence
from dataclasses import dataclass

FEWEST_WORDS_BEFORE, MOST_WORDS_BEFORE = 40, 70


@dataclass(frozen=True, slots=True)
class Excerpt:
    title: str
    before: str
    sentence: str
    is_impromptu: bool = False  # From a talk that was not written beforehand.
    is_label: bool = False  # From a short document, which is all about what its title names.

    @property
    def context(self) -> str:
        return f"{self.title}. {self.before}" if self.title else self.before


def words_before(texts: Sequence[str]) -> str:
    """The last few sentences, cut short only if they are very long."""
    words: list[str] = []
    for text in reversed(texts):
        if len(words) >= FEWEST_WORDS_BEFORE:
            break
        words = text.split() + words
    return " ".join(words[-MOST_WORDS_BEFORE:])
