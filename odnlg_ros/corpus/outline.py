"""The headings that a place in a document stands under."""

from dataclasses import dataclass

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
