"""Cuts text that has no sentence punctuation, such as automatic captions, into speakable pieces."""

import re
from collections.abc import Callable, Iterator

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.text import bare, has_full_stop, opens_sentence

_FEWEST_WORDS = 7
_MOST_WORDS = 28
_LONGEST_REAL_SENTENCE = 200
_WORD = re.compile(r"\S{1,200}")


def is_run_on(sentence: str) -> bool:
    words = sentence.count(" ") + 1
    if words <= _MOST_WORDS:
        return len(sentence) > 2000
    pauses = sum(sentence.count(mark) for mark in (",", ";", ":", "--", "—"))
    if not pauses and not has_full_stop(sentence) and (sentence[0].islower() or words > 45):
        return True
    return words > _LONGEST_REAL_SENTENCE or words > 70 + 20 * pauses or len(sentence) > 2000


def speakable_spans(
    text: str, start: int, end: int, pause_s: Callable[[int], float | None], language: Conventions
) -> Iterator[tuple[int, int]]:
    """`pause_s` gives the silence before an offset at which a cue begins, and otherwise None."""
    words = list(_WORD.finditer(text, start, end))

    def merit(cut: int) -> float:
        before, after = words[cut - 1][0], words[cut][0]
        pause = pause_s(words[cut].start())
        dangles = any(
            bare(before) in kind
            for kind in (language.linking, language.connectives, language.verbs)
        )
        return (
            (0 if pause is None else 1 + 4 * min(max(pause, 0), 1))
            + 4 * before.endswith(";")
            + 2 * before.endswith((",", ":"))
            + 3 * (opens_sentence(after, language) and after != "I")
            + 2 * (bare(after) in language.connectives)
            + 1 * (bare(after) in language.pronouns)
            - 2 * (bare(after) in language.verbs)
            - 5 * dangles
        )

    first = 0
    while len(words) - first > _MOST_WORDS:
        last_cut = min(first + _MOST_WORDS, len(words) - _FEWEST_WORDS)
        cut = max(range(last_cut, first + _FEWEST_WORDS - 1, -1), key=merit)
        yield words[first].start(), words[cut - 1].end()
        first = cut
    yield words[first].start(), end
