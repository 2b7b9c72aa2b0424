"""Plain text to paragraphs and headings, whether it is wrapped by hand or not."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from odnlg_ros.corpus.columns import with_gaps
from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.document import Document
from odnlg_ros.corpus.formats.cues import has_time_lines
from odnlg_ros.corpus.formats.subtitles import subtitle_passages
from odnlg_ros.corpus.passage import Passage, Piece
from odnlg_ros.corpus.prose import recovered
from odnlg_ros.corpus.text import (
    BULLET,
    GAP,
    ends_item,
    first_word,
    has_full_stop,
    is_unfinished,
    unspaced,
)
from odnlg_ros.source import Source

_RULE = re.compile(r"[-=_*~#+ ]{3,}")
_SPACES = re.compile(r"(?<=[^\s.!?]) {2,}(?=\S)")
_CELL = re.compile(r"\S+(?: \S+)*")
_BORDER = re.compile(r"[-=+|: ]{3,}")
_LONGEST_BARE_ITEM = 45
_LONGEST_TITLE = 200
_SKIPPED = "---"
_HASHES = re.compile(r"#{1,6} (.+)|(?:=+|[-*~_]{2,}) ?([^=*~\t]*\w[^=*~\t]*?) ?(?:=+|[-*~_]{2,})")


def read_plain_text(document: Document) -> list[Passage]:
    text = document.text()
    if has_time_lines(text):
        return subtitle_passages(text, document)
    lines = list(_lines(text, document.name, document.language))
    indents = [len(line) - len(line.lstrip()) for line in text.expandtabs().split("\n")]
    width = _wrap_width([line.text for line in lines if line.text])
    passages = []
    for is_text, block in groupby(lines, key=lambda line: bool(line.text)):
        if is_text:
            passages += _block_passages(list(block), width, document.language)
    for passage in passages:
        passage.indent = indents[(passage.pieces[0].source.line or 1) - 1]
    return recovered(passages, document.language)


def _lines(text: str, name: str, language: Conventions) -> Iterator[Piece]:
    """With a blank line added before each paragraph that only an indent marks."""
    previous, previous_indent = "", 0
    for number, line in enumerate(_with_tabs(list(map(unspaced, text.split("\n")))), 1):
        source, indent = Source(name, line=number), len(line) - len(line.lstrip())
        if indent > previous_indent and (has_full_stop(previous) or _is_rule(previous, language)):
            yield Piece("", source)
        previous, previous_indent = with_gaps(line), indent
        yield Piece(previous, source)


def _is_rule(line: str, language: Conventions) -> bool:
    is_open = language.patterns["wants_verb"].search(line) and not BULLET.match(line)
    return bool(is_open and language.patterns["denial"].search(line))


def _with_tabs(lines: list[str]) -> Iterator[str]:
    """With tabs for a table's bars, and for two spaces where they line up with the next line's."""
    starts = [
        {gap.end() for gap in _SPACES.finditer(line)} if "  " in line else set() for line in lines
    ]
    widest: list[re.Match[str]] = []  # The cells of the table's fullest row so far.
    for index, line in enumerate(lines):
        cells = list(_CELL.finditer(line)) if starts[index] else []
        if len(cells) >= len(widest) or not line.strip():
            widest = cells
        near = [i for i in (index - 1, index + 1) if 0 <= i < len(lines)]
        if "|" in line and any("|" in lines[i] or _BORDER.fullmatch(lines[i]) for i in near):
            if _BORDER.fullmatch(line):
                yield _SKIPPED
                continue
            line = line.strip().strip("|").replace("|", GAP)
        elif ("+-" in line or starts[index]) and _BORDER.fullmatch(line):
            line = _SKIPPED
        elif 1 < len(cells) < len(widest) and (aligned := _aligned(cells, widest)):
            line = aligned
        elif starts[index] and any(
            starts[index] & starts[i] or "   " in lines[i].strip() for i in near
        ):
            line = _SPACES.sub(GAP, line)
        yield line


def _aligned(cells: list[re.Match[str]], above: list[re.Match[str]]) -> str:
    """A row with empty cells, if each of the others stands under one cell above."""
    columns = [
        [cell[0] for cell in cells if cell.start() < top.end() and top.start() < cell.end()]
        for top in above
    ]
    is_aligned = [text for column in columns for text in column] == [cell[0] for cell in cells]
    return (
        GAP.join(" ".join(texts) or "-" for texts in columns) if is_aligned and columns[0] else ""
    )


def _wrap_width(lines: list[str]) -> int | None:
    """The usual length of a line that breaks in mid-sentence, if the text has many such."""
    broken = sorted(
        len(line)
        for line, following in pairwise(lines)
        if len(line) > 25
        and not has_full_stop(line)
        and (following[0].islower() or (len(line) > 55 and ". " in following[4:]))
    )
    return broken[len(broken) // 2] if len(broken) > 0.1 * len(lines) else None


def _block_passages(lines: list[Piece], width: int | None, language: Conventions) -> list[Passage]:
    is_prose = any(has_full_stop(line.text) or ". " in line.text for line in lines)
    passages: list[Passage] = []
    previous, is_list = "", False
    for line in lines:
        # After a lead-in, short lines are items even if they begin in lower case.
        is_list = previous.endswith(":") or (is_list and len(previous) < _LONGEST_BARE_ITEM)
        is_list &= not BULLET.match(passages[-1].pieces[0].text) if passages else False
        if _RULE.fullmatch(line.text):
            if previous and len(passages[-1].pieces) == 1 and not has_full_stop(previous):
                # Some tables have a rule under every row.
                passages[-1].is_heading = GAP not in previous or len(passages) == 1
                passages[-1].level = 1 if line.text[0] == "=" else 2
            previous = ""
        elif len(line.text) < _LONGEST_TITLE and (marked := _HASHES.fullmatch(line.text)):
            title = (marked[1] or marked[2]).strip("#-_ ")
            level = len(line.text) - len(line.text.lstrip("#="))
            passages.append(Passage([Piece(title, line.source)], is_heading=True, level=level))
            previous = ""
        elif (
            not (is_list and ends_item(previous))
            and previous
            and _continues(previous, line.text, width, is_prose and not is_list, language)
        ):
            passages[-1].pieces.append(line)
            previous = line.text
        else:
            passages.append(Passage([line]))
            previous = line.text
    if passages:
        passages[0].opens_block = True
    return passages


def _continues(
    line: str, after: str, width: int | None, is_prose: bool, language: Conventions
) -> bool:
    if GAP in line + after:
        return False
    is_full = width is not None and len(line) + len(first_word(after)) + 1 >= 0.9 * width
    if BULLET.match(after):
        # A wrapped line may begin with a dash, or with the number that ends a sentence.
        is_cut = is_full and not has_full_stop(line) and not line.endswith(":")
        return is_cut and not BULLET.match(line) and is_unfinished(line, language)
    if is_unfinished(line, language):
        return True
    if first_word(after)[:1].islower() and not line.endswith(":"):
        return is_prose or (is_full and len(line) > 55)
    return is_full and is_prose
