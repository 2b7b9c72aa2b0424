"""Passages, which every format is read into, and their sentences."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import accumulate

from odnlg_ros.corpus.boundaries import sentence_spans
from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.run_ons import is_run_on, speakable_spans
from odnlg_ros.corpus.scene import CorpusSentence, Structure
from odnlg_ros.corpus.text import with_full_stop
from odnlg_ros.source import Source

_MOST_ROW_WORDS = 100
UNRANKED = 10  # The level of a heading that only looks like one.
PANEL = 20  # The level of a tab's or folded panel's label, and what it adds to those inside it.


@dataclass(frozen=True, slots=True)
class Piece:
    """Tidied text from one place: a cue or a line."""

    text: str
    source: Source


@dataclass(slots=True)
class Passage:
    """Text that no sentence runs out of: a paragraph, a heading or a speaker's turn."""

    pieces: list[Piece] = field(default_factory=list)
    speaker: str | None = None
    is_heading: bool = False
    level: float = UNRANKED  # A heading stands under those of a lower level.
    opens_block: bool = False  # A blank line or the edge of a box stands before it.
    closes: float | None = None  # It ends a box, and with it the headings of this level or below.
    is_item: bool = False  # Of a list.
    indent: float = 0  # In any unit, since only neighbours are compared.
    is_link: bool = False  # Read only where a label or lead-in shows that it is no menu.
    structure: Structure | None = None

    @property
    def text(self) -> str:
        pieces = self.pieces
        return pieces[0].text if len(pieces) == 1 else " ".join([piece.text for piece in pieces])

    def until(self, offset: int) -> Passage:
        """The part before an offset in its text."""
        pieces = []
        for piece in self.pieces:
            if offset > 0:
                pieces.append(replace(piece, text=piece.text[:offset].rstrip()))
            offset -= len(piece.text) + 1
        return replace(self, pieces=pieces)


def sentences_of(passage: Passage, language: Conventions) -> Iterator[CorpusSentence]:
    pieces, text = passage.pieces, passage.text
    structure = passage.structure
    # A row's later cells would lose their subject if a full stop in one ended it.
    if structure and structure.kind != "item" and text.count(" ") < _MOST_ROW_WORDS:
        yield CorpusSentence(text, pieces[0].source, passage.speaker, structure)
        return
    offsets = [0, *accumulate(len(piece.text) + 1 for piece in pieces)]

    def sentence(words: str, start: int, end: int) -> CorpusSentence:
        covered = pieces[bisect_right(offsets, start) - 1 : bisect_right(offsets, end - 1)]
        source = covered[0].source
        if len(covered) > 1 and source.end_s is not None:
            source = replace(source, end_s=max(piece.source.end_s or 0 for piece in covered))
        return CorpusSentence(words, source, passage.speaker, None if start else structure)

    def pause_s(offset: int) -> float | None:
        index = bisect_right(offsets, offset) - 1
        if offsets[index] != offset or pieces[index].source.start_s is None:
            return None
        return (pieces[index].source.start_s or 0) - (pieces[index - 1].source.end_s or 0)

    for start, end in sentence_spans(text, language):
        words = text[start:end]
        if is_run_on(words):
            for first, last in speakable_spans(text, start, end, pause_s, language):
                yield sentence(_as_sentence(text[first:last]), first, last)
        elif any(map(str.isalnum, words)):
            is_bare = (
                pieces[0].source.start_s is not None and words[0].islower() and words[-1].isalnum()
            )
            yield sentence(_as_sentence(words) if is_bare else words, start, end)


def _as_sentence(words: str) -> str:
    if words.partition(" ")[0].islower():
        words = words[0].upper() + words[1:]
    return with_full_stop(words)
