"""The headings that a place in a document stands under."""

from odnlg_ros.corpus.passage import Passage


class Outline:
    def __init__(self) -> None:
        self._open: list[Passage] = []
        self.headings: tuple[str, ...] = ()  # Outermost first.

    def enter(self, heading: Passage) -> None:
        self._open = [*(outer for outer in self._open if outer.level < heading.level), heading]
        self.headings = tuple(passage.text for passage in self._open)
