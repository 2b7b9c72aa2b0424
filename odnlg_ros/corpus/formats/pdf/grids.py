"""Finds the tables that are drawn with rules, which alone show how far a merged cell reaches."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby

from odnlg_ros.corpus.formats.pdf.lines import Line
from odnlg_ros.corpus.formats.pdf.marks import Box
from odnlg_ros.corpus.formats.pdf.tables import MOST_LINES, Table, with_tables

_THIN = 3  # In points, like the rest.
_SLACK = 5


class _Rules:
    """Those that run one way: where each lies, and from where to where it runs."""

    def __init__(self, rules: Iterable[tuple[float, float, float]]) -> None:
        self._spans: defaultdict[int, list[tuple[float, float]]] = defaultdict(list)
        for place, start, end in rules:
            self._spans[round(place)].append((start - 1, end + 1))
        self.places = sorted(self._spans)

    def reaches(self, place: int, along: float) -> bool:
        return any(start <= along <= end for start, end in self._spans[place])

    def around(self, place: float, along: float) -> tuple[int, int] | None:
        index = bisect_left(self.places, place)
        sides = (reversed(self.places[:index]), self.places[index:])
        before, after = (next((p for p in side if self.reaches(p, along)), None) for side in sides)
        return None if before is None or after is None else (before, after)


def with_grids(lines: list[Line], paths: list[Box]) -> Iterator[Line | Table]:
    """The page's lines, with each table in the place of its own."""
    upright = _Rules((x, -top, -low) for x, low, end, top in paths if end - x < _THIN < top - low)
    level = _Rules((-top, x, end) for x, low, end, top in paths if top - low < _THIN < end - x)
    if min(len(upright.places), len(level.places)) < 3:
        yield from with_tables(lines)
        return
    boxed = [
        (line, [(_box(part, upright, level), part) for part in line.parts or [line]])
        for line in lines
    ]
    waiting: list[Line] = []
    for is_boxed, group in groupby(boxed, lambda pair: all(box for box, _ in pair[1])):
        own = list(group)
        cells: defaultdict[Box, list[Line]] = defaultdict(list)
        for box, part in (pair for _, parts in own for pair in parts):
            if is_boxed and box:
                cells[box].append(part)
        if _is_merged(table := _table(cells)):
            yield from with_tables(waiting)
            yield table
            waiting = []
        else:
            waiting += [line for line, _ in own]
    yield from with_tables(waiting)


def _box(part: Line, upright: _Rules, level: _Rules) -> Box | None:
    x, y = (part.left + part.right) / 2, part.y - 0.3 * part.size
    sides, ends = upright.around(x, y), level.around(y, x)
    if not sides or not ends or not sides[0] - _SLACK < part.left < part.right < sides[1] + _SLACK:
        return None
    corners = ((end, along) for end in ends for along in (sides[0] + _SLACK, sides[1] - _SLACK))
    return (*sides, *ends) if all(level.reaches(*corner) for corner in corners) else None


def _table(cells: dict[Box, list[Line]]) -> Table:
    lefts, tops = (_starts(box[side] for box in cells) for side in (0, 2))
    table: Table = [[[] for _ in lefts] for _ in tops]
    for (left, right, top, bottom), lines in cells.items():
        for row in table[bisect_left(tops, top - _SLACK) : bisect_left(tops, bottom - _SLACK)]:
            for column in range(
                bisect_left(lefts, left - _SLACK), bisect_left(lefts, right - _SLACK)
            ):
                row[column] = lines
    return table


def _starts(edges: Iterable[float]) -> list[float]:
    starts: list[float] = []
    for edge in sorted(edges):
        if not starts or edge > starts[-1] + _SLACK:
            starts.append(edge)
    return starts


def _is_merged(table: Table) -> bool:
    """Whether it has merged or empty cells. Otherwise its text shows its shape as well."""
    cells = [lines for row in table for lines in row]
    if len(table) < 2 or len(table[0]) < 2 or max(map(len, cells)) > MOST_LINES:
        return False
    # Rules may part the columns and not the rows.
    has_inner_rows = any(
        len(first) == len(last) > 1
        and first is not last
        and not any(line.text[0].islower() for line in (*first, *last))
        for first, *_, last in table
    )
    return not has_inner_rows and len({id(lines) for lines in cells if lines}) < len(cells)
