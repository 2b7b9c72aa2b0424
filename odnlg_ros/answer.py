"""What the surface realiser says."""

from dataclasses import asdict, dataclass
from typing import Any

from odnlg_ros.plan import Topic
from odnlg_ros.source import Source


@dataclass(frozen=True, slots=True)
class Sentence:
    """Fixed phrases and generated sentences have neither a source nor an evidence id."""

    text: str
    source: Source | None = None
    evidence_id: int | None = None


@dataclass(frozen=True, slots=True)
class Answer:
    sentences: tuple[Sentence, ...]
    declined: bool
    confidence: float
    topics: tuple[Topic, ...] = ()
    generated: bool = False  # True when a neural realiser made the words up.
    alert: bool = False  # True when someone may need help.

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)

    def to_json(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "declined": self.declined,
            "confidence": self.confidence,
            "generated": self.generated,
            "alert": self.alert,
            "topics": [asdict(topic) for topic in self.topics],
            "sentences": [
                {"text": said.text, "source": said.source.to_json() if said.source else None}
                for said in self.sentences
            ],
        }
