"""Prices that a page builds from several elements, or strikes out by a class alone."""

import re
from itertools import islice

from lxml import etree

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.formats.web_styles import MARKER, SUFFIX, Styles
from odnlg_ros.corpus.formats.web_widgets import text_before

_CENTS = re.compile(r"(?<![a-z])(?:cents?|pence|dec|decimals?|frac\w*|minor|sup)(?![a-z])")
_OLD = re.compile(r"(?:old|was|original)[_-]*price|price[_-]*(?:old|was)\b|line-through|\bstrike")
_PLACE = "\u2064"  # Of the cents, while their price is flattened.
_PARTED = re.compile(rf"(?:([£$€]) ?)?(\d+(?:[.,]\d{{3}})*)[ .,]*{_PLACE}")
_MOST_PARTS = 12
_DRAWN_SIGN = re.compile(r'"((?:from )?[£$€¥])\s?"')
_DRAWN_UNIT = re.compile(r'"(\s?(?:[£$€¥%]|[a-z/][a-z ]{0,11}))"')


def mend_prices(root: etree._Element, styles: Styles, language: Conventions) -> None:
    for element, style in styles.items():
        _add_drawn_signs(element, style)
    for element in list(root.iter("span", "small", "div", "p", "sup")):
        text, classes = (element.text or "").strip(), element.get("class", "")
        if _OLD.search(classes) and re.match(r"[£$€\d]", text):
            if not text_before(element).rstrip()[-1:].isalpha():  # Unless "was" says so.
                element.clear(keep_tail=True)
        elif re.fullmatch(r"[.,]?\d\d", text) and _is_cents(element, styles.get(element, {})):
            if text_before(element)[-1:].isdigit() and element.tag in ("span", "small", "sup"):
                element.tag = "sup"
            else:
                _flatten(element, language.words["decimal_mark"] + text[-2:])


def _add_drawn_signs(element: etree._Element, style: dict[str, str]) -> None:
    """A style sheet may draw a bare number's currency or unit."""
    if (MARKER in style or SUFFIX in style) and re.fullmatch(
        r"\s*\d[\d.,]*\s*", element.text or ""
    ):
        sign = _DRAWN_SIGN.fullmatch(style.get(MARKER, ""))
        unit = None if len(element) else _DRAWN_UNIT.fullmatch(style.get(SUFFIX, ""))
        element.text = (sign[1] if sign else "") + element.text.strip() + (unit[1] if unit else "")


def _is_cents(element: etree._Element, style: dict[str, str]) -> bool:
    classes, before = element.get("class", ""), element.getprevious()
    if style.get("vertical-align") in ("top", "text-top") or _CENTS.search(classes):
        return True
    is_unlike = classes != ("" if before is None else before.get("class", ""))
    is_set_off = is_unlike or element.tag in ("small", "sup") or "font-size" in style
    whole = text_before(element)
    return is_set_off and bool(re.search(r"[£$€]\d+$", whole))


def _flatten(cents: etree._Element, figures: str) -> None:
    written, cents.text = cents.text, _PLACE
    for price in islice(cents.iterancestors(), 3):
        parts = list(islice(price.itertext(), 4 * _MOST_PARTS))
        if len(parts) == 4 * _MOST_PARTS or sum(map(bool, map(str.strip, parts))) > _MOST_PARTS:
            break
        text, count = _PARTED.subn(rf"\1\2{figures}", " ".join(" ".join(parts).split()))
        if count:
            price[:], price.text = [], text
            return
    cents.text = written
