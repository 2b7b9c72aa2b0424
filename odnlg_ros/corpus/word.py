"""Word documents to paragraphs and headings."""

import zipfile
import zlib
from collections.abc import Iterator
from typing import Any

import docx
from docx.opc.exceptions import OpcError
from docx.oxml.ns import qn
from lxml import etree

from odnlg_ros.corpus.document import Document, check_text_size
from odnlg_ros.corpus.passage import Passage, Piece
from odnlg_ros.corpus.prose import recovered
from odnlg_ros.corpus.tables import table_passages
from odnlg_ros.corpus.text import could_be_title, raised, tidy
from odnlg_ros.errors import OdnlgError
from odnlg_ros.source import Source

MAX_UNPACKED_MIB = 1024

_PARAGRAPH, _RUN, _TABLE, _ROW, _CELL, _TEXT = map(
    qn, ("w:p", "w:r", "w:tbl", "w:tr", "w:tc", "w:t")
)
_MARKS = {qn("w:tab"): " ", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_MATHS = qn("m:oMath")
# Tracked deletions, and the second copy of each text box that Word keeps for old versions.
_NOT_SHOWN = (qn("w:del"), qn("w:moveFrom"), "{*}Fallback")


def read_word(document: Document) -> list[Passage]:
    try:
        with zipfile.ZipFile(document.path) as archive:
            parts = archive.infolist()
        check_text_size(sum(part.file_size for part in parts if part.filename.endswith(".xml")))
        if sum(part.file_size for part in parts) > MAX_UNPACKED_MIB << 20:
            raise OdnlgError(f"it unpacks to over {MAX_UNPACKED_MIB} MiB; remove its pictures")
        word = docx.Document(str(document.path))
        body, styles = word.element.body, word.styles.element
    except (
        zipfile.BadZipFile,
        zlib.error,
        OpcError,
        etree.LxmlError,
        KeyError,
        ValueError,
        RuntimeError,
        EOFError,
    ):
        raise OdnlgError("it is damaged or has a password; save it again from Word") from None
    if body is None:
        return []
    etree.strip_elements(body, *_NOT_SHOWN)
    if body.xpath(".//w:footnoteReference | .//w:endnoteReference"):
        document.note("skipped its footnotes and endnotes")
    return recovered(list(_Body(document, styles).passages(body)), document.language)


class _Body:
    """Reads the XML, since python-docx's own text lacks tracked insertions and text boxes."""

    def __init__(self, document: Document, styles: Any) -> None:
        self._document = document
        self._source = Source(document.name)
        self._styles = {style.get(qn("w:styleId")): style for style in styles.iter(qn("w:style"))}

    def passages(self, parent: Any) -> Iterator[Passage]:
        for child in parent:
            if child.tag == _TABLE:
                yield from self._table(child)
                continue
            if child.tag == _PARAGRAPH:
                yield from self._paragraph(child)
            yield from self.passages(child)

    def _table(self, table: Any) -> Iterator[Passage]:
        rows = _own(table, _ROW)
        cells = [[list(self.passages(cell)) for cell in _own(row, _CELL)] for row in rows]
        # Two columns are more often names and their values.
        is_marked = bool(rows) and rows[0].find(f".//{qn('w:tblHeader')}") is not None
        return table_passages(cells, is_marked or (bool(cells) and len(cells[0]) > 2))

    def _paragraph(self, paragraph: Any) -> Iterator[Passage]:
        styles = self._style_chain(_value(paragraph, "w:pPr/w:pStyle"))
        names = [(_value(style, "w:name") or "").lower() for style in styles]
        if any(name.startswith(("toc ", "contents ", "table of figures")) for name in names):
            return
        levels = [_value(owner, "w:pPr/w:outlineLvl") for owner in (paragraph, *styles)]
        is_heading = any(name.startswith(("heading", "title", "subtitle")) for name in names)
        is_heading |= next(filter(None, levels), "9") != "9"
        text, is_bold = _text(paragraph)
        lines = [text.replace("\n", " ")] if is_heading else text.split("\n")
        is_item = _value(paragraph, "w:pPr/w:numPr/w:numId") or any("list" in n for n in names)
        for line in filter(None, map(tidy, lines)):
            is_title = is_heading or (
                is_bold and not is_item and could_be_title(line, self._document.language)
            )
            # As a typed list has it, so that a short item is not taken for a title.
            bullet = "• " if is_item and not is_title else ""
            yield Passage([Piece(bullet + line, self._source)], is_heading=is_title)

    def _style_chain(self, style_id: str | None) -> list[Any]:
        chain: list[Any] = []
        while (style := self._styles.get(style_id)) is not None and style not in chain:
            chain.append(style)
            style_id = _value(style, "w:basedOn")
        return chain


def _own(parent: Any, tag: str) -> list[Any]:
    """Descendants with the tag, apart from those of an inner table or text box."""
    return [child for child in parent.iter(tag) if next(child.iterancestors(parent.tag)) is parent]


def _value(element: Any, path: str) -> str | None:
    """A property's value. One that is present without a value is switched on."""
    found = element.find("/".join(map(qn, path.split("/"))))
    return None if found is None else found.get(qn("w:val"), "1")


def _text(paragraph: Any) -> tuple[str, bool]:
    """A paragraph's text, and whether all of it is bold."""
    parts, is_bold = [""], True
    for run in paragraph.iter(_RUN, _MATHS):
        is_own = next(run.iterancestors(_PARAGRAPH)) is paragraph
        if not is_own or _value(run, "w:rPr/w:vanish") in ("1", "true"):
            continue
        if run.tag == _MATHS:
            # Without its layout, a formula's symbols would say something else.
            parts.append("[...]")
            continue
        text = "".join((c.text or "") if c.tag == _TEXT else _MARKS.get(c.tag, "") for c in run)
        if _value(run, "w:rPr/w:vertAlign") == "superscript":
            text = raised("".join(parts[-4:]), text)
        is_bold &= not text.strip() or _value(run, "w:rPr/w:b") in ("1", "true")
        parts.append(text)
    return "".join(parts), is_bold
