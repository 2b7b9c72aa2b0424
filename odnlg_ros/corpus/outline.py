"""The headings that a place in a document stands under."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from odnlg_ros.corpus.passage import PANEL, Passage
from odnlg_ros.corpus.scene import CorpusSentence


@dataclass(slots=True)
class Paragraph:
    sentences: list[CorpusSentence]
    heading: str | None
    outline: tuple[str, ...]
    is_in_panel: bool = False


class Outline:
    def __init__(self) -> None:
        self._open: list[Passage] = []
        self.headings: tuple[str, ...] = ()  # Outermost first.

    @property
    def is_in_panel(self) -> bool:
        return bool(self._open) and self._open[-1].level >= PANEL

    def enter(self, heading: Passage) -> None:
        self._open = [*(outer for outer in self._open if outer.level < heading.level), heading]
        self.headings = tuple(passage.text for passage in self._open)


def with_outer_headings(passages: list[Passage]) -> Iterator[Passage]:
    """After a box with a title of its own, repeat the heading that the text returns to."""
    opened: list[Passage] = []
    closed = None
    for passage in passages:
        if passage.is_heading:
            opened = [*(outer for outer in opened if outer.level < passage.level), passage]
        elif closed is not None:
            opened = [outer for outer in opened if outer.level < closed]
            yield from (replace(outer, pieces=[*outer.pieces]) for outer in opened[-1:])
        closed = None if passage.is_heading else passage.closes
        yield passage
