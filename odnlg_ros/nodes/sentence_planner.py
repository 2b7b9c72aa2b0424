"""The node that decides what to say."""

import time
from copy import copy
from typing import Any

from std_msgs.msg import String

from odnlg_ros.curating.kept import Version
from odnlg_ros.dialogue.conversation import Conversation
from odnlg_ros.errors import OdnlgError
from odnlg_ros.msg import Question, TopicMixture, Turn
from odnlg_ros.narrator import open_model
from odnlg_ros.nodes.bans import BanPublisher
from odnlg_ros.nodes.calls import CALLS_QOS
from odnlg_ros.nodes.managed import LATCHED, ManagedNode
from odnlg_ros.nodes.messages import plan_message, turn_from
from odnlg_ros.nodes.parameters import PLANNER, Values, settings_from
from odnlg_ros.plan import HELP_MOVES, Move, Plan
from odnlg_ros.planning.planner import Planner
from odnlg_ros.settings import Settings
from odnlg_ros.srv import Plan as PlanService

# Changing any other parameter loads the model again, and starts a new conversation.
LIGHT_PARAMETERS = {"min_confidence", "context_timeout_s"}
MAX_OPEN_TURNS = 64
CORRECTIONS_CHECK_S = 1.0  # For dialogue acts and the diagnostics; a question checks at once.


class SentencePlanner(ManagedNode):
    def __init__(self) -> None:
        super().__init__(PLANNER)
        self._open: dict[str, Plan] = {}
        self._visitor_id = self._model_id = self._language = ""
        self._handover: Version | None = None  # The last model's corrections. Cleanup keeps it.
        self._questions = self._declines = self._alert_count = 0
        self._plans = self.create_publisher(TopicMixture, "odnlg/topic_mixture", 10)
        self._alerts = self.create_publisher(String, "odnlg/alert", 10)
        self._languages = self.create_publisher(String, "odnlg/language", LATCHED)
        self._bans = BanPublisher(self)
        self.every(CORRECTIONS_CHECK_S, self._check_corrections)
        # A depth of one drops all but the newest question of a flood.
        self.create_subscription(Question, "odnlg/question", self._on_question, 1)
        self.create_subscription(Turn, "odnlg/turn", self._on_turn, 10)
        self.create_service(PlanService, "odnlg/plan", self._on_request, qos_profile=CALLS_QOS)

    def load(self, values: Values, changed: set[str]) -> None:
        settings = settings_from(Settings, values)
        if changed <= LIGHT_PARAMETERS:
            self._conversation.settings = settings
            return
        folder = open_model(values["model"])
        conversation = Conversation(Planner(folder, settings), settings)
        curation = conversation.curation
        if self._model_id and curation.log and "log" in changed:
            curation.log.check_path()
        self._note_handover()
        if self._handover and not settings.corrections:
            curation.inherit(self._handover)
        self._conversation: Conversation = conversation
        self._bans.publish(curation.bans)
        self._model_id, self._language = folder.id, folder.info["language"]
        self._open.clear()
        self._languages.publish(String(data=self._language))

    def unload(self) -> None:
        self._note_handover()
        if self._model_id:
            del self._conversation
        self._model_id = ""

    def standing_fault(self) -> str:
        return self._conversation.curation.fault if self._model_id else ""

    def figures(self) -> dict[str, Any]:
        return {
            "model": self.values["model"] or "demo",
            "model_id": self._model_id,
            "questions": self._questions,
            "declines": self._declines,
            "alerts": self._alert_count,
        }

    def _note_handover(self) -> None:
        """A file that the user named is left behind on purpose, so it is not handed on."""
        if self._model_id:
            curation = self._conversation.curation
            curation.refresh()
            is_named = self._conversation.settings.corrections
            self._handover = None if is_named else curation.file.handover()

    def _check_corrections(self) -> None:
        if self.active:
            self._conversation.curation.refresh()
            self._bans.publish(self._conversation.curation.bans)

    def _on_question(self, question: Any) -> None:
        if not self.active:
            return
        started = time.monotonic()
        if question.visitor_id != self._visitor_id:
            self._visitor_id = question.visitor_id
            self._conversation.reset()
            self._open.clear()
        for turn in question.previous:
            self._on_turn(turn)
        plan = self._open.get(question.turn_id) or self._plan(question.turn_id, question.text)
        self._bans.publish(self._conversation.curation.bans)
        self._plans.publish(plan_message(plan, question.turn_id, self.now()))
        self.latencies_s.append(time.monotonic() - started)

    def _plan(self, turn_id: str, text: str) -> Plan:
        try:
            plan = self._conversation.plan(text)
        except OdnlgError as error:
            self.complain(f"a question was refused: {error}")
            plan = Plan(text, Move.NOISE, 0.0, self._model_id, self._language)
        self._alert_if_needed(plan)
        self._questions += 1
        self._declines += plan.move.declines
        self._open[turn_id] = plan
        if len(self._open) > MAX_OPEN_TURNS:
            del self._open[next(iter(self._open))]
        return plan

    def _alert_if_needed(self, plan: Plan) -> None:
        if plan.move in HELP_MOVES:
            self._alerts.publish(String(data=f"{plan.move}: {plan.question}"))
            self._alert_count += 1

    def _on_turn(self, message: Any) -> None:
        if message.state == Turn.SPEAKING or not self._model_id:
            return
        if plan := self._open.pop(message.turn_id, None):
            turn = turn_from(message, plan)
            if turn.answer and turn.remembered:
                try:
                    self._conversation.record(plan, turn.answer, turn.spoken)
                except (OdnlgError, OSError) as error:
                    self.complain(str(error))

    def _on_request(self, request: Any, response: Any) -> Any:
        try:
            if not self.active:
                raise OdnlgError("sentence_planner is not active")
            # A copy shares the corrections, which take seconds to read when there are many.
            aside = copy(self._conversation)
            aside.reset()
            plan = aside.plan(request.question)
            self._bans.publish(aside.curation.bans)
        except OdnlgError as error:
            response.message = str(error)
        else:
            self._alert_if_needed(plan)
            response.success, response.plan = True, plan_message(plan, "", self.now())
        return response
