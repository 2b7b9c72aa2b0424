"""Tabs that only their order ties to their panels."""

import re
from collections.abc import Iterator

from lxml import etree

_TAB = re.compile(r"(?i)(?<![a-z])tab(?!le)")
_PANEL = re.compile(r"(?i)panel?|content")


def tabs_in_order(root: etree._Element) -> Iterator[tuple[etree._Element, etree._Element]]:
    """Each tab of a row, with the panel that has its place in the next row."""
    for row in root.xpath(
        "//*[count(*) > 1][contains(@class, 'ab') or */@class[contains(., 'ab')]]"
    ):
        tabs = [child for child in row if _is_tab(child)]
        if not tabs or not any(_TAB.search(e.get("class", "")) for e in (row, tabs[0])):
            continue
        wrapper = row.getnext()
        for near in (row, row.itersiblings(), () if wrapper is None else wrapper):
            panels = [e for e in near if e not in tabs and _PANEL.search(e.get("class", ""))]
            if len(panels) == len(tabs) > 1:
                yield from zip(tabs, panels, strict=True)
                break


def _is_tab(element: etree._Element) -> bool:
    classes = element.get("class", "")
    if element.tag in ("label", "button", "li", "a", "span"):
        return not _PANEL.search(classes)
    return bool(
        _TAB.search(classes) and re.search(r"(?i)link|title|btn|button|label|tab$", classes)
    )
