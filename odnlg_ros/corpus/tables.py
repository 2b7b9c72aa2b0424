"""Words a table's rows, which mean little without their column headings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress, pairwise

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.passage import Passage, Piece
from odnlg_ros.corpus.scene import Field, Structure
from odnlg_ros.corpus.symbols import CROSSES, TICKS
from odnlg_ros.corpus.table_headings import heads_columns, is_figure
from odnlg_ros.corpus.text import has_full_stop, with_full_stop

MOST_WORDS = 12  # In a cell that holds a value, as against prose.
_MOST_WORDS_LABELLED = 30  # In a cell that is said in one sentence with its row's label.
_MOST_COLUMNS = 64  # That a cell may span, or be carried down in.
_SAMPLED_ROWS = 12
_MARK = re.compile(rf"([{TICKS}{CROSSES}☒])\ufe0f? ?(.*)")
_DASHES = frozenset("-–—")
_DITTO = frozenset('"”〃„')
_SIGNS = {*TICKS, *CROSSES, *"☒•●", *_DASHES, *_DITTO}


@dataclass(eq=False)
class Cell:
    passages: list[Passage] = field(default_factory=list)
    rows: int = 1
    columns: int = 1
    is_marked: bool = False  # As a heading.

    @cached_property
    def text(self) -> str:
        if len(self.passages) == 1:
            return self.passages[0].text
        lines = [passage.text for passage in self.passages]
        ends = (
            " " if line.endswith((",", ":", ";", ".")) or after.startswith("(") else ", "
            for line, after in pairwise(lines)
        )
        return "".join(line + end for line, end in zip(lines, [*ends, ""], strict=False))

    @property
    def stands_out(self) -> bool:
        return self.is_marked or all(passage.is_heading for passage in self.passages)

    @property
    def is_titled(self) -> bool:
        """A title with lines under it is an object's label, laid out in a table for printing."""
        return bool(self.passages) and self.passages[0].is_heading and not self.stands_out

    @cached_property
    def is_value(self) -> bool:
        most = 3 if has_full_stop(self.text) else MOST_WORDS
        return not self.is_titled and self.text.count(" ") < most

    @property
    def is_brief(self) -> bool:
        is_plain = not any(passage.is_item or passage.structure for passage in self.passages)
        return is_plain and not self.is_titled and self.text.count(" ") < _MOST_WORDS_LABELLED


def span(attribute: str | None) -> int:
    """How many rows or columns a cell covers, by what its markup says."""
    return max(1, int(attribute[:6])) if attribute and attribute.isdecimal() else 1


def table_passages(
    rows: list[list[Cell]], language: Conventions, caption: str = "", *, may_head: bool = True
) -> Iterator[Passage]:
    """A row of values reads "Planet: Mars; Moons: 2". A table of prose reads cell by cell."""
    rows = [line for row in rows for line in _line_by_line(row, language)]
    grid = list(_unmerged(rows))
    _spell_marks(grid, language)
    are_full = [len(_filled(row)) > 1 for row in grid]
    names: list[str] = []
    heading_row: list[str] = []
    section = ""
    for number, (own, row) in enumerate(zip(rows, grid, strict=True)):
        filled, texts = _filled(row), [cell.text for cell in row]
        near = slice(number + 1, number + 6)
        below = list(compress(grid[near], are_full[near]))
        if texts == heading_row or not any(cell.passages for cell in own):
            continue
        if below and _is_section(row, below[0]):
            # A title may stand above the headings, and others may divide the rows.
            if may_head and not caption and are_full[number + 1] and not names:
                is_title = _heads(below[0], below[1:], True, language)
                caption, section = (filled[0].text, "") if is_title else ("", filled[0].text)
            else:
                section = filled[0].text
            continue
        is_new_part = not may_head and bool(names) and all(cell.is_marked for cell in row)
        if (may_head or is_new_part) and below and _heads(row, below, not names, language):
            above = names if len(names) == len(row) and may_head else [""] * len(row)
            names = [
                name if name == text else f"{name} {text}".strip().rstrip(":")
                for name, text in zip(above, texts, strict=True)
            ]
            # Under a heading that spans columns, a second row tells them apart.
            may_head, heading_row = any(cell.columns > 1 for cell in own), texts
            continue
        may_head &= len(filled) < 2
        lead_in = ", ".join(part.rstrip(":.") for part in (caption, section) if part)
        yield from _row_passages(own, row, names, lead_in, language)


