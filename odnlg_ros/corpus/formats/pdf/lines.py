"""A PDF page's lines of text, with their places and type sizes."""

import ctypes
import math
import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from odnlg_ros.corpus.columns import LEADER, with_gaps
from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.formats.pdf.marks import Box, is_decoration, struck_letters
from odnlg_ros.corpus.symbols import in_font, raised
from odnlg_ros.corpus.text import BULLET, tidy

MARGIN = 0.2  # Of the page's height, at the top and at the bottom: where a header may be.
_LINE_END_HYPHENS = "\x02\ufffe"  # PDFium's codes for a hyphen that breaks a word.
_GUESSED_SPACE = "\u2009"  # Stands for a gap, where the file has no space.
_STRUCK = "\u2003"  # Stands for letters that were struck out.
_SPACED_OUT = re.compile(rf"(?:[^\W\d]{_GUESSED_SPACE}){{3}}")
_PRIVATE_USE = re.compile("[\uf020-\uf0ff]+")
_COLUMN_GAP = 0.9  # Like those below, in type sizes.
_TIGHT_GAP = 0.2  # Enough, where the file has a real space between all other words.
_WORD_GAP = 0.4  # More than lies between spaced-out letters.


@dataclass(slots=True)
class Line:
    """Lengths are in points, with the page turned so that the text is upright."""

    text: str
    page: int
    left: float
    right: float
    y: float  # The baseline, measured downwards.
    size: float
    is_bold: bool
    margin: float  # From the top or bottom edge, whichever is nearer, as a share of the height.
    is_decoration: bool = False  # By the file's own account, as Word says of its headers.
    marks: tuple[tuple[str, str], ...] = ()  # Each footnote mark taken out, and the word before it.
    parts: tuple[Line, ...] = ()  # If wide gaps divide it, as they do a table's row.


@dataclass(slots=True)
class _Word:
    """Letters up to a space, a line's end or a change to or from digits, or in size."""

    text: str
    first: int
    last: int
    space: str  # Before it.


def page_lines(
    page: pdfium.PdfPage, paths: list[Box], number: int, language: Conventions
) -> list[Line]:
    """In the order drawn, which is the reading order in what word processors and browsers print."""
    text_page = page.get_textpage()
    geometry = _Geometry(text_page, page.get_bbox())
    words = _words(text_page, struck_letters(paths, text_page))
    angles = [geometry.angle(word.first) for word in words]
    usual = Counter(angles).most_common(1)[0][0] if words else 0
    spaces = Counter(word.space for word in words)
    bare_gap = _TIGHT_GAP if spaces[" "] > spaces[_GUESSED_SPACE] else _COLUMN_GAP
    rows: list[list[Line]] = []
    # Text at another angle is a watermark or a stamp in the margin.
    words = [word for word, angle in zip(words, angles, strict=True) if angle == usual]
    placed = [geometry.as_line(word, usual, number) for word in words]
    _close_letter_spacing(words, placed)
    for index, (word, line) in enumerate(zip(words, placed, strict=True)):
        if _is_raised(line, rows):
            after = "".join(w.space + w.text for w in words[index + 1 : index + 4])
            _add_raised(line, after.replace(_GUESSED_SPACE, ""), rows[-1][-1], language)
        else:
            _add(line, word.space, bare_gap, rows)
    text_page.close()
    return [line for line in map(_joined, rows) if line.text]


def is_initial(line: Line, beside_size: float) -> bool:
    return len(line.text) == 1 and line.text.isupper() and line.size > 1.8 * beside_size


def _words(text_page: pdfium.PdfTextPage, struck: set[int]) -> list[_Word]:
    words: list[_Word] = []
    previous, space, size = " ", "", raw.FPDFText_GetFontSize
    for index in range(text_page.count_chars()):
        code = raw.FPDFText_GetUnicode(text_page, index)
        letter = chr(code) if code < 0x110000 and not 0xD800 <= code < 0xE000 else "\u200b"
        shown = "-" if letter in _LINE_END_HYPHENS else letter
        if letter.isspace():
            if letter in " \xa0" and space not in (" ", _STRUCK):
                space = _GUESSED_SPACE if raw.FPDFText_IsGenerated(text_page, index) else " "
        elif index in struck:
            letter, space = "\n", _STRUCK
        elif (
            previous.isspace()
            or previous in _LINE_END_HYPHENS
            or ("\uf020" <= letter <= "\uf0ff") != ("\uf020" <= previous <= "\uf0ff")
            or letter.isdigit() != previous.isdigit()
            or (letter.isdigit() and _is_apart(text_page, index))
            or (previous.isupper() and size(text_page, index) != size(text_page, index - 1))
        ):
            words.append(_Word(shown, index, index, space))
            space = ""
        else:
            words[-1].text += shown
            words[-1].last = index
        previous = letter
    return words


def _is_apart(text_page: pdfium.PdfTextPage, index: int) -> bool:
    """Whether a digit is raised from the one before it, or begins another column."""
    _, bottom, right, top = text_page.get_charbox(index - 1, loose=True)
    start, low, _, high = text_page.get_charbox(index, loose=True)
    height = top - bottom
    return bool(abs(low - bottom) + abs(high - top) > 0.1 * height or start - right > 0.5 * height)


