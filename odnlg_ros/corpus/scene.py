"""What reading a corpus gives."""

from dataclasses import dataclass

from odnlg_ros.source import Source


@dataclass(frozen=True, slots=True)
class CorpusSentence:
    text: str
    source: Source
    speaker: str | None = None


@dataclass(frozen=True, slots=True)
class Scene:
    """Consecutive sentences of one file on one subject."""

    sentences: tuple[CorpusSentence, ...]
    heading: str | None = None  # The nearest heading or title card; never one of the sentences.
    topical: bool = True  # False keeps it out of topic training, and never out of the answers.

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