def _line_by_line(row: list[Cell], language: Conventions) -> list[list[Cell]]:
    """A row may hold all the days in one cell, and all their hours beside them in another."""
    counts = {len(cell.passages) for cell in row}
    if len(row) < 2 or len(counts) > 1 or max(counts) < 2 or any(cell.rows > 1 for cell in row):
        return [row]
    first, *_, last = ([is_figure(p.text, language) for p in cell.passages] for cell in row)
    is_listed = all(last) and not any(first) and not row[0].is_titled
    if not is_listed or any(p.text[0] == "(" or p.text[0].islower() for p in row[0].passages):
        return [row]
    lines = zip(
        *([Cell([line], columns=c.columns) for line in c.passages] for c in row), strict=True
    )
    return list(map(list, lines))


def _filled(row: list[Cell]) -> list[Cell]:
    return list(dict.fromkeys(cell for cell in row if cell.passages))


def _is_section(row: list[Cell], below: list[Cell]) -> bool:
    cell, *others = _filled(row)
    is_wide = cell.columns > 1 or len(row) < len(below) or (cell.stands_out and cell is row[0])
    return not others and is_wide and cell.is_value and not has_full_stop(cell.text)


def _heads(row: list[Cell], below: list[list[Cell]], is_first: bool, language: Conventions) -> bool:
    stands_out = all(cell.stands_out for cell in row)
    if not all(cell.is_value for cell in row) or not (stands_out or is_first or not row[0].text):
        return row[0].rows > 1 and not is_first and all(cell.is_value for cell in row)
    texts = [[cell.text for cell in cells] for cells in (row, *below) if len(cells) >= len(row)]
    return len(set(row)) > 1 and heads_columns(texts[0], texts[1:], stands_out, language)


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


def _spell_marks(grid: list[list[Cell]], language: Conventions) -> None:
    """Put words for ticks, crosses and ditto marks. A dash or an "x" means no only among ticks."""
    yes, no = language.words["tick"], language.words["cross"]
    texts = {cell.text for row in grid for cell in row}
    openings = {text[:1] for text in texts}
    if (
        openings.isdisjoint(_SIGNS)
        and not {yes[0], no[0]} <= texts
        and not any(map(language.patterns["ditto"].fullmatch, texts))
    ):
        return
    has_ticks = not openings.isdisjoint(TICKS + "•●")
    ticks = TICKS if has_ticks or "☐" not in openings else "☒"
    words = {"•": yes, "●": yes} | ({yes[0]: yes, no[0]: no} if {yes[0], no[0]} <= texts else {})
    ticked = [[cell.text[:1] in tuple(TICKS + "•●") for cell in row] for row in grid]
    columns = {column for row in ticked for column, is_ticked in enumerate(row) if is_ticked}
    for above, row, own in zip([[], *grid], grid, ticked, strict=False):
        for column, cell in enumerate(row):
            text = cell.text
            is_among_ticks = column and (column in columns or any(own))
            if mark := _MARK.fullmatch(text):
                cell.text = _spelled(yes if mark[1] in ticks else no, mark[2], column)
            elif column and text in words:
                cell.text = words[text]
            elif (has_ticks and column and text in ("x", "X", "×", "○")) or (
                is_among_ticks and text in _DASHES and not _has_figures(grid, column)
            ):
                cell.text = no
            elif text in _DASHES:
                cell.passages, cell.text = [], ""
            elif column < len(above) and (
                text in _DITTO or language.patterns["ditto"].fullmatch(text)
            ):
                cell.text = above[column].text


def _has_figures(grid: list[list[Cell]], column: int) -> bool:
    """Whether a column gives hours or prices, so that a dash in it is only a blank."""
    texts = [row[column].text for row in grid[1:_SAMPLED_ROWS] if column < len(row)]
    return 2 * sum(any(map(str.isdigit, text)) for text in texts) >= len(texts)


def _spelled(word: str, rest: str, column: int) -> str:
    if rest.lower().partition(" ")[0].strip(",.") == word.lower():
        return rest
    if rest[:1].isalnum():
        return f"{word}, {rest}" if column else f"{rest}: {word}"
    return f"{word} {rest}".strip()


