"""Finds the list items that were typed with a bullet, a number, a tick or a cross."""

import re
from collections.abc import Iterator
from dataclasses import replace

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.passage import Passage
from odnlg_ros.corpus.symbols import CROSS, CROSSES, TICK, TICKS
from odnlg_ros.corpus.text import BULLET, GAP, has_full_stop

_SURE_BULLET = re.compile(rf"[•◦▪●{TICKS}{CROSSES}☒](?!\d)|\(?[a-z]\) ")
_BOX = re.compile(rf"(?:([{TICKS}]|\[[xX]\])|[{CROSSES}]|\[ \])\ufe0f? ?(?=[^\W\d])")
_FORM_BOX = re.compile(r"[☒☐]|\[ \]")
_BOX_AFTER = re.compile(
    rf"(?:[-•*] )?([^\W\d][^{GAP}:]{{0,80}}?)[ :–-]*([{TICKS}{CROSSES}])\ufe0f?"
)


def with_items(passages: list[Passage], language: Conventions) -> Iterator[Passage]:
    lines = [line for passage in passages for line in _bulleted_lines(passage)]
    boxes = _boxes({line.pieces[0].text.lstrip("-*• ")[:3] for line in lines})
    for index, passage in enumerate(lines):
        first = passage.pieces[0]
        if GAP not in first.text and (box := _FORM_BOX.match(first.text)):
            first = replace(first, text=boxes[box[0]] + first.text[box.end() :])
        may_be_boxed = len(passage.pieces) == 1 and not first.text.isascii()
        if may_be_boxed and (after := _BOX_AFTER.fullmatch(first.text)):
            first = replace(first, text=f"{after[1]}{GAP}{after[2]}")
        bullet = None if _BOX.match(first.text) else BULLET.match(first.text)
        if bullet and not language.patterns["date"].match(first.text):
            first = replace(first, text=first.text[bullet.end() :])
            passage.is_item = not passage.is_heading
        if box := _BOX.match(first.text):
            first = replace(first, text=first.text[box.end() :])
            passage.is_item = not passage.is_heading
        passage.pieces[0] = first
        if box and not box[1] and not passage.is_heading and GAP not in first.text:
            _deny(passage, lines[max(0, index - 20) : index], language)
        if first.text:
            yield passage


def _boxes(openings: set[str]) -> dict[str, str]:
    """What a form's boxes mean. Where none is ticked, they are a list of things to do."""
    has_ticks = any(text[:1] in TICKS or text.lower() == "[x]" for text in openings)
    is_filled = has_ticks or any(text[:1] == "☒" for text in openings)
    return {"☒": CROSS if has_ticks else TICK} | dict.fromkeys(
        ("☐", "[ ]"), CROSS if is_filled else "•"
    )


def _bulleted_lines(passage: Passage) -> Iterator[Passage]:
    starts = [i for i, piece in enumerate(passage.pieces) if _SURE_BULLET.match(piece.text)]
    if len(starts) == 1 and passage.pieces[starts[0]].text.lstrip("(")[1:2] == ")":
        starts = []  # A wrapped line of prose may begin with "(b)".
    starts = [start for start in starts if start]
    for start, end in zip([0, *starts], [*starts, len(passage.pieces)], strict=True):
        yield replace(passage, pieces=passage.pieces[start:end]) if starts else passage


def _deny(item: Passage, before: list[Passage], language: Conventions) -> None:
    """A cross says no, unless the item or its lead-in has said so already."""
    lead_in = next((line.text for line in reversed(before) if not line.is_item), "")
    is_said = language.patterns["denial"].search
    if is_said(item.text) or (is_said(lead_in) and (not has_full_stop(lead_in))):
        return
    last = item.pieces[-1]
    item.pieces[-1] = replace(last, text=f"{last.text.rstrip('.;,')}: {language.words['cross']}.")
