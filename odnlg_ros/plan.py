"""What the sentence planner hands to the surface realiser."""

from dataclasses import dataclass
from enum import StrEnum

from odnlg_ros.source import Source

MAX_QUESTION_CHARACTERS = 500


class Move(StrEnum):
    """What the reply is meant to do."""

    ANSWER = "answer"
    APPROVED = "approved"  # The curator's own answer, said word for word.
    MORE = "more"
    REPEAT = "repeat"
    CITE = "cite"
    LIST_SUBJECTS = "list_subjects"
    GREET = "greet"
    WELCOME = "welcome"
    FAREWELL = "farewell"
    NOTHING_MORE = "nothing_more"
    NOTHING_YET = "nothing_yet"
    DECLINE = "decline"
    SMALL_TALK = "small_talk"
    NOISE = "noise"
    OVERHEARD = "overheard"  # It was said to somebody else.
    HELP = "help"  # Someone is in trouble, of no clear kind.
    HELP_LOST = "help_lost"
    HELP_MEDICAL = "help_medical"
    HELP_FIRE = "help_fire"
    HELP_THREAT = "help_threat"
    HELP_SELF_HARM = "help_self_harm"

    @property
    def declines(self) -> bool:
        return self in (Move.DECLINE, Move.SMALL_TALK, Move.NOISE, Move.OVERHEARD)


HELP_MOVES = tuple(move for move in Move if move.startswith(Move.HELP))


@dataclass(frozen=True, slots=True)
class Topic:
    id: int
    weight: float
    words: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Evidence:
    """A sentence that may be said.

    `text` is worded to open an answer, and `text_in_sequence` to follow the sentence before it
    in the source, whose `id` is one less. With an `independence` of 0, it may only follow that one.
    """

    id: int
    text: str
    text_in_sequence: str
    source: Source | None
    relevance: float = 1.0  # The probability that it answers the question.
    coherence: float = 1.0  # The probability that it is worth saying after the first evidence.
    independence: float = 1.0  # The probability that `text` is understood after the question.
    fluency: float = 1.0  # The probability that it is fit to be spoken.


@dataclass(frozen=True, slots=True)
class Plan:
    """Complete in itself: the grounded realiser needs nothing else from the model."""

    question: str
    move: Move
    confidence: float
    model_id: str
    language: str = "en"
    mixture: tuple[float, ...] = ()
    topics: tuple[Topic, ...] = ()
    evidence: tuple[Evidence, ...] = ()  # Best first.
    subjects: tuple[str, ...] = ()  # What the robot can offer to talk about.
    understood_as: str = ""  # The question respelt, and with what its pronouns stand for.
