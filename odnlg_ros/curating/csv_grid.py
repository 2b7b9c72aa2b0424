"""CSV files, as spreadsheet programs save them."""

import csv
import io
import re
from itertools import islice, pairwise
from typing import Any

from odnlg_ros.corpus.charsets import MAC_ROMAN, MAC_ROMAN_DOUBT, encoding_of
from odnlg_ros.curating.grid import Cell, CountHeadings, Sheet
from odnlg_ros.errors import OdnlgError

_DELIMITERS = ",;\t|"
_ROWS_SEARCHED = 100
_RUN_ON = re.compile(r" \w")
_THOUSANDS = re.compile(r"\d{3}\b")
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
            self.text = re.sub(r"\r\n?", "\n", data.decode(self._encoding).replace("\0", ""))
        except UnicodeError:
            raise OdnlgError("some of its characters are damaged; save it as CSV UTF-8") from None

        def headings(delimiter: str) -> int:
            lines = islice(io.StringIO(self.text), _ROWS_SEARCHED)
            return max((count_headings(line.split(delimiter)) for line in lines), default=0)

        self._delimiter = max(_DELIMITERS, key=headings)
        read, self.lines = self._parse(skip_spaces=True)
        exact, _ = self._parse(skip_spaces=False)
        # They differ where someone has typed a space before a quotation mark.
        self._rows = exact if list(map(len, exact)) == list(map(len, read)) else read
        rows = {
            number: {n: _GUARDED.sub(r"\1", text) for n, text in enumerate(row) if text.strip()}
            for number, row in enumerate(read)
        }
        self.sheets = [Sheet("", {number: row for number, row in rows.items() if row})]
        self.widths = list(map(len, read))
        self._check_quotes()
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

    def _check_quotes(self) -> None:
        """A stray quotation mark swallows the rows down to the next one."""
        options: dict[str, Any] = {"delimiter": self._delimiter, "strict": True}
        for number, lines in enumerate(self.lines):
            if len(lines) == 1:
                continue
            text = re.sub(rf'" +(?={re.escape(self._delimiter)}|$)', '"', "\n".join(lines))
            try:
                next(csv.reader([text], skipinitialspace=True, **options), None)
            except csv.Error:
                if any(self._delimiter in line for line in lines[1:]):
                    raise OdnlgError(f"row {number + 1} has a stray quotation mark") from None

    def _mark_split_cells(self) -> None:
        """Typed without quotation marks, "Yes, on Sundays" runs on into the next column."""
        width, is_spaced, sheet = 0, False, self.sheets[0]
        for number, row in enumerate(self._rows):
            if self._count_headings(row) > (1 if width else 0):
                width, is_spaced = len(row), row[-1].startswith(" ")
                continue
            is_long = len(row) > width
            continuing = {
                column
                for column, (before, cell) in enumerate(pairwise(row), 1)
                if (column >= width and cell.strip())
                or (is_long and before[-1:].isdigit() and _THOUSANDS.match(cell))
                or (
                    not is_spaced
                    and (column > 1 or is_long)
                    and before[-1:].isalnum()
                    and _RUN_ON.match(cell)
                )
            }
            if not width or not continuing:
                continue
            why = f"may be cut short: put quotation marks around text with {self._delimiter!r}"
            sheet.unspeakable |= {(number, n): why for n, cell in enumerate(row) if cell}
            # Only the first cell to be split is sure to start in its own column.
            start = end = min(continuing) - 1
            while end + 1 in continuing:
                end += 1
            if row[start].strip():
                text = self._delimiter.join(row[start : end + 1])
                sheet.rejoined[number, start] = text, range(start, end + 1)

    def _parse(self, skip_spaces: bool) -> tuple[list[list[str]], list[list[str]]]:
        """Each row's cells, and its lines."""
        # A quotation mark that is never closed would swallow this last row, with all before it.
        end = "\ufffe"
        lines = [*self.text.split("\n"), end]
        reader = csv.reader(
            (f"{line}\n" for line in lines), delimiter=self._delimiter, skipinitialspace=skip_spaces
        )
        try:
            *rows, (last, _) = ((row, reader.line_num) for row in reader)
        except csv.Error as error:
            raise OdnlgError(f"it is not a CSV file ({error})") from None
        if last != [end]:
            raise OdnlgError(f"a quotation mark in row {len(rows) + 1} is never closed")
        while rows and not rows[-1][0]:
            rows.pop()
        spans = pairwise([0, *(stop for _, stop in rows)])
        return [row for row, _ in rows], [lines[start:stop] for start, stop in spans]
