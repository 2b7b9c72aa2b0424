"""Overgeneration and reranking: many orderings of the evidence are scored, and the best is said."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from odnlg_ros.answer import Sentence
from odnlg_ros.language import Language
from odnlg_ros.plan import Evidence
from odnlg_ros.planning.terms import words

MOST_SENTENCES = 4
BEAM = 6
# At the usual 150 words a minute.
PATIENCE_WORDS = 20  # An answer that has not begun by now is heard as a miss.
TARGET_WORDS, MOST_WORDS = 45, 62
LEAST_COHERENCE_OF_JUMP, LEAST_COHERENCE_OF_SEQUEL = 0.35, 0.2
RIVAL_RELEVANCE = 0.05
LEAST_INDEPENDENCE = 0.4
LEAST_FLUENCY_OF_RIVAL, LEAST_FLUENCY_OF_SUPPORT = 0.5, 0.78
_ASIDE = re.compile(r" \(([^()]*)\)")


@dataclass(frozen=True)
class _Candidate:
    evidence: tuple[Evidence, ...] = ()
    texts: tuple[str, ...] = ()
    length: int = 0
    score: float = 0.0


def compose(
    evidence: Sequence[Evidence], language: Language, continues: bool
) -> tuple[Sentence, ...]:
    """With `continues`, the first evidence follows on from what was just said, and stays first."""
    judge = _Judge(evidence, language)
    openers = [evidence[0], *(e for e in evidence[1:] if not continues and _may_open(e))]
    beam = [judge.extended(_Candidate(), item, item.text) for item in openers]
    finished = list(beam)
    for _ in range(MOST_SENTENCES - 1):
        longer = [
            judge.extended(candidate, item, text)
            for candidate in beam
            for item, text in _sequels(candidate, evidence, language)
        ]
        beam = sorted(longer, key=lambda candidate: -candidate.score)[:BEAM]
        finished += beam
    best = max(finished, key=lambda candidate: candidate.score)
    return tuple(
        Sentence(text, item.source, item.id)
        for item, text in zip(best.evidence, best.texts, strict=True)
    )


def _sequels(
    candidate: _Candidate, evidence: Sequence[Evidence], language: Language
) -> Iterator[tuple[Evidence, str]]:
    said = {item.id for item in candidate.evidence}
    for item in evidence:
        runs_on = item.id == candidate.evidence[-1].id + 1
        if item.id in said or not _may_follow(item, runs_on, language):
            continue
        text = item.text_in_sequence if runs_on else item.text
        if item.relevance < RIVAL_RELEVANCE and candidate.length + len(text.split()) > TARGET_WORDS:
            text = _shortened(text, language)
        if candidate.length < PATIENCE_WORDS or candidate.length + len(text.split()) <= MOST_WORDS:
            yield item, text


def _may_open(item: Evidence) -> bool:
    """A sentence that does not answer may only introduce one that does."""
    introduces = (
        item.independence >= LEAST_INDEPENDENCE and item.fluency >= LEAST_FLUENCY_OF_SUPPORT
    )
    return item.relevance >= RIVAL_RELEVANCE or introduces


def _may_follow(item: Evidence, runs_on: bool, language: Language) -> bool:
    is_rival = item.relevance >= RIVAL_RELEVANCE
    if item.fluency < (LEAST_FLUENCY_OF_RIVAL if is_rival else LEAST_FLUENCY_OF_SUPPORT):
        return False
    if runs_on:
        return item.coherence >= LEAST_COHERENCE_OF_SEQUEL
    # Away from its place, an opening pronoun would be heard as standing for the wrong thing.
    if {*language.pronouns, *language.words["demonstrative"]}.intersection(words(item.text)[:1]):
        return False
    is_understood = is_rival or (item.relevance > 0 and item.independence >= LEAST_INDEPENDENCE)
    return is_understood and item.coherence >= LEAST_COHERENCE_OF_JUMP


class _Judge:
    """Scores a candidate a sentence at a time, in units of the chance that the answer is heard."""

    def __init__(self, evidence: Sequence[Evidence], language: Language) -> None:
        found = {item.id: words(item.text) for item in evidence}
        self._content = {id_: set(own) - language.words["stop"] for id_, own in found.items()}
        self._points_back = {
            id_: not language.words["demonstrative"].isdisjoint(own[:1])
            for id_, own in found.items()
        }

    def extended(self, candidate: _Candidate, item: Evidence, text: str) -> _Candidate:
        start, end = candidate.length, candidate.length + len(text.split())
        runs_on = bool(candidate.evidence) and item.id == candidate.evidence[-1].id + 1
        earliness = 0.92 - 0.005 * start if start < PATIENCE_WORDS else 0.15
        adequacy = item.relevance * (earliness if start else 1)
        fluency = -0.2 * (1 - item.fluency) ** 2 - (0 if runs_on else self._dangling(item))
        flow = 0.04 * item.coherence - (0.04 if candidate.evidence and not runs_on else 0)
        readability = 0.002 * (abs(start - TARGET_WORDS) - abs(end - TARGET_WORDS))
        own = self._content[item.id]
        shared = max((len(own & self._content[said.id]) for said in candidate.evidence), default=0)
        variation = -0.5 * max(0.0, shared / max(len(own), 1) - 0.5)
        score = candidate.score + adequacy + fluency + flow + readability + variation
        return _Candidate((*candidate.evidence, item), (*candidate.texts, text), end, score)

    def _dangling(self, item: Evidence) -> float:
        """The question supplies what a mildly dependent sentence lacks, but not what "these" is."""
        return 0.2 * (1 - item.independence) ** 12 + 0.25 * self._points_back[item.id]


def _shortened(text: str, language: Language) -> str:
    """Without the asides that hold no number, negation or hedge."""
    guarded = language.words["negation"] | language.words["hedge"] | language.words["restriction"]

    def kept(aside: re.Match[str]) -> str:
        has_quantity = language.sentence_roles["quantity"].search(aside[1])
        return aside[0] if has_quantity or guarded.intersection(words(aside[1])) else ""

    return _ASIDE.sub(kept, text)
