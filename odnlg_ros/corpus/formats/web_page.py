"""HTML to paragraphs and headings, without the site around them."""

from lxml import etree

from odnlg_ros.corpus.document import SKIPPED_FOOTNOTES, Document
from odnlg_ros.corpus.formats.web_site import HEADINGS, remove_notes, remove_site, styles_to_tags
from odnlg_ros.corpus.passage import Passage, Piece
from odnlg_ros.corpus.tables import Cell, span, table_passages
from odnlg_ros.corpus.text import has_full_stop, is_unfinished, raised, tidy, word_set
from odnlg_ros.errors import OdnlgError
from odnlg_ros.source import Source

MAX_DEPTH = 200

_BLOCKS = HEADINGS | word_set(
    """address article aside blockquote body caption center dd details div dl dt fieldset figcaption
    figure footer form header hr li main ol p pre section summary table td th tr ul"""
)


def read_web_page(document: Document) -> list[Passage]:
    root = parse_html(document.text())
    if root is None:
        return []
    if remove_notes(root):
        document.note(SKIPPED_FOOTNOTES)
    styles_to_tags(root)
    remove_site(root)
    return html_passages(root, document)


def parse_html(text: str) -> etree._Element | None:
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    root = etree.fromstring(text.encode() or b" ", parser)
    depth = 0
    for event, _ in etree.iterwalk(root, events=("start", "end")) if root is not None else ():
        depth += 1 if event == "start" else -1
        if depth > MAX_DEPTH:
            raise OdnlgError(f"its tags are nested over {MAX_DEPTH} deep; save it as text")
    return root


def html_passages(root: etree._Element, document: Document) -> list[Passage]:
    for struck in list(root.iter("del", "s", "strike")):
        struck.clear(keep_tail=True)
    walk = _Walk(document)
    walk.element(root)
    walk.end_passage()
    return walk.passages


class _Walk:
    """Gathers passages from elements in order, and keeps count of lines."""

    def __init__(self, document: Document, line: int = 1) -> None:
        self.passages: list[Passage] = []
        self._document, self._line = document, line
        self._lines: dict[int, str] = {}
        self._within: list[str] = []
        self._sizes = {"all": 0, "a": 0, "b": 0}  # Letters in the passage: all, linked and bold.

    def element(self, element: etree._Element) -> None:
        tag = element.tag
        self._line = max(self._line, element.sourceline or 0)
        if tag in _BLOCKS:
            self.end_passage()
        if tag == "table":
            self._table(element)
        elif tag == "br":
            self._line_break(element.tail or "")
        elif tag == "sup":
            self._text(raised(self._last()[-20:], "".join(element.itertext()).strip()))
        elif tag not in ("script", "style"):
            is_anchor = tag == "a" and not element.get("href")
            self._within.append("b" if tag == "strong" else "anchor" if is_anchor else tag)
            self._text(element.text)
            for child in element:
                self.element(child)
                self._text(child.tail)
            if tag in _BLOCKS:
                self.end_passage()
            self._within.pop()

    def end_passage(self) -> None:
        pieces = [
            Piece(tidy(text), Source(self._document.name, line=n))
            for n, text in self._lines.items()
        ]
        passage = Passage([piece for piece in pieces if piece.text])
        size, linked, bold = self._sizes.values()
        self._lines, self._sizes = {}, dict.fromkeys(self._sizes, 0)
        if not passage.pieces:
            return
        is_sentence = has_full_stop(passage.text)
        passage.is_heading = not HEADINGS.isdisjoint(self._within) or (
            bold == size < 80
            and not is_sentence
            and "li" not in self._within
            and not passage.text.endswith(":")
        )
        is_menu = linked > 0.7 * size and not passage.text.endswith(".")
        if not is_menu or not HEADINGS.isdisjoint(self._within):
            self.passages.append(passage)

    def _last(self) -> str:
        return next(reversed(self._lines.values()), "")

    def _text(self, text: str | None) -> None:
        for index, part in enumerate(text.split("\n") if text else ()):
            self._line += index > 0
            # A tag that spans lines does not end a word.
            is_same_word = index == 0 and self._lines and not self._last()[-1:].isspace()
            line = next(reversed(self._lines)) if is_same_word else self._line
            self._lines[line] = self._lines.get(line, "") + part
        letters = sum(map(str.isalnum, text or ""))
        for kind in self._sizes:
            self._sizes[kind] += letters * (kind == "all" or kind in self._within)

    def _line_break(self, after: str) -> None:
        """A <br> ends a line of a label or an address, but not a sentence that goes on."""
        last = self._last().rstrip()
        goes_on = after.lstrip()[:1].islower() or is_unfinished(last, self._document.language)
        if goes_on or not HEADINGS.isdisjoint(self._within):
            self._text(" ")
        else:
            self.end_passage()

    def _table(self, table: etree._Element) -> None:
        rows = table.xpath("tr | */tr")
        inside = {*rows, *(row.getparent() for row in rows)}
        for child in table:
            if child not in inside:
                self.element(child)
        cells = [[self._cell(cell) for cell in row] for row in rows]
        self.passages += table_passages(cells)

    def _cell(self, cell: etree._Element) -> Cell:
        walk = _Walk(self._document, self._line)
        walk.element(cell)
        walk.end_passage()
        rows, columns = span(cell.get("rowspan")), span(cell.get("colspan"))
        return Cell(walk.passages, rows, columns, is_marked=cell.tag == "th")
