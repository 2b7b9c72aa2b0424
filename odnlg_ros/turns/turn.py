"""A turn, and the timings that govern turns."""

import math
from dataclasses import dataclass, field, fields
from enum import Enum, StrEnum, auto
from uuid import uuid4

from odnlg_ros.answer import Answer
from odnlg_ros.errors import OdnlgError
from odnlg_ros.plan import HELP_MOVES


class State(StrEnum):
    WAITING = "waiting"
    SPEAKING = "speaking"
    IGNORED = "ignored"
    FINISHED = "finished"
    CANCELLED = "cancelled"

    @property
    def ended(self) -> bool:
        return self not in (State.WAITING, State.SPEAKING)


class Role(Enum):
    """Which replies a turn may draw. In any role, a cry for help draws one."""

    ADDRESSED = auto()  # Surely for the robot: any reply, and it interrupts at once.
    QUESTION = auto()  # Any reply, unless the planner finds that it was for somebody else.
    TENTATIVE = auto()  # No decline, and it interrupts only with an answer.
    CONTINUATION = auto()  # Joined to a question by its grammar: a different or a surer answer.
    ADDITION = auto()  # Joined to a question that may have been whole: only a surer answer.
    SCREENED = auto()  # No other reply.


# The reason given when a question is replaced by itself and the piece that followed it.
SUPERSEDED = "superseded"


def new_id() -> str:
    """Random, so that no reply from before a restart can be taken for a new one."""
    return uuid4().hex[:16]


@dataclass(eq=False)
class Turn:
    question: str
    role: Role = Role.ADDRESSED
    id: str = field(default_factory=new_id)
    state: State = State.WAITING
    reason: str = ""  # A screened turn without one is a copy, and ends unreported.
    answer: Answer | None = None  # Set when the reply begins.
    spoken: int = 0
    announcement: bool = False
    first_piece: Turn | None = None  # The question that this one may supersede.
    reply: Answer | None = None  # Set when it arrives, whether or not it is spoken.
    move: str = ""

    @property
    def addressed(self) -> bool:
        return self.role is Role.ADDRESSED

    @property
    def is_question(self) -> bool:
        return self.role in (Role.ADDRESSED, Role.QUESTION)

    @property
    def is_cry(self) -> bool:
        return self.move in HELP_MOVES

    @property
    def remembered(self) -> bool:
        """Whether it is over, and later questions may refer to it."""
        replied = self.answer is not None and not self.announcement
        return self.state.ended and replied and self.reason != SUPERSEDED


@dataclass(frozen=True)
class TurnSettings:
    words_per_minute: float = 150.0
    answer_timeout_s: float = 5.0
    join_window_s: float = 3.0
    echo_window_s: float = 20.0
    echo_delay_s: float = 3.0
    wake_phrase: str = ""

    def __post_init__(self) -> None:
        for name in (setting.name for setting in fields(self) if setting.type is float):
            if not 0 <= getattr(self, name) < math.inf:
                raise OdnlgError(f"{name} is {getattr(self, name)}; it must be 0 or more")
        for name in ("words_per_minute", "answer_timeout_s"):
            if getattr(self, name) == 0:
                raise OdnlgError(f"{name} is 0; it must be above 0")
