"""Where a heading ends: a tab's or a card's title is not that of the text after it."""

from collections.abc import Iterator
from dataclasses import replace

from lxml import etree

from odnlg_ros.corpus.passage import Passage


def is_panel(element: etree._Element) -> bool:
    return len(element) > 0 and element[0].tag == "summary"


def is_last_card(element: etree._Element, last_titled: etree._Element | None) -> bool:
    """Whether a box with a title stands by itself, or closes a row of such boxes."""

    def is_alike(other: etree._Element | None) -> bool:
        return other is not None and _kind(other) == _kind(element)

    if element.tag in ("article", "aside", "figure", "li"):
        return True
    before = element.getprevious()
    return before is last_titled and is_alike(before) and not is_alike(element.getnext())


def _kind(element: etree._Element) -> list[str]:
    return [element.tag, *element.get("class", "").split()[:1]]


def with_outer_headings(passages: list[Passage], ends: dict[int, float]) -> Iterator[Passage]:
    """Repeat the heading that text returns to. `ends` has the level that closes before a place."""
    open_headings: list[Passage] = []
    for index, passage in enumerate(passages):
        if passage.is_heading:
            open_headings = [*(h for h in open_headings if h.level < passage.level), passage]
        elif index in ends:
            open_headings = [h for h in open_headings if h.level < ends[index]]
            yield from (replace(outer, pieces=[*outer.pieces]) for outer in open_headings[-1:])
        yield passage
