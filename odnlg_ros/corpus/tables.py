"""Words a table's rows, which mean little without their column headings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from odnlg_ros.corpus.passage import Passage, Piece
from odnlg_ros.corpus.text import has_full_stop

MOST_WORDS = 12  # In a cell that holds a value, as against prose.
_MOST_COLUMNS = 64  # That a cell may span, or be carried down in.
_NUMBER = re.compile(r"\b(?![12]\d{3}\b)\d")  # A year may head a column.


@dataclass(eq=False)
class Cell:
    passages: list[Passage] = field(default_factory=list)
    rows: int = 1
    columns: int = 1
    is_marked: bool = False  # As a heading.

    @cached_property
    def text(self) -> str:
        return ", ".join(passage.text for passage in self.passages)

    @property
    def stands_out(self) -> bool:
        return self.is_marked or all(passage.is_heading for passage in self.passages)

    @cached_property
    def is_value(self) -> bool:
        """A title with lines under it is a label, laid out in a table for printing."""
        text = self.text
        is_label = bool(self.passages) and self.passages[0].is_heading and not self.stands_out
        return not is_label and text.count(" ") < (3 if has_full_stop(text) else MOST_WORDS)


def span(attribute: str | None) -> int:
    """How many rows or columns a cell covers, by what its markup says."""
    return max(1, int(attribute[:6])) if attribute and attribute.isdecimal() else 1


def table_passages(rows: list[list[Cell]]) -> Iterator[Passage]:
    """A row of values reads "Planet: Mars; Moons: 2". A table of prose reads cell by cell."""
    names: list[str] = []
    may_head = True
    for number, (own, row) in enumerate(zip(rows, _unmerged(rows), strict=True)):
        filled = list(dict.fromkeys(cell for cell in row if cell.passages))
        is_values = len(filled) > 1 and all(cell.is_value for cell in filled)
        if is_values and may_head and number + 1 < len(rows) and _heads(row, not names):
            # Under a heading that spans columns, a second row tells them apart.
            may_head = any(cell.columns > 1 for cell in own)
            above = names if len(names) == len(row) else [""] * len(row)
            names = [
                name if name == cell.text else f"{name} {cell.text}".strip()
                for name, cell in zip(above, row, strict=True)
            ]
            continue
        passages = [passage for cell in own for passage in cell.passages]
        may_head &= len(filled) < 2  # A title may stand above the headings.
        if is_values and passages:
            yield Passage([Piece(_worded(row, names), passages[0].pieces[0].source)])
        else:
            yield from passages


def _unmerged(rows: list[list[Cell]]) -> Iterator[list[Cell]]:
    """Each row with a merged cell in every place that it covers."""
    hanging: dict[int, tuple[Cell, int]] = {}  # By column, with the row that it ends before.
    for number, cells in enumerate(rows):
        places = {column: cell for column, (cell, end) in hanging.items() if end > number}
        column = 0
        for cell in cells:
            while column in places:
                column += 1
            for place in range(column, max(column + 1, min(column + cell.columns, _MOST_COLUMNS))):
                places[place] = cell
                if cell.rows > 1 and place < _MOST_COLUMNS:
                    hanging[place] = cell, number + cell.rows
        yield [places[column] for column in sorted(places)]


def _heads(row: list[Cell], is_first: bool) -> bool:
    if all(cell.stands_out for cell in row):
        return True
    # Two plain columns are more often names and their values.
    return is_first and len(row) > 2 and not any(_NUMBER.search(cell.text) for cell in row)


def _worded(row: list[Cell], names: list[str]) -> str:
    if len(names) == len(row):
        named: dict[Cell, list[str]] = {}
        for name, cell in zip(names, row, strict=True):
            if cell.passages:
                named.setdefault(cell, []).append(name)
        pairs = ((", ".join(dict.fromkeys(own)), cell.text) for cell, own in named.items())
        text = "; ".join(f"{name}: {value}" if name else value for name, value in pairs)
    else:
        first, *rest = (cell.text for cell in dict.fromkeys(row) if cell.passages)
        text = f"{first.rstrip(':')}: {'; '.join(rest)}"
    return text if has_full_stop(text) else f"{text}."
