"""Word documents to paragraphs and headings."""

import zipfile
import zlib
from collections.abc import Iterator
from typing import Any

import docx
from docx.opc.exceptions import OpcError
from docx.oxml.ns import qn
from lxml import etree

from odnlg_ros.corpus.document import SKIPPED_FOOTNOTES, Document, check_text_size
from odnlg_ros.corpus.passage import Passage, Piece
from odnlg_ros.corpus.prose import recovered
from odnlg_ros.corpus.tables import Cell, span, table_passages
from odnlg_ros.corpus.text import could_be_title, raised, tidy
from odnlg_ros.errors import OdnlgError
from odnlg_ros.source import Source

MAX_UNPACKED_MIB = 1024

_PARAGRAPH, _RUN, _TABLE, _ROW, _CELL, _TEXT = map(
    qn, ("w:p", "w:r", "w:tbl", "w:tr", "w:tc", "w:t")
)
_MARKS = {qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_MARKS |= {qn("w:tab"): " ", qn("w:ptab"): " "}
# What the Symbol font shows for each code.
_SYMBOLS = {f"{ord(k):X}": v for k, v in zip("abgdlmpsDW°±´»", "αβγδλμπσΔΩ°±×≈", strict=True)}
_LOST = "[...]"
_UNSEEN = ("vanish", "strike", "dstrike")
_ON = ("1", "true", "on")
_MATHS = qn("m:oMath")
# Tracked deletions, and the second copy of each text box that Word keeps for old versions.
_NOT_SHOWN = (qn("w:del"), qn("w:moveFrom"), "{*}Fallback")
# A table of contents, and a form's "Click here to enter text".
_NOT_WRITTEN = """.//w:sdt[w:sdtPr/w:showingPlcHdr
    or w:sdtPr/w:docPartObj/w:docPartGallery/@w:val = 'Table of Contents']"""
_EMBEDDED = ".//w:altChunk | .//a:graphicData[contains(@uri, '/diagram')]"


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
        raise OdnlgError(
            "it is damaged, has a password or is in another format; save it again from Word, "
            "as a Word Document (.docx)"
        ) from None
    if body is None:
        return []
    etree.strip_elements(body, *_NOT_SHOWN)
    if body.xpath(".//w:footnoteReference | .//w:endnoteReference"):
        document.note(SKIPPED_FOOTNOTES)
    if body.xpath(_EMBEDDED):
        document.note("skipped its SmartArt and embedded files")
    for control in body.xpath(_NOT_WRITTEN):
        control.clear()
    return recovered(list(_Body(document, styles).passages(body)), document.language)


class _Body:
    """Reads the XML, since python-docx's own text lacks tracked insertions and text boxes."""

    def __init__(self, document: Document, styles: Any) -> None:
        self._document = document
        self._source = Source(document.name)
        self._styles = {style.get(qn("w:styleId")): style for style in styles.iter(qn("w:style"))}
        self._initial = ""  # A drop cap, which Word keeps in a paragraph of its own.

    def passages(self, parent: Any) -> Iterator[Passage]:
        for child in parent:
            if child.tag == _TABLE:
                yield from self._table(child)
                continue
            if child.tag == _PARAGRAPH:
                yield from self._paragraph(child)
            yield from self.passages(child)

    def _table(self, table: Any) -> Iterator[Passage]:
        rows: list[list[Cell]] = []
        above: dict[int, Cell] = {}
        for row in _own(table, _ROW):
            rows.append([])
            column, is_marked = 0, _value(row, "w:trPr/w:tblHeader") in _ON
            for element in _own(row, _CELL):
                columns = span(_value(element, "w:tcPr/w:gridSpan"))
                if _value(element, "w:tcPr/w:vMerge") in ("1", "continue") and column in above:
                    above[column].rows += 1
                else:
                    above[column] = Cell(list(self.passages(element)), 1, columns, is_marked)
                    rows[-1].append(above[column])
                column += columns
        return table_passages(rows)

    def _paragraph(self, paragraph: Any) -> Iterator[Passage]:
        styles = self._style_chain(_value(paragraph, "w:pPr/w:pStyle"))
        names = [(_value(style, "w:name") or "").lower() for style in styles]
        if any(name.startswith(("toc ", "contents ", "table of figures")) for name in names):
            return
        levels = [_value(owner, "w:pPr/w:outlineLvl") for owner in (paragraph, *styles)]
        is_heading = any(name.startswith(("heading", "title", "subtitle")) for name in names)
        is_heading |= next(filter(None, levels), "9") != "9"
        text, is_bold = self._text(paragraph, styles)
        if paragraph.xpath("w:pPr/w:framePr[@w:dropCap != 'none']"):
            self._initial = text
            return
        text, self._initial = self._initial + text, ""
        lines = [text.replace("\n", " ")] if is_heading else text.split("\n")
        is_item = _value(paragraph, "w:pPr/w:numPr/w:numId") or any("list" in n for n in names)
        for line in filter(None, map(tidy, lines)):
            is_title = is_heading or (
                is_bold and not is_item and could_be_title(line, self._document.language)
            )
            # As a typed list has it, so that a short item is not taken for a title.
            bullet = "• " if is_item and not is_title else ""
            yield Passage([Piece(bullet + line, self._source)], is_heading=is_title)

    def _text(self, paragraph: Any, styles: list[Any]) -> tuple[str, bool]:
        """A paragraph's text, and whether all of it is bold."""
        parts, is_bold = [""], True
        inherited = _formatting(styles)
        for run in paragraph.iter(_RUN, _MATHS):
            if next(run.iterancestors(_PARAGRAPH)) is not paragraph:
                continue
            own = [run, *self._style_chain(_value(run, "w:rPr/w:rStyle"))]
            formatting = inherited | _formatting(own)
            if any(formatting.get(qn(f"w:{way}")) in _ON for way in _UNSEEN):
                continue
            # Without its layout, a formula's symbols would say something else.
            text = _LOST if run.tag == _MATHS else "".join(map(_characters, run))
            if formatting.get(qn("w:vertAlign")) == "superscript":
                text = raised("".join(parts[-4:]), text)
            is_bold &= not text.strip() or formatting.get(qn("w:b")) in _ON
            parts.append(text)
        return "".join(parts), is_bold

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


def _formatting(owners: list[Any]) -> dict[str, str]:
    """The character properties of a run or style, and of the styles that it rests on."""
    return {
        setting.tag: setting.get(qn("w:val"), "1")
        for owner in reversed(owners)
        for setting in owner.iterfind(f"{qn('w:rPr')}/*")
    }


def _characters(element: Any) -> str:
    if element.tag == qn("w:sym") and element.get(qn("w:font")) == "Symbol":
        return _SYMBOLS.get(element.get(qn("w:char"), "")[-2:].upper(), _LOST)
    return (element.text or "") if element.tag == _TEXT else _MARKS.get(element.tag, "")
