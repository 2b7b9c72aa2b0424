"""A PDF's lines to its paragraphs."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.formats.pdf.lines import Line, is_initial
from odnlg_ros.corpus.hyphens import dictionary_of
from odnlg_ros.corpus.text import (
    BULLET,
    GAP,
    bare,
    ends_item,
    first_word,
    has_full_stop,
    is_unfinished,
)

_REFERENCES = re.compile(r"(?:\[[\w ]{1,20}\])+$")
_NARROW = 28  # In type sizes: less than a page of text is wide.
_MOST_INITIALS = 20  # On a page. More are an alphabet chart.


def with_initials(lines: list[Line], body_size: float, language: Conventions) -> list[Line]:
    """A page's lines, with each drop cap before its word, wherever it was drawn."""
    for initial in [line for line in lines if is_initial(line, body_size)][:_MOST_INITIALS]:
        beside = [
            line
            for line in lines
            if initial.y - initial.size < line.y < initial.y + 0.5 * initial.size
            and abs(line.left - initial.right) < 1.5 * line.size < initial.size
        ]
        if beside:
            first = min(beside, key=lambda line: line.y)
            rest, known = bare(first_word(first.text)), dictionary_of(language.code)
            is_word = initial.text in "AEIOY" and rest in known and initial.text + rest not in known
            first.text, first.parts = initial.text + " " * is_word + first.text, ()
            for line in beside:
                line.left = initial.left
            lines = [line for line in lines if line is not initial]
    return lines


def _is_ended(line: Line) -> bool:
    return has_full_stop(_REFERENCES.sub("", line.text[-60:]))


