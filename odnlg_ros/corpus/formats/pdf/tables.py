"""Finds the tables on a PDF's page, from text that stands side by side in columns."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from odnlg_ros.corpus.columns import with_gaps
from odnlg_ros.corpus.formats.pdf.lines import Line
from odnlg_ros.corpus.tables import MOST_WORDS
from odnlg_ros.corpus.text import GAP

_MOST_LINES = 8  # In a cell. A column of the page has more.
_LONE_GAP = 1.5  # In type sizes.
_LEADING = 1.45  # The most, in type sizes, between the lines of a cell or paragraph.


@dataclass(eq=False)
class Block:
    """Lines set close under one another."""

    lines: list[Line]
    numbers: set[int] = field(default_factory=set)  # Of the page's lines that it draws on.

    @property
    def left(self) -> float:
        return min(line.left for line in self.lines)

    @property
    def right(self) -> float:
        return max(line.right for line in self.lines)

    @property
    def words(self) -> int:
        return sum(line.text.count(" ") + 1 for line in self.lines)


type Row = list[Block]
type Table = list[list[list[Line]]]  # Rows of cells of lines.


def with_tables(lines: list[Line]) -> Iterator[Line | Table]:
    """The page's lines, with each table in the place of its own."""
    runs: list[list[Row]] = []
    for row in _rows(lines):
        if len(row) > 1 and runs and _follows(runs[-1][-1], row):
            runs[-1].append(row)
        else:
            runs.append([row])
    done = 0
    for rows in filter(_is_table, runs):
        numbers = [number for row in rows for block in row for number in block.numbers]
        start, end = min(numbers), max(numbers) + 1
        if not any(_is_mid_sentence(lines, edge) for edge in (start, end)):
            yield from lines[done:start]
            yield _in_columns(rows)
            done = end
    yield from lines[done:]


def with_columns(line: Line) -> Line:
    """A line outside any table, with the gap kept between a lone label and its value."""
    gaps = [after.left - part.right for part, after in pairwise(line.parts)]
    if gaps and min(gaps) > _LONE_GAP * line.size and not (len(gaps) > 1 and _is_words(line)):
        is_figures = any(map(str.isdigit, line.parts[-1].text)) or line.parts[-1].text[0].isupper()
        if is_figures and not line.parts[0].text[0].islower():
            line.text = with_gaps(GAP.join(part.text for part in line.parts))
    return line


def extend_table(table: Table, more: Table) -> None:
    """With rows from the next page, where its headings may stand again."""
    for first, *rest in more:
        # A first column names its subject once, for all the rows that are about it.
        inherits = not first and len(table) > 1 and len(table[-1][0]) < 3
        row = [table[-1][0] if inherits else first, *rest]
        if not table or _texts(row) != _texts(table[0]):
            table.append(row)


def _texts(row: list[list[Line]]) -> list[str]:
    return [line.text for lines in row for line in lines]


def _rows(lines: list[Line]) -> list[Row]:
    """A table is drawn cell by cell, so a cell's lines come before those of the next."""
    rows: list[Row] = []
    # For each right edge, where the last parts of the lines that end at it begin.
    flush: dict[int, set[int]] = {}
    for line in lines:
        for edge in range(round(line.right) - 1, round(line.right) + 2):
            flush.setdefault(edge, set()).add(round((line.parts or [line])[-1].left))
    for number, line in enumerate(lines):
        # A justified line has wide gaps too, but between all its words.
        is_justified = len(flush[round(line.right)]) > 2 and _is_words(line)
        parts = () if is_justified else line.parts
        for place, part in enumerate(parts or [line]):
            row = rows[-1] if rows else []
            may_go_on = not parts or (place == 0 and (len(row) > 1 or part.text[0].islower()))
            if row and may_go_on and _is_under(row, part):
                row[-1].lines.append(part)
            elif row and (place > 0 or _is_beside(row[-1], part)):
                row.append(Block([part]))
            else:
                rows.append([Block([part])])
            rows[-1][-1].numbers.add(number)
    return rows


def _is_words(line: Line) -> bool:
    gaps = [after.left - part.right for part, after in pairwise(line.parts)]
    is_even = bool(gaps) and max(gaps) - min(gaps) < 0.2 * line.size
    is_figures = line.text[-1].isdigit() and not any(p.text[0].islower() for p in line.parts)
    return is_even and not is_figures and not any(" " in part.text for part in line.parts)


def _is_mid_sentence(lines: list[Line], number: int) -> bool:
    if not 0 < number < len(lines):
        return False
    line, after = lines[number - 1 : number + 1]
    is_close = 0 < after.y - line.y < _LEADING * line.size
    return is_close and after.text[0].islower() and not line.text.endswith((".", ":"))


def _is_under(row: Row, line: Line) -> bool:
    last = row[-1].lines[-1]
    return (
        0 < line.y - last.y < _LEADING * last.size
        and line.size == last.size
        and line.left < last.right
        and last.left < line.right
        and (len(row) == 1 or line.left > row[-2].right)
    )


def _is_beside(block: Block, line: Line) -> bool:
    top, bottom = block.lines[0].y - 2.5 * line.size, block.lines[-1].y + 0.8 * line.size
    return len(block.lines) <= _MOST_LINES and line.left > block.right and top < line.y < bottom


def _follows(above: Row, row: Row) -> bool:
    last = max((block.lines[-1] for block in above), key=lambda line: line.y)
    return len(above) > 1 and 0 < min(b.lines[0].y for b in row) - last.y < 4 * last.size


def _is_table(rows: list[Row]) -> bool:
    width = max(map(len, rows))
    full = [row for row in rows if len(row) == width]
    columns = list(zip(*full, strict=True))
    return (
        len(full) > 1
        and any(all(block.words <= MOST_WORDS for block in column) for column in columns)
        and all(max(b.right for b in a) < min(b.left for b in z) for a, z in pairwise(columns))
    )


def _in_columns(rows: list[Row]) -> Table:
    width = max(map(len, rows))
    columns = zip(*(row for row in rows if len(row) == width), strict=True)
    spans = [(min(b.left for b in column), max(b.right for b in column)) for column in columns]
    table: Table = []
    for row in rows:
        cells: list[list[Line]] = [[] for _ in spans]
        for block in row:
            overlaps = [min(right, block.right) - max(left, block.left) for left, right in spans]
            cells[overlaps.index(max(overlaps))] += block.lines
        table.append(cells)
    return table
