"""Tells raised figures that are powers from those that are numerators or marks for notes."""

import re

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_LEVELLED = str.maketrans(_RAISED, "0123456789")
_ANY = re.compile(f"[{_RAISED}]")
_FRACTION = re.compile(
    rf"(?<![^\W\d])(?<!\b10)(?<![⁻⁺])([{_RAISED}]{{1,2}})[/⁄]([2-8]|16|32|64)(?!\w|[.,]\d)"
)
_RUN = re.compile(
    rf"( ?)(?<![⁻⁺{_RAISED}])([{_RAISED}]++(?:[, ] ?[{_RAISED}]++)*+)(?![⁻⁺/⁄]|[A-Z][a-z]?\b)"
)
_UNIT = (
    r"\b(?:[kcmdµμn]?m|ft|mi|yd|sec|(?:kilo|centi|milli)?met(?:re|er|ro)s?|feet|miles?|inch(?:es)?)"
)
_SPACED_BASE = re.compile(rf"(?:{_UNIT}|\b10)$")
_BASE = re.compile(
    rf"(?:{_UNIT}|\d ?in\.?|[^\W\d]/\w+|[-+−×*/]\s?\w+\)|\d[^\W\d]?"
    r"|\b(?:[^\W\d]|[A-Z][a-zA-Z]|mc|mv|πr))$"
)
# A year, a price, an hour, an age or a room's number has no power.
_NO_BASE = re.compile(
    r"(?:\b[12]\d{3}|[£$€¥] ?[\d.,]+|\d:\d\d|\d\dp|\b(?i:under|aged?|room|gallery) (?:\d+|[A-Z]))$"
)
_FORMULA = re.compile("[=∝≈]")
_REACH = 24


def without_note_marks(text: str) -> str:
    """A power follows a number, a unit or a symbol. "3¹/2" is a fraction."""
    if not _ANY.search(text):
        return text
    text = _FRACTION.sub(_fraction, text)
    return text if _FORMULA.search(text) else _RUN.sub(_power, text).lstrip()


def _fraction(match: re.Match[str]) -> str:
    top = match[1].translate(_LEVELLED)
    gap = " " * match.string[match.start() - 1 : match.start()].isdecimal()
    return f"{gap}{top}/{match[2]}" if int(top) < int(match[2]) else match[0]


def _power(match: re.Match[str]) -> str:
    before, figures = match.string[max(0, match.start() - _REACH) : match.start()], match[2]
    is_single = figures.isdigit() and (figures != "¹" or before.endswith("10"))
    is_base = (_SPACED_BASE if match[1] else _BASE).search(before) and not _NO_BASE.search(before)
    if is_single and is_base:
        return figures
    return " " * match.string[match.end() : match.end() + 1].isalnum()
