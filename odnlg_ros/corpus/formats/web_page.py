"""HTML to passages, without the site around them."""

import re
from functools import partial
from itertools import groupby

from lxml import etree

from odnlg_ros.corpus.columns import with_gaps
from odnlg_ros.corpus.document import SKIPPED_FOOTNOTES, Document
from odnlg_ros.corpus.formats.web_columns import COLUMN_BREAK, mark_columns
from odnlg_ros.corpus.formats.web_prices import mend_prices
from odnlg_ros.corpus.formats.web_sections import (
    Box,
    close_boxes,
    is_panel,
    mark_attributions,
    mark_labels,
    mark_titles,
)
from odnlg_ros.corpus.formats.web_site import (
    HEADINGS,
    insert_notes,
    remove_buttons,
    remove_notes,
    remove_site,
    remove_unread,
)
from odnlg_ros.corpus.formats.web_styles import styles_of, styles_to_tags
from odnlg_ros.corpus.formats.web_widgets import insert_markers, replace_icons, text_of, unfold
from odnlg_ros.corpus.labels import mark_label_titles
from odnlg_ros.corpus.passage import PANEL, UNRANKED, Passage, Piece
from odnlg_ros.corpus.symbols import raised
from odnlg_ros.corpus.tables import Cell, span, table_passages
from odnlg_ros.corpus.text import (
    BULLET,
    GAP,
    has_full_stop,
    is_unfinished,
    tidy,
    unspaced,
    word_set,
)
from odnlg_ros.errors import OdnlgError
from odnlg_ros.source import Source

MAX_DEPTH = 200

_BLOCKS = HEADINGS | word_set(
    """address article aside blockquote body caption center dd details div dl dt fieldset figcaption
    figure footer form header hr li main menu ol p pre section summary table td th tr ul"""
)
_BOXES = word_set("article aside blockquote details div fieldset figure li p section")
_LAST_COUNTED_LINE = 65_534  # libxml2 keeps an element's line in 16 bits.
_LINE = "data-source-line"
_START_TAG = re.compile(r"<[a-zA-Z][\w:-]*(?=[\s/>]|$)")
_WORD_LIST = re.compile(r"mso-list:\s*l\d+ level(\d)")
_SITE_NAME = re.compile(r" [|·–—-] ")
_FIRST_YEAR = 100  # No list is numbered from so high.
_MOST_LINKS = 3  # In a cell. More are a menu in a page that is laid out as a table.


def read_web_page(document: Document) -> list[Passage]:
    return html_passages(document.text(), document, is_site=True)


def html_passages(html: str, document: Document, *, is_site: bool) -> list[Passage]:
    root = _parse(html)
    if root is None:
        return []
    title = _SITE_NAME.split(tidy(root.findtext("head/title") or ""))[0]
    insert_notes(root, document.language)
    if is_site and remove_notes(root):
        document.note(SKIPPED_FOOTNOTES)
    styles = styles_of(root)
    styles_to_tags(root, styles)
    mend_prices(root, styles, document.language)
    replace_icons(root, styles)
    insert_markers(root, styles)
    unfold(root, styles)
    remove_unread(root)
    remove_buttons(root, document.language)
    if is_site:
        remove_site(root)
    mark_columns(root, styles, document.language)
    mark_titles(root)
    mark_attributions(root)
    mark_labels(root)
    walk = _Walk(document, keeps_tabs=not is_site)
    walk.element(root)
    walk.end_passage()
    mark_label_titles(walk.passages, document.language)
    close_boxes(walk.passages, walk.boxes)
    # Fields with no heading over them are about what the browser's tab names.
    if title and root.find(".//h1") is None and _opens_with_fields(walk.passages):
        source = walk.passages[0].pieces[0].source
        walk.passages.insert(0, Passage([Piece(title, source)], is_heading=True))
    return walk.passages


def _opens_with_fields(passages: list[Passage]) -> bool:
    """With nothing but whole sentences before them, since another line may be their title."""
    line = next((p for p in passages if p.structure or not has_full_stop(p.text)), None)
    return bool(line and not line.is_heading and (line.structure or ": " in line.text))


