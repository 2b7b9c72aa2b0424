"""Deciding what heard text does to the conversation."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass

from odnlg_ros.dialogue.triage import load_triage
from odnlg_ros.plan import MAX_QUESTION_CHARACTERS
from odnlg_ros.speech.speakable import speakable
from odnlg_ros.turns.ears import Ears
from odnlg_ros.turns.floor import Floor, Outputs
from odnlg_ros.turns.mouth import Mouth, Tts
from odnlg_ros.turns.own_voice import OwnVoice
from odnlg_ros.turns.sorting import Heard, Join, Kind
from odnlg_ros.turns.turn import Role, State, Turn, TurnSettings, new_id

AWAKE_S = 8.0
COURTESY_WINDOW_S = 30.0
# Log odds of talk between visitors, judged by the words alone. Between these, the planner judges.
SURELY_ADDRESSED = -5.0
SURELY_ASIDE = 3.0
LIKELY_ADDRESSED = -0.5  # Below this, even a statement may count as a question.


@dataclass(frozen=True)
class _Piece:
    """A question that the next text may complete."""

    heard: Heard
    turn: Turn
    at: float
    earlier: _Piece | None = None  # Open again, if joining this one came to nothing.


class TurnTaker:
    def __init__(
        self,
        tts: Tts,
        outputs: Outputs,
        settings: TurnSettings,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        own_voice = OwnVoice()
        self._clock = clock
        self._ears = Ears(own_voice)
        self._triage = load_triage()
        self.mouth = Mouth(tts, own_voice, clock)
        self._piece: _Piece | None = None
        self._awake_until = -math.inf
        self.floor = Floor(self.mouth, outputs, settings, clock)
        self.listening = True
        self.visitor_id = new_id()

    def set_language(self, language: str) -> None:
        self._ears.language = self.mouth.language = language
        # Reads the word lists now, so that the first visitor does not wait for them.
        self._ears.sort(speakable("2 km", language))

    def heard(self, text: str) -> None:
        if not self.listening:
            reason = "not listening"
        elif len(text) > MAX_QUESTION_CHARACTERS:
            reason = "too long"
        else:
            reason = self._consider(self._ears.sort(text))
        if reason:
            turn = Turn(text[:MAX_QUESTION_CHARACTERS])
            self.floor.end(turn, State.IGNORED, reason)

    def explain(self, turn: Turn) -> None:
        """Asks a question that another node chose, which needs no sorting."""
        self._piece = None
        self.floor.ask(turn)

    def new_visitor(self) -> None:
        self.floor.hush("new visitor", only_answers=True)
        self._piece = None
        self._awake_until = -math.inf
        self.visitor_id = new_id()

    def _consider(self, sound: Heard) -> str:
        """Acts on the text, or gives the reason for which it gets no reply."""
        if sound.kind is Kind.FILLER:
            return "filler"
        now, settings, piece = self._clock(), self.floor.settings, self._open_piece()
        just_begun = piece is not None and piece.turn is self.floor.current
        heard = self._ears.without_echo(sound, now, settings, just_begun and self._first_sentence)
        if heard is None:
            return self._screen_echo(sound)

        woken = None
        if settings.wake_phrase:
            woken = self._ears.after_wake_phrase(heard, settings.wake_phrase)
            heard = woken or heard
        if heard.kind is Kind.STOP:
            self._piece = None
            self.floor.hush("stop")
            return "stop"
        if heard.kind is Kind.FILLER:
            self._awake_until = now + AWAKE_S
            return "wake phrase"
        if piece and not woken and self._complete(piece, heard):
            return ""
        called = woken is not None or now < self._awake_until
        self._awake_until = -math.inf
        return self._ask(heard, called)

    def _ask(self, heard: Heard, called: bool) -> str:
        if called:
            turn = Turn(heard.text)
        elif self.floor.settings.wake_phrase:
            turn = Turn(heard.text, Role.SCREENED, reason="no wake phrase")
        elif heard.kind is Kind.QUESTION:
            is_sure = self._triage.classify(heard.text).aside < SURELY_ADDRESSED
            turn = Turn(heard.text, Role.ADDRESSED if is_sure else Role.QUESTION)
        elif self._asks_indirectly(heard):
            turn = Turn(heard.text, Role.QUESTION)
        elif self._worth_trying(heard):
            turn = Turn(heard.text, Role.TENTATIVE)
        elif heard.kind is Kind.COURTESY:
            return "filler"
        else:
            turn = Turn(heard.text, Role.SCREENED, reason="remark")
        if turn.is_question:
            self._piece = _Piece(heard, turn, self._clock())
        self.floor.ask(turn)
        return ""

    def _screen_echo(self, sound: Heard) -> str:
        """A cry may resemble the robot's words, or be mixed with them."""
        rest = self._ears.besides_own_words(sound, self._clock(), self.floor.settings)
        is_whole = rest == sound.text
        if rest:
            self.floor.ask(Turn(rest, Role.SCREENED, reason="echo" if is_whole else ""))
        return "" if is_whole else "echo"

    def _asks_indirectly(self, heard: Heard) -> bool:
        """Such as "my son wants to know about comets", which has the form of a remark."""
        return (
            heard.kind is not Kind.COURTESY
            and self._triage.classify(heard.text).aside < LIKELY_ADDRESSED
            and self._ears.is_no_echo(heard, self._clock(), self.floor.settings)
        )

    def _worth_trying(self, heard: Heard) -> bool:
        """Whether text that is no question goes to the planner, to be answered if it can be."""
        floor = self.floor
        if floor.awaits_answer:
            return False
        if heard.kind in (Kind.SUBJECT, Kind.DOUBTFUL):
            return True
        if floor.current:
            return False
        quiet_s = 0 if self.mouth.busy else self._clock() - self.mouth.quiet_since
        if heard.kind is Kind.COURTESY:
            return floor.last_reply is not None and quiet_s < COURTESY_WINDOW_S
        # This soon, a statement may be an echo that is garbled past recognition.
        return quiet_s >= floor.settings.echo_delay_s

    @property
    def _first_sentence(self) -> bool:
        return self.floor.current is not None and self.floor.current.spoken == 0

    def _open_piece(self) -> _Piece | None:
        piece = self._piece
        while piece and piece.earlier and piece.turn.state is State.IGNORED:
            piece = piece.earlier
        if piece is None or self._clock() - piece.at >= self.floor.settings.join_window_s:
            return None
        turn = piece.turn
        declined = turn.state is not State.CANCELLED and turn.reply and turn.reply.declined
        return piece if declined or not turn.state.ended else None

    def _complete(self, piece: _Piece, heard: Heard) -> bool:
        join, joined = self._ears.join(piece.heard, heard)
        if join is None or len(joined.text) > MAX_QUESTION_CHARACTERS:
            return False
        if join is Join.NEEDED and piece.turn.is_question:
            role = piece.turn.role
        elif self._triage.classify(heard.text).aside > SURELY_ASIDE:
            return False
        else:
            role = Role.ADDITION if join is Join.POSSIBLE else Role.CONTINUATION
        turn = Turn(joined.text, role, first_piece=piece.turn)
        self._piece = _Piece(joined, turn, self._clock(), None if turn.is_question else piece)
        self.floor.ask(turn)
        self.floor.ask(Turn(heard.text, Role.SCREENED))  # The question could hide a cry.
        return True
