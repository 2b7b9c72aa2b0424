"""The core's types to ROS messages and back, without loss."""

from dataclasses import fields
from typing import Any

import odnlg_ros.msg as msg
from odnlg_ros.answer import Answer, Sentence
from odnlg_ros.plan import HELP_MOVES, Evidence, Move, Plan, Topic
from odnlg_ros.source import Source
from odnlg_ros.turns.turn import State, Turn

# A message cannot leave a field out, so these stand for None.
_ABSENT: dict[str, Any] = {"start_s": -1.0, "end_s": -1.0, "line": -1, "page": -1, "heading": ""}
_EVIDENCE_SCORES = [field.name for field in fields(Evidence) if field.type is float]


def plan_message(plan: Plan, turn_id: str, stamp: Any) -> Any:
    return msg.TopicMixture(
        stamp=stamp,
        turn_id=turn_id,
        question=plan.question,
        understood_as=plan.understood_as,
        move=plan.move.value,
        confidence=float(plan.confidence),
        model_id=plan.model_id,
        language=plan.language,
        topics=[_topic_message(topic) for topic in plan.topics],
        evidence=[_evidence_message(evidence) for evidence in plan.evidence],
        subjects=list(plan.subjects),
        mixture=[float(weight) for weight in plan.mixture],
    )


def plan_from(message: Any) -> Plan:
    return Plan(
        question=message.question,
        understood_as=message.understood_as,
        move=Move(message.move),
        confidence=message.confidence,
        model_id=message.model_id,
        language=message.language,
        mixture=tuple(message.mixture),
        topics=tuple(map(_topic_from, message.topics)),
        evidence=tuple(map(_evidence_from, message.evidence)),
        subjects=tuple(message.subjects),
    )


def answer_message(answer: Answer, turn_id: str, question: str, move: str, stamp: Any) -> Any:
    return msg.Utterance(
        stamp=stamp,
        turn_id=turn_id,
        question=question,
        move=move,
        text=answer.text,
        declined=bool(answer.declined),
        generated=answer.generated,
        confidence=float(answer.confidence),
        topics=[_topic_message(topic) for topic in answer.topics],
        sentences=[_sentence_message(sentence) for sentence in answer.sentences],
    )


def answer_from(message: Any) -> Answer:
    return Answer(
        sentences=tuple(map(_sentence_from, message.sentences)),
        declined=message.declined,
        confidence=message.confidence,
        topics=tuple(map(_topic_from, message.topics)),
        generated=message.generated,
        alert=message.move in HELP_MOVES,
    )


def turn_message(turn: Turn, stamp: Any) -> Any:
    return msg.Turn(
        stamp=stamp,
        turn_id=turn.id,
        question=turn.question,
        state=turn.state.value,
        reason=turn.reason,
        sentences_spoken=turn.spoken,
        declined=bool(turn.answer and turn.answer.declined),
        generated=bool(turn.answer and turn.answer.generated),
        sentences=[_sentence_message(s) for s in turn.answer.sentences] if turn.answer else [],
    )


def turn_from(message: Any, plan: Plan) -> Turn:
    sentences = tuple(map(_sentence_from, message.sentences))
    answer = Answer(sentences, message.declined, plan.confidence, plan.topics, message.generated)
    return Turn(
        message.question,
        id=message.turn_id,
        state=State(message.state),
        reason=message.reason,
        answer=answer if sentences else None,
        spoken=message.sentences_spoken,
    )


def _source_message(source: Source | None) -> Any:
    if source is None:
        return msg.Source()
    place = {
        name: absent if (value := getattr(source, name)) is None else type(absent)(value)
        for name, absent in _ABSENT.items()
    }
    return msg.Source(file=source.file, **place)


def _source_from(message: Any) -> Source | None:
    place = {
        name: value
        for name, absent in _ABSENT.items()
        if (value := getattr(message, name)) != absent
    }
    return Source(message.file, **place) if message.file else None


def _topic_message(topic: Topic) -> Any:
    return msg.Topic(id=int(topic.id), weight=float(topic.weight), words=list(topic.words))


def _topic_from(message: Any) -> Topic:
    return Topic(message.id, message.weight, tuple(message.words))


def _evidence_message(evidence: Evidence) -> Any:
    return msg.Evidence(
        id=int(evidence.id),
        text=evidence.text,
        text_in_sequence=evidence.text_in_sequence,
        source=_source_message(evidence.source),
        **{name: float(getattr(evidence, name)) for name in _EVIDENCE_SCORES},
    )


def _evidence_from(message: Any) -> Evidence:
    scores = {name: getattr(message, name) for name in _EVIDENCE_SCORES}
    source = _source_from(message.source)
    return Evidence(message.id, message.text, message.text_in_sequence, source, **scores)


def _sentence_message(sentence: Sentence) -> Any:
    evidence_id = -1 if sentence.evidence_id is None else int(sentence.evidence_id)
    source = _source_message(sentence.source)
    return msg.Sentence(text=sentence.text, source=source, evidence_id=evidence_id)


def _sentence_from(message: Any) -> Sentence:
    evidence_id = None if message.evidence_id == -1 else message.evidence_id
    return Sentence(message.text, _source_from(message.source), evidence_id)
