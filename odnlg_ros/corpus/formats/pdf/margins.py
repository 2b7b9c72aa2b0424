"""Finds a PDF's running headers, footers, page numbers and footnotes."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.footnotes import aside
from odnlg_ros.corpus.formats.pdf.lines import MARGIN, Line
from odnlg_ros.corpus.symbols import LEVELLED
from odnlg_ros.corpus.text import has_full_stop

_NARROW_MARGIN = 0.13  # Further in, a header must be on most pages.
_PAGE_NUMBER = re.compile(
    r"(?i)[-–— ]*(?:(?:page|p\.|seite|página|pág\.) ?)?(?:\d{1,3}|(?-i:[ivx]{1,5}))"
    r"(?: ?(?:/|of|von|de) ?\d{1,4})?[-–— ]*"
)


def without_margins(pages: list[list[Line]], body_size: float) -> list[list[Line]]:
    outer = [
        line
        for lines in pages
        for line in _outer_lines(lines)
        if line.is_decoration or line.size <= (1.15 if line.is_bold else 1.3) * body_size
    ]
    counts = Counter(key for line in outer for key in _keys(line))
    repeats = Counter(round(o.y) for o in outer if any(counts[key] > 1 for key in _keys(o)))
    most = max(3, 2 * len(pages) // 3)

    def recurs(line: Line) -> bool:
        # A sentence may end several pages by chance, but hardly most of them.
        is_prose = has_full_stop(line.text) and line.size >= body_size
        least = max(3, len(pages) // 2) if is_prose else 2
        is_in_margin = line.margin <= _NARROW_MARGIN or repeats[round(line.y)] >= most
        return is_in_margin and any(counts[key] >= least for key in _keys(line))

    heights = {round(line.y) for line in outer if recurs(line)}
    dropped = {
        id(line)
        for line in outer
        if recurs(line)
        or line.is_decoration
        or (line.margin <= _NARROW_MARGIN and _PAGE_NUMBER.fullmatch(line.text))
        # A header that names the chapter changes, and a single page has nothing to compare.
        or (
            not has_full_stop(line.text)
            and (round(line.y) in heights or (line.margin < 0.09 and line.size < 0.97 * body_size))
        )
    }
    return [[line for line in lines if id(line) not in dropped] for lines in pages]


def without_footnotes(lines: list[Line], body_size: float) -> tuple[list[Line], dict[str, str]]:
    """Small type at the foot of a column, from a number that is a mark on the same page.

    Gives the other lines, and the notes by their numbers.
    """
    marks = "".join(mark for line in lines for mark, _ in line.marks)
    body = [line for line in lines if line.size >= 0.95 * body_size]
    kept, in_note, current = [], False, ""
    notes: defaultdict[str, str] = defaultdict(str)
    for line in lines if marks else ():
        number = re.match(r"\d{1,3}", line.text.translate(LEVELLED))
        in_note = line.size < 0.95 * body_size and (
            in_note
            or (
                number is not None
                and number[0] in marks
                and not any(
                    o.y > line.y and o.left < line.right and line.left < o.right for o in body
                )
            )
        )
        if not in_note:
            kept.append(line)
        elif number and number[0] in marks:
            current = number[0]
            notes[current] = line.text[number.end() :].lstrip(". ")
        else:
            notes[current] += f" {line.text}"
    return kept if marks else lines, notes


def insert_footnotes(lines: list[Line], notes: dict[str, str], language: Conventions) -> bool:
    """Put each note after the word that has its mark. Whether all of them found a place."""
    placed = set()
    for part in (part for line in lines if notes for part in (line, *line.parts)):
        for mark, word in part.marks:
            text = aside(notes.get(mark, ""), word, language)
            if word and text and word in part.text:
                head, _, rest = part.text.rpartition(word)
                part.text = head + word + text + rest
                placed.add(mark)
    return len(placed) == len(notes)


def _outer_lines(lines: list[Line]) -> list[Line]:
    """Up to three lines at each end of the page, in its margin, that white space sets apart."""
    downwards = sorted(lines, key=lambda line: line.y)
    outer: dict[int, Line] = {}
    for ordered in (downwards, downwards[::-1]):
        for count, (line, inner) in enumerate(pairwise([*ordered[:4], None]), 1):
            if line is None or line.margin > MARGIN or count > 3:
                break
            if inner is None or abs(inner.y - line.y) > 1.6 * line.size:
                outer.update((id(line), line) for line in ordered[:count])
                break
    return list(outer.values())


def _keys(line: Line) -> set[tuple[int, str, int | None]]:
    """What recurs from page to page: the height, and the text apart from a page number."""
    keys: set[tuple[int, str, int | None]] = {
        (round(line.y), text, None)
        for text in (line.text, *(part.text for part in line.parts if " " in part.text))
    }
    for number in re.finditer(r"\b\d{1,4}\b", "" if has_full_stop(line.text) else line.text[:200]):
        rest = line.text[: number.start()] + line.text[number.end() :]
        keys.add((round(line.y), rest, int(number[0]) - line.page))
        if number.start() == 0 or number.end() == len(line.text):
            keys.add((round(line.y), "", int(number[0]) - line.page))
    return keys
