"""The node that decides how to say it."""

import time
from dataclasses import dataclass, replace
from typing import Any

from rclpy.callback_groups import ReentrantCallbackGroup

from odnlg_ros.acts.speaker import ActSpeaker
from odnlg_ros.answer import Answer, Sentence
from odnlg_ros.errors import OdnlgError
from odnlg_ros.language.pack import load_language
from odnlg_ros.msg import DialogueAct, TopicMixture, Utterance
from odnlg_ros.narrator import open_model
from odnlg_ros.nodes.bans import BanSubscriber
from odnlg_ros.nodes.calls import CALLS_QOS, PlanClient
from odnlg_ros.nodes.managed import ManagedNode
from odnlg_ros.nodes.messages import answer_message, plan_from
from odnlg_ros.nodes.parameters import REALISER, Values, path_or_none, settings_from
from odnlg_ros.realising.checked import CheckedRealiser
from odnlg_ros.realising.registry import Realiser, load_realiser
from odnlg_ros.settings import Settings
from odnlg_ros.srv import Ask
from odnlg_ros.turns.turn import new_id


@dataclass(frozen=True)
class _Loaded:
    model_id: str
    chosen: Realiser
    grounded: Realiser  # Needs nothing of the model, so it can word another model's plans.
    acts: ActSpeaker


class SurfaceRealiser(ManagedNode):
    def __init__(self) -> None:
        super().__init__(REALISER)
        self._loaded: _Loaded | None = None
        self._last: Any = None
        self._replies = self._declines = 0
        self._utterances = self.create_publisher(Utterance, "odnlg/utterance", 32)
        # Made first, so that new bans are taken in before a plan that arrives with them.
        self._bans = BanSubscriber(self)
        self.create_subscription(TopicMixture, "odnlg/topic_mixture", self._on_plan, 1)
        self.create_subscription(DialogueAct, "odnlg/dialogue_act", self._on_act, 32)
        self._planner = PlanClient(self)
        self.create_service(
            Ask,
            "odnlg/ask",
            self._on_ask,
            qos_profile=CALLS_QOS,
            callback_group=ReentrantCallbackGroup(),
        )

    def load(self, values: Values, changed: set[str]) -> None:
        settings = settings_from(Settings, values)
        folder = open_model(values["model"])
        chosen, grounded = (
            CheckedRealiser(load_realiser(folder, own), self._bans.current)
            for own in (settings, replace(settings, realiser="grounded"))
        )
        acts = ActSpeaker.load(path_or_none(values["act_model"]))
        self._loaded = _Loaded(folder.id, chosen, grounded, acts)
        self._bans.follow(folder.path, settings.corrections, load_language(folder.info["language"]))

    def unload(self) -> None:
        self._loaded = None

    def figures(self) -> dict[str, Any]:
        return {
            "model": self.values["model"] or "demo",
            "model_id": self._loaded.model_id if self._loaded else "",
            "realiser": self.values["realiser"],
            "replies": self._replies,
            "declines": self._declines,
        }

    def _on_plan(self, message: Any) -> None:
        if not self.active:
            return
        # The bridge asks again while it waits, and a slow realiser must not start again too.
        if not (self._last and message.turn_id and self._last.turn_id == message.turn_id):
            try:
                self._last = self._realise(message)
            except OdnlgError as error:
                self.complain(str(error))
                return
        self._utterances.publish(self._last)

    def _realise(self, message: Any) -> Any:
        if not (self.active and self._loaded):
            raise OdnlgError("surface_realiser is not active")
        started = time.monotonic()
        realiser = self._loaded.chosen
        if message.model_id != self._loaded.model_id:
            realiser = self._loaded.grounded
            self.complain(
                f"sentence_planner has model {message.model_id} and surface_realiser has "
                f"{self._loaded.model_id}: give both the same model"
            )
        answer = realiser.realise(plan_from(message))
        self._replies += 1
        self._declines += answer.declined
        self.latencies_s.append(time.monotonic() - started)
        return answer_message(answer, message.turn_id, message.question, message.move, self.now())

    def _on_act(self, message: Any) -> None:
        if not (self.active and self._loaded):
            return
        try:
            text = self._loaded.acts.say(message.act)
        except OdnlgError as error:
            self.complain(f"a dialogue act was refused: {error}")
            return
        if self._bans.current().forbid(text):
            self.complain("a dialogue act was refused: the corrections ban its words")
            return
        answer = Answer((Sentence(text),), declined=False, confidence=1.0)
        turn_id = message.turn_id or new_id()
        self._utterances.publish(
            answer_message(answer, turn_id, message.act, Utterance.MOVE_ACT, self.now())
        )

    async def _on_ask(self, request: Any, response: Any) -> Any:
        try:
            plan = await self._planner.plan(request.question)
            response.answer, response.success = self._realise(plan), True
        except OdnlgError as error:
            response.message = str(error)
        return response
