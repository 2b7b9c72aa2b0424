"""Splits an overlong scene where its subject changes."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate

from odnlg_ros.corpus.conventions import Conventions, conventions_of
from odnlg_ros.corpus.scene import CorpusSentence
from odnlg_ros.corpus.settings import SceneSettings
from odnlg_ros.corpus.text import bare, first_word

_WORD = re.compile(r"[^\W\d_]{3,}")
_STEM_LETTERS = 6
_WINDOW = 4  # Sentences compared on each side of a cut.
_LEAST_SHARE = 0.2  # Of the maximum, for each part.


def split_by_subject(
    sentences: Sequence[CorpusSentence], settings: SceneSettings
) -> Iterator[Sequence[CorpusSentence]]:
    """Parts within the maximum words and duration, unless one sentence alone is over them."""
    words = [0, *accumulate(sentence.text.count(" ") + 1 for sentence in sentences)]
    count = len(sentences)

    def fullness(start: int, end: int) -> float:
        duration_s = (sentences[end - 1].source.end_s or 0) - (sentences[start].source.start_s or 0)
        return max(
            (words[end] - words[start]) / settings.max_words, duration_s / settings.max_duration_s
        )

    start = 0
    ties = _ties(sentences, conventions_of(settings.language)) if fullness(0, count) > 1 else []
    while start < count - 1 and fullness(start, count) > 1:
        last = start + 1
        while last < count - 1 and fullness(start, last + 1) <= 1:
            last += 1
        cuts = [
            cut
            for cut in range(last, start, -1)
            if min(fullness(start, cut), fullness(cut, count)) >= _LEAST_SHARE
        ]
        cut = min(cuts, key=ties.__getitem__, default=last)
        yield sentences[start:cut]
        start = cut
    yield sentences[start:]


def _ties(sentences: Sequence[CorpusSentence], language: Conventions) -> list[float]:
    """How firmly each sentence is tied to those before it, mostly by the rare words they share."""
    stems = [
        {
            w[:_STEM_LETTERS].removesuffix("s")
            for w in _WORD.findall(s.text.lower())
            if w not in language.openers
        }
        for s in sentences
    ]
    counts = Counter(stem for sentence in stems for stem in sentence)
    rarity = {stem: math.log(1 + len(stems) / count) for stem, count in counts.items()}
    ties = [0.0]
    for cut in range(1, len(sentences)):
        before = set().union(*stems[max(0, cut - _WINDOW) : cut])
        after = set().union(*stems[cut : cut + _WINDOW])
        # fsum gives the same total in any order, and a set's order changes from run to run.
        shared = math.fsum(rarity[stem] for stem in before & after)
        ties.append(
            shared / math.sqrt((len(before) + 5) * (len(after) + 5))
            + 0.15 * (bare(first_word(sentences[cut].text)) in language.pronouns)
            + 0.3 * sentences[cut - 1].text.endswith(("?", ":"))
        )
    return ties
