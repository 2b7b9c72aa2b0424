"""Who has the floor: the life of each turn, from its question to its last sentence."""

from collections.abc import Callable
from typing import Protocol

from odnlg_ros.answer import Answer
from odnlg_ros.plan import Move
from odnlg_ros.turns.mouth import Mouth
from odnlg_ros.turns.turn import SUPERSEDED, Role, State, Turn, TurnSettings
from odnlg_ros.turns.waiting import Waiting

MAX_QUEUED = 16
ANSWERING = (Move.ANSWER, Move.APPROVED)


class Outputs(Protocol):
    def ask(self, turn: Turn) -> None: ...

    def report(self, turn: Turn) -> None:
        """Called as each sentence starts, and once when the turn ends."""

    def speaking(self, speaking: bool) -> None: ...


class Floor:
    """At most one turn is being spoken. Only "stop" interrupts the reply to a cry for help."""

    def __init__(
        self, mouth: Mouth, outputs: Outputs, settings: TurnSettings, clock: Callable[[], float]
    ) -> None:
        self.settings = settings
        self.current: Turn | None = None
        self.last_reply: Turn | None = None
        self._mouth = mouth
        self._outputs = outputs
        self._clock = clock
        self._waiting = Waiting(outputs.ask, clock)
        self._queued: list[Turn] = []  # These have their replies, and wait for the floor.
        self._held_since = 0.0
        self._speaking = False
        mouth.on_free = self._advance

    @property
    def idle(self) -> bool:
        return not (self._waiting.turns or self.current or self._mouth.busy or self._queued)

    @property
    def awaits_answer(self) -> bool:
        return any(turn.addressed for turn in self._waiting.turns)

    def ask(self, turn: Turn) -> None:
        """A turn that may not be meant for the robot disturbs nothing until its reply is known."""
        if turn.addressed:
            for earlier in self._answerable():
                if not (earlier.is_cry or (earlier.announcement and earlier is not self.current)):
                    self._withdraw(earlier, _reason_to_yield(earlier, turn))
        self._waiting.add(turn)
        self._attend_to_waiting()

    def answered(self, turn_id: str, answer: Answer, move: str) -> None:
        turn = self._waiting.pop(turn_id)
        if turn is None:
            return
        turn.reply, turn.move = answer, move
        if turn.is_cry:
            turn.role, turn.reason = Role.ADDRESSED, ""
        if not self._deserves(turn, answer):
            self._drop(turn, "remark")
        elif not (self.current and self.current.is_cry):
            if self.current:
                self._drop(self.current, _reason_to_yield(self.current, turn))
            self._take(turn)
        elif turn.is_cry and move in (other.move for other in (self.current, *self._queued)):
            self.end(turn, State.IGNORED, "already helping")
        else:
            self._enqueue(turn)
        self._advance()
        self._attend_to_waiting()

    def announce(self, turn: Turn, answer: Answer) -> None:
        turn.reply = answer
        self._enqueue(turn)
        self._advance()

    def cancel(self, turn: Turn, reason: str) -> None:
        if turn in self._answerable():
            self._drop(turn, reason)
        self._advance()

    def clear(self, reason: str) -> None:
        for turn in dict.fromkeys([*self._answerable(), *self._waiting.turns]):
            self._drop(turn, reason)
        self._advance()

    def hush(self, reason: str, only_answers: bool = False) -> None:
        """Like `clear`, but what has been heard is still screened for a cry."""
        for turn in self._answerable():
            if not (only_answers and (turn.announcement or turn.is_cry)):
                self._withdraw(turn, reason)
        self._advance()
        self._attend_to_waiting()

    def tick(self) -> None:
        self._attend_to_waiting()
        self._advance()
        self._mouth.tick()

    def end(self, turn: Turn, state: State, reason: str = "") -> None:
        turn.state, turn.reason = state, reason
        if turn.remembered:
            self.last_reply = turn
        self._outputs.report(turn)

    def _answerable(self) -> list[Turn]:
        return [*filter(None, [self.current]), *self._waiting.answerable, *self._queued]

    def _attend_to_waiting(self) -> None:
        for turn in self._waiting.overdue(self.settings.answer_timeout_s):
            self._drop(turn, "no reply")
        self._waiting.send_next()

    def _deserves(self, turn: Turn, reply: Answer) -> bool:
        """Whether the turn's role lets it draw this reply."""
        if turn.is_question:
            return turn.addressed or turn.move != Move.OVERHEARD
        if turn.role is Role.SCREENED or reply.declined or (self.current and self.current.is_cry):
            return False
        if turn.move not in ANSWERING:
            return not (self.current or turn.first_piece)
        first = turn.first_piece and turn.first_piece.reply
        if not first or first.declined or reply.confidence > first.confidence:
            return True
        return turn.role is Role.CONTINUATION and reply.sentences[:1] != first.sentences[:1]

    def _enqueue(self, turn: Turn) -> None:
        if len(self._queued) >= MAX_QUEUED and not turn.is_cry:
            self.end(turn, State.IGNORED, "too many waiting")
        else:
            self._queued.append(turn)
            self._queued.sort(key=lambda queued: (not queued.is_cry, queued.announcement))

    def _withdraw(self, turn: Turn, reason: str) -> None:
        self._drop(turn, reason)
        if turn.reply is None:  # It may yet prove to be a cry.
            self._waiting.add(Turn(turn.question, Role.SCREENED))

    def _drop(self, turn: Turn, reason: str) -> None:
        """Ends a turn early, wherever it is."""
        is_current = turn is self.current
        if is_current:
            self.current = None
            turn.spoken += self._mouth.hush()
        elif turn in self._queued:
            self._queued.remove(turn)
        self._waiting.pop(turn.id)
        if turn.role is not Role.SCREENED:
            was_wanted = turn.is_question and reason != "remark"
            self.end(turn, State.CANCELLED if is_current or was_wanted else State.IGNORED, reason)
        elif turn.reason:
            self.end(turn, State.IGNORED, turn.reason)

    def _take(self, turn: Turn) -> None:
        self.current, self._held_since = turn, self._clock()

    def _advance(self) -> None:
        """Starts the next sentence, if there is one and the TTS is free."""
        while not self._mouth.busy:
            if self.current is None and self._queued and not self.awaits_answer:
                self._take(self._queued.pop(0))
            if self.current is None or self.current.reply is None:
                break
            if not self._speak(self.current, self.current.reply):
                break
        speaking = self._mouth.busy
        if speaking != self._speaking:
            self._speaking = speaking
            self._outputs.speaking(speaking)

    def _speak(self, turn: Turn, reply: Answer) -> bool:
        """Takes one step with the current turn, and says whether there was one to take."""
        if turn.spoken == len(reply.sentences):
            self.current = None
            self.end(turn, State.FINISHED)
        elif self._mouth.ready():
            turn.state, turn.answer = State.SPEAKING, reply
            text = reply.sentences[turn.spoken].text
            self._mouth.say(text, self.settings.words_per_minute, self._sentence_ended)
            self._outputs.report(turn)
        elif self._waited_for_tts_s() >= self.settings.answer_timeout_s:
            self._drop(turn, "no tts")
        else:
            return False
        return True

    def _waited_for_tts_s(self) -> float:
        return self._clock() - max(self._held_since, self._mouth.quiet_since)

    def _sentence_ended(self, spoken: bool) -> None:
        if self.current and spoken:
            self.current.spoken += 1
        elif self.current:
            self._drop(self.current, "tts failed")


def _reason_to_yield(turn: Turn, newer: Turn) -> str:
    if newer.is_cry:
        return "cry for help"
    return SUPERSEDED if newer.first_piece is turn else "new question"
