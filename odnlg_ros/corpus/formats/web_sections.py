"""The titles of a page's cards and panels, which are not those of the text after them."""

import re
from typing import NamedTuple

from lxml import etree

from odnlg_ros.corpus.formats.web_columns import COLUMN_BREAK
from odnlg_ros.corpus.formats.web_widgets import text_before, text_of
from odnlg_ros.corpus.passage import Passage
from odnlg_ros.corpus.text import has_full_stop

_CARD = re.compile(r"(?i)(?:^|[ _-])(?:card|tile|teaser|plan|product|object|exhibit)(?: |$)")
_TITLE = re.compile(r"(?i)(?:^|[ _-])(?:title|heading)(?: |$)")
_LABEL = re.compile(r"[^\W\d_]+(?: [^\W\d_]+){0,2}")
_VALUE = re.compile(r"[ \xa0]+[A-Z\d£$€][^\n:]{0,50}[^\s.:!?]\s*")
_QUOTED = re.compile(r"[.!?][\"”“’»]\s*$")
_LONGEST_TITLE = 80


class Box(NamedTuple):
    """An element, and the span of the passages in it."""

    element: etree._Element
    start: int
    end: int


def is_panel(element: etree._Element) -> bool:
    return len(element) > 0 and element[0].tag == "summary"


def mark_titles(root: etree._Element) -> None:
    """A box's title may be one only by its class, and is then made bold."""
    for legend in root.iter("legend"):
        legend.tag = "summary"
    named = "[contains(@class, 'itle') or contains(@class, 'eading')]"
    for title in root.xpath(f"//div{named} | //p{named}"):
        if len(title) or title.getnext() is None or not _TITLE.search(title.get("class")):
            continue
        text = text_of(title)
        if len(text) < _LONGEST_TITLE and not has_full_stop(text) and COLUMN_BREAK not in text:
            etree.SubElement(title, "b").text, title.text = title.text, None


def mark_labels(root: etree._Element) -> None:
    """Bold alone may part short lines' labels from their values: "<b>Diet</b> Bamboo"."""
    labels = []
    for bold in root.iter("b", "strong"):
        before, after = bold.getprevious(), bold.getnext()
        if not _VALUE.fullmatch(bold.tail or "") or not _LABEL.fullmatch(bold.text or ""):
            continue
        opening = bold.getparent().text if before is None else before.tail
        is_line = all(side is None or side.tag == "br" for side in (before, after))
        if is_line and not len(bold) and not (opening or "").strip():
            labels.append(bold)
    for bold in labels if len(labels) > 1 else ():
        bold.text += ":"


def mark_attributions(root: etree._Element) -> None:
    """Put a dash before the source of a quotation, as print does."""
    for source in root.xpath("//*[contains(@class, 'auth') or contains(@class, 'attrib')]"):
        if _QUOTED.search(text_before(source)) and text_of(source)[:1].isalpha():
            source.text = f"— {source.text or ''}"
    for quote in root.iter("blockquote"):
        for source in quote.xpath(
            ".//cite | footer | following-sibling::*[1][self::figcaption or self::cite]"
        )[:1]:
            before = text_before(source).strip()
            if text_of(source)[:1].isalpha() and (not before or has_full_stop(before)):
                source.text = f"— {source.text or ''}"


def close_boxes(passages: list[Passage], boxes: list[Box]) -> None:
    titled = {box.element: box for box in boxes if passages[box.start].is_heading}
    # An outer box closes after those in it, and so has the last word.
    for box in titled.values():
        if _is_closed(box, titled):
            passages[box.end - 1].closes = passages[box.start].level


def _is_closed(box: Box, titled: dict[etree._Element, Box]) -> bool:
    """Whether it stands by itself, or is the last of a row. Others may be a section's top."""
    element = box.element
    if element.tag == "p":
        return False
    if element.tag in ("article", "aside", "blockquote", "figure", "li") or is_panel(element):
        return True
    before, kind = element.getprevious(), _kind(element)
    is_last = before in titled and _kind(before) == kind != _kind(element.getnext())
    return is_last or bool(_CARD.search(element.get("class", "")))


def _kind(element: etree._Element | None) -> list[str]:
    return [] if element is None else [element.tag, *element.get("class", "").split()[:1]]
