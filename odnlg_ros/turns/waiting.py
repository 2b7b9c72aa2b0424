"""The turns that await a reply from the planner."""

from collections.abc import Callable

from odnlg_ros.turns.turn import Role, Turn

ASK_AGAIN_S = 0.5
MAX_WAITING = 64


class Waiting:
    """Sends one turn at a time, because the planner keeps only the newest that it is sent.

    Those that may be answered go before those that are only screened, each in the order heard.
    """

    def __init__(self, send: Callable[[Turn], None], clock: Callable[[], float]) -> None:
        self._send, self._clock = send, clock
        self._turns: dict[str, tuple[Turn, float]] = {}
        self._sent_id, self._sent_at = "", 0.0

    @property
    def turns(self) -> list[Turn]:
        return [turn for turn, _ in self._turns.values()]

    @property
    def answerable(self) -> list[Turn]:
        return [turn for turn in self.turns if turn.role is not Role.SCREENED]

    def add(self, turn: Turn) -> None:
        self._turns[turn.id] = turn, self._clock()
        if turn.addressed:
            self._sent_id = ""

    def pop(self, turn_id: str) -> Turn | None:
        return self._turns.pop(turn_id)[0] if turn_id in self._turns else None

    def overdue(self, timeout_s: float) -> list[Turn]:
        """Those that have waited too long, and the oldest of too many."""
        now, excess = self._clock(), len(self._turns) - MAX_WAITING
        return [
            turn
            for rank, (turn, since) in enumerate(self._turns.values())
            if rank < excess or now - since >= timeout_s
        ]

    def send_next(self) -> None:
        """Also sends a turn again, since the planner or the realiser may have been restarting."""
        now = self._clock()
        if self._turns and (self._sent_id not in self._turns or now - self._sent_at >= ASK_AGAIN_S):
            turn = (self.answerable or self.turns)[0]
            self._sent_id, self._sent_at = turn.id, now
            self._send(turn)
