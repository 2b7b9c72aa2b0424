"""A language pack: the word lists and patterns in the folder `data/<code>`."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from odnlg_ros.errors import OdnlgError

FOLDER = Path(__file__).parent / "data"


@dataclass(frozen=True)
class Pronoun:
    plural: bool
    person: bool
    form: str
    asks: str  # The question word that stands in for it.


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    stemmer: str
    networks: str  # The name of its set of pretrained networks.
    words: dict[str, frozenset[str]]
    pronouns: dict[str, Pronoun]
    patterns: dict[str, re.Pattern[str]]
    question_kinds: dict[str, re.Pattern[str]]
    sentence_roles: dict[str, re.Pattern[str]]
    requests: dict[str, re.Pattern[str]]
    defining: dict[str, re.Pattern[str]]
    referent_forms: dict[str, str]
    question_frames: list[str]


def language_codes() -> list[str]:
    return sorted(path.parent.name for path in FOLDER.glob("*/words.yaml"))


def has_part(code: str, part: str) -> bool:
    return (FOLDER / code / f"{part}.yaml").exists()


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def language_data(code: str, part: str) -> Any:
    """The content of `data/<code>/<part>.yaml`. Callers share it, so they must not change it."""
    if code not in language_codes():
        raise OdnlgError(f"language is {code!r}; it must be one of {', '.join(language_codes())}")
    return read_yaml(FOLDER / code / f"{part}.yaml")


@cache
def load_language(code: str) -> Language:
    questions, statements = language_data(code, "questions"), language_data(code, "statements")
    data = language_data(code, "words") | questions | statements
    data["patterns"] = questions["patterns"] | statements["patterns"]

    def compiled(section: str) -> dict[str, re.Pattern[str]]:
        return {k: re.compile(v.replace("\n", ""), re.I) for k, v in data[section].items()}

    return Language(
        code=code,
        stemmer=data["stemmer"],
        networks=data["networks"],
        words={name: frozenset(text.split()) for name, text in data["words"].items()},
        pronouns={word: Pronoun(**traits) for word, traits in data["pronouns"].items()},
        patterns=compiled("patterns"),
        question_kinds=compiled("question_kinds"),
        sentence_roles=compiled("sentence_roles"),
        requests=compiled("requests"),
        defining=compiled("defining"),
        referent_forms=data["referent_forms"],
        question_frames=data["question_frames"],
    )
