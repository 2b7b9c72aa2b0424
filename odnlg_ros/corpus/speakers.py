"""Finds who speaks, from the labels that transcribers write."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

UNNAMED = "Speaker"
_NAME = r"[^\W\d_a-z][\w.'’-]{0,24}(?: [^\W_a-z][\w.'’-]{0,24}| #\d+){0,3}"
_LABEL = re.compile(
    rf"(?:^|(?<=[\n\])>])|(?<=[-.?!\])>] )|(?<=^-))"
    rf"({_NAME})(?: ?[(\[][^()\[\]]{{1,40}}[)\]])? ?:(?=\s|$)"
)
_CAPITALS = re.compile(r"\b[A-Z]{2,}\b")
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


def speaker_names(texts: Sequence[str]) -> frozenset[str]:
    """The labels that name speakers, as against "Note:" or "DNA: the molecule of life"."""
    labels: Counter[str] = Counter()
    before_capital: Counter[str] = Counter()
    for text in texts:
        for label in _LABEL.finditer(text) if ":" in text else ():
            name, following = label[1], text[label.end() : label.end() + 3].strip()
            if len(name) > 1 and name[0].isupper() and not _NOT_A_NAME.fullmatch(name):
                labels[name] += 1
                before_capital[name] += not following[:1].islower()
    words = Counter(word for text in texts for word in _CAPITALS.findall(text) if labels)
    return frozenset(
        name
        for name, count in labels.items()
        if is_role(name)
        or before_capital[name] > 1
        # An acronym is in capitals elsewhere too, and a name only in its labels.
        or (name.isupper() and before_capital[name] and words[name] <= count)
    )


def is_role(name: str) -> bool:
    return bool(_ROLE.fullmatch(name))


def speaks_for_museum(name: str) -> bool:
    """A narrator's "we" may be the robot's. That of a person, named or not, is their own."""
    return is_role(name) and not re.match(r"(?i)speaker|(?:wo)?man|guest", name)


def has_role_label(text: str) -> bool:
    return ":" in text and any(is_role(label[1]) for label in _LABEL.finditer(text))


def turns(text: str, names: frozenset[str]) -> Iterator[tuple[str | None, bool, str]]:
    """A cue's parts: the label before each, whether a mark shows a new turn, and the words."""
    for index, part in enumerate(_TURN.split(text)):
        name, start, is_marked = None, 0, index > 0
        for label in _LABEL.finditer(part) if ":" in part else ():
            if label[1] in names:
                yield name, is_marked, part[start : label.start()]
                name, start, is_marked = label[1], label.end(), False
        yield name, is_marked, part[start:]
