"""What a corrections file says: approved answers, banned passages and pronunciations."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from odnlg_ros.curating.grid import STRUCK, Cell, Grid, Sheet
from odnlg_ros.curating.headings import (
    ANSWER,
    BAN,
    QUESTION,
    SAY_AS,
    WORD,
    count_headings,
    read_headings,
)
from odnlg_ros.errors import OdnlgError
from odnlg_ros.language.terms import words
from odnlg_ros.source import Source

MAX_FILE_MIB, MAX_ENTRIES, MAX_CELL_CHARACTERS = 8, 5000, 4000
PARTNERS = {QUESTION: ANSWER, WORD: SAY_AS, BAN: None}
_TICK = re.compile(r"yes|no|[ynx01✓✔]|true|false|ja|nein|s[ií]|sim|não", re.I)
_FAILED_FORMULA = re.compile(r"#[A-ZÁ_/0]+[!?]|#¡.+!|#¿.+\?|#N/?[ADV]|Err:\d+|###+")
_NOTHING = re.compile(r"[-–—?.]+|n/a|tb[cd]|todo", re.I)


@dataclass
class Entry:
    """Questions and their answer, words and how to say them, or just a banned passage."""

    role: str
    source: Source
    keys: dict[Cell, list[str]]
    value: str = ""
    value_cell: Cell | None = None
    typed: str = ""  # The answer or the passage with its line breaks, as it stands in the cell.

    @property
    def cell(self) -> Cell:
        return next(iter(self.keys))

    @property
    def texts(self) -> list[str]:
        return [text for texts in self.keys.values() for text in texts]


@dataclass
class Table:
    """A row of headings, and the rows down to the next."""

    sheet: int
    heading_row: int
    columns: dict[str, list[int]]


@dataclass
class Corrections:
    entries: list[Entry] = field(default_factory=list)
    unanswered: list[Entry] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)  # Rows that were left out, and why.
    broken_rows: set[tuple[int, int]] = field(default_factory=set)  # Their sheets and numbers.
    unpaired: list[str] = field(default_factory=list)  # Texts whose partner's cell is empty.

    def of(self, role: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.role == role]


def as_typed(text: str) -> str:
    """Drops control characters and outer spaces, and keeps line breaks."""
    lines = (
        "".join(c for c in line if c == "\t" or unicodedata.category(c) not in ("Cc", "Cs", "Cn"))
        for line in text.splitlines()
    )
    return "\n".join(lines).strip()


def tidy(text: str) -> str:
    shown = (
        c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf", "Cs", "Cn")
    )
    return " ".join(unicodedata.normalize("NFC", "".join(shown)).split())


def key_of(role: str, text: str) -> str:
    """The same for two texts that are one question, passage or word."""
    return text if role == WORD else " ".join(re.findall(r"\w+|[-+](?=\d)", text.lower()))


def place_of(source: Source) -> str:
    return f"{source.heading}, row {source.line}" if source.heading else f"row {source.line}"


def open_grid(data: bytes) -> Grid:
    """Each format's library takes long to import, so only the one that is needed is."""
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise OdnlgError("it has a password or is an old .xls; save it as .xlsx with no password")
    if data.startswith(b"PK"):
        from odnlg_ros.curating.xlsx_grid import XlsxGrid

        return XlsxGrid(data)
    from odnlg_ros.curating.csv_grid import CsvGrid

    return CsvGrid(data, count_headings)


def read_bytes(path: Path) -> bytes:
    if path.stat().st_size > MAX_FILE_MIB << 20:
        raise OdnlgError(f"it is over the limit of {MAX_FILE_MIB} MiB")
    return path.read_bytes()


def read_corrections(path: Path) -> Corrections:
    try:
        return corrections_in(open_grid(read_bytes(path)), path.name)
    except OSError as error:
        raise OdnlgError(f"{path} cannot be read: {error.strerror}") from None
    except OdnlgError as error:
        raise OdnlgError(f"{path}: {error}") from None


def corrections_in(grid: Grid, name: str) -> Corrections:
    found = Corrections(problems=list(grid.doubts))
    for number, sheet in enumerate(grid.sheets):
        _SheetReader(found, name, number, sheet).read()
    if not found.tables:
        raise OdnlgError(
            f"no row has the headings {QUESTION} and {ANSWER}, or {BAN}, or {WORD} and {SAY_AS}"
        )
    if sum(len(entry.texts) for entry in found.entries) > MAX_ENTRIES:
        raise OdnlgError(f"it has over the limit of {MAX_ENTRIES:,} corrections")
    last: dict[tuple[str, str], Entry] = {}
    for entry in found.entries:
        for text in entry.texts:
            earlier = last.get(key := (entry.role, key_of(entry.role, text)))
            if earlier and earlier.value != entry.value:
                found.problems.append(
                    f"{place_of(entry.source)} overrules {place_of(earlier.source)}: "
                    f"both have {text!r}"
                )
            last[key] = entry
    return found


