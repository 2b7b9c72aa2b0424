"""One visitor's conversation: what was asked, what was heard, and so what to say next."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from odnlg_ros.answer import Answer, Sentence
from odnlg_ros.dialogue.follow_ups import find_subject, read_follow_up
from odnlg_ros.dialogue.requests import find_request, without_pleasantry, without_sound_labels
from odnlg_ros.errors import OdnlgError
from odnlg_ros.plan import Evidence, Move, Plan
from odnlg_ros.planning.evidence import collect_evidence
from odnlg_ros.planning.planner import Planner
from odnlg_ros.planning.ranking import Ranking
from odnlg_ros.planning.sequels import interesting_sentence, sequel
from odnlg_ros.settings import Settings

MAX_QUESTION_CHARACTERS = 500
SUBJECTS_OFFERED = 4
# A question with a pronoun and a subject of its own is taken to stand alone only if that reading
# is this much surer.
STANDALONE_MARGIN = 0.15


@dataclass
class _Context:
    question: str = ""  # The last real question, worded to stand alone.
    subject: str = ""
    lead: int | None = None  # The sentence that answered it.
    last_said: int | None = None
    said: set[int] = field(default_factory=set)
    reply: tuple[Sentence, ...] = ()  # For "say that again".
    heard: tuple[Sentence, ...] = ()  # The last passage, as far as it was spoken.
    may_be_thanked: bool = False
    listings: int = 0


class Conversation:
    def __init__(
        self, planner: Planner, settings: Settings, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.planner, self.settings, self._clock = planner, settings, clock
        self._context, self._last_heard_s = _Context(), clock()

    def reset(self) -> None:
        self._context = _Context()

    def plan(self, question: str) -> Plan:
        """Changes nothing: a turn counts only once it is recorded."""
        question = _checked(question)
        if self._clock() - self._last_heard_s > self.settings.context_timeout_s:
            self.reset()
        language = self.planner.language
        blank = Plan(question, Move.NOISE, 0.0, self.planner.folder.id, language.code)
        text = without_sound_labels(question)
        with self.planner.working():
            if request := find_request(text, language):
                return self._plan_request(request, replace(blank, confidence=1.0))
            return self._plan_question(without_pleasantry(text, language), blank)

    def record(self, plan: Plan, answer: Answer, spoken: int | None = None) -> None:
        """Note what became of a turn. `spoken` is how many sentences the visitor heard."""
        context, heard = self._context, answer.sentences[:spoken]
        if plan.move is Move.NOISE:
            return
        self._last_heard_s = self._clock()
        if plan.move is Move.FAREWELL:
            self.reset()
            return
        ids = [said.evidence_id for said in heard if said.evidence_id is not None]
        if plan.understood_as:
            context.question = plan.understood_as
            if (
                not context.subject
                or context.subject not in plan.understood_as
                or plan.understood_as == plan.question
            ):
                context.subject = find_subject(plan.understood_as, self.planner)
            context.lead = plan.evidence[0].id if plan.evidence else None
            context.last_said, context.heard = None, ()
        if ids or answer.generated:
            context.said.update(ids)
            context.last_said, context.heard = (ids[-1] if ids else None), heard
        if plan.move not in (Move.REPEAT, Move.WELCOME, Move.NOTHING_YET):
            context.reply = answer.sentences
        context.may_be_thanked = plan.move not in (Move.WELCOME, Move.GREET, Move.NOTHING_YET)
        context.listings += plan.move is Move.LIST_SUBJECTS

    def _plan_request(self, request: str, blank: Plan) -> Plan:
        context = self._context
        if request == "interesting":
            sentence = interesting_sentence(
                self.planner.index, self._allowed(fresh=True), len(context.said)
            )
            if sentence is None:
                return replace(blank, move=Move.NOTHING_MORE)
            subject = self.planner.index.subjects[self.planner.index.scene_of[sentence]]
            understood = subject or self.planner.index.texts[sentence]
            return replace(self._passage_from(sentence, blank), understood_as=understood)
        move = Move(request)
        if move is Move.MORE:
            return self._plan_more(blank)
        if move in (Move.REPEAT, Move.CITE):
            earlier = context.reply if move is Move.REPEAT else context.heard
            return replace(
                blank, move=move if earlier else Move.NOTHING_YET, evidence=_as_evidence(earlier)
            )
        if move is Move.WELCOME and not context.may_be_thanked:
            return replace(blank, confidence=0.0)
        if move is Move.LIST_SUBJECTS:
            subjects = self.planner.subjects
            first = context.listings * SUBJECTS_OFFERED % max(len(subjects), 1)
            offered = tuple((subjects[first:] + subjects[:first])[:SUBJECTS_OFFERED])
            return replace(blank, move=move if offered else Move.NOTHING_YET, subjects=offered)
        return replace(blank, move=move)

    def _plan_more(self, blank: Plan) -> Plan:
        context = self._context
        if context.lead is None:
            return replace(blank, move=Move.NOTHING_MORE if context.question else Move.NOTHING_YET)
        sentence = sequel(
            self.planner.index,
            context.lead,
            context.last_said,
            sorted(context.said),
            self._allowed(fresh=True),
        )
        return (
            replace(blank, move=Move.NOTHING_MORE)
            if sentence is None
            else self._passage_from(sentence, blank)
        )

    def _passage_from(self, sentence: int, blank: Plan) -> Plan:
        index = self.planner.index
        evidence = collect_evidence(
            index, np.array([sentence]), np.ones(1), self._allowed(fresh=True)
        )
        return self._with_mixture(
            replace(blank, move=Move.MORE, evidence=evidence), index.mixtures[sentence]
        )

    def _plan_question(self, text: str, blank: Plan) -> Plan:
        planner, context = self.planner, self._context
        more = planner.language.patterns["more_about"].match(text)
        if more:
            text = planner.language.question_frames[0].format(text[more.end() :])
        allowed = self._allowed(fresh=bool(more))
        if not allowed.any():
            return replace(blank, move=Move.NOTHING_MORE)
        is_question = planner.language.question_kind(text) != "other"
        if not planner.analyser.terms(text) and not is_question:
            return blank
        ranking = self._search(text, allowed)
        plan = self._with_mixture(
            replace(blank, confidence=round(ranking.confidence, 4)), ranking.query.mixture
        )
        if plan.confidence >= self.settings.min_confidence and ranking.query.words:
            evidence = collect_evidence(
                planner.index, ranking.sentences, ranking.relevance, allowed
            )
            return replace(
                plan, move=Move.ANSWER, evidence=evidence, understood_as=ranking.query.text
            )
        scenes = planner.index.scene_of[ranking.sentences]
        asked = set(ranking.query.words)
        near = [planner.index.subjects[scene] for scene in scenes] + planner.subjects[:1]
        offers = [s for s in near if s and not asked <= set(planner.analyser.content_words(s))]
        if planner.is_chat(ranking.query):
            return replace(plan, move=Move.SMALL_TALK, subjects=tuple(planner.subjects[:1]))
        return replace(
            plan, move=Move.DECLINE, subjects=tuple(offers[:1]), understood_as=ranking.query.text
        )

    def _search(self, text: str, allowed: np.ndarray) -> Ranking:
        planner, context = self.planner, self._context
        reading = context.subject and read_follow_up(
            text, context.question, context.subject, planner
        )
        if not reading:
            return planner.search(text, allowed)
        in_context = planner.search(reading.text, allowed)
        if reading.is_certain or in_context.confidence > 1 - STANDALONE_MARGIN:
            return in_context
        alone = planner.search(text, allowed)
        return alone if alone.confidence > in_context.confidence + STANDALONE_MARGIN else in_context

    def _allowed(self, fresh: bool) -> np.ndarray:
        return self.planner.unsaid(self._context.said if fresh else ())

    def _with_mixture(self, plan: Plan, mixture: np.ndarray) -> Plan:
        return replace(
            plan, mixture=tuple(mixture.tolist()), topics=self.planner.topics.leading(mixture)
        )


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


def _as_evidence(sentences: tuple[Sentence, ...]) -> tuple[Evidence, ...]:
    return tuple(
        Evidence(
            -1 if said.evidence_id is None else said.evidence_id, said.text, said.text, said.source
        )
        for said in sentences
    )