class Layout:
    """Tells where paragraphs end, from type sizes, spacing and short lines."""

    def __init__(self, lines: list[Line], body_size: float, language: Conventions) -> None:
        self._body_size, self._language = body_size, language
        steps = Counter(
            round((after.y - line.y) / line.size, 1)
            for line, after in pairwise(lines)
            if line.size == after.size > 0 and after.y > line.y and after.text[0].islower()
        )
        self._leading = max(steps, key=steps.__getitem__, default=1.2)
        self._pages = {page: list(own) for page, own in groupby(lines, lambda line: line.page)}
        self._lefts = {page: min(o.left for o in own) for page, own in self._pages.items()}
        # The right edge of each column, by the page and left edge of its lines.
        self._edges: dict[tuple[int, int], float] = {}
        for line in lines:
            key = (line.page, round(line.left / 20))
            self._edges[key] = max(line.right, self._edges.get(key, line.right))

    def indent(self, line: Line) -> int:
        """From the left of the page's text, in steps wide enough to ignore uneven numbers."""
        return round((line.left - self._lefts[line.page]) / max(self._body_size, 1))

    def paragraphs(self, lines: Sequence[Line]) -> list[list[Line]]:
        paragraphs: list[list[Line]] = []
        cut: list[Line] = []  # The last paragraph in the main type to stop in mid-sentence.
        current: list[Line] = []
        list_left = None  # Of the items under a lead-in. A browser draws their bullets as shapes.
        for line in lines:
            if current and current[-1].text.endswith(":") and self._is_short(current[-1], line):
                list_left = line.left
            elif list_left is not None and line.left < list_left - 1:
                list_left = None
            is_item = list_left is not None and abs(line.left - list_left) < 1
            if (is_item and self._is_short(current[-1], line)) or not (
                current and self._continues(current, line)
            ):
                if current and self._is_cut_off(current):
                    cut = current
                # Footnotes, captions and boxes may stand between the two halves of a paragraph.
                if cut and cut is not current and self._resumes(cut, line):
                    current, cut = cut, []
                else:
                    cut = [] if cut and self._takes_place(cut[-1], line) else cut
                    current = []
                    paragraphs.append(current)
            current.append(line)
        return paragraphs

    def _is_short(self, line: Line, after: Line) -> bool:
        """Whether the line was ended on purpose. A list's longest item also looks full."""
        if ends_item(line.text):
            return True
        if not self._is_full([line], after) or after.left > line.left + line.size:
            return line.text.endswith(":") or not is_unfinished(line.text, self._language)
        return line.right - line.left < _NARROW * line.size and after.text[0].isupper()

    def _is_cut_off(self, paragraph: list[Line]) -> bool:
        line = paragraph[-1]
        is_body = abs(line.size - self._body_size) < 0.5 and not line.is_bold
        return is_body and not _is_ended(line) and self._is_full(paragraph, line)

    def _resumes(self, paragraph: list[Line], line: Line) -> bool:
        last = paragraph[-1]
        is_likely = line.page == last.page + 1 or (
            line.page == last.page and line.text[0].islower()
        )
        return is_likely and self._continues(paragraph, line)

    def _takes_place(self, line: Line, after: Line) -> bool:
        """Whether `after` stands where the rest of the line's paragraph would."""
        if after.size != line.size:
            return False
        if after.page == line.page:
            return after.y > line.y or after.left >= line.right
        return self._turns_page(line, after)

    def _turns_page(self, line: Line, after: Line) -> bool:
        """Whether the two are the foot of one page's text and the head of the next's."""
        below = (o for o in self._pages[line.page] if o.y > line.y and o.right > line.left)
        above = (o for o in self._pages[after.page] if o.y < after.y and o.left < after.right)
        before = (o for o in self._pages[after.page] if o.right < after.left - 5 * after.size)
        return not any(o.size == line.size for others in (below, above, before) for o in others)

    def _continues(self, paragraph: list[Line], after: Line) -> bool:
        line = paragraph[-1]
        if abs(after.size - line.size) > 0.08 * line.size or GAP in line.text + after.text:
            return False
        is_cut = not _is_ended(line) and not line.text.endswith(":")
        is_unended = is_unfinished(line.text, self._language)
        if BULLET.match(after.text):
            # A full line may break before a dash, or before the number that ends its sentence.
            may_be_prose = after.text[0] in "–0123456789" and not BULLET.match(line.text)
            return is_cut and may_be_prose and (is_unended or self._is_full(paragraph, after))
        goes_on = is_unended or first_word(after.text)[:1].islower()
        if line.is_bold != after.is_bold and not goes_on:
            return False
        step = after.y - line.y
        if after.page != line.page or step <= 0:  # A new page or column.
            # A text box is drawn before or after the text that flows round it.
            is_next = (
                after.left >= line.right
                if after.page == line.page
                else self._turns_page(line, after)
            )
            if not is_next:
                return after.text[0].islower() and not _is_ended(line)
            return goes_on or (is_cut and self._is_full(paragraph, after))
        if step > (self._leading + 0.25) * line.size:
            return False
        is_indented = after.left - line.left > 0.8 * line.size and not BULLET.match(line.text)
        is_title = line.size > 1.12 * self._body_size
        is_full = self._is_full(paragraph, after)
        return goes_on or is_title or (is_full and (is_cut or not is_indented))

    def _edge(self, line: Line) -> float:
        column = round(line.left / 20)
        return max(self._edges.get((line.page, column + shift), line.right) for shift in (-1, 0, 1))

    def _is_full(self, paragraph: list[Line], after: Line) -> bool:
        """Whether the next word would not have fitted on the last line."""
        line = paragraph[-1]
        edge = self._edge(line)
        letter = (line.right - line.left) / len(line.text)
        needed = 1.3 * letter * (len(first_word(after.text)) + 2)
        is_wide = line.right - line.left > 12 * line.size or line.text.count(" ") > 2
        is_below = after.page == line.page and after.y > line.y
        is_mid_paragraph = is_below and len(paragraph) > 1 and not _is_ended(line)
        # Beside a picture or a box, the lines are shorter than their column.
        if is_wide and is_mid_paragraph:
            edge = min(edge, paragraph[-2].right, max(after.right, line.right))
        return (is_wide or is_mid_paragraph) and line.right + needed >= edge
