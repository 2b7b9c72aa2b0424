"""Who has the floor: the life of each turn, from its question to its last sentence."""

from collections import deque
from collections.abc import Callable
from typing import Protocol

from odnlg_ros.answer import Answer
from odnlg_ros.plan import Move
from odnlg_ros.turns.mouth import Mouth
from odnlg_ros.turns.turn import State, Turn, TurnSettings

ASK_AGAIN_S = 0.5
MAX_ANNOUNCEMENTS = 16
ANSWERING = (Move.ANSWER, Move.APPROVED)


class Outputs(Protocol):
    def ask(self, turn: Turn) -> None: ...

    def report(self, turn: Turn) -> None:
        """Called as each sentence starts, and once when the turn ends."""

    def speaking(self, speaking: bool) -> None: ...


class Floor:
    """At most one turn awaits its reply, and at most one is being spoken."""

    def __init__(
        self, mouth: Mouth, outputs: Outputs, settings: TurnSettings, clock: Callable[[], float]
    ) -> None:
        self.settings = settings
        self.asked: Turn | None = None
        self.current: Turn | None = None
        self.last_reply: Turn | None = None
        self._mouth = mouth
        self._outputs = outputs
        self._clock = clock
        self._announcements: deque[tuple[Turn, Answer]] = deque()
        self._reply: Answer | None = None  # The current turn's, which may not have begun.
        self._asked_at = self._asked_again_at = self._held_since = 0.0
        self._speaking = False
        mouth.on_free = self._advance

    @property
    def idle(self) -> bool:
        return not (self.asked or self.current or self._mouth.busy or self._announcements)

    def ask(self, turn: Turn, reason: str = "new question") -> None:
        """A turn that may not be meant for the robot disturbs nothing until its reply is known."""
        if turn.addressed:
            self._cancel_current(reason)
        self._cancel_asked(reason)
        self.asked = turn
        self._asked_at = self._asked_again_at = self._clock()
        self._outputs.ask(turn)

    def answered(self, turn_id: str, answer: Answer, move: str) -> None:
        turn = self.asked
        if turn is None or turn.id != turn_id:
            return
        self.asked = None
        if not turn.addressed and (answer.declined or (self.current and move not in ANSWERING)):
            self.end(turn, State.IGNORED, "remark")
        else:
            self._cancel_current("new question")
            self._take(turn, answer)
        self._advance()

    def announce(self, turn: Turn, answer: Answer) -> None:
        if len(self._announcements) >= MAX_ANNOUNCEMENTS:
            self.end(turn, State.IGNORED, "too many waiting")
            return
        self._announcements.append((turn, answer))
        self._advance()

    def cancel(self, turn: Turn, reason: str) -> None:
        if turn is self.asked:
            self._cancel_asked(reason)
        elif turn is self.current:
            self._cancel_current(reason)
        self._advance()

    def clear(self, reason: str, keep_announcements: bool = False) -> None:
        if not (keep_announcements and self.current and self.current.announcement):
            self._cancel_current(reason)
        self._cancel_asked(reason)
        while self._announcements and not keep_announcements:
            self.end(self._announcements.popleft()[0], State.CANCELLED, reason)
        self._advance()

    def tick(self) -> None:
        now = self._clock()
        if self.asked and now - self._asked_at >= self.settings.answer_timeout_s:
            self._cancel_asked("no reply")
        elif self.asked and now - self._asked_again_at >= ASK_AGAIN_S:
            # The planner or the realiser may have been restarting.
            self._asked_again_at = now
            self._outputs.ask(self.asked)
        self._advance()
        self._mouth.tick()

    def end(self, turn: Turn, state: State, reason: str = "") -> None:
        turn.state, turn.reason = state, reason
        if turn.remembered:
            self.last_reply = turn
        self._outputs.report(turn)

    def _cancel_asked(self, reason: str) -> None:
        turn, self.asked = self.asked, None
        if turn:
            self.end(turn, State.CANCELLED if turn.addressed else State.IGNORED, reason)

    def _cancel_current(self, reason: str) -> None:
        turn, self.current = self.current, None
        if turn:
            turn.spoken += self._mouth.hush()
            self.end(turn, State.CANCELLED, reason)

    def _take(self, turn: Turn, answer: Answer) -> None:
        self.current, self._reply, self._held_since = turn, answer, self._clock()

    def _advance(self) -> None:
        """Starts the next sentence, if there is one and the TTS is free."""
        while not self._mouth.busy:
            if self.current is None and self.asked is None and self._announcements:
                self._take(*self._announcements.popleft())
            if self.current is None or self._reply is None:
                break
            if not self._speak(self.current, self._reply):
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
            self._cancel_current("no tts")
        else:
            return False
        return True

    def _waited_for_tts_s(self) -> float:
        return self._clock() - max(self._held_since, self._mouth.quiet_since)

    def _sentence_ended(self, spoken: bool) -> None:
        if not spoken:
            self._cancel_current("tts failed")
        elif self.current:
            self.current.spoken += 1
