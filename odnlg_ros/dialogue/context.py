"""What a conversation remembers."""

from dataclasses import dataclass, field

from odnlg_ros.answer import Answer, Sentence
from odnlg_ros.plan import Move, Plan

_ASIDES = (Move.WELCOME, Move.NOTHING_YET)


@dataclass
class Context:
    question: str = ""  # The last real question, worded to stand alone.
    subject: str = ""  # What "it" would now stand for.
    lead: int | None = None  # The sentence that answered the question.
    last_said: int | None = None
    said: set[int] = field(default_factory=set)
    reply: tuple[Sentence, ...] = ()  # For "say that again".
    passage: tuple[Sentence, ...] = ()  # For "where did you learn that", as far as it was heard.
    may_be_thanked: bool = False
    listings: int = 0

    def note(self, plan: Plan, answer: Answer, spoken: int | None) -> None:
        heard = answer.sentences[:spoken]
        ids = [said.evidence_id for said in heard if said.evidence_id is not None]
        if answer.generated and heard and plan.move in (Move.ANSWER, Move.MORE):
            ids = [plan.evidence[0].id]  # It cites nothing, yet "tell me more" must move on.
        if plan.understood_as:
            cited = (said.evidence_id for said in answer.sentences if said.evidence_id is not None)
            best = plan.evidence[0].id if plan.evidence and plan.evidence[0].id >= 0 else None
            self.question, self.lead = plan.understood_as, next(cited, best)
            self.last_said, self.passage = None, ()
        self.said.update(ids)
        if heard and plan.move in (Move.ANSWER, Move.APPROVED, Move.MORE):
            self.last_said, self.passage = (ids[-1] if ids else None), heard
        if plan.move not in (Move.REPEAT, *_ASIDES):
            self.reply = answer.sentences
        self.may_be_thanked = plan.move not in (Move.GREET, *_ASIDES)
        self.listings += plan.move is Move.LIST_SUBJECTS
