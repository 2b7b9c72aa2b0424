"""RNNLG's published scoring protocol, quirks included, so that figures are comparable.

It reads acts and sentences in its own way, and shares nothing with the generators that it scores.
"""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations
from pathlib import Path

from odnlg_ros.acts.training.files import rnnlg_rows
from odnlg_ros.errors import OdnlgError

_SPECIAL = ("yes", "no", "dontcare", "none", "?")
_TABLES = ("mapping.pair", "detect.pair", "special_values.txt", "feat_template.txt")


@dataclass(frozen=True)
class Item:
    kind: str
    pairs: tuple[tuple[str, str], ...]

    @property
    def ordinary(self) -> list[tuple[str, str]]:
        return [(slot, value) for slot, value in self.pairs if value not in _SPECIAL]

    @property
    def signature(self) -> tuple[str, tuple[tuple[str, str], ...]]:
        seen, features = Counter[str](), []
        for slot, value in self.pairs:
            seen[slot] += value not in _SPECIAL
            features.append((slot, value if value in _SPECIAL else f"_{seen[slot]}"))
        return self.kind, tuple(sorted(features))


def find_resource(path: Path) -> Path | None:
    """RNNLG keeps its tables in `resource`, a few folders above the examples."""
    folders = (folder / "resource" for folder in list(path.resolve().parents)[:4])
    found = next((folder for folder in folders if (folder / _TABLES[0]).is_file()), None)
    return found if path.suffix.lower() == ".json" else None


class Rnnlg:
    def __init__(self, resource: Path, domain: str) -> None:
        if missing := [name for name in _TABLES if not (resource / name).is_file()]:
            raise OdnlgError(f"{resource} is not RNNLG's resource folder: it has no {missing[0]}")
        mapping, detect, special, features = ((resource / n).read_text("utf-8") for n in _TABLES)
        self._domain = domain
        self._mapping = [line.split("\t") for line in mapping.splitlines() if "\t" in line]
        self._general, self._binary = (json.loads(detect)[kind] for kind in ("general", "binary"))
        self._special = {w: name for name, words in json.loads(special).items() for w in words}
        self._features = set(features.split())
        self.normalise = lru_cache(maxsize=None)(self._normalise)

    def item(self, act: str) -> Item:
        kind, _, inside = act.partition("(")
        pairs = []
        for piece in filter(None, inside.rpartition(")")[0].split(";")):
            slot, has_value, value = piece.partition("=")
            value = value.strip("'\"") if has_value else "?"
            pairs.append((re.sub("[_ ]", "", slot.strip("'\"")), self._special.get(value, value)))
        return Item(kind, tuple(pairs))

    def _normalise(self, text: str) -> str:
        text = re.sub(r" [.?!]$", "", text).lower().strip()
        text = re.sub(r"\(?(\d{3})\)?[-.\s]?(\d{3})[-.\s]?(\d{4})", r"\1\2\3", text)
        text = re.sub(r'[":<>@]', "", text.replace(";", ",").replace("/", " and "))
        text = re.sub(r"(?<!\d)[?.,!]|[?.,!](?!\d)", r" \g<0> ", text.replace(" - ", ""))
        text = " ".join(re.sub(r"^'|'$|'(?=\s)|(?<=\s)'", "", text).split())
        text = f" {text} "
        for old, new in self._mapping:
            text = text.replace(f" {old} ", f" {new} ")
        text = re.sub(r"'s(?! )", "' s", text.replace("'s", " 's"))
        words: list[str] = []
        for word in text.split():
            if words and word.isdigit() and words[-1].isdigit():
                words[-1] += word
            else:
                words.append(word)
        return " ".join(words)

    def from_prose(self, text: str, keep_stop: bool = False) -> str:
        """The normaliser drops a closing mark only after a space, which prose does not have."""
        return self.normalise(text if keep_stop else re.sub(r"([.?!])$", r" \1", text))

    def delexicalise(self, sentence: str, item: Item) -> str:
        for slot, value in sorted(item.ordinary, key=lambda pair: -len(pair[1])):
            orders = list(permutations(re.split(" and | or ", value)))
            spellings = (joint.join(order) for joint in (" and ", " or ") for order in orders)
            if found := next((spelling for spelling in spellings if spelling in sentence), None):
                padded = f" {sentence} ".replace(f" {found} ", f" SLOT_{slot.upper()} ", 1)
                sentence = padded[1:-1]
        return sentence

    def relexicalise(self, sentence: str, item: Item) -> str:
        if not item.pairs:
            return sentence
        for slot, value in sorted(item.ordinary, key=lambda pair: -len(pair[0])):
            sentence = sentence.replace(f"SLOT_{slot.upper()}", value, 1)
        return sentence.replace("SLOT_TYPE", self._domain)

    def references(self, path: Path, column: int = 1) -> list[tuple[Item, list[str]]]:
        """For each row, the sentences of every row with its signature, given this row's values."""
        rows = rnnlg_rows(path)
        items = [self.item(row[0]) for row in rows]
        groups = defaultdict(list)
        for item, row in zip(items, rows, strict=True):
            groups[item.signature].append(self.delexicalise(self.normalise(row[column]), item))
        return [(i, [self.relexicalise(each, i) for each in groups[i.signature]]) for i in items]

    def slot_errors(self, sentence: str, item: Item) -> tuple[int, int, int]:
        """The categorical errors, the yes/no errors, and the number of slots expected."""
        if item.kind in ("?select", "suggest"):
            return 0, 0, 0
        words = Counter(self.delexicalise(sentence, item).split())
        pairs = [pair for pair in item.signature[1] if f"sv.{'.'.join(pair)}" in self._features]
        values = Counter(slot for slot, value in pairs if value not in _SPECIAL)
        senses = Counter(slot for slot, value in pairs if value in _SPECIAL and value != "?")
        general = sum(abs(values[slot] - words[token]) for slot, token in self._general.items())
        binary = sum(
            abs(senses[slot] - sum(words[word] for word in keywords))
            for slot, keywords in self._binary.items()
        )
        expected = sum(values[s] for s in self._general) + sum(senses[s] for s in self._binary)
        return general, binary, expected

    def slot_error(self, items: Sequence[tuple[Item, Sequence[str]]]) -> tuple[float, float]:
        """T.ERR and A.ERR, in per cent."""
        counts = [self.slot_errors(text, item) for item, texts in items for text in texts]
        general, binary, expected = map(sum, zip((0, 0, 0), *counts, strict=True))
        return 100 * (general + binary) / max(1, expected), 100 * general / max(1, expected)
