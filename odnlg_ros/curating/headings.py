"""Telling what a column holds from its heading, in any of the narrators' languages."""

import re
from functools import cache

from odnlg_ros.language.pack import language_codes, language_data
from odnlg_ros.language.terms import fine_words, without_accents

QUESTION, ANSWER, BAN, WORD, SAY_AS = "Question", "Answer", "Ban", "Word", "Say as"

_ASIDE = re.compile(r"\(.*?\)")
_LONGEST = 80


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    """A sheet may be headed in another language than the model's."""
    packs = [language_data(code, "headings") for code in language_codes()]
    spellings = {
        role: "|".join(pack[role].replace("\n", "") for pack in packs)
        for role in (QUESTION, ANSWER, BAN, WORD, SAY_AS)
    }
    return {role: re.compile(rf"(?:{text})(?: \d+)?") for role, text in spellings.items()}


def role_of(heading: str) -> str | None:
    if len(heading) > _LONGEST:
        return None
    plain = " ".join(fine_words(_ASIDE.sub("", without_accents(heading))))
    return next((role for role, pattern in _patterns().items() if pattern.fullmatch(plain)), None)


def count_headings(cells: list[str]) -> int:
    return len(set(map(role_of, cells)) - {None})


def read_headings(row: dict[int, str]) -> dict[str, list[int]] | None:
    """The columns of each role, if this row heads a table."""
    columns: dict[str, list[int]] = {}
    for column, text in row.items():
        if role := role_of(text):
            columns.setdefault(role, []).append(column)
    is_table = {QUESTION, ANSWER} <= columns.keys() or {WORD, SAY_AS} <= columns.keys()
    return columns if is_table or BAN in columns else None
