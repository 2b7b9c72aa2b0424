"""Excel workbooks.

openpyxl reads them, but a workbook that it saves loses its charts, drawings and the values of its
formulas. So edits go into the one sheet's XML, and every other part is copied as it is.
"""

import io
import posixpath
import re
import warnings
from typing import Any
from xml.dom import minidom
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils import column_index_from_string, get_column_letter, range_boundaries

from odnlg_ros.curating.grid import Cell, Sheet
from odnlg_ros.curating.xlsx_values import shown
from odnlg_ros.errors import OdnlgError

MAX_UNPACKED_MIB = 64
_MERGED_ROWS_PAST_THE_END = 100  # A whole column may be merged, and has a million.
_MERGED = re.compile(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_LIKE_AN_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")


class XlsxGrid:
    def __init__(self, data: bytes) -> None:
        self._data, self.doubts = data, list[str]()
        self.text, self.lines, self.widths = "", list[list[str]](), list[int]()
        try:
            with ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
                if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MIB << 20:
                    raise OdnlgError(f"it unpacks to over the limit of {MAX_UNPACKED_MIB} MiB")
                warnings.simplefilter("ignore")  # They are about what saving would lose.
                book = load_workbook(
                    io.BytesIO(data), read_only=True, data_only=True, rich_text=True
                )
                parts = _sheet_parts(archive)
                self._parts = [parts[sheet.title] for sheet in book.worksheets]
                self.sheets = [
                    _read(sheet, archive.read(part))
                    for sheet, part in zip(book.worksheets, self._parts, strict=True)
                ]
        except OdnlgError:
            raise
        except Exception as error:  # openpyxl passes on whatever its parsers raise.
            raise OdnlgError(
                f"it is not a whole .xlsx workbook; save it as one, or as CSV ({error})"
            ) from None

    def edited(self, cells: dict[Cell, str]) -> bytes:
        out = io.BytesIO()
        with ZipFile(io.BytesIO(self._data)) as old, ZipFile(out, "w") as new:
            for part in old.infolist():
                own = {
                    c: text for c, text in cells.items() if self._parts[c.sheet] == part.filename
                }
                new.writestr(part, _with_cells(old.read(part), own) if own else old.read(part))
        return out.getvalue()


def _sheet_parts(archive: ZipFile) -> dict[str, str]:
    """Each sheet's name, and its file in the archive."""

    def elements(part: str, tag: str) -> Any:
        return minidom.parseString(archive.read(part)).getElementsByTagNameNS("*", tag)

    targets = {
        link.getAttribute("Id"): posixpath.join("/xl", link.getAttribute("Target"))[1:]
        for link in elements("xl/_rels/workbook.xml.rels", "Relationship")
    }
    return {
        sheet.getAttribute("name"): targets[value]
        for sheet in elements("xl/workbook.xml", "sheet")
        for (_, name), value in sheet.attributes.itemsNS()
        if name == "id"
    }


def _read(worksheet: Any, xml: bytes) -> Sheet:
    sheet = Sheet(worksheet.title, {})
    worksheet.reset_dimensions()  # Some programs state them wrongly.
    for number, row in enumerate(worksheet.iter_rows()):
        for column, cell in enumerate(row):
            if cell.value is None or not str(cell.value).strip():
                continue
            try:
                text = shown(cell)
            except OdnlgError as error:
                text, sheet.unspeakable[number, column] = str(cell.value), str(error)
            sheet.rows.setdefault(number, {})[column] = text
    last = max(sheet.rows, default=0) + _MERGED_ROWS_PAST_THE_END
    for merged in _MERGED.findall(xml):
        left, top, _, bottom = (edge or 0 for edge in range_boundaries(merged.decode()))
        sheet.merged_into |= {(row, left - 1): top - 1 for row in range(top, min(bottom, last + 1))}
    return sheet


def _with_cells(xml: bytes, cells: dict[Cell, str]) -> bytes:
    # minidom keeps namespace prefixes as they are, which Excel insists on.
    document: Any = minidom.parseString(xml)
    table = document.getElementsByTagNameNS("*", "sheetData")[0]
    for cell, text in cells.items():
        row = _child(table, "row", str(cell.row + 1))
        node = _child(row, "c", f"{get_column_letter(cell.column + 1)}{cell.row + 1}")
        if node.getElementsByTagNameNS("*", "f"):
            raise OdnlgError(f"row {cell.row + 1} has a formula; change it in the spreadsheet")
        for old in list(node.childNodes):
            node.removeChild(old)
        node.setAttribute("t", "inlineStr" if text else "n")
        if text:
            run = _add(_add(node, "is"), "t")
            run.appendChild(document.createTextNode(_LIKE_AN_ESCAPE.sub("_x005F_", text)))
        if row.hasAttribute("spans"):  # Like the dimension, an optional hint that is now stale.
            row.removeAttribute("spans")
    for dimension in document.getElementsByTagNameNS("*", "dimension"):
        dimension.parentNode.removeChild(dimension)
    return bytes(document.toxml("UTF-8"))


def _add(parent: Any, tag: str, before: Any = None) -> Any:
    name = f"{parent.prefix}:{tag}" if parent.prefix else tag
    element = parent.ownerDocument.createElementNS(parent.namespaceURI, name)
    return parent.insertBefore(element, before)


def _child(parent: Any, tag: str, reference: str) -> Any:
    """The row or cell with this reference, made in its proper place if it is not there."""
    place, wanted, following = 0, _number(reference), None
    for node in (node for node in parent.childNodes if node.localName == tag):
        place = _number(node.getAttribute("r")) or place + 1
        if place == wanted:
            return node
        if place > wanted:
            following = node
            break
    new = _add(parent, tag, following)
    new.setAttribute("r", reference)
    return new


def _number(reference: str) -> int:
    """Of the row "7", or of the column of the cell "C7"; 0 if it is left unsaid."""
    letters = reference.rstrip("0123456789")
    return column_index_from_string(letters) if letters else int(reference or 0)
