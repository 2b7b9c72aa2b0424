"""Spells out the letters that a price list explains in its key: "(V)", with "V = vegetarian"."""

import re
from dataclasses import replace

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.passage import Passage

_CODE = r"[A-Z][A-Za-z]?[A-Z]?|[a-z]{1,2}"
_ENTRY = re.compile(
    rf"(?:\(({_CODE})\)(?: ?[=–-])?|({_CODE}) ?[=–])[ \t]?([^\W\d][^\d=()\t]{{2,40}})"
)
_NEXT_ENTRY = re.compile(rf"[\s,;|·•.]+(?=\((?:{_CODE})\)|(?:{_CODE}) ?[=–])")
_TITLE = re.compile(r"^\w{3,10}:\s")
_USE = re.compile(rf"\(((?:{_CODE})(?:[,/] ?(?:{_CODE})){{0,5}})\)")
_LONGEST_KEY = 300


def with_keys_spelled(passages: list[Passage], language: Conventions) -> list[Passage]:
    uses = [
        (passage, codes)
        for passage in passages
        if "(" in (text := passage.text)
        and (codes := _USE.findall(text))
        and language.patterns["currency"].search(text)
    ]
    if not uses:
        return passages
    used = {code for _, codes in uses for code in re.findall(r"\w+", " ".join(codes))}
    kept = []
    meanings: dict[str, str] = {}
    for passage in passages:
        if used.isdisjoint(key := _key(passage.text)):
            kept.append(passage)
        else:
            meanings |= key

    def spelled(use: re.Match[str]) -> str:
        return re.sub(r"\w+", lambda code: meanings.get(code[0], code[0]), use[0])

    for passage, _ in uses:
        passage.pieces = [replace(p, text=_USE.sub(spelled, p.text)) for p in passage.pieces]
    return kept


def _key(line: str) -> dict[str, str]:
    """Empty unless the line is nothing but codes and their meanings."""
    if len(line) > _LONGEST_KEY:
        return {}
    parts = _NEXT_ENTRY.split(_TITLE.sub("", line).rstrip("."))
    entries = [entry for part in parts if (entry := _ENTRY.fullmatch(part))]
    return {e[1] or e[2]: e[3] for e in entries} if len(entries) == len(parts) else {}
