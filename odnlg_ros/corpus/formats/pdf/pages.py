"""PDF files to paragraphs and headings."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby

import pypdfium2 as pdfium

from odnlg_ros.corpus.document import SKIPPED_FOOTNOTES, Document
from odnlg_ros.corpus.formats.pdf.grids import with_grids
from odnlg_ros.corpus.formats.pdf.layout import Layout, with_initials
from odnlg_ros.corpus.formats.pdf.lines import Line, page_lines
from odnlg_ros.corpus.formats.pdf.margins import (
    insert_footnotes,
    without_footnotes,
    without_margins,
)
from odnlg_ros.corpus.formats.pdf.marks import Box, path_boxes
from odnlg_ros.corpus.formats.pdf.tables import Table, extend_table, with_columns
from odnlg_ros.corpus.hyphens import mend_words
from odnlg_ros.corpus.passage import Passage, Piece
from odnlg_ros.corpus.prose import recovered
from odnlg_ros.corpus.tables import Cell, table_passages
from odnlg_ros.errors import OdnlgError
from odnlg_ros.source import Source

MAX_PAGES = 5000
_COMMENT = re.compile(r"(?:Commented|Kommentiert|Comentado) \[\w+\]:")  # In Word's margin.


def read_pdf(document: Document) -> list[Passage]:
    try:
        pages, paths, pictured = _load(document)
    except pdfium.PdfiumError as error:
        if getattr(error, "err_code", None) == pdfium.raw.FPDF_ERR_PASSWORD:
            raise OdnlgError("it has a password; save a copy without one") from None
        raise OdnlgError("it is damaged; export the PDF again") from None
    sizes: Counter[float] = Counter()
    for line in (line for lines in pages for line in lines):
        sizes[line.size] += len(line.text)
    body_size = max(sizes, key=sizes.__getitem__, default=0)
    pages = [with_initials(lines, body_size, document.language) for lines in pages]
    pages = without_margins(pages, body_size)
    scanned = [number for number in pictured if not pages[number - 1]]
    if scanned and not any(pages):
        raise OdnlgError("it is scanned, and has no text; run text recognition (OCR) on it")
    if scanned:
        listed = ", ".join(map(str, scanned[:10])) + (", ..." if len(scanned) > 10 else "")
        document.note(f"no text on page {listed}; if scanned, run text recognition (OCR)")
    parted = [without_footnotes(lines, body_size) for lines in pages]
    are_placed = [insert_footnotes(*page, document.language) for page in parted]
    if not all(are_placed):
        document.note(SKIPPED_FOOTNOTES)
    kept = [lines for lines, _ in parted]
    return recovered(list(_passages(kept, paths, body_size, document)), document.language)


def _passages(
    pages: list[list[Line]], paths: list[list[Box]], body_size: float, document: Document
) -> Iterator[Passage]:
    layout = Layout([line for lines in pages for line in lines], body_size, document.language)

    def passage(lines: list[Line]) -> Passage:
        pieces = [Piece(line.text, Source(document.name, page=line.page)) for line in lines]
        first = lines[0]
        is_heading = _is_heading(lines, body_size)
        return Passage(
            pieces, is_heading=is_heading, level=-first.size, indent=layout.indent(first)
        )

    def cell(lines: list[Line]) -> Cell:
        passages = [passage(list(run)) for _, run in groupby(lines, lambda line: line.is_bold)]
        mend_words(passages, document.language.code)
        return Cell(passages)

    def prose(lines: list[Line]) -> list[Passage]:
        return [passage(run) for run in layout.paragraphs(lines) if not _COMMENT.match(run[0].text)]

    waiting: list[Line] = []
    table: Table = []
    for part in (part for page in zip(pages, paths, strict=True) for part in with_grids(*page)):
        # A table that runs on to the next page keeps its headings.
        if table and (isinstance(part, Line) or len(part[0]) != len(table[0])):
            yield from table_passages(_cells(table, cell), document.language)
            table = []
        if isinstance(part, Line):
            waiting.append(with_columns(part))
        else:
            yield from prose(waiting)
            waiting = []
            extend_table(table, part)
    yield from table_passages(_cells(table, cell), document.language)
    yield from prose(waiting)


def _cells(table: Table, cell: Callable[[list[Line]], Cell]) -> list[list[Cell]]:
    """The same lines in several places are one merged cell."""
    rows: list[list[Cell]] = []
    seen: dict[int, Cell] = {}
    for row in table:
        rows.append([])
        for key, group in groupby(row, id):
            lines, *others = group
            if key in seen:
                seen[key].rows += 1
            else:
                seen[key] = replace(cell(lines), columns=1 + len(others))
                rows[-1].append(seen[key])
    return rows


def _load(document: Document) -> tuple[list[list[Line]], list[list[Box]], list[int]]:
    """Each page's lines and drawn paths, and the numbers of the pages that have a picture."""
    pages, paths, pictured = [], [], []
    with pdfium.PdfDocument(document.path) as pdf:
        if len(pdf) > MAX_PAGES:
            raise OdnlgError(f"it is over the limit of {MAX_PAGES:,} pages; split it")
        for number, page in enumerate(pdf, 1):
            paths.append(path_boxes(page))
            pages.append(page_lines(page, paths[-1], number, document.language))
            if len(pages[-1]) < 5 and any(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])):
                pictured.append(number)
            page.close()
    return pages, paths, pictured


def _is_heading(lines: list[Line], body_size: float) -> bool:
    text = " ".join(line.text for line in lines)
    stands_out = lines[0].size > 1.12 * body_size or all(line.is_bold for line in lines)
    return stands_out and text.count(" ") < 16 and not text.endswith((".", ":", ","))
