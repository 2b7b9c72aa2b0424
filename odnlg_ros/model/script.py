"""A model's script: each sentence as it is said, beside its original and any reason to bar it."""

from collections.abc import Iterator
from dataclasses import dataclass

import msgspec

from odnlg_ros.model.index import Index
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.source import Source

NOTES = "script.json"


class Note(msgspec.Struct, omit_defaults=True):
    original: str | None = None  # None if it is said as it was written.
    rewritten: bool = False
    fault: str | None = None
    bar: str | None = None


@dataclass(frozen=True)
class Line:
    text: str
    original: str
    source: Source
    rewritten: bool
    leans: str | None  # Why it is said only after the sentence before it.
    barred: str | None  # Why it is never said.


def read_script(folder: ModelFolder) -> Iterator[Line]:
    index = Index(folder)
    if NOTES in folder.files:
        notes = msgspec.json.decode(folder.read_bytes(NOTES), type=list[Note])
    else:  # A model that was trained in format 1 kept neither originals nor reasons.
        notes = [
            Note(index.text_in_sequence(number), bar=None if fit else "it is unfit for speech")
            for number, fit in enumerate(index.speakable)
        ]
    for number, (text, note) in enumerate(zip(index.texts, notes, strict=True)):
        original, source = note.original or text, index.source(number)
        yield Line(text, original, source, note.rewritten, note.fault, note.bar)
