"""Spreadsheet files as cells of text, whatever their format."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol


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


class Grid(Protocol):
    """Made from a file's bytes. Its errors leave naming the file to the caller."""

    sheets: list[Sheet]
    doubts: list[str]  # About the file as a whole.

    def edited(self, cells: dict[Cell, str]) -> bytes:
        """The file with these cells set, as text, and all else as it was."""


type CountHeadings = Callable[[list[str]], int]
