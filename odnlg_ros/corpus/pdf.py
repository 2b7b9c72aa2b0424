"""PDF files to paragraphs and headings."""

import re
from collections import Counter
from itertools import pairwise

import pypdfium2 as pdfium

from odnlg_ros.corpus.document import Document
from odnlg_ros.corpus.language import Language
from odnlg_ros.corpus.passage import Passage, Piece
from odnlg_ros.corpus.pdf_lines import Line, page_lines
from odnlg_ros.corpus.pdf_margins import without_margins
from odnlg_ros.corpus.prose import BULLET, recovered
from odnlg_ros.corpus.text import first_word, has_full_stop, is_unfinished
from odnlg_ros.errors import OdnlgError
from odnlg_ros.source import Source

MAX_PAGES = 5000
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){5}\d{1,4}$")


def read_pdf(document: Document) -> list[Passage]:
    try:
        pages, pictured = _load(document)
    except pdfium.PdfiumError:
        raise OdnlgError("it is damaged or has a password; export the PDF again") from None
    sizes: Counter[float] = Counter()
    for line in (line for lines in pages for line in lines):
        sizes[line.size] += len(line.text)
    body_size = max(sizes, key=sizes.__getitem__, default=0)
    pages = without_margins(pages, body_size)
    scanned = [number for number in pictured if not pages[number - 1]]
    if scanned and not any(pages):
        raise OdnlgError("it is scanned, and has no text; run text recognition (OCR) on it")
    if scanned:
        listed = ", ".join(map(str, scanned[:10])) + (", ..." if len(scanned) > 10 else "")
        document.note(f"no text on page {listed}; if scanned, run text recognition (OCR)")
    pages = [[line for line in lines if not _CONTENTS_ENTRY.search(line.text)] for lines in pages]
    passages = [
        Passage(
            [Piece(line.text, Source(document.name, page=line.page)) for line in lines],
            is_heading=_is_heading(lines, body_size),
        )
        for lines in _Layout(pages, body_size, document.language).paragraphs()
    ]
    return recovered(passages, document.language)


def _load(document: Document) -> tuple[list[list[Line]], list[int]]:
    """Each page's lines, and the numbers of the pages that have a picture."""
    pages, pictured = [], []
    with pdfium.PdfDocument(document.path) as pdf:
        if len(pdf) > MAX_PAGES:
            raise OdnlgError(f"it is over the limit of {MAX_PAGES:,} pages; split it")
        for number, page in enumerate(pdf, 1):
            pages.append(page_lines(page, number))
            if len(pages[-1]) < 5 and any(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])):
                pictured.append(number)
            page.close()
    return pages, pictured


def _is_heading(lines: list[Line], body_size: float) -> bool:
    text = " ".join(line.text for line in lines)
    stands_out = lines[0].size > 1.12 * body_size or all(line.is_bold for line in lines)
    return stands_out and text.count(" ") < 16 and not text.endswith((".", ":", ","))


class _Layout:
    """Tells where paragraphs end, from type sizes, spacing and short lines."""

    def __init__(self, pages: list[list[Line]], body_size: float, language: Language) -> None:
        self._lines = [line for lines in pages for line in lines]
        self._body_size, self._language = body_size, language
        steps = Counter(
            round((after.y - line.y) / line.size, 1)
            for line, after in pairwise(self._lines)
            if line.size == after.size > 0 and after.y > line.y and after.text[0].islower()
        )
        self._leading = max(steps, key=steps.__getitem__, default=1.2)
        # The right edge of each column, by the page and left edge of its lines.
        self._edges: dict[tuple[int, int], float] = {}
        for line in self._lines:
            key = (line.page, round(line.left / 20))
            self._edges[key] = max(line.right, self._edges.get(key, line.right))

    def paragraphs(self) -> list[list[Line]]:
        paragraphs: list[list[Line]] = []
        body: list[Line] = []  # The last paragraph in the main type.
        for line in self._lines:
            is_body = abs(line.size - self._body_size) < 0.5
            # Footnotes and captions may stand between the two halves of a paragraph.
            resumes = is_body and body and paragraphs[-1][-1].size < line.size
            current = body if resumes else paragraphs[-1] if paragraphs else []
            if not (current and self._continues(current[-1], line)):
                current = []
                paragraphs.append(current)
            current.append(line)
            if is_body:
                body = current
        return paragraphs

    def _continues(self, line: Line, after: Line) -> bool:
        if abs(after.size - line.size) > 0.08 * line.size:
            return False
        is_cut = not has_full_stop(line.text) and not line.text.endswith(":")
        is_unended = is_unfinished(line.text, self._language)
        if BULLET.match(after.text):
            # A full line may break before a dash, or before the number that ends its sentence.
            may_be_prose = after.text[0] in "–0123456789" and not BULLET.match(line.text)
            return is_cut and may_be_prose and (is_unended or self._is_full(line, after))
        goes_on = is_unended or first_word(after.text)[:1].islower()
        if line.is_bold != after.is_bold and not goes_on:
            return False
        step = after.y - line.y
        if after.page != line.page or step <= 0:  # A new page or column.
            return goes_on or (is_cut and self._is_full(line, after))
        if step > (self._leading + 0.25) * line.size:
            return False
        is_indented = after.left - line.left > 0.8 * line.size and not BULLET.match(line.text)
        is_title = line.size > 1.12 * self._body_size
        return goes_on or is_title or (self._is_full(line, after) and (is_cut or not is_indented))

    def _is_full(self, line: Line, after: Line) -> bool:
        """Whether the next word would not have fitted on this line."""
        column = round(line.left / 20)
        edge = max(self._edges.get((line.page, column + shift), line.right) for shift in (-1, 0, 1))
        letter = (line.right - line.left) / len(line.text)
        needed = 1.3 * letter * (len(first_word(after.text)) + 2)
        is_wide = line.right - line.left > 12 * line.size or line.text.count(" ") > 2
        return is_wide and line.right + needed >= edge
