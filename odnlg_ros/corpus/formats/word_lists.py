"""What Word's automatic lists put before a paragraph."""

from collections import Counter
from typing import Any

from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn

from odnlg_ros.corpus.symbols import CROSSES, in_font

_LEVEL_TWIPS = 720
_FIRST_YEAR = 100  # No list is numbered from so high.


class Numbering:
    def __init__(self, word: Any) -> None:
        self._counts: Counter[tuple[str, str]] = Counter()
        self._levels: dict[tuple[str, str], Any] = {}
        for relation in word.part.rels.values():
            if relation.reltype == RELATIONSHIP_TYPE.NUMBERING:
                root = relation.target_part.element
                kinds = {k.get(qn("w:abstractNumId")): k for k in root.iter(qn("w:abstractNum"))}
                for one in root.iter(qn("w:num")):
                    kind = kinds.get(_setting(one, "w:abstractNumId"), one)
                    for level in kind.iter(qn("w:lvl")):
                        self._levels[one.get(qn("w:numId")), level.get(qn("w:ilvl"))] = level

    def next_item(self, list_id: str, depth: str) -> tuple[str, int]:
        """The item's marker, if it is a year or a cross and so has a meaning, and its indent."""
        indent = _LEVEL_TWIPS * (int(depth[:1]) + 1) if depth.isdecimal() and list_id != "0" else 0
        if (level := self._levels.get((list_id, depth))) is None:
            return "", indent
        left, start = _setting(level, "w:ind", "w:left"), _setting(level, "w:start")[:4]
        indent = int(left[:9]) if left.isdecimal() else indent
        self._counts[list_id, depth] += 1
        if start.isdecimal() and int(start) >= _FIRST_YEAR:
            return f"{int(start) + self._counts[list_id, depth] - 1}. ", indent
        bullet = in_font(_setting(level, "w:lvlText"), _setting(level, "w:rFonts", "w:ascii"))
        return f"{bullet} " if bullet in set(CROSSES) - {"☐"} else "", indent


def _setting(parent: Any, tag: str, name: str = "w:val") -> str:
    found = next(parent.iter(qn(tag)), None)
    return "" if found is None else str(found.get(qn(name), ""))
