"""A PDF page's lines of text, with their places and type sizes."""

import ctypes
import math
from collections import Counter
from dataclasses import dataclass

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from odnlg_ros.corpus.text import raised, tidy

_LINE_END_HYPHENS = "\x02\ufffe"  # PDFium's codes for a hyphen that breaks a word.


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


@dataclass(slots=True)
class _Word:
    """Letters up to a space, a line's end or a change between digits and the rest."""

    text: str
    first: int
    last: int
    follows_space: bool


def page_lines(page: pdfium.PdfPage, number: int) -> list[Line]:
    """In the order drawn, which is the reading order in what word processors and browsers print."""
    text_page = page.get_textpage()
    geometry = _Geometry(text_page, page.get_bbox())
    words = _words(text_page)
    angles = [geometry.angle(word.first) for word in words]
    usual = Counter(angles).most_common(1)[0][0] if words else 0
    lines: list[Line] = []
    for word, angle in zip(words, angles, strict=True):
        # Text at another angle is a watermark or a stamp in the margin.
        if angle == usual:
            _add(geometry.as_line(word, angle, number), word.follows_space, lines)
    text_page.close()
    for line in lines:
        line.text = tidy(line.text)
    return [line for line in lines if line.text]


def _words(text_page: pdfium.PdfTextPage) -> list[_Word]:
    words: list[_Word] = []
    previous = " "
    for index in range(text_page.count_chars()):
        code = raw.FPDFText_GetUnicode(text_page, index)
        letter = chr(code) if code < 0x110000 and not 0xD800 <= code < 0xE000 else "\u200b"
        shown = "-" if letter in _LINE_END_HYPHENS else letter
        if letter.isspace():
            pass
        elif (
            previous.isspace()
            or previous in _LINE_END_HYPHENS
            or letter.isdigit()
            or previous.isdigit()
        ):
            words.append(_Word(shown, index, index, previous == " " or previous == "\xa0"))
        else:
            words[-1].text += shown
            words[-1].last = index
        previous = letter
    return words


def _add(word: Line, follows_space: bool, lines: list[Line]) -> None:
    line = lines[-1] if lines else None
    size = max(line.size, word.size) if line else 0
    if not line or abs(word.y - line.y) > 0.6 * size or word.left < line.right - size:
        lines.append(word)
        return
    space = " " if follows_space or word.left - line.right > 0.25 * size else ""
    if word.size < 0.9 * line.size and word.y < line.y - 0.15 * line.size:
        line.text += raised(line.text[-20:], word.text)
    else:
        # A bullet, a footnote's number or a large first letter is not the line's own type.
        if len(line.text) < 3 and any(map(str.isalpha, word.text)):
            line.size, line.y, line.is_bold = word.size, word.y, word.is_bold
        line.is_bold &= word.is_bold or not word.text[0].isalpha()
        line.text += space + word.text
    line.right = word.right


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
        return Line(word.text, number, left, right, y, round(size, 1), is_bold, margin)
