"""The text that a browser would show for an answer pasted as HTML or Markdown."""

import re
from functools import cache
from html.parser import HTMLParser
from typing import Any

BULLET = "•"
_MARKUP = re.compile(r"[<&*_`~\[]")
_BLOCKS = re.compile(r"p|div|br|hr|h\d|[uod]l|li|d[dt]|t(?:able|head|body|r)|blockquote|section")
_INLINE = re.compile(r"[abiuq]|em|strong|span|font|small|mark|code|abbr|cite|time|img|su[bp]|o:p")
_UNSEEN = re.compile(r"script|style|del|s|strike")
_VOID = ("br", "hr", "img")
_HIDING = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")
# CommonMark would take the stars of "5*2 and 3*4" for emphasis.
_LITERAL_STAR = re.compile(r"(?<=[^\W_])\*(?=[^\W_])")


def without_markup(text: str) -> str:
    """Blocks become lines, and a list's items start with BULLET. What is no markup stays."""
    if not _MARKUP.search(text):
        return text
    page = _Page()
    page.feed(_markdown().renderInline(_LITERAL_STAR.sub(r"\\*", text)))
    page.close()
    return "".join(page.shown)


@cache
def _markdown() -> Any:
    from markdown_it import MarkdownIt  # Slow to import, and most answers are plain.

    return MarkdownIt("commonmark").enable("strikethrough")


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.shown: list[str] = []
        self._hidden: list[str] = []  # The element that hides, and those of its name within it.
        self._is_raised = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        hides = _UNSEEN.fullmatch(tag) or "hidden" in given
        if self._hidden:
            self._hidden += [tag] * (tag == self._hidden[0])
        elif hides or _HIDING.search(given.get("style") or ""):
            self._hidden += [tag] * (tag not in _VOID)
        elif tag in ("td", "th"):
            self.shown.append("\t")
        elif _BLOCKS.fullmatch(tag):
            self.shown.append(f"\n{BULLET} " if tag == "li" else self._line_break())
        elif not _INLINE.fullmatch(tag):  # Such as "<your name>".
            self.shown.append(self.get_starttag_text() or "")
        self._is_raised = tag == "sup"

    def handle_endtag(self, tag: str) -> None:
        self._is_raised = False
        if tag in self._hidden:
            self._hidden.pop()
        elif _BLOCKS.fullmatch(tag) and tag not in _VOID and not self._hidden:
            self.shown.append("\n")

    def handle_data(self, data: str) -> None:
        if self._is_raised and data.isdecimal():  # Or else "10<sup>6</sup>" would be 106.
            data = "".join("⁰¹²³⁴⁵⁶⁷⁸⁹"[int(digit)] for digit in data)
        if not self._hidden:
            self.shown.append(data)

    def _line_break(self) -> str:
        """A paragraph that opens an item stays with its bullet."""
        return "" if self.shown[-1:] == [f"\n{BULLET} "] else "\n"
