"""What a PDF says about its letters besides their places: struck out, or no part of the text."""

import ctypes

import pypdfium2 as pdfium
import pypdfium2.raw as raw

type Box = tuple[float, float, float, float]

_MOST_RULES = 500  # A page with more has a drawing.
_ARTIFACT = "Artifact\0".encode("utf-16-le")


def is_decoration(text_page: pdfium.PdfTextPage, index: int) -> bool:
    text = raw.FPDFText_GetTextObject(text_page, index)
    name, size = (ctypes.c_ushort * 32)(), ctypes.c_ulong()
    for number in range(raw.FPDFPageObj_CountMarks(text) if text else 0):
        mark = raw.FPDFPageObj_GetMark(text, number)
        raw.FPDFPageObjMark_GetName(mark, name, ctypes.sizeof(name), size)
        if bytes(name).startswith(_ARTIFACT):
            return True
    return False


def path_boxes(page: pdfium.PdfPage) -> list[Box]:
    """The left, bottom, right and top of each thing drawn on the page."""
    return [path.get_bounds() for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1)]


def struck_letters(boxes: list[Box], text_page: pdfium.PdfTextPage) -> set[int]:
    """Tracked deletions are printed with a rule through them."""
    rules = [box for box in boxes if box[3] - box[1] < 3 < box[2] - box[0]]
    return {
        index
        for left, bottom, right, top in (rules if len(rules) <= _MOST_RULES else ())
        for index in _crossed(text_page, left, right, (bottom + top) / 2)
    }


def _crossed(text_page: pdfium.PdfTextPage, left: float, right: float, y: float) -> list[int]:
    """The letters that a rule runs through, if it begins and ends with them."""
    first = raw.FPDFText_GetCharIndexAtPos(text_page, left + 3, y, 4, 0.1)
    if first < 0:
        return []
    crossed, edges = [], []
    x, baseline = ctypes.c_double(), ctypes.c_double()
    for index in range(max(0, first - 2), text_page.count_chars()):
        start, bottom, end, top = text_page.get_charbox(index, loose=True)
        raw.FPDFText_GetCharOrigin(text_page, index, x, baseline)
        is_through = 0.12 < (y - baseline.value) / max(top - bottom, 1) < 0.45
        if is_through and left <= (start + end) / 2 <= right:
            crossed.append(index)
            edges += [start, end]
        elif index > first and not raw.FPDFText_IsGenerated(text_page, index):
            break
    return crossed if edges and min(edges) - left < 5 and right - max(edges) < 5 else []
