"""Labels and values that are set apart by tabs, spaces or dot leaders, and not by a table."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.passage import Passage, Piece
from odnlg_ros.corpus.scene import Field, Structure
from odnlg_ros.corpus.tables import MOST_WORDS, Cell, table_passages
from odnlg_ros.corpus.text import BULLET, GAP, has_full_stop, tidy

LEADER = re.compile(r"(?:[.·_] ?){5,}|(?:… ?){2,}|(?<= )(?:-{4,}|\.{3,4}|…)(?= [£$€\d])")
_WIDE_GAP = re.compile(rf"{GAP}|[ \xa0]{{3,}}|\u2003|{LEADER.pattern}")
# A quick test, since nearly all lines are prose.
_SIGNS = (GAP, "  ", "\xa0", "\u2003", "..", ". .", "…", "·", "_", "---")
# What the bullets of Word's inner lists become when they are pasted as text.
_LETTER_BULLET = re.compile(r"^\s*[o§Ø](?:\t| {2,})")
_LABELLED = re.compile(r"([“‘\"]?[^\W_][^:.!?]{0,50}): (\S.*)")
_DATED = re.compile(
    r"(\d{3,4}(?=[.)])|[12]\d{3}(?:s|[–-]\d{2,4})?(?= ))(?:[.)]| [–—-]) (?=[^\W\da-z])"
)
_PRICED = re.compile(r"(?:[£$€] ?[\d.,]*\d|\d ?(?:€|[ap]m)| [-–—] \w+)$|^\w+(?: \w+)? [–—] [^.]*$")
_MOST_LABEL_WORDS = 5
_FEWEST_UNTITLED_CONTENTS = 8


def with_gaps(text: str) -> str:
    """A line, tidied, with a GAP between its columns if it has any."""
    text = _LETTER_BULLET.sub("• ", text, count=1)
    if not any(sign in text for sign in _SIGNS) or not _WIDE_GAP.search(text):
        return tidy(text)
    bullet = BULLET.match(tidy(text))
    opening = bullet[0] if bullet else ""
    rest = text.lstrip().removeprefix(opening.strip()).strip()
    # Each tab is a column, so that an empty cell keeps the others under their headings.
    cells = [tidy(cell) for cell in _WIDE_GAP.split(LEADER.sub(GAP, rest).replace(f" {GAP}", GAP))]
    filled = list(filter(None, cells))
    is_prose = len(filled) < 2 or (
        filled[0].count(" ") >= MOST_WORDS
        or (has_full_stop(filled[0]) and filled[0].count(" ") > 2)
    )
    return tidy(text) if is_prose else opening + GAP.join(cells).strip(GAP)


def with_fields(passages: list[Passage], language: Conventions) -> Iterator[Passage]:
    """Read lines in columns as tables, and note each line that is a label and its value."""
    passages = [line for passage in passages for line in _own_lines(passage)]
    texts = {passage.text.lower() for passage in passages if passage.is_heading}
    previous = ""
    for is_table, group in groupby(passages, lambda passage: GAP in passage.text):
        lines = list(group)
        if not is_table:
            yield from map(_as_field, lines)
            previous = lines[-1].text
        elif not _is_contents(lines, previous, texts, language):
            for table in _tables(lines):
                for row in table_passages(_rows(table), language):
                    row.is_item, row.indent = table[0].is_item, table[0].indent
                    yield row


def _tables(lines: list[Passage]) -> list[list[Passage]]:
    """Another table begins with a wider row."""
    tables: list[list[Passage]] = []
    widest = 0
    for line in lines:
        width = len(list(filter(None, line.text.split(GAP))))
        if not tables or (len(tables[-1]) > 1 and width > widest):
            tables.append([])
            widest = 0
        tables[-1].append(line)
        widest = max(widest, width)
    return tables


def _own_lines(passage: Passage) -> Iterator[Passage]:
    """Part the lines of a label or list that were run together as a paragraph."""
    pieces, start = passage.pieces, 0
    is_listing = len(pieces) > 1 and sum(map(_opens_line, pieces)) > max(1, len(pieces) // 3)
    for index, piece in enumerate(pieces[1:], 1):
        if (is_listing and _opens_line(piece)) or GAP in piece.text + pieces[index - 1].text:
            yield replace(passage, pieces=pieces[start:index])
            start = index
    yield replace(passage, pieces=pieces[start:]) if start else passage


def _opens_line(piece: Piece) -> bool:
    text = piece.text
    is_labelled = _field(text) or (len(text) < 60 and _PRICED.search(text))
    return bool(_DATED.match(text) or (is_labelled and not text[0].islower()))


def _field(text: str) -> Field | None:
    match = _LABELLED.fullmatch(text) if ": " in text else None
    # A label may be qualified: "Service module, Weight at launch".
    is_label = match and all(p.count(" ") < _MOST_LABEL_WORDS for p in match[1].split(", "))
    return Field(*match.groups()) if match and is_label else None


def _as_field(passage: Passage) -> Passage:
    if passage.is_heading or passage.structure:
        return passage
    first = passage.pieces[0]
    if year := _DATED.match(first.text):
        passage.pieces[0] = replace(first, text=f"{year[1]}: {first.text[year.end() :]}")
    found = _field(passage.text)
    # A sentence may have a colon too.
    if found and (year or found.value.count(" ") < (5 if has_full_stop(found.value) else 20)):
        passage.structure = Structure("field", (found,))
    return passage


def _rows(lines: list[Passage]) -> list[list[Cell]]:
    rows = [line.text.split(GAP) for line in lines]
    width = max(sum(map(bool, row)) for row in rows)
    # People press Tab until the columns line up, so empty cells count only where they add up.
    rows = [row if len(row) == width else list(filter(None, row)) for row in rows]
    if len(rows) > 1 and len(rows[0]) == width - 1 > 1:  # The corner over the labels is empty.
        is_set_in = lines[0].indent > lines[1].indent or lines[0].is_heading
        rows[0] = [""] * (is_set_in or not any(map(str.isdigit, lines[0].text))) + rows[0]
    return [
        _cells(row, width, line, is_first=line is lines[0])
        for line, row in zip(lines, rows, strict=True)
    ]


def _cells(row: list[str], width: int, line: Passage, *, is_first: bool) -> list[Cell]:
    if 1 < len(row) < width:  # Nothing shows which columns its values are in, so none is named.
        row = [*[""] * (0 if is_first else width), row[0], "; ".join(row[1:])]
    source = line.pieces[0].source
    return [
        Cell([Passage([Piece(text, source)])] * bool(text), is_marked=line.is_heading)
        for text in row
    ]


def _is_contents(
    lines: list[Passage], previous: str, headings: set[str], language: Conventions
) -> bool:
    """A price list also ends its lines with numbers, but does not name the document's parts."""
    entries = [line.text.lower().rpartition(GAP) for line in lines]
    if not all(re.fullmatch(r"\d{1,4}|[ivx]{1,5}", page) for _, _, page in entries):
        return False
    pages = [int(page) for _, _, page in entries if page.isdecimal()]
    named = sum(tidy(title) in headings for title, _, _ in entries)
    is_long = len(pages) >= _FEWEST_UNTITLED_CONTENTS and named > 0
    is_titled = language.patterns["contents"].fullmatch(previous.rstrip(":"))
    return bool(is_titled) or (pages == sorted(pages) and (2 * named > len(lines) or is_long))
