"""Reading examples: RNNLG's JSON, BAGEL's text, and CSV from E2E or a spreadsheet."""

import csv
import io
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from odnlg_ros.acts.act import Act, Slot
from odnlg_ros.acts.english import plural
from odnlg_ros.acts.notation import parse_act
from odnlg_ros.corpus.conventions import conventions_of
from odnlg_ros.corpus.document import Document
from odnlg_ros.errors import OdnlgError

_LOOKS_LIKE_ACT = re.compile(r"\s*(\??\s*[\w-]+\(|\??\s*[\w-]+\s*\(.*=|[\w -]+\[)")


@dataclass(frozen=True)
class Row:
    act: Act
    sentence: str
    source: str  # The act as it was written.
    phrases: tuple[tuple[str, str], ...] = ()  # Aligned data: each phrase's slot, and its text.


def read_text(path: Path) -> str:
    try:
        return Document(path, path.name, conventions_of("en")).text()
    except OdnlgError as error:
        raise OdnlgError(f"{path}: {error}; examples are CSV, JSON or BAGEL text") from None


def read_rows(path: Path) -> list[Row]:
    text = read_text(path)
    if path.suffix.lower() == ".json":
        rows = [
            Row(_act(row[0], f"{path}, row {number}"), _join_suffixes(row[1]), row[0])
            for number, row in enumerate(rnnlg_rows(path), 1)
        ]
    else:
        rows = list(_bagel(text, path) if "FULL_DA" in text[:1000] else _table(text, path))
    if not rows:
        raise OdnlgError(
            f"{path} has no examples: expected a CSV column of acts such as inform(floor=2), "
            "and beside it a column of sentences"
        )
    return rows


def rnnlg_rows(path: Path) -> list[list[str]]:
    try:
        rows = json.loads(re.sub(r"(?m)^#.*$", "", read_text(path)))
    except (ValueError, RecursionError) as error:
        raise OdnlgError(f"{path} is not valid JSON: {error}") from None
    for number, row in enumerate(rows if isinstance(rows, list) else [rows], 1):
        if not isinstance(row, list) or len(row) < 2 or not all(isinstance(x, str) for x in row):
            raise OdnlgError(f'{path}, row {number}: expected ["act", "sentence"]')
    return list(rows)


def _act(text: str, place: str) -> Act:
    try:
        return parse_act(text)
    except OdnlgError as error:
        raise OdnlgError(f"{place}: {error}") from None


def _join_suffixes(sentence: str) -> str:
    """RNNLG writes "child -s" and "cheap -ly"."""
    sentence = re.sub(r"(\w+) -s\b", lambda found: plural(found[1]), sentence)
    return re.sub(r" -(ly|er)\b", r"\1", sentence)


def _table(text: str, path: Path) -> Iterator[Row]:
    """Acts contain commas and semicolons, so the delimiter is whichever leaves them whole."""
    tables = [_cells(text, delimiter, path) for delimiter in ",;\t|"]
    table = max(tables, key=lambda rows: sum(_columns(row) is not None for _, row in rows[:200]))
    first = next((i for i, (_, row) in enumerate(table) if _columns(row)), None)
    if first is None:
        return
    act_at, sentence_at = _columns(table[first][1]) or (0, 1)
    # A cell under no heading is probably the rest of a sentence with a comma in it.
    width = max(act_at + 1, sentence_at + 1, len(table[first - 1][1]) if first else 0)
    for index, (line, row) in enumerate(table):
        act, sentence = (row[at].strip() if at < len(row) else "" for at in (act_at, sentence_at))
        is_heading = index < first and not _LOOKS_LIKE_ACT.match(act)
        if is_heading or not act + sentence:
            continue
        place = f"{path}, line {line}"
        parsed = _act(act, place)
        if not sentence:
            raise OdnlgError(f"{place}: the act has no sentence beside it")
        if any(cell.strip() for cell in row[width:]):
            raise OdnlgError(f"{place}: too many columns; quote the sentence, or head every column")
        yield Row(parsed, sentence, act)


def _cells(text: str, delimiter: str, path: Path) -> list[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        return [(reader.line_num, row) for row in reader if any(map(str.strip, row))]
    except csv.Error as error:
        raise OdnlgError(f"{path}, line {reader.line_num}: {error}") from None


def _columns(row: list[str]) -> tuple[int, int] | None:
    """Where the act is, and the nearest cell of words, looking to the right first."""
    for at, cell in enumerate(row):
        if _LOOKS_LIKE_ACT.match(cell) and cell.rstrip().endswith((")", "]")):
            others = (*range(at + 1, len(row)), *range(at - 1, -1, -1))
            texts = (i for i in others if re.search(r"[^\W\d]", row[i]))
            other = next((i for i in texts if not _LOOKS_LIKE_ACT.match(row[i])), None)
            return None if other is None else (at, other)
    return None


def _bagel(text: str, path: Path) -> Iterator[Row]:
    entry = re.compile(r'FULL_DA = (.*)\s+ABSTRACT_DA = (.*)\s+-> "(.*)";')
    for start in re.finditer("FULL_DA", text):
        place = f"{path}, line {text.count(chr(10), 0, start.start()) + 1}"
        found = entry.match(text, start.start())
        if not found:
            raise OdnlgError(f'{place}: expected FULL_DA, ABSTRACT_DA and -> "sentence"; lines')
        full, abstract = _act(found[1], place), _act(found[2], place)
        hidden = [
            slot
            for slot, shown in zip(full.slots, abstract.slots, strict=False)
            if re.fullmatch(r"X\d*", shown.value)
        ]
        phrases = []
        for tag, words in re.findall(r"(?:\[([^\]]*)\]|^)([^\[]+)", found[3]):
            key, _, value = tag.partition("+")
            if value == "X" and (slot := next((s for s in hidden if s.key == key), None)):
                hidden.remove(slot)
                words = slot.value.join(re.split(r"\bX\b", words, maxsplit=1))
            phrases.append((key, words.strip()))
        sentence = " ".join(words for _, words in phrases)
        # The annotators had no stack for some slots, such as type=placetoeat.
        said = [_as_spelt(s, sentence) for s in full.slots if any(s.key == k for k, _ in phrases)]
        yield Row(Act.of(full.kind, said), sentence, found[1], tuple(phrases))


def _as_spelt(slot: Slot, sentence: str) -> Slot:
    """BAGEL's values are identifiers: `citycentre` is spelt "city centre"."""
    found = re.search(" ?".join(map(re.escape, slot.value.replace(" ", ""))), sentence, re.I)
    return Slot(slot.name, slot.sense, found[0] if found else slot.value)
