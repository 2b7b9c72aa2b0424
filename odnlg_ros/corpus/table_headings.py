"""Tells a table's row of headings from a first row of values.

Markup does not settle it: people set a first row of values in bold, and Markdown has no table
without a heading row. Values taken for headings make every other row false.
"""

import re
from functools import lru_cache

from odnlg_ros.corpus.conventions import Conventions

_TIME = re.compile(r"\b\d{1,2}[:.h]\d\d\b|^\d{1,2} ?[-–] ?\d{1,2}$")
_NUMBER = re.compile(r"[\d.,]+ ?(?:%|[^\W\d]{1,2})?")
_AMOUNTS = {"price", "time", "status"}
_YEAR = re.compile(r"[12]\d{3}")


def heads_columns(
    row: list[str], below: list[list[str]], stands_out: bool, language: Conventions
) -> bool:
    """`below` holds the next few rows, none of them shorter than `row`."""
    if not below:
        return stands_out
    is_label = [bool(language.patterns["label"].fullmatch(text.rstrip(":"))) for text in row]
    if all(is_label) or (not row[0] and all(cells[0] for cells in below[:1])):
        return True
    columns = list(zip(*below, strict=False))
    if len(row) == 2 and row[0].endswith(":") and not row[1].endswith(":"):
        return False
    labels_below = sum(bool(language.patterns["label"].fullmatch(text)) for text in columns[0])
    if is_label[0] and len(row) == 2 and 2 * labels_below >= len(below):
        return False
    kinds = [_kind(text, language) for text in row]
    kinds_below = [{_kind(text, language) for text in column if text} for column in columns]
    pairs = list(zip(kinds, kinds_below, strict=False))
    is_alike = any(
        kind in others - {None, "year"} or (kind == "status" and others - {None})
        for kind, others in pairs
    ) or (kinds[0] == "year" and "year" in kinds_below[0])
    if is_alike and not (is_label[0] and len(row) > 2):
        return False
    if len(row) == 2 and not is_label[1] and _is_like_the_rest(row, columns, is_label[0], language):
        return False
    if stands_out or all(kind is None and o and o <= _AMOUNTS for kind, o in pairs):
        return True
    are_figures = _are_figures_headings(row, pairs) and (is_label[0] or len(below) > 1)
    if are_figures or any(kind not in (None, "year", "day") for kind in kinds):
        return are_figures or (is_label[0] and len(row) > 2)
    names_figures = any(kind in (None, "day") and o and None not in o for kind, o in pairs[1:])
    if len(row) == 2:
        return is_label[1] and (names_figures or not any(map(str.isdigit, row[0])))
    return names_figures or 2 * sum(is_label) >= len(row)


def _are_figures_headings(row: list[str], pairs: list[tuple[str | None, set[str | None]]]) -> bool:
    """Whether figures head columns of another kind, as "1 hour" and "2 hours" do prices."""
    years = [int(text) for text in row[1:] if _YEAR.fullmatch(text)]
    if len(years) > 1 and years == list(range(years[0], years[0] + len(years))):
        return any(others - {None, "year"} for _, others in pairs[1:])
    unlike = sum(
        kind != "price" and len(own := others - {"status"}) == 1 and own.isdisjoint((None, kind))
        for kind, others in pairs[1:]
    )
    return pairs[0][0] is None and unlike > 1


def _is_like_the_rest(
    row: list[str], columns: list[tuple[str, ...]], is_label: bool, language: Conventions
) -> bool:
    """Whether a pair is one more of those below: a maker's name, or one more pool."""
    if is_label:
        is_name = " " in row[1] and row[1].istitle()
        return is_name and any(language.patterns["label"].fullmatch(text) for text in columns[0])
    if any(language.patterns[name].search(text) for name in ("ruling", "limiting") for text in row):
        return False
    words = {word for text in columns[1] for word in text.lower().split()[-1:]}
    return " " in row[1] and row[1].lower().split()[-1] in words


def is_figure(text: str, language: Conventions) -> bool:
    """Whether the text is a price, a time or a number, or a word that stands in for one."""
    return _kind(text, language) not in (None, "day")


def is_bare_figure(text: str, language: Conventions) -> bool:
    """Whether the text is a price, a time or a word such as "Closed", and has no label in it."""
    if language.patterns["status"].fullmatch(text):
        return " " not in text or not language.patterns["negation"].match(text)
    opens = re.match(r"(?i)(?:from |ab |desde |[A-Z]{3} )?[£$€¥]?\d", text)
    return bool(opens) and _kind(text, language) in ("price", "time")


@lru_cache(maxsize=4096)
def _kind(text: str, language: Conventions) -> str | None:
    patterns = language.patterns
    if patterns["day"].fullmatch(text):
        return "day"
    if patterns["status"].fullmatch(text):
        return "status"
    if not (digit := re.search(r"\d[\d:.]* ?", text)):
        return None
    if patterns["currency"].search(text):
        return "price"
    if _TIME.search(text) or patterns["clock"].search(text[digit.end() :][:12]):
        return "time"
    if _YEAR.fullmatch(text):
        return "year"
    return "number" if _NUMBER.fullmatch(text) or digit.start() == 0 else None
