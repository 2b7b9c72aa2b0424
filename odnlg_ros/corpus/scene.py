"""What reading a corpus gives."""

from dataclasses import dataclass
from typing import Literal

from odnlg_ros.source import Source


@dataclass(frozen=True, slots=True)
class Field:
    """A value and what it is called. A cell under no heading has an empty label."""

    label: str
    value: str


@dataclass(frozen=True, slots=True)
class Structure:
    """The part of a list or table that a sentence was worded from.

    An "item" is one item of a list, and a "list" is a whole one that is true only as a whole.
    A "field" is one label and its value, and a "row" is a table's row of several.
    """

    kind: Literal["item", "list", "field", "row"]
    fields: tuple[Field, ...] = ()
    items: tuple[str, ...] = ()  # As written, without their lead-in.
    lead_in: str | None = None  # The line, caption or heading that the sentence opens with.


@dataclass(frozen=True, slots=True)
class CorpusSentence:
    text: str
    source: Source
    speaker: str | None = None
    structure: Structure | None = None  # None in running prose.
    subject: str | None = None  # The headings that were put first, to name what it is about.


@dataclass(frozen=True, slots=True)
class Scene:
    """Consecutive sentences of one file on one subject."""

    sentences: tuple[CorpusSentence, ...]
    heading: str | None = None  # The nearest heading or title card; never one of the sentences.
    topical: bool = True  # False keeps it out of topic training, and never out of the answers.
    outline: tuple[str, ...] = ()  # The headings that it stands under, outermost first.
    title: str | None = None  # The heading that the whole file stands under, if there is one.

    @property
    def file(self) -> str:
        return self.sentences[0].source.file

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)


@dataclass(frozen=True)
class Corpus:
    scenes: tuple[Scene, ...]  # In order of file, then of position.
    read: tuple[str, ...]  # Files that gave text.
    notes: tuple[str, ...]  # A line for each file or part that was skipped: file, line and cause.
