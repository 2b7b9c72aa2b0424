"""One visitor's conversation: given what was asked and heard so far, what to say next."""

import time
from collections.abc import Callable
from dataclasses import replace
from itertools import cycle, islice

import numpy as np

from odnlg_ros.answer import Answer
from odnlg_ros.curating.curation import Curation
from odnlg_ros.dialogue.context import Context
from odnlg_ros.dialogue.follow_ups import FollowUp, find_subject, read_follow_up
from odnlg_ros.dialogue.triage import load_triage
from odnlg_ros.errors import OdnlgError
from odnlg_ros.language.question import Question
from odnlg_ros.networks.network_set import networks_of
from odnlg_ros.plan import MAX_QUESTION_CHARACTERS, Evidence, Move, Plan
from odnlg_ros.planning.candidates import Ranking
from odnlg_ros.planning.planner import Continuation, Planner
from odnlg_ros.planning.query import Query
from odnlg_ros.settings import Settings
from odnlg_ros.vectors import sigmoid

SUBJECTS_OFFERED = 4
# A question with a pronoun and a subject of its own is taken to stand alone only if that reading
# is this much surer.
STANDALONE_MARGIN = 0.3
# The log odds of talk between visitors, above which text draws no passage, and no decline either.
ASIDE_ANSWERED = 1.0
ASIDE_DECLINED = -1.5