def _close_letter_spacing(words: list[_Word], placed: list[Line]) -> None:
    """Widen spaced-out letters until they touch, so that only the gaps between words remain."""
    for is_single, group in groupby(
        zip(words, placed, strict=True), lambda pair: (len(pair[0].text) == 1, round(pair[1].y))
    ):
        run = list(group)
        if is_single[0] and len(run) > 3 and all(word.text.isupper() for word, _ in run):
            for word, _ in run[1:]:  # Typed with a space after each letter.
                word.space = _GUESSED_SPACE
        gaps = [b.left - a.right for (_, a), (word, b) in pairwise(run) if word.space != " "]
        size = run[0][1].size
        if is_single[0] and len(gaps) > 2 and 0 < (spacing := min(gaps)) < _COLUMN_GAP * size:
            for (_, line), (word, after) in pairwise(run):
                line.right += spacing
                if word.space == _GUESSED_SPACE:
                    word.space = "" if after.left - line.right < _TIGHT_GAP * size else " "


def _is_raised(word: Line, rows: list[list[Line]]) -> bool:
    if not rows:
        return False
    line = rows[-1][-1]
    is_beside = -line.size < word.left - line.right < _COLUMN_GAP * line.size
    is_above = 0.15 * line.size < line.y - word.y <= 0.6 * line.size
    return (
        is_beside and is_above and word.size < 0.9 * line.size and not is_initial(line, word.size)
    )


def _add_raised(word: Line, after: str, line: Line, language: Conventions) -> None:
    is_numerator = after.startswith(("/", "⁄")) and word.left - line.right > 0.15 * line.size
    before = line.text[-20:] + " " * is_numerator
    text = raised(before, word.text, after, language)
    line.text += " " * is_numerator + text
    line.marks += () if text else ((word.text, tidy(before).rpartition(" ")[2]),)
    line.right = word.right


def _add(word: Line, space: str, bare_gap: float, rows: list[list[Line]]) -> None:
    """To the last row's last part, or else as a new part or row."""
    line = rows[-1][-1] if rows else None
    size = max(line.size, word.size) if line else 0
    is_after_initial = line is not None and is_initial(line, word.size)
    if (
        not line
        or abs(word.y - line.y) > 0.6 * size
        or word.left < line.right - size
        or is_after_initial
    ):
        rows.append([word])
        return
    gap = word.left - line.right
    may_be_spaced_out = len(word.text) < 3 and word.text.isalpha()
    # PDFium reports no gap at all within text that is evenly letter-spaced.
    is_unbroken = not space and gap < _COLUMN_GAP * size
    column_gap = _COLUMN_GAP if space == " " or may_be_spaced_out or is_unbroken else bare_gap
    is_bullet = len(rows[-1]) == 1 and BULLET.fullmatch(f"{line.text} ")
    if gap > column_gap * size and space != _STRUCK and not is_bullet:
        rows[-1].append(word)
        return
    # A bullet, a footnote's number or a large first letter is not the line's own type.
    if len(line.text) < 3 and any(map(str.isalpha, word.text)):
        line.size, line.y, line.is_bold = word.size, word.y, word.is_bold
    line.is_bold &= word.is_bold or not word.text[:1].isalpha()
    space = " " if gap > _WORD_GAP * size and not is_unbroken else space
    line.text += (space or _GUESSED_SPACE * (gap > 0.25 * size and not is_unbroken)) + word.text
    line.right = word.right


def _joined(parts: list[Line]) -> Line:
    for part in parts:
        is_spaced_out = _SPACED_OUT.search(part.text) and not re.search(r"\w{3}", part.text)
        text = part.text.replace(_GUESSED_SPACE, "") if is_spaced_out else part.text
        part.text = tidy(text)
    parts = [part for part in parts if part.text] or parts
    text = " ".join(part.text for part in parts)
    if LEADER.search(text):
        return replace(parts[0], text=with_gaps(text), right=parts[-1].right)
    if len(parts) == 1:
        return parts[0]
    return replace(
        max(parts, key=lambda part: len(part.text)),
        text=text,
        left=parts[0].left,
        right=parts[-1].right,
        is_bold=all(part.is_bold for part in parts),
        marks=tuple(mark for part in parts for mark in part.marks),
        parts=tuple(parts),
    )


class _Geometry:
    def __init__(self, text_page: pdfium.PdfTextPage, box: tuple[float, ...]) -> None:
        self._page, self._box = text_page, box
        self._matrix, self._rect = raw.FS_MATRIX(), raw.FS_RECTF()
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self._font = ctypes.create_string_buffer(256)

    def angle(self, index: int) -> int:
        raw.FPDFText_GetMatrix(self._page, index, self._matrix)
        return round(math.degrees(math.atan2(self._matrix.b, self._matrix.a)) / 10) * 10

    def as_line(self, word: _Word, angle: int, number: int) -> Line:
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        page, matrix, rect, box = self._page, self._matrix, self._rect, self._box
        raw.FPDFText_GetMatrix(page, word.first, matrix)
        raw.FPDFText_GetCharOrigin(page, word.first, self._x, self._y)
        raw.FPDFText_GetLooseCharBox(page, word.last, rect)
        raw.FPDFText_GetFontInfo(page, word.first, self._font, len(self._font), None)
        left = self._x.value * cos + self._y.value * sin
        y = self._x.value * sin - self._y.value * cos
        right = max(rect.left * cos, rect.right * cos) + max(rect.top * sin, rect.bottom * sin)
        top, bottom = sorted((box[0] * sin - box[1] * cos, box[2] * sin - box[3] * cos))
        size = abs(raw.FPDFText_GetFontSize(page, word.first)) * math.hypot(matrix.c, matrix.d)
        margin = min(y - top, bottom - y) / max(bottom - top, 1)
        is_bold = b"bold" in self._font.value.lower()
        # PDFium maps a symbol font's codes itself, unless the file calls them private.
        font = self._font.value.decode("latin-1")
        text = _PRIVATE_USE.sub(lambda codes: in_font(codes[0], font), word.text)
        line = Line(text, number, left, right, y, round(size, 1), is_bold, margin)
        line.is_decoration = margin < MARGIN and is_decoration(page, word.first)
        return line
