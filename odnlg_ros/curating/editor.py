"""Changing a corrections file cell by cell, so that all else in it stays as the curator left it."""

import io
import os
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

from odnlg_ros.curating.corrections import (
    MAX_CELL_CHARACTERS,
    PARTNERS,
    Corrections,
    Entry,
    corrections_in,
    key_of,
    open_grid,
    read_bytes,
    tidy,
)
from odnlg_ros.curating.grid import Cell, Grid
from odnlg_ros.curating.headings import ANSWER, BAN, QUESTION, SAY_AS, WORD
from odnlg_ros.errors import OdnlgError

HEADINGS = (QUESTION, ANSWER, BAN, WORD, SAY_AS)
type Cells = dict[Cell, str]


class Editor:
    """Each change starts from the file as it is then, which a spreadsheet may have saved since."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._last: tuple[bytes, bytes] | None = None  # The file before and after.

    def create(self) -> None:
        if not self.path.exists():
            self._write(_blank(self.path), None)

    def put(
        self, role: str, texts: Sequence[str], value: str = "", was: Sequence[str] = ()
    ) -> None:
        """Add questions with their answer, a word with how to say it, or a banned passage.

        A row that already has the first of `texts` gains the others and the new value. `was`
        names a row to replace: its texts and then its value, which must be unchanged.
        """
        texts, value = [text for text in map(tidy, texts) if text], tidy(value)
        texts = list({key_of(role, text): text for text in texts}.values())
        partner = PARTNERS[role]
        if not texts or not key_of(role, texts[0]) or (partner and not value):
            raise OdnlgError(f"fill in {role} and {partner}" if partner else "the passage is empty")
        if max(len(value), len("\n".join(texts))) > MAX_CELL_CHARACTERS:
            raise OdnlgError(f"the text is over the limit of {MAX_CELL_CHARACTERS:,} characters")

        def cells(grid: Grid, found: Corrections) -> Cells:
            entry = _find(found.unanswered + found.entries, role, (was or texts)[0])
            if was and (not entry or [*entry.texts, entry.value] != list(was)):
                raise OdnlgError("that row has changed meanwhile; reload the page")
            if entry:
                return _changed_row(entry, texts if was else [*entry.texts, *texts], value)
            new = {role: "\n".join(texts)} | ({partner: value} if partner else {})
            return _new_row(grid, found, new)

        def has_worked(found: Corrections) -> bool:
            entry = _find(found.entries, role, texts[0])
            return entry is not None and entry.value == value

        self._change(cells, has_worked)

    def remove(self, role: str, text: str) -> None:
        """Empties the entry's own cells, and leaves the rest of its row, such as notes."""

        def cells(_: Grid, found: Corrections) -> Cells:
            entry = _find(found.entries, role, text)
            if not entry:
                raise OdnlgError("that row has changed meanwhile; reload the page")
            return dict.fromkeys([*entry.keys, *filter(None, [entry.value_cell])], "")

        self._change(cells, lambda _: True)

    def undo(self) -> None:
        if not self._last:
            raise OdnlgError("there is nothing to undo")
        self._write(*self._last)
        self._last = None

    def _change(
        self, cells: Callable[[Grid, Corrections], Cells], has_worked: Callable[[Corrections], bool]
    ) -> None:
        self.create()
        before = read_bytes(self.path)
        grid = open_grid(before)
        after = grid.edited(cells(grid, corrections_in(grid, self.path.name)))
        if not has_worked(corrections_in(open_grid(after), self.path.name)):
            raise OdnlgError(
                "that would not take effect: a later row has the same question or word, or the "
                "text would be read as a heading or a blank"
            )
        self._write(after, before)
        self._last = before, after

    def _write(self, data: bytes, expected: bytes | None) -> None:
        path = self.path.resolve()  # A link stays a link.
        # Excel and LibreOffice mark an open file so, and their next save would undo this one.
        for mark in (f"~${path.name}", f".~lock.{path.name}#"):
            if path.with_name(mark).exists():
                raise OdnlgError(
                    f"{path.name} is open in a spreadsheet program: close it there, or if it is "
                    f"not, delete {path.with_name(mark)}"
                )
        if expected is not None and not os.access(path, os.W_OK):
            raise OdnlgError(f"{path} is read-only")
        draft = path.with_name(f".{path.name}.{os.getpid()}.new")
        try:
            with draft.open("wb") as file:
                if expected is not None:
                    shutil.copymode(path, draft)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if (path.read_bytes() if path.exists() else None) != expected:
                raise OdnlgError(f"{path.name} has changed meanwhile, and was left as it is")
            draft.replace(path)
        except OSError as error:
            raise OdnlgError(f"{path} cannot be written: {error.strerror}") from None
        finally:
            draft.unlink(missing_ok=True)


def _find(entries: list[Entry], role: str, text: str) -> Entry | None:
    """The last, since it overrules any other."""
    key = key_of(role, text)
    own = (entry for entry in reversed(entries) if entry.role == role)
    return next((entry for entry in own if any(key_of(role, t) == key for t in entry.texts)), None)


def _changed_row(entry: Entry, texts: list[str], value: str) -> Cells:
    """Each text that stays keeps its cell, and new ones join the first."""
    kept = {cell: [text for text in old if text in texts] for cell, old in entry.keys.items()}
    known = {key_of(entry.role, text) for old in kept.values() for text in old}
    kept[next(iter(kept))] += [text for text in texts if key_of(entry.role, text) not in known]
    cells = {cell: "\n".join(new) for cell, new in kept.items() if new != entry.keys[cell]}
    return cells | ({entry.value_cell: value} if entry.value_cell and value != entry.value else {})


def _new_row(grid: Grid, found: Corrections, texts: dict[str, str]) -> Cells:
    """Below all that a sheet holds, with any headings that it lacks to the right of all."""
    lowest = {table.sheet: table for table in found.tables}.values()
    table = next((t for t in lowest if texts.keys() <= t.columns.keys()), next(iter(lowest)))
    sheet = grid.sheets[table.sheet]
    row = max([*sheet.rows, *(row for row, _ in sheet.merged_into)]) + 1
    free = max(max(cells) for cells in sheet.rows.values()) + 1
    cells = {}
    for role, text in texts.items():
        if role in table.columns:
            column = table.columns[role][0]
        else:
            column, free = free, free + 1
            cells[Cell(table.sheet, table.heading_row, column)] = role
        cells[Cell(table.sheet, row, column)] = text
    return cells


def _blank(path: Path) -> bytes:
    if path.suffix.lower() != ".xlsx":
        return f"{','.join(HEADINGS)}\r\n".encode("utf-8-sig")
    from openpyxl import Workbook

    book, out = Workbook(), io.BytesIO()
    book.worksheets[0].append(HEADINGS)
    book.save(out)
    return out.getvalue()
