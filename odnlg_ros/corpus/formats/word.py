"""Word documents to paragraphs and headings."""

import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby, pairwise
from operator import itemgetter
from typing import Any

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.exceptions import OpcError
from docx.oxml.ns import qn
from lxml import etree

from odnlg_ros.corpus.columns import with_gaps
from odnlg_ros.corpus.document import SKIPPED_FOOTNOTES, Document, check_text_size
from odnlg_ros.corpus.footnotes import aside
from odnlg_ros.corpus.formats.word_lists import Numbering
from odnlg_ros.corpus.passage import UNRANKED, Passage, Piece
from odnlg_ros.corpus.prose import recovered
from odnlg_ros.corpus.symbols import LOST, in_font, raised
from odnlg_ros.corpus.tables import Cell, span, table_passages
from odnlg_ros.corpus.text import GAP, could_be_title, unspaced
from odnlg_ros.errors import OdnlgError
from odnlg_ros.source import Source

MAX_UNPACKED_MIB = 1024

_PARAGRAPH, _RUN, _TABLE, _ROW, _CELL, _TEXT = map(
    qn, ("w:p", "w:r", "w:tbl", "w:tr", "w:tc", "w:t")
)
_MARKS = {qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_MARKS |= {qn("w:tab"): GAP, qn("w:ptab"): GAP}
_UNSEEN = tuple(map(qn, ("w:vanish", "w:strike", "w:dstrike")))
_FONTS, _POSITION, _BOLD, _ALIGNMENT = map(qn, ("w:rFonts", "w:position", "w:b", "w:vertAlign"))
_SIZE = qn("w:sz")  # In half points.
_USUAL_SIZES = """w:docDefaults//w:sz/@w:val
    | w:style[@w:default = '1'][@w:type = 'paragraph']/w:rPr/w:sz/@w:val"""
_TITLE_SCALE = 1.2
_RUN_SETTINGS = f"{qn('w:rPr')}/*"
_TAB_TWIPS = 720
_ON = ("1", "true", "on")
_MATHS = qn("m:oMath")
# Tracked deletions, and the second copy of each text box that Word keeps for old versions.
_NOT_SHOWN = (qn("w:del"), qn("w:moveFrom"), "{*}Fallback")
# A table of contents, and a form's "Click here to enter text".
_NOT_WRITTEN = """.//w:sdt[w:sdtPr/w:showingPlcHdr
    or w:sdtPr/w:docPartObj/w:docPartGallery/@w:val = 'Table of Contents']"""
_NOTE_MARKS = ".//w:footnoteReference | .//w:endnoteReference"
_RAISED_OPENINGS = ".//w:p/w:r[1][w:rPr/w:vertAlign/@w:val = 'superscript']/w:t"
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
        numbering, notes = Numbering(word), _notes(word)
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
    if body.xpath(_EMBEDDED):
        document.note("skipped its SmartArt and embedded files")
    for control in body.xpath(_NOT_WRITTEN):
        control.clear()
    _insert_notes(body, notes, document)
    reader = _Body(document, body, styles, numbering)
    passages = list(reader.passages(body))
    _mark_large_titles(reader.sizes, document)
    return recovered(passages, document.language)


def _mark_large_titles(sizes: list[tuple[Passage, int]], document: Document) -> None:
    """Many people make a title by enlarging it, and the larger stands over the smaller."""
    letters: Counter[int] = Counter()
    for line, size in sizes:
        letters[size] += len(line.text)
    usual = max(letters, key=letters.__getitem__, default=0)
    for line, size in sizes:
        is_large = size >= _TITLE_SCALE * usual and not line.is_item and ": " not in line.text
        if is_large and line.level == UNRANKED and could_be_title(line.text, document.language):
            line.is_heading, line.level = True, UNRANKED - size / 10_000


def _notes(word: Any) -> dict[tuple[str, str], str]:
    """The text of each footnote and endnote, by the tag and id that refer to it."""
    return {
        (f"{note.tag}Reference", note.get(qn("w:id"))): "".join(
            text.text or "" for text in note.iter(_TEXT)
        )
        for relation in word.part.rels.values()
        if relation.reltype in (RELATIONSHIP_TYPE.FOOTNOTES, RELATIONSHIP_TYPE.ENDNOTES)
        for note in etree.fromstring(relation.target_part.blob).iterchildren(etree.Element)
    }


def _insert_notes(body: Any, notes: dict[tuple[str, str], str], document: Document) -> None:
    marks = body.xpath(_NOTE_MARKS)
    for mark in marks:
        run = mark.getparent().getprevious()
        before = "" if run is None else "".join(text.text or "" for text in run.iter(_TEXT))
        note = notes.get((mark.tag, mark.get(qn("w:id"))), "")
        mark.tag, mark.text = _TEXT, aside(note, before, document.language)
    if not all(mark.text for mark in marks):
        document.note(SKIPPED_FOOTNOTES)


@dataclass(frozen=True, slots=True)
class _Look:
    """What a paragraph's properties and styles say of it."""

    is_contents: bool
    is_drop_cap: bool
    is_heading: bool
    is_item: bool
    level: int
    list_id: str
    depth: str
    indent: int
    formatting: dict[str, str]


def _look_of(paragraph: Any, styles: list[Any]) -> _Look:
    def setting(path: str, name: str = "w:val", unset: str = "0") -> str:
        values = (_value(owner, f"w:pPr/{path}", name) for owner in (paragraph, *styles))
        return next(filter(None, values), unset)

    names = [(_value(style, "w:name") or "").lower() for style in styles]
    outline, left = setting("w:outlineLvl", unset="9"), setting("w:ind", "w:left")
    list_id = setting("w:numPr/w:numId")
    is_heading = outline != "9" or any(
        n.startswith(("heading", "title", "subtitle")) for n in names
    )
    level = int(outline[:1]) + 1 if outline[:1].isdecimal() else UNRANKED
    return _Look(
        is_contents=any(n.startswith(("toc ", "contents ", "table of figures")) for n in names),
        is_drop_cap=bool(paragraph.xpath("w:pPr/w:framePr[@w:dropCap != 'none']")),
        is_heading=is_heading,
        is_item=not is_heading and (list_id != "0" or any("list" in name for name in names)),
        level=0 if "title" in names else level,
        list_id=list_id,
        depth=setting("w:numPr/w:ilvl"),
        indent=int(left[:9]) if left.isdecimal() else 0,
        formatting=_formatting(styles),
    )


class _Body:
    """Reads the XML, since python-docx's own text lacks tracked insertions and text boxes."""

    def __init__(self, document: Document, body: Any, styles: Any, numbering: Numbering) -> None:
        self._document, self._numbering = document, numbering
        self._source = Source(document.name)
        self._styles = {style.get(qn("w:styleId")): style for style in styles.iter(qn("w:style"))}
        # The marks of notes that were typed as paragraphs, which are put in place later.
        opening = {text.text for text in body.xpath(_RAISED_OPENINGS)}
        self._typed_marks = {n: mark for n, mark in zip("123", "¹²³", strict=True) if n in opening}
        self._looks: dict[tuple[Any, ...], _Look] = {}
        self._is_after_gap = self._is_after_title = False
        self._usual_size = ["20", *styles.xpath(_USUAL_SIZES)][-1]
        self.sizes: list[tuple[Passage, int]] = []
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
            if (skipped := _value(row, "w:trPr/w:gridBefore")) not in (None, "0"):
                column = span(skipped)
                rows[-1].append(Cell(columns=column))
            for element in _own(row, _CELL):
                columns = span(_value(element, "w:tcPr/w:gridSpan"))
                if _value(element, "w:tcPr/w:vMerge") in ("1", "continue") and column in above:
                    above[column].rows += 1
                else:
                    self._is_after_gap = True
                    above[column] = Cell(list(self.passages(element)), 1, columns, is_marked)
                    rows[-1].append(above[column])
                column += columns
        return table_passages(rows, self._document.language)

    def _look(self, paragraph: Any) -> _Look:
        """Most paragraphs have the same properties as many others."""
        properties = paragraph.find(_qualified("w:pPr"))
        key = () if properties is None else tuple((e.tag, *e.items()) for e in properties.iter())
        if key not in self._looks:
            styles = self._style_chain(_value(paragraph, "w:pPr/w:pStyle"))
            self._looks[key] = _look_of(paragraph, styles)
        return self._looks[key]

    def _paragraph(self, paragraph: Any) -> Iterator[Passage]:
        look = self._look(paragraph)
        if look.is_contents:
            return
        text, is_bold, size = self._text(paragraph, look.formatting)
        if look.is_drop_cap:
            self._initial = text
            return
        text, self._initial = self._initial + text, ""
        is_heading, is_item, level = look.is_heading, look.is_item, look.level
        lines = [text.replace("\n", " ")] if is_heading else text.split("\n")
        marker, indent = self._numbering.next_item(look.list_id, look.depth)
        indent = look.indent or indent
        self._is_after_gap |= len(lines) > 1 and not (self._is_after_title or is_item)
        for line in lines:
            tabs = len(line) - len(line.lstrip(GAP))
            if line := with_gaps(unspaced(line)):
                is_title = is_heading or (
                    is_bold and not is_item and could_be_title(line, self._document.language)
                )
                passage = Passage(
                    [Piece(marker + line, self._source)],
                    is_heading=is_title,
                    level=level,
                    opens_block=self._is_after_gap,
                    is_item=is_item,
                    indent=indent + tabs * _TAB_TWIPS,
                )
                self.sizes.append((passage, size))
                yield passage
                indent += is_item  # An item's later lines hang under its first.
                marker, is_item, self._is_after_title = "", False, is_title
            self._is_after_gap = not line

    def _text(self, paragraph: Any, inherited: dict[str, str]) -> tuple[str, bool, int]:
        """A paragraph's text, whether all of it is bold, and the size of its smallest type."""
        runs: list[tuple[bool, str]] = []  # With whether each is raised.
        is_bold, sizes = True, set()
        for run in paragraph.iter(_RUN, _MATHS):
            if next(run.iterancestors(_PARAGRAPH)) is not paragraph:
                continue
            own = [run, *self._style_chain(_value(run, "w:rPr/w:rStyle"))]
            formatting = inherited | _formatting(own)
            if any(formatting.get(way) in _ON for way in _UNSEEN):
                continue
            # Without its layout, a formula's symbols would say something else.
            font = formatting.get(_FONTS, "")
            text = LOST if run.tag == _MATHS else "".join(_characters(c, font) for c in run)
            is_lifted = formatting.get(_POSITION, "0")[0] not in "-0" and text.isdecimal()
            if text.strip():
                is_bold &= formatting.get(_BOLD) in _ON
                sizes.add(formatting.get(_SIZE, self._usual_size))
            runs.append((is_lifted or formatting.get(_ALIGNMENT) == "superscript", text))
        # Word cuts text into runs wherever it was edited.
        spans = [
            (up, "".join(text for _, text in same)) for up, same in groupby(runs, itemgetter(0))
        ]
        parts = [""]
        for (is_raised, text), (_, after) in pairwise([*spans, (False, "")]):
            language = self._document.language
            shown = raised(parts[-1][-20:], text, after, language) if is_raised else text
            parts.append(shown or self._typed_marks.get(text, ""))
        size = min((int(size[:4]) for size in sizes if size.isdecimal()), default=0)
        return "".join(parts), is_bold, size

    def _style_chain(self, style_id: str | None) -> list[Any]:
        chain: list[Any] = []
        while (style := self._styles.get(style_id)) is not None and style not in chain:
            chain.append(style)
            style_id = _value(style, "w:basedOn")
        return chain


def _own(parent: Any, tag: str) -> list[Any]:
    """Descendants with the tag, apart from those of an inner table or text box."""
    return [child for child in parent.iter(tag) if next(child.iterancestors(parent.tag)) is parent]


def _value(element: Any, path: str, name: str = "w:val") -> str | None:
    """A property's value. One that is present without a value is switched on."""
    found = element.find(_qualified(path))
    return None if found is None else found.get(_qualified(name), "1" if name == "w:val" else None)


@cache
def _qualified(path: str) -> str:
    return "/".join(map(qn, path.split("/")))


def _formatting(owners: list[Any]) -> dict[str, str]:
    """The character properties of a run or style, and of the styles that it rests on."""
    return {
        setting.tag: setting.get(qn("w:ascii" if setting.tag == _FONTS else "w:val"), "1")
        for owner in reversed(owners)
        for setting in owner.iterfind(_RUN_SETTINGS)
    }


def _characters(element: Any, font: str) -> str:
    if element.tag == _qualified("w:sym"):
        code = element.get(qn("w:char"), "")
        letter = chr(int(code, 16)) if re.fullmatch(r"[0-9A-Ca-cEeFf][0-9A-Fa-f]{3}", code) else ""
        return in_font(letter, element.get(qn("w:font"), ""))
    return (
        in_font(element.text or "", font) if element.tag == _TEXT else _MARKS.get(element.tag, "")
    )