class _SheetReader:
    def __init__(self, found: Corrections, file: str, number: int, sheet: Sheet) -> None:
        self._found, self._file, self._number, self._sheet = found, file, number, sheet
        self._by_value: dict[Cell, Entry] = {}

    def read(self) -> None:
        table = None
        for number, row in self._sheet.rows.items():
            columns = read_headings(row)
            if columns and (table is None or self._starts_anew(table, number, columns)):
                table = Table(self._number, number, columns)
                self._found.tables.append(table)
                self._found.problems += [
                    f"the column {has} is left out: there is none headed {lacks}"
                    for pair in ((QUESTION, ANSWER), (WORD, SAY_AS))
                    for has, lacks in (pair, pair[::-1])
                    if has in columns and lacks not in columns
                ]
            elif table:
                source = Source(self._file, line=number + 1, heading=self._sheet.name or None)
                for role in PARTNERS:
                    try:
                        self._read_entry(role, table, number, source)
                    except OdnlgError as error:
                        self._found.problems.append(f"{place_of(source)} is left out: {error}")
        if self._sheet.name and self._sheet.rows and not table:
            self._found.problems.append(f"{self._sheet.name} is left out: it has no known headings")

    def _starts_anew(self, table: Table, row: int, columns: dict[str, list[int]]) -> bool:
        """A lone "Blocked" may be a note in a row of the table, and not the heading of another."""
        follows_title = row - 1 == table.heading_row and set(table.columns) == {BAN}
        is_apart = follows_title or row - 1 not in self._sheet.rows
        return len(columns) > 1 or (is_apart and min(self._sheet.rows[row]) in columns[BAN])

    def _read_entry(self, role: str, table: Table, row: int, source: Source) -> None:
        partner = PARTNERS[role]
        if role not in table.columns or (partner and partner not in table.columns):
            return
        if partner:
            self._read_pair(role, partner, table, row, source)
            return
        for column in table.columns[role]:
            self._read_ban(self._top(row, column), source)

    def _read_pair(self, role: str, partner: str, table: Table, row: int, source: Source) -> None:
        keys = {}
        for column in table.columns[role]:
            text = self._text(self._top(row, column), role)
            if texts := list(filter(None, map(tidy, text.splitlines()))):
                keys[self._top(row, column)] = texts
        cells = [self._top(row, column) for column in table.columns[partner]]
        values = {cell: text for cell in cells if (text := tidy(self._text(cell, partner)))}
        if len(values) > 1:
            raise OdnlgError(f"it has {len(values)} columns headed {partner}; keep one")
        cell, value = next(iter(values.items()), (cells[0], ""))
        if keys and cell in self._by_value:
            self._by_value[cell].keys |= keys
        elif keys and value:
            self._by_value[cell] = Entry(
                role, source, keys, value, cell, as_typed(self._text(cell, partner))
            )
            self._found.entries.append(self._by_value[cell])
        elif keys:
            self._found.unanswered.append(Entry(role, source, keys, "", cell))
            self._found.unpaired += self._found.unanswered[-1].texts
            raise OdnlgError(f"its {partner} is empty")
        elif value and cell not in self._by_value:
            self._found.unpaired.append(value)
            raise OdnlgError(f"its {role} is empty")

    def _read_ban(self, cell: Cell, source: Source) -> None:
        """A ban that unquoted commas have split is joined again, so that it still applies."""
        text, columns = self._sheet.rejoined.get((cell.row, cell.column), ("", range(0)))
        text = text or self._text(cell, BAN)
        if tidy(text) and not words(text):
            raise OdnlgError(f"its {BAN} has no words")
        if tidy(text):
            keys = {cell: [tidy(text)]}
            keys.update((cell._replace(column=n), []) for n in columns[1:])
            self._found.entries.append(Entry(BAN, source, keys, typed=as_typed(text)))

    def _top(self, row: int, column: int) -> Cell:
        return Cell(self._number, self._sheet.merged_into.get((row, column), row), column)

    def _text(self, cell: Cell, role: str) -> str:
        if why := self._sheet.unspeakable.get((cell.row, cell.column)):
            if why != STRUCK:
                self._found.broken_rows.add((cell.sheet, cell.row))
            raise OdnlgError(f"its {role} {why}")
        text = self._sheet.rows.get(cell.row, {}).get(cell.column, "")
        if len(text) > MAX_CELL_CHARACTERS:
            raise OdnlgError(f"its {role} is over the limit of {MAX_CELL_CHARACTERS:,} characters")
        if _FAILED_FORMULA.fullmatch(text.strip()):
            self._found.broken_rows.add((cell.sheet, cell.row))
            raise OdnlgError(f"its {role} shows the error {text.strip()}")
        if role == BAN and _TICK.fullmatch(text.strip()):
            raise OdnlgError(f"its {BAN} is {text.strip()!r}; put the passage itself there")
        return "" if _NOTHING.fullmatch(text.strip()) else text