def _parse(html: str) -> etree._Element | None:
    lines = html.split("\n")
    for index in range(_LAST_COUNTED_LINE, len(lines)):
        if "<" in lines[index]:
            lines[index] = _START_TAG.sub(partial(_with_line, index + 1), lines[index])
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    root = etree.fromstring("\n".join(lines).encode() or b" ", parser)
    depth = 0
    for event, _ in etree.iterwalk(root, events=("start", "end")) if root is not None else ():
        depth += 1 if event == "start" else -1
        if depth > MAX_DEPTH:
            raise OdnlgError(f"its tags are nested over {MAX_DEPTH} deep; save it as text")
    return root


def _with_line(line: int, tag: re.Match[str]) -> str:
    return f"{tag[0]} {_LINE}={line} "


class _Walk:
    """Gathers passages from elements in order, and keeps count of lines."""

    def __init__(self, document: Document, line: int = 1, *, keeps_tabs: bool = False) -> None:
        self.passages: list[Passage] = []
        self.boxes: list[Box] = []
        self._panels = 0  # Open around this place.
        self._document, self._line, self._keeps_tabs = document, line, keeps_tabs
        self._lines: dict[int, str] = {}
        self._within: list[str] = []
        self._sizes = {"all": 0, "a": 0, "b": 0}  # Letters in the passage: all, linked and bold.
        self._depth = 0  # Of lists.
        self._opens_item = False
        self._marker = ""  # Before the next item.
        self._is_listing = False  # After a colon and a <br>, each line of the block is an item.

    def element(self, element: etree._Element) -> None:
        tag = element.tag
        line = element.get(_LINE, "")
        counted = int(line[:9]) if line.isdecimal() else element.sourceline or 0
        self._line = max(self._line, counted)
        if tag in _BLOCKS:
            self.end_passage()
            self._is_listing = False
        if tag == "table":
            self._table(element)
        elif tag == "dl":
            self._definitions(element)
        elif tag == "br":
            self._line_break(element.tail or "")
        elif tag == "sup" and _is_linked_mark(element):
            self._text(text_of(element) * bool(re.fullmatch(r"[*†‡]+|[a-z]{2}", text_of(element))))
        elif tag == "sup":
            following = element.getnext()
            after = (element.tail or "") + ("" if following is None else following.text or "")
            before, language = self._last()[-20:], self._document.language
            self._text(raised(before, text_of(element), after, language))
        elif tag in _BOXES and len(element):
            self._box(element)
        else:
            self._container(element)

    def _box(self, element: etree._Element) -> None:
        start, opens_panel = len(self.passages), is_panel(element)
        self._panels += opens_panel
        self._container(element)
        self._panels -= opens_panel
        if (end := len(self.passages)) > start + 1:
            self.passages[start].opens_block = True
            self.boxes.append(Box(element, start, end))

    def _container(self, element: etree._Element) -> None:
        tag, depth = element.tag, self._depth
        is_anchor = tag == "a" and not element.get("href")
        self._within.append("b" if tag == "strong" else "anchor" if is_anchor else tag)
        if tag in ("ul", "ol", "menu"):
            self._depth += 1
        elif tag == "li":
            self._opens_item = True
            self._marker = _year(element)
        elif tag == "p" and (level := _WORD_LIST.search(element.get("style", ""))):
            self._opens_item, self._depth = True, int(level[1])
        self._text(element.text)
        for child in element:
            self.element(child)
            self._text(child.tail)
        if tag in _BLOCKS:
            self.end_passage()
        self._opens_item &= tag != "li"
        self._within.pop()
        self._depth = depth

    def end_passage(self) -> None:
        if not self._lines:
            return
        lines, (size, linked, bold) = self._lines, self._sizes.values()
        self._lines, self._sizes = {}, dict.fromkeys(self._sizes, 0)
        if COLUMN_BREAK in (whole := " ".join(lines.values())):
            line = next(number for number, text in lines.items() if text.strip())
            lines = {line: GAP.join(map(tidy, whole.split(COLUMN_BREAK)))}
        pieces = [
            Piece(with_gaps(text), Source(self._document.name, line=number))
            for number, text in lines.items()
            if text.strip()
        ]
        passage = Passage([piece for piece in pieces if piece.text], indent=self._depth)
        if not passage.pieces:
            return
        if self._marker:
            first = passage.pieces[0]
            passage.pieces[0], self._marker = Piece(self._marker + first.text, first.source), ""
        text = passage.text
        tag = next((tag for tag in self._within if tag in HEADINGS or tag == "summary"), None)
        is_bold_title = bold == size < 80 and not has_full_stop(text) and not text.endswith(":")
        passage.is_heading = bool(tag) or (is_bold_title and size > 0 and not self._depth)
        # A panel's label stands under any heading outside it, and over any inside it.
        level = int(tag[1]) if tag in HEADINGS else UNRANKED
        is_label = tag == "summary" and self._panels > 0
        passage.level = PANEL * self._panels + level * (not is_label)
        passage.is_item, self._opens_item = self._opens_item and not passage.is_heading, False
        if self._depth and not passage.is_item:  # An item's later lines hang under its first.
            passage.indent += 0.5
        is_labelled = linked < size and (": " in text or GAP in text)
        passage.is_link = linked > 0.7 * size and not (tag or is_labelled or text.endswith("."))
        passage.is_heading &= not passage.is_link
        self.passages.append(passage)

    def _last(self) -> str:
        return next(reversed(self._lines.values()), "")

    def _text(self, text: str | None) -> None:
        if not text:
            return
        if not self._lines and not text.strip("\n"):  # Between blocks.
            self._line += len(text)
            return
        text = unspaced(text)
        is_preformatted = "pre" in self._within
        if not (self._keeps_tabs or is_preformatted):
            if "  " in text or "\t" in text:
                text = re.sub(r"[ \t]+", " ", text)
            text = text.removeprefix(" ") if self._last().endswith(" ") else text
        for index, part in enumerate(text.split("\n")):
            self._line += index > 0
            # A tag that spans lines does not end a word.
            is_same_word = index == 0 and self._lines and not self._last()[-1:].isspace()
            line = next(reversed(self._lines)) if is_same_word else self._line
            self._lines[line] = self._lines.get(line, "") + part
        letters = sum(map(str.isalnum, text))
        for kind in self._sizes:
            self._sizes[kind] += letters * (kind == "all" or kind in self._within)

    def _line_break(self, after: str) -> None:
        """A <br> ends a line of a label or an address, but not a sentence that goes on."""
        last, after = self._last().rstrip(), after.lstrip()
        self._is_listing |= last.endswith(":")
        is_item = self._is_listing or BULLET.match(after)
        goes_on = after[:1].islower() or is_unfinished(last, self._document.language)
        if (goes_on and not is_item) or not HEADINGS.isdisjoint(self._within):
            self._text(" ")
        else:
            self.end_passage()

    def _table(self, table: etree._Element) -> None:
        rows, caption = table.xpath("tr | */tr"), table.find("caption")
        inside = {caption, *rows, *(row.getparent() for row in rows)}
        for child in table:
            if child not in inside:
                self.element(child)
        cells = [[self._cell(cell) for cell in row] for row in rows]
        title = "" if caption is None else tidy(text_of(caption))
        self.passages += table_passages(cells, self._document.language, title)

    def _definitions(self, element: etree._Element) -> None:
        rows: list[list[Cell]] = []
        parts = element.xpath("*[not(self::div)] | div/*")
        for is_term, group in groupby(parts, lambda part: part.tag == "dt"):
            passages = [passage for part in group for passage in self._cell(part).passages]
            if is_term or not rows:
                rows.append([])
            rows[-1].append(Cell(passages, is_marked=is_term))
        self.passages += table_passages(rows, self._document.language, may_head=False)

    def _cell(self, cell: etree._Element) -> Cell:
        walk = _Walk(self._document, self._line)
        walk.element(cell)
        walk.end_passage()
        passages = walk.passages
        if sum(passage.is_link for passage in passages) > _MOST_LINKS:
            passages = [passage for passage in passages if not passage.is_link]
        rows, columns = span(cell.get("rowspan")), span(cell.get("colspan"))
        is_marked = (
            cell.tag == "th" or next(cell.iterancestors("thead", "table"), cell).tag == "thead"
        )
        return Cell(passages, rows, columns, is_marked)


def _is_linked_mark(mark: etree._Element) -> bool:
    link = mark.getparent()
    return mark.find("a") is not None or (link.tag == "a" and text_of(link) == text_of(mark))


def _year(item: etree._Element) -> str:
    """A timeline may be a list that is numbered with its years."""
    number = item.get("value") or ""
    if not number and (start := item.getparent().get("start", "")[:4]).isdecimal():
        before = item.getprevious()
        earlier = "" if before is None else before.get("value", "")[:4]
        number = str(int(earlier) + 1) if earlier.isdecimal() else start
        item.set("value", number)
    return f"{number}. " if number.isdecimal() and int(number[:4]) >= _FIRST_YEAR else ""