class Conversation:
    def __init__(
        self, planner: Planner, settings: Settings, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.planner, self.settings, self._clock = planner, settings, clock
        self.curation = Curation(planner, settings)
        self._triage = load_triage(networks_of(planner.folder).encoder.model)
        self._context, self._last_heard_s = Context(), clock()
        self._subject_confidences: dict[str, float] = {}

    def reset(self) -> None:
        self._context = Context()

    def plan(self, question: str) -> Plan:
        """Decide what to reply. The turn is remembered only once `record` is called."""
        question = _checked(question)
        if self._clock() - self._last_heard_s > self.settings.context_timeout_s:
            self.reset()
        self.curation.refresh()
        plan = Plan(question, Move.NOISE, 1.0, self.planner.folder.id, self.planner.language.code)
        whole = self.planner.vocabulary.analyse(question)
        bare = whole.without_pleasantry
        verdict = self._triage.classify(bare.text, self.planner.embed(bare.text))
        if verdict.is_cry and bare.words:
            return replace(plan, move=verdict.help_move, confidence=_probability(verdict.cry))
        if whole.request:
            return self._approved(whole.text, plan) or self._plan_request(whole.request, plan)
        plan = self._plan_question(bare, plan, verdict.aside)
        if plan.move.declines and verdict.aside > ASIDE_DECLINED and bare.words:
            subjects = self._subjects_to_offer(0, 1)
            return replace(plan, move=Move.OVERHEARD, subjects=subjects, understood_as="")
        return plan

    def record(self, plan: Plan, answer: Answer, spoken: int | None = None) -> None:
        """Note what became of a turn. `spoken` is how many sentences the visitor heard."""
        self.curation.note(plan, answer)
        if plan.move is Move.NOISE:
            return
        context, self._last_heard_s = self._context, self._clock()
        # A subject lasts for as long as questions lean on it.
        leans = context.subject in plan.understood_as and context.subject not in plan.question
        if plan.understood_as and not leans:
            asked = self.planner.vocabulary.analyse(plan.understood_as)
            context.subject = find_subject(asked, self.planner)
        context.note(plan, answer, spoken)
        if plan.move is Move.FAREWELL:
            self.reset()

    def _plan_request(self, request: str, plan: Plan) -> Plan:
        context = self._context
        if request == "interesting":
            found = self.planner.interesting(len(context.said), self._excluded(fresh=True))
            return replace(
                self._continued(found, plan), understood_as=found.subject if found else ""
            )
        move = Move(request)
        if move is Move.MORE:
            return self._plan_more(plan)
        if move in (Move.REPEAT, Move.CITE):
            evidence = tuple(
                Evidence(
                    -1 if said.evidence_id is None else said.evidence_id,
                    said.text,
                    said.text,
                    said.source,
                )
                for said in (context.reply if move is Move.REPEAT else context.passage)
                if said.evidence_id not in self.curation.banned
            )
            return replace(plan, move=move if evidence else Move.NOTHING_YET, evidence=evidence)
        if move is Move.WELCOME and not context.may_be_thanked:
            return replace(plan, confidence=0.0)
        if move is Move.LIST_SUBJECTS:
            offered = self._subjects_to_offer(context.listings * SUBJECTS_OFFERED, SUBJECTS_OFFERED)
            return replace(plan, move=move, subjects=offered)
        return replace(plan, move=move)

    def _subjects_to_offer(self, first: int, count: int) -> tuple[str, ...]:
        """From those that would not be declined, if it has any such."""
        subjects = self.planner.subjects
        answered = cycle(filter(self._would_answer, subjects))
        offered = list(islice(answered, first, first + count))
        return tuple(dict.fromkeys(offered or subjects[:count]))

    def _would_answer(self, subject: str) -> bool:
        if subject not in self._subject_confidences:
            planner = self.planner
            request = planner.language.question_frames[2].format(subject)  # "Tell me about..."
            asked = planner.vocabulary.analyse(request).without_pleasantry
            confidence = planner.search(asked, ()).confidence if planner.has_more(()) else 0.0
            self._subject_confidences[subject] = confidence
        return self._subject_confidences[subject] >= self.settings.min_confidence

    def _plan_more(self, plan: Plan) -> Plan:
        context = self._context
        if context.lead is None:
            return replace(plan, move=Move.NOTHING_MORE if context.question else Move.NOTHING_YET)
        excluded = self._excluded(fresh=True)
        found = self.planner.sequel(context.lead, context.last_said, context.said, excluded)
        return self._continued(found, plan)

    def _continued(self, found: Continuation | None, plan: Plan) -> Plan:
        if not found:
            return replace(plan, move=Move.NOTHING_MORE)
        return self._with_mixture(
            replace(plan, move=Move.MORE, evidence=found.evidence), found.mixture
        )

    def _plan_question(self, question: Question, plan: Plan, aside: float) -> Plan:
        planner, language, context = self.planner, self.planner.language, self._context
        if more := language.patterns["more_about"].match(question.text):
            subject = question.text[more.end() :]
            question = question.reworded(language.question_frames[0].format(subject))
        follow_up = read_follow_up(question, context, planner) if context.subject else None
        for wording in [follow_up.text, question.text] if follow_up else [question.text]:
            if approved := self._approved(wording, plan):
                return approved
        is_bare_question = follow_up and question.kind != "other"  # "Why?"
        if not question.stems and not is_bare_question:
            return replace(plan, confidence=0.0)
        addressed = _probability(ASIDE_ANSWERED - aside)
        if addressed < min(self.settings.min_confidence, 0.5):
            return replace(plan, move=Move.OVERHEARD, confidence=addressed)
        excluded = self._excluded(fresh=bool(more or (follow_up and follow_up.wants_more)))
        if not planner.has_more(excluded):
            return replace(plan, move=Move.NOTHING_MORE)
        ranking = self._search(question, follow_up, excluded)
        plan = self._with_mixture(
            replace(plan, confidence=round(ranking.confidence, 4)), ranking.query.mixture
        )
        if plan.confidence < self.settings.min_confidence:
            return self._declined(ranking.query, plan)
        # A follow-up's answer may have been said just now; what goes round it should be new.
        evidence = planner.evidence(ranking, excluded | self._excluded(fresh=bool(follow_up)))
        return replace(plan, move=Move.ANSWER, evidence=evidence, understood_as=ranking.query.text)

    def _search(
        self, question: Question, follow_up: FollowUp | None, excluded: set[int]
    ) -> Ranking:
        if not follow_up:
            return self.planner.search(question, excluded)
        in_context = self.planner.search(question.reworded(follow_up.text), excluded)
        if follow_up.is_certain or in_context.confidence > 1 - STANDALONE_MARGIN:
            return in_context
        alone = self.planner.search(question, excluded)
        return alone if alone.confidence > in_context.confidence + STANDALONE_MARGIN else in_context

    def _declined(self, query: Query, plan: Plan) -> Plan:
        if self.planner.is_chat(query):
            return replace(plan, move=Move.SMALL_TALK, subjects=self._subjects_to_offer(0, 1))
        offer = self.planner.near_subject(query)
        subjects = (offer,) if offer else ()
        return replace(plan, move=Move.DECLINE, subjects=subjects, understood_as=query.text)

    def _approved(self, text: str, plan: Plan) -> Plan | None:
        evidence = self.curation.approved(text)
        return (
            replace(plan, move=Move.APPROVED, evidence=evidence, understood_as=text)
            if evidence
            else None
        )

    def _excluded(self, fresh: bool) -> set[int]:
        """The sentences that are banned; with `fresh`, also those that have been said."""
        return self.curation.banned | (self._context.said if fresh else set())

    def _with_mixture(self, plan: Plan, mixture: np.ndarray) -> Plan:
        return replace(
            plan, mixture=tuple(mixture.tolist()), topics=self.planner.topics.leading(mixture)
        )


def _probability(log_odds: float) -> float:
    return round(float(sigmoid(np.array(log_odds))), 4)


def _checked(question: str) -> str:
    if len(question) > MAX_QUESTION_CHARACTERS:
        raise OdnlgError(
            f"the question has {len(question):,} characters; the limit is {MAX_QUESTION_CHARACTERS}"
        )
    # A command line can hand over bytes that are not text, which the tokenizer refuses.
    question = " ".join(question.encode(errors="replace").decode().split())
    if not question:
        raise OdnlgError("the question is empty")
    return question
