"""HTML to paragraphs and headings, without the site around them."""

import re

from lxml import etree

from odnlg_ros.corpus.document import Document
from odnlg_ros.corpus.passage import Passage, Piece
from odnlg_ros.corpus.tables import table_passages
from odnlg_ros.corpus.text import has_full_stop, is_unfinished, raised, tidy
from odnlg_ros.errors import OdnlgError
from odnlg_ros.source import Source

MAX_DEPTH = 200


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


_HEADINGS = _names("h1 h2 h3 h4 h5 h6")
_BLOCKS = _HEADINGS | _names(
    """address article aside blockquote body caption center dd details div dl dt fieldset figcaption
    figure footer form header hr li main ol p pre section summary table td th tr ul"""
)
# Not <head>: the parser leaves a page's text there when the optional <body> tag is missing.
_NEVER_TEXT = _names(
    """annotation audio button canvas dialog iframe label menu nav noscript object rt script
    select style svg template textarea title video"""
)
_SITE_ROLES = _names("alertdialog banner contentinfo dialog menu menubar navigation search")
_SITE_NAME = re.compile(
    r"(?:^|[\s_-])(?:nav|navbar|navbox|navigation|menu|breadcrumbs?|cookies?|consent|footer|sidebar|"
    r"share|newsletter|skip|toc|pagination|advert|editsection|headerlink|"
    r"sr-only|visually-hidden)(?:$|[\s_-])"
)
_PANEL = re.compile(r"(?i)accordion|answer|collaps|faq|panel|region")
_UNSEEN = re.compile(r"display:\s*none|visibility:\s*hidden")


def read_web_page(document: Document) -> list[Passage]:
    root = parse_html(document.text())
    if root is None:
        return []
    _remove_site(root)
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
    walk = _Walk(document)
    walk.element(root)
    walk.end_passage()
    return walk.passages


def _remove_site(root: etree._Element) -> None:
    for element in list(root.iter(*_NEVER_TEXT)):
        is_question = "".join(element.itertext()).rstrip().endswith("?")
        # An accordion's heading is a button.
        if element.tag == "button" and (is_question or element.xpath("parent::h2 | parent::h3")):
            element.tag = "p" if is_question else "span"
        else:
            element.clear(keep_tail=True)
    prose = _prose_size(root)
    pending = list(root)
    while pending:
        element = pending.pop()
        # A wrapper called "has-sidebar" holds the page itself.
        if (
            _is_site(element)
            and (_is_unseen(element) or _prose_size(element) <= prose / 2)
            and not _holds_page(element)
        ):
            element.clear(keep_tail=True)
        pending += element


def _prose_size(element: etree._Element) -> int:
    """Characters outside links."""
    linked = sum(len(text.strip()) for link in element.iter("a") for text in link.itertext())
    return sum(len(text.strip()) for text in element.itertext()) - linked


def _holds_page(element: etree._Element) -> bool:
    return next(element.iter("main", "body"), None) is not None


def _is_unseen(element: etree._Element) -> bool:
    """Hidden, and not merely folded away until a click."""
    is_hidden = _UNSEEN.search(element.get("style", "")) or element.get("hidden") is not None
    return bool(is_hidden) and not _PANEL.search(" ".join(element.values()))


def _is_site(element: etree._Element) -> bool:
    tag = element.tag
    if element.get("role") in _SITE_ROLES or _is_unseen(element):
        return True
    in_article = next(element.iterancestors("article", "main", "section"), None) is not None
    if tag in ("header", "footer", "aside"):
        is_title = tag == "header" and element.xpath("h1") and not element.xpath(".//a")
        return not in_article and not is_title
    names = element.get("class", "")
    # These take their ids from their titles, and a title may be "Navigation".
    if tag not in _HEADINGS and tag != "section":
        names += f" {element.get('id', '')}"
    # An article's own sidebar is a box of facts.
    return bool(
        _SITE_NAME.search(names.lower().replace("sidebar", "" if in_article else "sidebar"))
    )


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
            self._within.append(
                "b"
                if tag == "strong"
                else "anchor"
                if tag == "a" and not element.get("href")
                else tag
            )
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
        passage.is_heading = not _HEADINGS.isdisjoint(self._within) or (
            bold == size < 80
            and not is_sentence
            and "li" not in self._within
            and not passage.text.endswith(":")
        )
        is_menu = linked > 0.7 * size and not passage.text.endswith(".")
        if not is_menu or not _HEADINGS.isdisjoint(self._within):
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
        if goes_on or not _HEADINGS.isdisjoint(self._within):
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
        has_header = bool(rows) and all(cell.tag == "th" for cell in rows[0][1:])
        self.passages += table_passages(cells, has_header)

    def _cell(self, cell: etree._Element) -> list[Passage]:
        walk = _Walk(self._document, self._line)
        walk.element(cell)
        walk.end_passage()
        return walk.passages
