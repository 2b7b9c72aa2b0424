"""Spreadsheet files as cells of text, whatever their format."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

STRUCK = "is struck through"  # The one reason for not speaking a cell that is no accident.


class Cell(NamedTuple):
    """Counted from 0."""

    sheet: int
    row: int
    column: int


@dataclass
class Sheet:
    name: str  # Empty in a CSV file.
    rows: dict[int, dict[int, str]]  # Only the cells that hold something, in order.
    merged_into: dict[tuple[int, int], int] = field(default_factory=dict)  # The top cell's row.
    unspeakable: dict[tuple[int, int], str] = field(default_factory=dict)  # Why, for each.
    # For a cell that unquoted commas have split: its whole text, and the columns that it took.
    rejoined: dict[tuple[int, int], tuple[str, range]] = field(default_factory=dict)


class Grid(Protocol):
    """Made from a file's bytes. Its errors leave naming the file to the caller."""

    sheets: list[Sheet]
    doubts: list[str]  # About the file as a whole.
    text: str  # Of a CSV file, with "\n" for every line break; empty for a workbook.
    lines: list[list[str]]  # The lines of that text that make each row.
    widths: list[int]  # How many cells each of those rows has.

    def edited(self, cells: dict[Cell, str]) -> bytes:
        """The file with these cells set, as text, and all else as it was."""


type CountHeadings = Callable[[list[str]], int]
