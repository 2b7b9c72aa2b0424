"""The node that fits the robot's recogniser and TTS, and takes turns."""

import time
from collections import Counter
from typing import Any

from std_msgs.msg import Bool, String
from std_srvs.srv import SetBool, Trigger

import odnlg_ros.msg as msg
from odnlg_ros.curating.pronouncer import Pronouncer
from odnlg_ros.nodes.explain import ExplainServer
from odnlg_ros.nodes.managed import LATCHED, ManagedNode
from odnlg_ros.nodes.messages import answer_from, turn_message
from odnlg_ros.nodes.parameters import BRIDGE, Values, path_or_none, settings_from
from odnlg_ros.nodes.stacks.presets import load_preset
from odnlg_ros.nodes.stacks.recognisers import Recogniser, connect_recogniser
from odnlg_ros.nodes.stacks.voices import Voice, connect_voice
from odnlg_ros.plan import MAX_QUESTION_CHARACTERS
from odnlg_ros.turns.turn import State, Turn, TurnSettings
from odnlg_ros.turns.turn_taker import TurnTaker

TICK_NS = 20_000_000
# While a reply is awaited nothing is urgent, and every tick would take a core from the planner.
WAITING_TICK_NS = 250_000_000
FAULTS = {
    "no reply": "no reply came: are sentence_planner and surface_realiser active?",
    "no tts": "the TTS server is not there",
    "tts failed": "the TTS refused a sentence, or did not finish it",
    "too long": f"heard text of over {MAX_QUESTION_CHARACTERS} characters was ignored",
}


class SpeechBridge(ManagedNode):
    _voice: Voice
    _recogniser: Recogniser

    def __init__(self) -> None:
        super().__init__(BRIDGE)
        self._taker: TurnTaker | None = None
        self._language = "en"
        self._counts: Counter[str] = Counter()
        self._asked = ("", 0.0)
        self._last_reply: list[Any] = []
        self._questions = self.create_publisher(msg.Question, "odnlg/question", 10)
        self._turns = self.create_publisher(msg.Turn, "odnlg/turn", 100)
        self._speaking = self.create_publisher(Bool, self.values["speaking_topic"], LATCHED)
        self.create_subscription(msg.Utterance, "odnlg/utterance", self._on_utterance, 32)
        self.create_subscription(String, "odnlg/language", self._on_language, LATCHED)
        self.create_service(SetBool, "odnlg/set_listening", self._on_set_listening)
        self.create_service(Trigger, "odnlg/new_visitor", self._on_new_visitor)
        self._explain = ExplainServer(self, lambda: self._taker if self.active else None)
        self._timer = self.every(1.0, self._tick)
        self._timer.cancel()
        self.speaking(False)

    def load(self, values: Values, changed: set[str]) -> None:
        settings = settings_from(TurnSettings, values)
        pronouncer = Pronouncer(path_or_none(values["model"]), path_or_none(values["corrections"]))
        if self._taker is None:
            stacks = path_or_none(values["stacks"])
            asr = load_preset("asr", values["asr"], values["asr_topic"], stacks)
            tts = load_preset("tts", values["tts"], values["tts_topic"], stacks)
            self._voice = connect_voice(self, tts)
            self._recogniser = connect_recogniser(self, asr, self._on_heard)
            self._taker = TurnTaker(self._voice, self, settings)
            self._use_language()
        self._taker.floor.settings = settings
        self._taker.mouth.respell = pronouncer.respell

    def resume(self) -> None:
        assert self._taker
        self._recogniser.listen(self._taker.listening)

    def pause(self) -> None:
        assert self._taker
        self._recogniser.listen(False)
        self._taker.floor.clear("deactivated")
        self.speaking(False)

    def figures(self) -> dict[str, Any]:
        counts = {name: self._counts[name] for name in ("finished", "cancelled", "ignored")}
        return {
            "asr": self.values["asr"],
            "tts": self.values["tts"],
            "listening": bool(self._taker and self._taker.listening),
            "declines": self._counts["declines"],
            **counts,
        }

    # What the turn taker sends out.

    def ask(self, turn: Turn) -> None:
        assert self._taker
        question = msg.Question(
            stamp=self.now(),
            turn_id=turn.id,
            text=turn.question,
            visitor_id=self._taker.visitor_id,
            previous=self._last_reply,
        )
        self._questions.publish(question)
        if self._asked[0] != turn.id:
            self._asked = turn.id, time.monotonic()
        self._keep_time()

    def report(self, turn: Turn) -> None:
        message = turn_message(turn, self.now())
        self._turns.publish(message)
        self._explain.report(turn, message)
        self._keep_time()
        if turn.state is State.SPEAKING and turn.spoken == 0 and turn.id == self._asked[0]:
            self.latencies_s.append(time.monotonic() - self._asked[1])
        if turn.remembered:
            self._last_reply = [message]
            self._counts["declines"] += message.declined
        self._counts[turn.state.value] += 1
        if turn.reason in FAULTS:
            self.complain(FAULTS[turn.reason])

    def speaking(self, speaking: bool) -> None:
        self._speaking.publish(Bool(data=speaking))

    # What comes in.

    def _on_heard(self, text: str) -> None:
        if self.active and self._taker:
            self._taker.heard(text)

    def _on_utterance(self, utterance: Any) -> None:
        if not (self.active and self._taker):
            return
        answer = answer_from(utterance)
        if utterance.move == msg.Utterance.MOVE_ACT:
            turn = Turn(utterance.question, id=utterance.turn_id, announcement=True)
            self._taker.floor.announce(turn, answer)
        else:
            self._taker.floor.answered(utterance.turn_id, answer, utterance.move)
        self._keep_time()

    def _on_language(self, language: Any) -> None:
        self._language = language.data
        self._use_language()

    def _use_language(self) -> None:
        if self._taker:
            self._taker.set_language(self._language)
            self._voice.language = self._language

    def _on_set_listening(self, request: Any, response: Any) -> Any:
        if self._taker:
            self._taker.listening = request.data
            self._recogniser.listen(request.data and self.active)
        return self._outcome(response)

    def _on_new_visitor(self, request: Any, response: Any) -> Any:
        if self._taker:
            self._taker.new_visitor()
            self._last_reply = []
        return self._outcome(response)

    def _outcome(self, response: Any) -> Any:
        response.success = self._taker is not None
        response.message = "" if response.success else "speech_bridge is not configured"
        return response

    def _keep_time(self) -> None:
        """The timer runs only while there is something to time, to spare an idle robot's CPU."""
        assert self._taker
        period = TICK_NS if self._taker.mouth.busy or self._taker.floor.current else WAITING_TICK_NS
        if self._taker.floor.idle:
            self._timer.cancel()
        elif self._timer.is_canceled() or self._timer.timer_period_ns != period:
            self._timer.timer_period_ns = period
            self._timer.reset()

    def _tick(self) -> None:
        assert self._taker
        self._taker.floor.tick()
        self._keep_time()
