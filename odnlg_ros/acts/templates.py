"""Wordings that a person wrote, in YAML: each act pattern lists its variants."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from odnlg_ros.acts.act import Act, Sense, Slot
from odnlg_ros.acts.clauses import group_slots
from odnlg_ros.acts.english import capitalised, listed
from odnlg_ros.acts.notation import parse_act
from odnlg_ros.acts.wording import says_each_value_once, split
from odnlg_ros.errors import OdnlgError

GUIDE_ROBOT = Path(__file__).with_name("guide.yaml")
SUFFIXES = (".yaml", ".yml")
ANY_VALUE, ANY_NUMBER = "*", "#"

type Rules = list[tuple[str, list[str]]]


@dataclass(frozen=True)
class Template:
    pattern: Act
    variants: list[str]

    def matches(self, act: Act) -> bool:
        groups = {(group[0].key, group[0].sense): group for group in group_slots(act.slots)}
        wanted = {(slot.key, slot.sense): slot.value for slot in self.pattern.slots}
        return groups.keys() == wanted.keys() and all(
            _accepts(wanted[name], slot.value) for name, group in groups.items() for slot in group
        )

    @property
    def looseness(self) -> int:
        return sum({ANY_VALUE: 2, ANY_NUMBER: 1}.get(slot.value, 0) for slot in self.pattern.slots)


class Templates:
    def __init__(self, rules: Rules) -> None:
        self._by_kind: dict[str, list[Template]] = {}
        for pattern, variants in rules:
            template = Template(parse_act(pattern), variants)
            self._by_kind.setdefault(template.pattern.kind, []).append(template)

    def propose(self, act: Act) -> Iterator[str]:
        """The variants of the closest pattern, so that `floor=#` shuts out `floor=*`."""
        matching = [each for each in self._by_kind.get(act.kind, ()) if each.matches(act)]
        for template in matching:
            if template.looseness == min(each.looseness for each in matching):
                yield from (_expand(variant, act) for variant in template.variants)


def read_rules(path: Path) -> Rules:
    """Read and check a template file. Nodes keep line numbers, and `No` stays a word."""
    try:
        root = yaml.compose(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except yaml.YAMLError as error:
        problem = " ".join(str(error).split())
        raise OdnlgError(f"{path}: {problem}; quote sentences that start with {{") from None
    if not isinstance(root, yaml.MappingNode):
        raise OdnlgError(f"{path}: expected act patterns, each with a list of sentences")
    rules = []
    for key, value in root.value:
        nodes = value.value if isinstance(value, yaml.SequenceNode) else [value]
        node = key
        try:
            patterns = re.split(r"(?<=\)) or ", _text(key))
            for pattern in map(parse_act, patterns):
                for node in nodes:
                    _check(_text(node), pattern)
        except (OdnlgError, ValueError) as error:
            raise OdnlgError(f"{path}, line {node.start_mark.line + 1}: {error}") from None
        rules += [(pattern, [_text(node) for node in nodes]) for pattern in patterns]
    return rules


def _text(node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode) or not node.value.strip():
        raise OdnlgError("expected a sentence; quote one that starts with { or contains ': '")
    return " ".join(node.value.split())


def _check(variant: str, pattern: Act) -> None:
    if not says_each_value_once(_expand(variant, pattern), pattern):
        wanted = listed([f"{{{slot.name}}}" for slot in pattern.values.values()])
        raise OdnlgError(f"the sentence must have {wanted or 'no placeholder'}, once each")


def _accepts(wanted: str, value: str) -> bool:
    if wanted == ANY_NUMBER:
        return bool(re.fullmatch(r"-?\d+(?:[.,]\d+)*", value))
    return wanted == ANY_VALUE or wanted.casefold() == value.casefold()


def _expand(variant: str, act: Act) -> str:
    """Resolve lists, `{x}` and `{x:or}`, and number agreement, `{x:is|are}`."""
    pieces, tail = split(variant)
    wording = ""
    for before, name, form in pieces:
        key = Slot(name, Sense.VALUE).key
        slots = [slot for slot in act.values.values() if slot.key == key]
        if not slots:
            raise OdnlgError(f"{{{name}}} is not in the pattern; add {name}=* to it")
        wording += _escaped(before)
        if "|" in form:
            value = slots[0].value.lower()
            is_many = len(slots) > 1 or (key == "count" or _accepts(ANY_NUMBER, value))
            wording += _escaped(
                form.partition("|")[2 if is_many and value not in ("1", "one") else 0]
            )
        elif form in ("", "and", "or"):
            wording += listed([slot.placeholder for slot in slots], form or "and")
        else:
            raise OdnlgError(f"{{{name}:{form}}} must end in :and, :or or :singular|plural")
    wording = capitalised(wording + _escaped(tail))
    return wording if re.search(r"[.!?…][\"'”’)]?$", wording) else f"{wording}."


def _escaped(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")
