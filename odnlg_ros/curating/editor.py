"""Changing a corrections file cell by cell, so that all else in it stays as the curator left it."""

import io
import os
import shutil
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from odnlg_ros.curating.corrections import (
    Corrections,
    Entry,
    corrections_in,
    key_of,
    open_grid,
    read_bytes,
    tidy,
)
from odnlg_ros.curating.edits import Edit, place_id, version_of
from odnlg_ros.curating.grid import Cell, Grid
from odnlg_ros.curating.headings import ANSWER, BAN, QUESTION, SAY_AS, WORD
from odnlg_ros.errors import OdnlgError

HEADINGS = (QUESTION, ANSWER, BAN, WORD, SAY_AS)
type Cells = dict[Cell, str]


class ConflictError(OdnlgError):
    """The change would lose text that its maker has not seen. `overruling` makes it even so."""

    def __init__(self, message: str, overruling: Sequence[Edit] = ()) -> None:
        super().__init__(message)
        self.overruling = list(overruling)


class Editor:
    """Each change starts from the file as it is then, which a spreadsheet may have saved since."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def create(self) -> None:
        if not self.path.exists():
            self.write(new_file(self.path.name), None)

    def change(
        self, edits: Sequence[Edit], archive: Callable[[list[Entry]], None] = lambda _: None
    ) -> list[Edit]:
        """Makes all the edits or none, and returns those that would take them back.

        `archive` is given the entries that are removed or replaced, before the file loses them.
        """
        before = read_bytes(self.path) if self.path.exists() else None
        draft = _Draft(new_file(self.path.name) if before is None else before, self.path.name)
        for number, edit in enumerate(edits):
            try:
                draft.apply(edit.tidied())
            except ConflictError as error:
                if error.overruling:
                    error.overruling = [*edits[:number], *error.overruling, *edits[number + 1 :]]
                raise
        if draft.undoing:
            archive(draft.replaced)
            self.write(draft.data, before)
        return draft.undoing

    def write(self, data: bytes, expected: bytes | None) -> None:
        """In one step, and only if the file is still as expected; None expects no file."""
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


class _Draft:
    """The file in memory, while edits are made to it."""

    def __init__(self, data: bytes, name: str) -> None:
        self._name = name
        self.undoing: list[Edit] = []
        self.replaced: list[Entry] = []
        self._read(data)

    def apply(self, edit: Edit) -> None:
        old = self._seen(edit) if edit.version else self._unanswered(edit)
        if not edit.texts:
            assert old
            self._set(dict.fromkeys([*old.keys, *filter(None, [old.value_cell])], ""))
            self._note(old, None)
            return
        if not old and any(version_of(e) == edit.result() for e in self._found.of(edit.role)):
            return
        texts = list(edit.texts)
        if others := self._sharing(edit, old):
            if edit.role == BAN:
                return
            raise _taken(edit, others)
        if old:
            self._set(_changed_row(old, texts if edit.version else [*old.texts, *texts], edit))
        else:
            self._set(_new_row(self._grid, self._found, edit))
        new = _find(self._found.entries if edit.value else self._all(), edit.role, texts)
        if not new or new.value != tidy(edit.value or ""):
            raise OdnlgError(
                "that would not take effect: a later row has the same question or word, or the "
                "text would be read as a heading or a blank"
            )
        self._note(old, new)

    def _seen(self, edit: Edit) -> Entry:
        own = [entry for entry in self._all() if entry.role == edit.role]
        there = next((entry for entry in own if place_id(entry) == edit.place), None)
        if there and version_of(there) == edit.version:
            return there
        if not edit.texts:
            raise ConflictError("that row has changed meanwhile, and was left as it is")
        now = _find(own, edit.role, edit.texts)
        if not now:
            gone = Edit(edit.role, edit.texts, edit.value)
            raise ConflictError("that row has been removed or reworded meanwhile", [gone])
        raise ConflictError(
            f"that row has changed meanwhile, and now says: {now.typed}",
            [Edit(edit.role, edit.texts, edit.value, place_id(now), version_of(now))],
        )

    def _unanswered(self, edit: Edit) -> Entry | None:
        return _find(self._found.unanswered, edit.role, edit.texts)

    def _sharing(self, edit: Edit, old: Entry | None) -> list[Entry]:
        """The other rows that have a question or word which this edit brings in."""
        kept = _keys(edit.role, old.texts) if old and edit.version else set()
        new = _keys(edit.role, edit.texts) - kept
        return [
            e for e in self._found.of(edit.role) if e is not old and new & _keys(e.role, e.texts)
        ]

    def _note(self, old: Entry | None, new: Entry | None) -> None:
        if old and new:
            undo = replace(Edit.of(old), place=place_id(new), version=version_of(new))
        elif old:
            undo = replace(Edit.of(old), version="")
        elif new:
            undo = Edit.of(new, texts=())
        self.undoing.insert(0, undo)
        if old and old.typed:
            self.replaced.append(old)

    def _all(self) -> list[Entry]:
        return self._found.unanswered + self._found.entries

    def _set(self, cells: Cells) -> None:
        self._read(self._grid.edited(cells))

    def _read(self, data: bytes) -> None:
        self.data, self._grid = data, open_grid(data)
        self._found = corrections_in(self._grid, self._name)


def _taken(edit: Edit, others: list[Entry]) -> ConflictError:
    """Overruling it takes the shared wordings from those rows, and leaves them their others."""
    keys, role = _keys(edit.role, edit.texts), edit.role
    shrunk = [
        Edit.of(other, tuple(text for text in other.texts if key_of(role, text) not in keys))
        for other in others
    ]
    shared = next(text for text in others[-1].texts if key_of(role, text) in keys)
    return ConflictError(
        f"for “{shared}”, the robot already says: {others[-1].typed}", [*shrunk, edit]
    )


def _keys(role: str, texts: Sequence[str]) -> set[str]:
    return {key_of(role, text) for text in texts}


def _find(entries: list[Entry], role: str, texts: Sequence[str]) -> Entry | None:
    """The last that has any of the texts, since it overrules any other."""
    keys = _keys(role, texts)
    own = (entry for entry in reversed(entries) if entry.role == role)
    return next((entry for entry in own if keys & _keys(role, entry.texts)), None)


def _changed_row(entry: Entry, texts: list[str], edit: Edit) -> Cells:
    """Each text that stays keeps its cell, and new ones join the first."""
    kept = {cell: [text for text in old if text in texts] for cell, old in entry.keys.items()}
    known = {key_of(entry.role, text) for old in kept.values() for text in old}
    kept[entry.cell] += [text for text in texts if key_of(entry.role, text) not in known]
    cells = {cell: "\n".join(new) for cell, new in kept.items() if new != entry.keys[cell]}
    value = edit.value or ""
    return cells | ({entry.value_cell: value} if entry.value_cell and value != entry.typed else {})


def _new_row(grid: Grid, found: Corrections, edit: Edit) -> Cells:
    """Where it was, or else below all that a sheet holds, with any headings that it lacks."""
    texts = edit.by_heading()
    if cells := _former_cells(grid, found, edit):
        return cells
    lowest = {table.sheet: table for table in found.tables}.values()
    table = next((t for t in lowest if texts.keys() <= t.columns.keys()), next(iter(lowest)))
    sheet = grid.sheets[table.sheet]
    row = max([*sheet.rows, *(row for row, _ in sheet.merged_into)]) + 1
    free = max(max(cells) for cells in sheet.rows.values()) + 1
    for role, text in texts.items():
        if role in table.columns:
            column = table.columns[role][0]
        else:
            column, free = free, free + 1
            cells[Cell(table.sheet, table.heading_row, column)] = role
        cells[Cell(table.sheet, row, column)] = text
    return cells


def _former_cells(grid: Grid, found: Corrections, edit: Edit) -> Cells:
    """So that what is put back stands beside its notes again. Empty unless they are free."""
    if not (former := edit.cell()):
        return {}
    above = [t for t in found.tables if t.sheet == former.sheet and t.heading_row < former.row]
    texts = edit.by_heading()
    if not above or not texts.keys() <= above[-1].columns.keys():
        return {}
    sheet, columns = grid.sheets[former.sheet], above[-1].columns
    taken = {*sheet.rows.get(former.row, ()), *(c for r, c in sheet.merged_into if r == former.row)}
    if any(taken.intersection(columns[role]) for role in texts):
        return {}
    return {former._replace(column=columns[role][0]): text for role, text in texts.items()}


def new_file(name: str, entries: Sequence[Entry] = ()) -> bytes:
    """In the format that the name calls for."""
    if name.lower().endswith(".xlsx"):
        from openpyxl import Workbook

        book, out = Workbook(), io.BytesIO()
        book.worksheets[0].append(HEADINGS)
        book.save(out)
        blank = out.getvalue()
    else:
        blank = f"{','.join(HEADINGS)}\r\n".encode("utf-8-sig")
    cells = {
        Cell(0, row, HEADINGS.index(heading)): text
        for row, entry in enumerate(entries, 1)
        for heading, text in Edit.of(entry).by_heading().items()
    }
    return open_grid(blank).edited(cells) if cells else blank