def _row_passages(
    own: list[Cell], row: list[Cell], names: list[str], lead_in: str, language: Conventions
) -> Iterator[Passage]:
    filled = _filled(row)
    first = filled[0]
    labels = _labels(row, names, language)
    is_labelled = _is_labelled(filled, labels[first], language)
    if not any(labels.values()) and (not is_labelled or any(c.is_titled for c in filled)):
        yield from (passage for cell in own for passage in _closed(cell))
        return
    if all(passage.is_link for cell in filled for passage in cell.passages):
        return
    brief = [cell for cell in filled if cell.is_value or (is_labelled and cell.is_brief)]
    source = next(cell for cell in own if cell.passages).passages[0].pieces[0].source
    if len(brief) > 1 or (brief and not is_labelled):
        for fields in _fields(brief, labels, language):
            structure = Structure(
                "row" if len(fields) > 1 else "field", fields, lead_in=lead_in or None
            )
            yield Passage([Piece(_worded(fields), source)], structure=structure)
    for cell in filled:
        if cell not in brief:
            label = (lead_in, first.text if is_labelled else "", labels[cell])
            yield from _introduced(cell, ", ".join(part.rstrip(":") for part in label if part))


def _labels(row: list[Cell], names: list[str], language: Conventions) -> dict[Cell, str]:
    """The headings over each filled cell."""
    filled = _filled(row)
    first, last = filled[0], filled[-1]
    named: dict[Cell, dict[str, None]] = {cell: {} for cell in filled}
    for name, cell in zip(names, row, strict=False):
        if cell.passages and name:
            named[cell][name] = None
    labels = {cell: ", ".join(own_names) for cell, own_names in named.items()}
    if names and first.columns >= len(names) > 1:  # A note across the whole table.
        labels[first] = ""
    # So is one across all but the row's name. But "Closed" under five weekdays holds only for them.
    is_across = len(filled) == 2 and last.columns >= len(names) - 1 > 2
    if is_across and not is_figure(last.text, language):
        labels[last] = ""
    return labels


def _closed(cell: Cell) -> list[Passage]:
    """A cell's title is not that of the text after it."""
    if cell.is_titled:
        cell.passages[-1].closes = cell.passages[0].level
    return cell.passages


def _is_labelled(cells: list[Cell], column: str, language: Conventions) -> bool:
    """Whether the first cell says what the others are about."""
    first, *others = cells
    if not others or all(": " in cell.text for cell in cells):
        return False
    # A show's name may be a question or a cry.
    is_name = bool(column) and first.is_brief and first.text.endswith(("?", "!"))
    if is_name and any(is_figure(cell.text, language) for cell in others):
        return True
    return first.is_value and not first.text.endswith("?")


def _introduced(cell: Cell, label: str) -> Iterator[Passage]:
    """A cell of prose or a list, as a list with its label for a lead-in."""
    if label and not cell.is_titled:
        yield Passage([Piece(f"{label}:", cell.passages[0].pieces[0].source)])
        yield from (replace(p, is_item=True, indent=p.indent + 1) for p in cell.passages)
    else:
        yield from cell.passages


def _fields(
    cells: list[Cell], labels: dict[Cell, str], language: Conventions
) -> list[tuple[Field, ...]]:
    """The fields of each statement that a row makes."""
    if all(language.patterns["do_or_not"].fullmatch(labels[cell]) for cell in cells):
        return [(Field(labels[cell], cell.text),) for cell in cells]  # Two lists, side by side.
    if any(labels.values()):
        return [tuple(Field(labels[cell], cell.text) for cell in cells)]

    def is_label(cell: Cell) -> bool:
        is_named = language.patterns["label"].fullmatch(cell.text)
        return bool(cell.stands_out or cell.text.endswith(":") or is_named)

    lefts, rights = cells[::2], cells[1::2]
    are_pairs = len(lefts) == len(rights) and (
        (all(map(is_label, lefts)) and not any(map(is_label, rights)))
        or all(
            is_figure(right.text, language) and not is_figure(left.text, language)
            for left, right in zip(lefts, rights, strict=True)
        )
    )
    if are_pairs:
        return [(Field(a.text.rstrip(": "), b.text),) for a, b in zip(lefts, rights, strict=True)]
    values = [cell.text for cell in cells[1:]]
    value = values[0] if len(set(values)) == 1 else "; ".join(values)
    return [(Field(cells[0].text.rstrip(": "), value),)]


def _worded(fields: tuple[Field, ...]) -> str:
    parts = [f"{one.label}: {one.value}" if one.label else one.value for one in fields]
    inner = (re.sub(r"(?<=[^\W\d]{4})\.$", "", part) for part in parts[:-1])
    return with_full_stop("; ".join([*inner, parts[-1]]))
