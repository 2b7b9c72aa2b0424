"""Spells out the letters that a price list explains in its key: "(V)", with "V = vegetarian".

The key itself goes, since it would be heard as a fact about the heading over it.
"""

import re
from dataclasses import replace

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.passage import Passage

_CODE = r"[A-Z][A-Za-z]?[A-Z]?|[a-z]{1,2}"
_SIGN = r"[^\w\s,;|()=]{1,3}"
# With these marks a line is a key by its looks. With the others it is one if its codes are used.
_SURE = rf"\((?:{_CODE}|{_SIGN})\)(?:\s?[=–:-])?|(?:{_CODE}|{_SIGN})\s?="
_MARKED = rf"{_SURE}|(?:{_CODE})(?: ?[–:]| -|\t)|(?:V|[A-Z]{{2,3}})(?= )"
_ENTRY = re.compile(rf"({_MARKED})\s?([^\W\d][^\d=():\t]{{2,40}})")
_NEXT_ENTRY = re.compile(rf"[\s,;|·•.]+(?={_MARKED})")
_TITLE = re.compile(r"^\w{3,10}:\s")
_USE = re.compile(rf"(?<!^)\(((?:{_CODE})(?:[,/] ?(?:{_CODE})){{0,5}})\)")
_LETTERED = re.compile(r"\([a-z]\) (?!=)")
_LONGEST_KEY = 300


def with_keys_spelled(passages: list[Passage], language: Conventions) -> list[Passage]:
    texts = [passage.text for passage in passages]
    keys = {index: key for index, text in enumerate(texts) if (key := _key(text))}
    if not keys or not any(map(language.patterns["currency"].search, texts)):
        return passages
    uses = [index for index, text in enumerate(texts) if index not in keys and _USE.search(text)]
    used = {code for i in uses for code in re.findall(r"\w+", " ".join(_USE.findall(texts[i])))}
    has_lettered_list = any(text.startswith(("(a) ", "(i) ")) for text in texts)
    kept = []
    meanings: dict[str, str] = {}
    for index, passage in enumerate(passages):
        key = keys.get(index, {})
        codes = {mark.strip("()=–:-\t "): meaning for mark, meaning in key.items()}
        is_sure = len(key) > 1 and all(re.fullmatch(_SURE, mark) for mark in key)
        is_item = has_lettered_list and _LETTERED.match(texts[index])
        if is_item or (used.isdisjoint(codes) and not is_sure):
            kept.append(passage)
        else:
            meanings |= codes

    def spelled(use: re.Match[str]) -> str:
        return re.sub(r"\w+", lambda code: meanings.get(code[0], code[0]), use[0])

    for passage in (passages[index] for index in uses):
        passage.pieces = [replace(p, text=_USE.sub(spelled, p.text)) for p in passage.pieces]
    return kept


def _key(line: str) -> dict[str, str]:
    """Empty unless the line is nothing but marks and their meanings."""
    if len(line) > _LONGEST_KEY or not _ENTRY.match(line := _TITLE.sub("", line).rstrip(".")):
        return {}
    parts = _NEXT_ENTRY.split(line)
    entries = [entry for part in parts if (entry := _ENTRY.fullmatch(part))]
    # "NHS staff go free" is a sentence, though "(NHS)" is used elsewhere.
    if len(entries) < len(parts) or (len(parts) == 1 and entries[0][1].isalpha()):
        return {}
    return {entry[1]: entry[2] for entry in entries}
