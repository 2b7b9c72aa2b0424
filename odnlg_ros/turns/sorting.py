"""Telling questions from the other things that a microphone picks up, by their form alone."""

import re
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from odnlg_ros.language.question import Question
from odnlg_ros.language.terms import folded_words
from odnlg_ros.turns.word_lists import WordLists, Words, strip_opening

_OPENING_LABEL = re.compile(r"^\([^()]*\) ")  # "(coughs) What is..."
_CLAUSE_END = re.compile(r"(?<=[,;:.!?])\s+")
_WE_ARE = re.compile(r"\bwe['’]re\b", re.IGNORECASE)  # Folded, it would open a question: "were".


class Kind(StrEnum):
    FILLER = "filler"
    COURTESY = "courtesy"
    STOP = "stop"
    QUESTION = "question"
    DOUBTFUL = "doubtful"  # Perhaps a question, and perhaps for the robot.
    SUBJECT = "subject"  # No sign of being a sentence, such as "black holes".
    REMARK = "remark"


class Join(Enum):
    """How well a piece of text fits on to the question before it."""

    NEEDED = auto()  # The question is plainly unfinished.
    GRAMMATICAL = auto()
    POSSIBLE = auto()


@dataclass(frozen=True, slots=True)
class Heard:
    text: str
    kind: Kind
    words: Words  # From the first that carries meaning.
    opener: int = 0  # How many of the first words make it a question.


def sort(text: str, lists: WordLists) -> Heard:
    question = Question.heard(text, lists.analyser)
    question = question.reworded(_OPENING_LABEL.sub("", question.text))
    text, words = question.text, question.words
    if _is_filler(words, lists):
        return Heard(text, Kind.FILLER, words)
    if not strip_opening(words, lists.fillers, lists.courtesies):
        return Heard(text, Kind.COURTESY, words)
    if not strip_opening(words, lists.fillers, lists.lead_ins, lists.courtesies):
        return Heard(text, Kind.SUBJECT, words)

    core = _core(words, lists)
    if not core:
        return Heard(text, Kind.STOP, strip_opening(words, lists.fillers, lists.lead_ins))
    if lists.asides.opening(core):
        return Heard(text, Kind.REMARK, core)
    opener = 0 if core[0] == "were" and _WE_ARE.search(text) else question_opener(core, lists)
    if lists.doubtful.opening(core):
        return Heard(text, Kind.DOUBTFUL, core, opener)
    if opener or _asks_later(text, core, lists):
        return Heard(text, Kind.QUESTION, core, opener)
    return Heard(text, _kind_of_statement(question, lists), core)


def question_opener(words: Words, lists: WordLists) -> int:
    """How many of the first words make a question or a request, or 0."""
    if lists.asides.opening(words):
        return 0
    if length := lists.requests.opening(words):
        return length
    for start in range(1 + bool(lists.connectives.opening(words))):  # "In what year..."
        if length := lists.question_words.opening(words[start:]):
            verb = lists.auxiliaries.opening(words[start + length :])
            if verb or not lists.conjunctions.opening(words[start:]):
                return start + length + verb
    return lists.auxiliaries.opening(words) if len(words) > 1 else 0


def join_of(first: Heard, second: Heard, lists: WordLists) -> Join | None:
    """None if `second` cannot be the rest of the question `first`."""
    words = strip_opening(folded_words(second.text), lists.fillers)
    if second.opener:
        if not lists.auxiliaries.opening(words):
            # Only a request is followed by a question of its own: "tell me" ... "why it rains".
            return None if strip_opening(first.words, lists.dangling) else Join.NEEDED
        is_half = len(first.words) <= 3 and lists.half_questions.opening(first.words)
        return Join.GRAMMATICAL if is_half else None
    if second.kind is Kind.COURTESY or lists.asides.opening(second.words):
        return None
    is_closed = first.text.endswith("?")
    if lists.dangling.closing(first.words) or len(first.words) == first.opener:
        return (
            Join.GRAMMATICAL if is_closed or first.opener == len(first.words) == 1 else Join.NEEDED
        )
    if lists.connectives.opening(words) or (
        lists.connectives.closing(first.words) and not is_closed
    ):
        return Join.GRAMMATICAL
    if lists.remark_words.anywhere(words) or lists.lead_ins.opening(words):
        return None
    return Join.NEEDED if first.text.endswith(("...", "…")) else Join.POSSIBLE


def _kind_of_statement(question: Question, lists: WordLists) -> Kind:
    request, words = question.request, question.words
    if request == "welcome":
        return Kind.COURTESY
    # "I didn't catch that" should interrupt; a lone "again" may be anybody's.
    if request in ("repeat", "cite") and len(words) > 1:
        return Kind.QUESTION
    # "The moon is made of what", or "Mars is in which constellation".
    after_connectives = (
        words[i + 1 :] for i in range(len(words)) if words[i : i + 1] in lists.connectives
    )
    if lists.question_words.anywhere(words[-2:]) or any(
        map(lists.question_words.opening, after_connectives)
    ):
        return Kind.DOUBTFUL
    if _holds_question(words, lists):
        return Kind.DOUBTFUL
    return Kind.REMARK if not request and lists.remark_words.anywhere(words) else Kind.SUBJECT


def _holds_question(words: Words, lists: WordLists) -> bool:
    """A recogniser may give no comma in "if I fell in what would happen" or "... how far is it"."""
    return any(
        lists.question_words.opening(words[i:])
        and not lists.relatives.opening(words[i:])
        and lists.auxiliaries.anywhere(words[i + 1 : i + 3])
        for i in range(len(words))
    )


def _is_filler(words: Words, lists: WordLists) -> bool:
    rest = strip_opening(words, lists.fillers)
    return not rest or rest in lists.artefacts or lists.artefacts.opening(words) > 1


def _core(words: Words, lists: WordLists) -> Words:
    skipped = lists.fillers, lists.lead_ins, lists.courtesies, lists.stops
    while length := max(phrases.opening(words) for phrases in skipped):
        # "Para qué" is a question, though "para" alone means stop.
        if lists.question_words.opening(words) > length:
            break
        words = words[length:]
    return words


def _asks_later(text: str, core: Words, lists: WordLists) -> bool:
    if "?" in text and not lists.tags.closing(core):
        return True
    clauses = (_core(folded_words(clause), lists) for clause in _CLAUSE_END.split(text)[1:])
    # After a comma, a lone "is" or a "which" usually carries on a statement.
    return any(
        question_opener(words, lists) > lists.auxiliaries.opening(words)
        and not lists.relatives.opening(words)
        for words in clauses
    )
