"""What every writer gives."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from odnlg_ros.script.excerpt import Excerpt

SAME, SKIP = "SAME", "SKIP"  # Written in place of a sentence that is fine, or cannot be mended.


@dataclass(frozen=True, slots=True)
class Rewrite:
    text: str
    probability: float  # Of this very wording, among all that the writer might have given.


class Writer(Protocol):
    @property
    def edition(self) -> str:
        """Changes whenever the same excerpt might be rewritten differently."""

    def write(self, excerpts: Sequence[Excerpt]) -> list[Rewrite]: ...
