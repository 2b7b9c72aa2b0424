"""Puts a footnote, which is often an exception, into the sentence that has its mark."""

import re
from dataclasses import replace

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.passage import Passage
from odnlg_ros.corpus.text import tidy, with_full_stop

_MOST_WORDS = 30
_REFERENCE = re.compile(
    r"(?i)^(?:see|cf|source|ibid|op|photo|image|siehe|vgl|quelle|véase|ver|fuente|fonte)\b|"
    r"\b(?:pp?|S|fol)\. ?\d|\bvol\. ?[\dIVX]|"
    r"https?:|www\.|[,(] ?[12]\d{3}\b|\b(?:isbn|doi|retrieved)\b"
)
_SIGN = r"\*{1,3}|[†‡¹²³]|\(\*{1,3}\)|\[\d\d?\]"
_ANY_SIGN = re.compile(r"[*†‡¹²³[]")
_NOTE = re.compile(rf"({_SIGN})(?:(?<![¹²³]) ?| )([^\s*].{{2,200}})")
_MARK = re.compile(rf"(?<=[\w%).,€])(?<!\b[A-Z])([.,]?) ?({_SIGN})(?=[.,;:]?(?:\s|$))")


def aside(note: str, before: str, language: Conventions) -> str:
    """What stands in place of a numbered note's mark. A reference or an essay leaves nothing."""
    note, patterns = tidy(note).strip("↩︎^ "), language.patterns
    is_qualifying = patterns["qualifying"].search(note)
    if not 0 < note.count(" ") < _MOST_WORDS or (_REFERENCE.search(note) and not is_qualifying):
        return ""
    if not before.endswith("."):
        return f" ({note.removesuffix('.')})"
    return f" ({with_full_stop(note)})" if is_qualifying else f" {with_full_stop(note)}"


def with_starred_notes(passages: list[Passage], language: Conventions) -> list[Passage]:
    kept: list[Passage] = []
    waiting: dict[str, list[Passage]] = {}  # By the mark that they have, since its last note.
    for passage in passages:
        text = passage.text
        note = _NOTE.fullmatch(text)
        is_awaited = note and note[1] in waiting and "*" not in note[2]
        if note and is_awaited and ("[" not in note[1] or aside(note[2], "", language)):
            for marked in waiting.pop(note[1]):
                _insert(marked, note[1], note[2].removesuffix("."))
            continue
        kept.append(passage)
        if _ANY_SIGN.search(text) and not text.startswith("*"):
            for mark in {match[2] for match in _MARK.finditer(text)}:
                waiting.setdefault(mark, []).append(passage)
    return kept


def _insert(passage: Passage, mark: str, note: str) -> None:
    def noted(text: str) -> str:
        return _MARK.sub(lambda m: f" ({note}){m[1]}" if m[2] == mark else m[0], text)

    passage.pieces = [replace(piece, text=noted(piece.text)) for piece in passage.pieces]
    if structure := passage.structure:
        fields = tuple(replace(one, value=noted(one.value)) for one in structure.fields)
        passage.structure = replace(structure, fields=fields)
