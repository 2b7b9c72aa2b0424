"""Telling questions from the other things that a microphone picks up, by their form alone."""

import re
from dataclasses import dataclass
from enum import StrEnum

from odnlg_ros.language.requests import find_request, without_sound_labels
from odnlg_ros.turns.lexicon import Lexicon, Words, strip_opening, words_of

_OPENING_LABEL = re.compile(r"^\([^()]*\) ")  # "(coughs) What is..."
_CLAUSE_END = re.compile(r"(?<=[,;:.!?])\s+")


class Kind(StrEnum):
    FILLER = "filler"
    COURTESY = "courtesy"
    STOP = "stop"
    QUESTION = "question"
    DOUBTFUL = "doubtful"  # Perhaps a question, and perhaps for the robot.
    SUBJECT = "subject"  # No sign of being a sentence, such as "black holes".
    REMARK = "remark"


@dataclass(frozen=True, slots=True)
class Heard:
    text: str
    kind: Kind
    words: Words  # From the first that carries meaning.
    opener: int = 0  # How many of the first words make it a question.


def sort(text: str, lexicon: Lexicon) -> Heard:
    text = _OPENING_LABEL.sub("", without_sound_labels(text))
    words = words_of(text)
    if _is_filler(words, lexicon):
        return Heard(text, Kind.FILLER, words)
    if not strip_opening(words, lexicon.fillers, lexicon.courtesies):
        return Heard(text, Kind.COURTESY, words)
    if not strip_opening(words, lexicon.fillers, lexicon.lead_ins, lexicon.courtesies):
        return Heard(text, Kind.SUBJECT, words)

    core = _core(words, lexicon)
    if not core:
        return Heard(text, Kind.STOP, strip_opening(words, lexicon.fillers, lexicon.lead_ins))
    if lexicon.asides.opening(core):
        return Heard(text, Kind.REMARK, core)
    opener = question_opener(core, lexicon)
    if lexicon.doubtful.opening(core):
        return Heard(text, Kind.DOUBTFUL, core, opener)
    if opener or _asks_later(text, core, lexicon):
        return Heard(text, Kind.QUESTION, core, opener)
    return Heard(text, _kind_of_statement(text, words, lexicon), core)


def question_opener(words: Words, lexicon: Lexicon) -> int:
    """How many of the first words make a question or a request, or 0."""
    if lexicon.asides.opening(words):
        return 0
    if length := lexicon.requests.opening(words):
        return length
    for start in range(1 + bool(lexicon.connectives.opening(words))):  # "In what year..."
        if length := lexicon.question_words.opening(words[start:]):
            verb = lexicon.auxiliaries.opening(words[start + length :])
            if verb or not lexicon.conjunctions.opening(words[start:]):
                return start + length + verb
    return lexicon.auxiliaries.opening(words) if len(words) > 1 else 0


def continues(first: Heard, second: Heard, lexicon: Lexicon) -> bool:
    """Whether `second` is the rest of the question `first`."""
    words = strip_opening(words_of(second.text), lexicon.fillers)
    if second.opener:
        if lexicon.auxiliaries.opening(words):
            return len(first.words) <= 3 and bool(lexicon.half_questions.opening(first.words))
        # Only a request is followed by a question of its own: "tell me" ... "why it rains".
        return not strip_opening(first.words, lexicon.dangling)
    if lexicon.asides.opening(second.words):
        return False
    if lexicon.dangling.closing(first.words) or len(first.words) == first.opener:
        return True
    if lexicon.connectives.opening(words):
        return True
    if lexicon.connectives.closing(first.words) and not first.text.endswith("?"):
        return True
    return not lexicon.remark_words.anywhere(words) and not lexicon.lead_ins.opening(words)


def _kind_of_statement(text: str, words: Words, lexicon: Lexicon) -> Kind:
    request = find_request(text, lexicon.language)
    if request == "welcome":
        return Kind.COURTESY
    # "I didn't catch that" should interrupt; a lone "again" may be anybody's.
    if request in ("repeat", "cite") and len(words) > 1:
        return Kind.QUESTION
    # "The moon is made of what", or "Mars is in which constellation".
    after_connectives = (
        words[i + 1 :] for i in range(len(words)) if words[i : i + 1] in lexicon.connectives
    )
    if lexicon.question_words.anywhere(words[-2:]) or any(
        map(lexicon.question_words.opening, after_connectives)
    ):
        return Kind.DOUBTFUL
    return Kind.REMARK if not request and lexicon.remark_words.anywhere(words) else Kind.SUBJECT


def _is_filler(words: Words, lexicon: Lexicon) -> bool:
    rest = strip_opening(words, lexicon.fillers)
    return not rest or rest in lexicon.artefacts or lexicon.artefacts.opening(words) > 1


def _core(words: Words, lexicon: Lexicon) -> Words:
    lists = lexicon.fillers, lexicon.lead_ins, lexicon.courtesies, lexicon.stops
    while length := max(phrases.opening(words) for phrases in lists):
        # "Para qué" is a question, though "para" alone means stop.
        if lexicon.question_words.opening(words) > length:
            break
        words = words[length:]
    return words


def _asks_later(text: str, core: Words, lexicon: Lexicon) -> bool:
    if "?" in text and not lexicon.tags.closing(core):
        return True
    clauses = (_core(words_of(clause), lexicon) for clause in _CLAUSE_END.split(text)[1:])
    # After a comma, a lone "is" or a "which" usually carries on a statement.
    return any(
        question_opener(words, lexicon) > lexicon.auxiliaries.opening(words)
        and not lexicon.relatives.opening(words)
        for words in clauses
    )
