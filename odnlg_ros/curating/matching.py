"""Whether a visitor's question is one that the curator has answered."""

from collections.abc import Sequence

from odnlg_ros.planning.planner import Planner
from odnlg_ros.planning.terms import words


class QuestionMatcher:
    def __init__(self, planner: Planner) -> None:
        self._known: dict[tuple[str, ...], int] = {}

    def learn(self, questions: Sequence[str]) -> None:
        self._known = {tuple(words(question)): n for n, question in enumerate(questions)}

    def find(self, question: str) -> int | None:
        return self._known.get(tuple(words(question)))
