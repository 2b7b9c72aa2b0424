"""Plain text to paragraphs and headings, whether it is wrapped by hand or not."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.document import Document
from odnlg_ros.corpus.formats.cues import has_time_lines
from odnlg_ros.corpus.formats.subtitles import subtitle_passages
from odnlg_ros.corpus.passage import Passage, Piece
from odnlg_ros.corpus.prose import BULLET, recovered
from odnlg_ros.corpus.text import first_word, has_full_stop, is_unfinished, tidy
from odnlg_ros.source import Source

_RULE = re.compile(r"[-=_*~#+ ]{3,}")
_HASHES = re.compile(r"#{1,6} (.+)|=+ ?([^=]+)=+")


def read_plain_text(document: Document) -> list[Passage]:
    text = document.text()
    if has_time_lines(text):
        return subtitle_passages(text, document)
    lines = list(_lines(text, document.name))
    width = _wrap_width([line.text for line in lines if line.text])
    passages = []
    for is_text, block in groupby(lines, key=lambda line: bool(line.text)):
        if is_text:
            passages += _block_passages(list(block), width, document.language)
    return recovered(passages, document.language)


def _lines(text: str, name: str) -> Iterator[Piece]:
    """With a blank line added before each paragraph that only an indent marks."""
    previous, previous_indent = "", 0
    for number, line in enumerate(text.split("\n"), 1):
        source, indent = Source(name, line=number), len(line) - len(line.lstrip())
        if indent > previous_indent and has_full_stop(previous):
            yield Piece("", source)
        previous, previous_indent = tidy(line), indent
        yield Piece(previous, source)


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
    previous = ""
    for line in lines:
        if _RULE.fullmatch(line.text):
            if previous and len(passages[-1].pieces) == 1 and not has_full_stop(previous):
                passages[-1].is_heading = True
            previous = ""
        elif marked := _HASHES.fullmatch(line.text):
            title = (marked[1] or marked[2]).strip("# ")
            passages.append(Passage([Piece(title, line.source)], is_heading=True))
            previous = ""
        elif previous and _continues(previous, line.text, width, is_prose, language):
            passages[-1].pieces.append(line)
            previous = line.text
        else:
            passages.append(Passage([line]))
            previous = line.text
    return passages


def _continues(
    line: str, after: str, width: int | None, is_prose: bool, language: Conventions
) -> bool:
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
