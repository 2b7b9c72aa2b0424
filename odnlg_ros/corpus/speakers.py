"""Finds who speaks, from the labels that transcribers write."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

_NAME = r"[^\W\d_a-z][\w.'’-]{0,24}(?: [^\W_a-z][\w.'’-]{0,24}| #\d+){0,3}"
_LABEL = re.compile(
    rf"(?:^|(?<=[\n\])>])|(?<=[-.?!\])>] )|(?<=^-))({_NAME})(?: ?[(\[][^()\[\]]{{1,40}}[)\]])? ?:(?=\s|$)"
)
_ROLE = re.compile(
    r"(?i)(?:narrator|speaker|professor|teacher|instructor|lecturer|presenter|host|guest|guide|"
    r"interviewer|moderator|audience(?: member)?|students?|visitor|man|woman|voice-?over|"
    r"narradora?|profesora?|locutora?|público|sprecher(?:in)?|erzähler(?:in)?|publikum)(?: #?\d+)?"
)
_NOT_A_NAME = re.compile(
    r"(?i)(?:note|warning|caution|danger|important|remember|example|step|tip|hint|fact|rule|answer|"
    r"question|first|second|third|next|now|so|again|look|one|two|three|chapter|part|figure|nota|"
    r"ejemplo|exemplo|paso|passo|hinweis|achtung|beispiel|schritt)\b.*|.*['’]s\b.*"
)
# ">>" or a dash shows a new speaker without naming one. "-5" and "- and so on" do not.
_TURN = re.compile(r">>+ ?|(?:^|(?<=\n)|(?<=[.?!] ))[-–—] ?(?=[^\W\d_a-z]|[¿¡\"“\[(])")


def speaker_names(texts: Iterable[str]) -> frozenset[str]:
    """The labels that name speakers, as against "Note:" or "DNA: the molecule of life"."""
    seen: Counter[str] = Counter()
    names = set()
    for text in texts:
        for label in _LABEL.finditer(text) if ":" in text else ():
            name, following = label[1], text[label.end() : label.end() + 3].strip()
            if _NOT_A_NAME.fullmatch(name) or not name[0].isupper() or len(name) < 2:
                continue
            seen[name] += not following[:1].islower()
            is_shouted = name.isupper() and seen[name] and not text.isupper()
            if (
                _ROLE.fullmatch(name)
                or is_shouted
                or (name.isupper() and not following)
                or seen[name] > 1
            ):
                names.add(name)
    return frozenset(names)


def turns(text: str, names: frozenset[str]) -> Iterator[tuple[str | None, bool, str]]:
    """A cue's parts: the label before each, whether a mark shows a new turn, and the words."""
    for index, part in enumerate(_TURN.split(text)):
        name, start, is_marked = None, 0, index > 0
        for label in _LABEL.finditer(part) if ":" in part else ():
            if label[1] in names:
                yield name, is_marked, part[start : label.start()]
                name, start, is_marked = label[1], label.end(), False
        yield name, is_marked, part[start:]
