"""CSV files, as spreadsheet programs save them."""

import csv
import io
import re
from itertools import islice, pairwise

from odnlg_ros.corpus.charsets import MAC_ROMAN, MAC_ROMAN_DOUBT, encoding_of
from odnlg_ros.curating.grid import Cell, CountHeadings, Sheet
from odnlg_ros.errors import OdnlgError

_DELIMITERS = ",;\t|"
_ROWS_SEARCHED = 100
_RUN_ON = re.compile(r" \w")
# An apostrophe keeps a cell from being a formula. One goes after each possible delimiter too,
# because a spreadsheet program splits rows at the delimiter of its own locale.
_FORMULA = re.compile(r"""(^|[,;\t\n])(?='*"*[=+\-@])""")
_GUARDED = re.compile(r"""(^|[,;\t\n])'(?='*"*[=+\-@])""")


class CsvGrid:
    def __init__(self, data: bytes, count_headings: CountHeadings) -> None:
        if (encoding := encoding_of(data)) is None:
            raise OdnlgError("it is not a CSV file; save it as CSV or as .xlsx")
        self._count_headings = count_headings
        self._encoding = encoding
        self.doubts = [MAC_ROMAN_DOUBT] if encoding == MAC_ROMAN else []
        try:
            self._text = data.decode(self._encoding)
        except UnicodeError:
            raise OdnlgError("some of its characters are damaged; save it as CSV UTF-8") from None

        def headings(delimiter: str) -> int:
            lines = islice(io.StringIO(self._text, newline=None), _ROWS_SEARCHED)
            return max((count_headings(line.split(delimiter)) for line in lines), default=0)

        self._delimiter = max(_DELIMITERS, key=headings)
        read, exact = self._parse(skip_spaces=True), self._parse(skip_spaces=False)
        # They differ where someone has typed a space before a quotation mark.
        self._rows = exact if list(map(len, exact)) == list(map(len, read)) else read
        rows = {
            number: {n: _GUARDED.sub(r"\1", text) for n, text in enumerate(row) if text.strip()}
            for number, row in enumerate(read)
        }
        self.sheets = [Sheet("", {number: row for number, row in rows.items() if row})]
        self._mark_split_cells()

    def edited(self, cells: dict[Cell, str]) -> bytes:
        rows = [list(row) for row in self._rows]
        for cell, text in cells.items():
            rows += [[] for _ in range(cell.row + 1 - len(rows))]
            rows[cell.row] += [""] * (cell.column + 1 - len(rows[cell.row]))
            rows[cell.row][cell.column] = _FORMULA.sub(r"\1'", text)
        out = io.StringIO()
        csv.writer(out, delimiter=self._delimiter).writerows(rows)
        # Excel reads UTF-8 only after a byte-order mark, and splits at tabs only in UTF-16.
        return out.getvalue().encode("utf-16" if "16" in self._encoding else "utf-8-sig")

    def _mark_split_cells(self) -> None:
        """Typed without quotation marks, "Yes, on Sundays" runs on into the next column."""
        width, is_spaced = 0, False
        for number, row in enumerate(self._rows):
            runs_on = not is_spaced and any(
                before[-1:].isalnum() and _RUN_ON.match(cell) for before, cell in pairwise(row[1:])
            )
            if self._count_headings(row) > (1 if width else 0):
                width, is_spaced = len(row), row[-1].startswith(" ")
            elif width and (runs_on or any(cell.strip() for cell in row[width:])):
                why = f"may be cut short: put quotation marks around text with {self._delimiter!r}"
                self.sheets[0].unspeakable |= {(number, n): why for n, c in enumerate(row) if c}

    def _parse(self, skip_spaces: bool) -> list[list[str]]:
        # A quotation mark that is never closed would swallow this last row, with all before it.
        end = "\ufffe"
        lines = io.StringIO(f"{self._text.replace(chr(0), '')}\n{end}", newline=None)
        try:
            *rows, last = csv.reader(lines, delimiter=self._delimiter, skipinitialspace=skip_spaces)
        except csv.Error as error:
            raise OdnlgError(f"it is not a CSV file ({error})") from None
        if last != [end]:
            raise OdnlgError(f"a quotation mark in row {len(rows) + 1} is never closed")
        while rows and not rows[-1]:
            rows.pop()
        return rows
