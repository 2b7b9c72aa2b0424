"""Finds the tables on a PDF's page, from text that stands side by side in columns."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from odnlg_ros.corpus.columns import with_gaps
from odnlg_ros.corpus.formats.pdf.lines import Line
from odnlg_ros.corpus.symbols import TICKS
from odnlg_ros.corpus.tables import MOST_WORDS
from odnlg_ros.corpus.text import GAP

MOST_LINES = 8  # In a cell. A column of the page has more.
_LONE_GAP = 1.5  # In type sizes.
_ROW_STEP = 2.5  # The most, in type sizes, down to a row that has a single cell.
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
    done = 0
    for rows in filter(_is_table, _runs(_rows(lines))):
        numbers = [number for row in rows for block in row for number in block.numbers]
        start, end = min(numbers), max(numbers) + 1
        if not any(_is_mid_sentence(lines, edge) for edge in (start, end)):
            yield from lines[done:start]
            yield _in_columns(rows)
            done = end
    yield from lines[done:]


def _runs(rows: list[Row]) -> list[list[Row]]:
    """Rows that stand close under one another."""
    runs: list[list[Row]] = []
    for row, after in pairwise([*rows, []]):
        run = runs[-1] if runs else []
        if run and len(run[0]) > 1 and _follows(run[-1], row) and _belongs(row, run, after):
            run.append(row)
        else:
            runs.append([row])
    return runs


def _belongs(row: Row, run: list[Row], after: Row) -> bool:
    """A lone cell does if it stands in a later column, or divides a table that has headings."""
    if len(row) > 1:
        return True
    block, top = row[0], run[0]
    if block.words > MOST_WORDS or block.lines[0].size != top[0].lines[0].size:
        return False
    under = [b for b in top if b.left < block.right and block.left < b.right]
    if len(under) == 1 and block.left > top[0].right:
        return _step(run[-1], row) < _ROW_STEP
    is_headed = all(line.is_bold for b in top for line in b.lines) and len(top) > 2
    goes_on = len(after) >= len(top) and _follows(row, after) and not after[-1].lines[0].is_bold
    return (is_headed and goes_on) or _is_straddled(run[-1], row)


def _is_straddled(above: Row, row: Row) -> bool:
    """Whether the last cell above is merged into this row, and so set halfway between the two."""
    label, value, line = above[0].lines[0], above[-1].lines[0], row[0].lines[0]
    is_single = all(len(block.lines) == 1 for block in (*above, *row)) and len(row) < len(above)
    return is_single and label.y + 0.3 * line.size < value.y < line.y + 0.1 * line.size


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
        inherits = inherits and table[-1][0] is not table[-1][1]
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
    is_prose = any(part.text[0].islower() for part in line.parts)
    return is_even and is_prose and not any(" " in part.text for part in line.parts)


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
    top, bottom = block.lines[0].y - 2.5 * line.size, block.lines[-1].y + 1.1 * line.size
    return len(block.lines) <= MOST_LINES and line.left > block.right and top < line.y < bottom


def _step(above: Row, row: Row) -> float:
    """Down from one row's last line to the next row, in type sizes."""
    last = (
        above[0].lines[-1]
        if _is_straddled(above, row)
        else max((block.lines[-1] for block in above), key=lambda line: line.y)
    )
    return (min(block.lines[0].y for block in row) - last.y) / max(last.size, 1)


def _follows(above: Row, row: Row) -> bool:
    return 0 < _step(above, row) < 4


def _is_table(rows: list[Row]) -> bool:
    width = max(map(len, rows))
    full = [row for row in rows if len(row) == width]
    columns = list(zip(*full, strict=True))
    return (
        width > 1
        and (len(full) > 1 or (len(rows) > 2 and full[0] is rows[0]) or _is_ticked(rows))
        and any(all(block.words <= MOST_WORDS for block in column) for column in columns)
        and all(max(b.right for b in a) < min(b.left for b in z) for a, z in pairwise(columns))
    )


def _is_ticked(rows: list[Row]) -> bool:
    return len(rows) > 1 and any(row[-1].lines[0].text in tuple(TICKS) for row in rows)


def _in_columns(rows: list[Row]) -> Table:
    width = max(map(len, rows))
    columns = zip(*(row for row in rows if len(row) == width), strict=True)
    spans = [(min(b.left for b in column), max(b.right for b in column)) for column in columns]
    table: Table = []
    for above, row in pairwise([[], *rows]):
        cells: list[list[Line]] = [[] for _ in spans]
        if above and _is_straddled(above, row) and table[-1][-1]:
            cells[-1] = table[-1][-1]
        for block in row:
            overlaps = [min(right, block.right) - max(left, block.left) for left, right in spans]
            cells[overlaps.index(max(overlaps))] += block.lines
        is_title = len(row) == 1 and row[0].lines[0].is_bold and not rows[-1][0].lines[0].is_bold
        table.append([row[0].lines] * width if is_title else cells)
    _widen_headings(table)
    return table


def _widen_headings(table: Table) -> None:
    """A heading over a second row of them, such as "Winter", is for its share of the columns."""
    top, second = table[:2]
    titles, count = [lines for lines in top[1:] if lines], len(top) - 1
    if not titles or len(titles) == count or count % len(titles) or not all(second[1:]):
        return
    share = count // len(titles)
    shares = [top[start : start + share] for start in range(1, len(top), share)]
    if all(map(any, shares)) and not any(map(str.isdigit, "".join(_texts(second)))):
        top[1:] = [lines for lines in titles for _ in range(share)]
