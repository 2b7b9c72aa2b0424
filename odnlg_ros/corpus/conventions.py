"""A language's conventions of writing, from `sentences.yaml` and `layout.yaml` in its pack."""

import re
from dataclasses import dataclass
from functools import cache

from odnlg_ros.language.pack import language_data


@dataclass(frozen=True, eq=False)
class Conventions:
    """The English data files say what each entry holds."""

    code: str
    dotted_ordinals: bool
    words: dict[str, str]
    patterns: dict[str, re.Pattern[str]]
    titles: frozenset[str]
    abbreviations: frozenset[str]
    before_numbers: frozenset[str]
    openers: frozenset[str]
    articles: frozenset[str]
    linking: frozenset[str]
    connectives: frozenset[str]
    pronouns: frozenset[str]
    verbs: frozenset[str]


@cache
def conventions_of(code: str) -> Conventions:
    data = language_data(code, "sentences")
    words = {name: frozenset(text.split()) for name, text in data["words"].items()}
    words["linking"] |= words["articles"]
    words["openers"] |= words["linking"] | words["connectives"] | words["pronouns"] | words["verbs"]
    layout = language_data(code, "layout")
    patterns = {k: re.compile(v.replace("\n", ""), re.I) for k, v in layout["patterns"].items()}
    return Conventions(code, data["dotted_ordinals"], layout["words"], patterns, **words)
