"""Finds the labels and values that a page sets side by side without a table."""

import re
from itertools import batched, pairwise

from lxml import etree

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.formats.web_styles import Styles
from odnlg_ros.corpus.formats.web_widgets import text_of
from odnlg_ros.corpus.table_headings import is_bare_figure, is_figure
from odnlg_ros.corpus.tables import MOST_WORDS
from odnlg_ros.corpus.text import has_full_stop

COLUMN_BREAK = "\u2063"  # An invisible separator, since a tab in HTML is only a space.
_CELLS = ("span", "div", "p", "b", "strong", "em", "i", "a", "time", "small", "data", "h3", "h4")
_BLOCKS = ("div", "p", "ul", "ol", "dl", "table", "section", "h2", "h3", "h4")
# A page's own sheet is seldom saved with it, so the names of classes have to tell.
_ROW_CLASS = re.compile(r"(?:^|[ _-])(?:row|flex|grid)(?:$|[ _])")
_CELL_CLASS = re.compile(
    r"(?:^|[ _-])(?:label|key|value|price|cost|amount|day|hours|"
    r"(?:float|pull)-(?:right|end))(?:$|[ _-])"
)
_GLUED = re.compile(r"[a-z)]{2}\n[A-Z\d£$€]|\d\n[£$€A-Z]")


def mark_columns(root: etree._Element, styles: Styles, language: Conventions) -> None:
    """Put a COLUMN_BREAK between the cells of each row, and make each row one block."""
    for parent in list(root.iter("div", "p", "li", "a", "span", "section", "ul", "h3", "h4")):
        style = styles.get(parent, {})
        if "mso-tab-count" in style:
            parent.text = COLUMN_BREAK
        if style.get("display") == "block" and parent.tag == "span":
            parent.tag = "div"
        if not len(parent) or any(child.tag not in (*_CELLS, "li") for child in parent):
            continue
        cells = [child for child in parent if re.search(r"[^\s.·…_]", text_of(child)[:50])]
        if not cells or any(next(c.iterdescendants(*_BLOCKS), None) is not None for c in cells):
            continue
        is_bare = not any((text or "").strip() for text in (parent.text, *(c.tail for c in parent)))
        if not is_bare:
            _mark_first_cell(parent, cells[0], language)
            _mark_last_cell(parent, cells[-1], styles)
        elif width := _width(parent, cells, styles, language):
            for child in list(parent):
                parent.remove(child)
            for row in batched(cells, width, strict=False):
                _add_row(parent, row)


def _is_flex(element: etree._Element, style: dict[str, str]) -> bool:
    classes = element.get("class", "")
    if "column" in style.get("flex-direction", "") or "flex-col" in classes:
        return False
    return bool(
        re.search("flex|grid|table-row", style.get("display", "")) or _ROW_CLASS.search(classes)
    )


def _is_cell(element: etree._Element, styles: Styles) -> bool:
    style = styles.get(element, {})
    is_set = style.get("float") in ("left", "right") or style.get("display") in (
        "table-cell",
        "inline-block",
    )
    return is_set or bool(_CELL_CLASS.search(element.get("class", "")))


def _mark_first_cell(parent: etree._Element, cell: etree._Element, language: Conventions) -> None:
    """A label in bold may stand before a bare price or hour."""
    label, value = text_of(cell), (cell.tail or "").strip()
    is_alone = len(parent) == 1 and not (parent.text or "").strip()
    is_label = cell.tag in ("b", "strong", "span") and label[-1].isalnum() and label[0].isalpha()
    is_value = value.count(" ") < 6 and not has_full_stop(value) and is_bare_figure(value, language)
    if is_alone and is_label and is_value and label.count(" ") < MOST_WORDS:
        cell.tail = COLUMN_BREAK + value


def _mark_last_cell(parent: etree._Element, cell: etree._Element, styles: Styles) -> None:
    """A bare label may stand before a value that is pushed to the right."""
    label = parent.text or ""
    if (cell.tail or "").strip() or cell is not parent[0] or not label.strip():
        return
    is_pushed = _is_flex(parent, styles.get(parent, {})) or "float" in styles.get(cell, {})
    is_glued = not label[-1].isspace() or label.rstrip()[-1].isdigit()
    if is_pushed or (_is_cell(cell, styles) and is_glued and label.rstrip()[-1] not in "£$€"):
        parent.text = label.rstrip() + COLUMN_BREAK


def _width(
    parent: etree._Element, cells: list[etree._Element], styles: Styles, language: Conventions
) -> int:
    """How many of the cells make a row, or 0 if they are no row."""
    texts, style = list(map(text_of, cells)), styles.get(parent, {})
    if len(cells) < 2 or texts[0].count(" ") >= MOST_WORDS or texts[0].endswith(("?", "!")):
        return 0
    if (has_full_stop(texts[0]) and " " in texts[0]) or len(texts[0]) < 2:
        return 0
    figures = [is_figure(text, language) for text in texts]
    if tracks := style.get("grid-template-columns"):
        repeat = re.match(r"repeat\((\d{1,2}),", tracks)
        count = int(repeat[1]) if repeat else len(re.sub(r"\([^()]*\)", "", tracks).split())
        if count > 1 and len(cells) % count == 0 and (cells[0].tag != "li" or any(figures)):
            return count
    is_inline = all(cell.tag not in (*_BLOCKS, "li") for cell in cells)
    are_cells = _is_flex(parent, style) or any(_is_cell(cell, styles) for cell in cells)
    are_pairs = len(cells) % 2 == 0 and all(figures[1::2]) and not any(figures[::2])
    if cells[0].tag == "li":
        return 0
    if are_pairs and (are_cells or cells[0].tag == "div" or (is_inline and parent.tag != "p")):
        return 2
    is_glued = is_inline and all(
        (
            not a.tail
            and (a.text or " ")[-1:].strip()
            and (b.text or " ")[:1].strip()
            and _GLUED.search(f"{x}\n{y}".replace("\n", "\n" if parent.tag != "p" or y[1:] else ""))
        )
        or (parent.tag != "p" and not a.tail and x[-1].isdigit() and y[0].isdigit())
        for (a, x), (b, y) in pairwise(zip(cells, texts, strict=True))
    )
    is_short = len(cells) <= 6 and cells[0].tag not in ("h3", "h4")
    return len(cells) if is_glued or (are_cells and is_short) else 0


def _add_row(parent: etree._Element, cells: tuple[etree._Element, ...]) -> None:
    if any(cell.find(".//br") is not None for cell in cells):
        row = etree.SubElement(etree.SubElement(parent, "table"), "tr")
        for cell in cells:
            cell.tag, cell.tail = "td", None
        row.extend(cells)
        return
    row = etree.SubElement(parent, "div")
    for cell in cells:
        cell.tag = "span" if cell.tag in _BLOCKS else cell.tag
        cell.tail = None if cell is cells[-1] else COLUMN_BREAK
        row.append(cell)
