"""Overgeneration and reranking: many orderings of the evidence are scored, and the best is said.

A sentence is said whole or not at all, since any aside may limit it: "Entry is free (members)".
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from odnlg_ros.answer import Sentence
from odnlg_ros.language.pack import Language
from odnlg_ros.language.terms import words
from odnlg_ros.plan import Evidence

MOST_SENTENCES = 4
BEAM = 6
# At the usual 150 words a minute.
PATIENCE_WORDS = 20  # An answer that has not begun by now is heard as a miss.
TARGET_WORDS, MOST_WORDS = 45, 62
# Scores are in units of the chance that the answer is heard.
FLAW = 0.25  # What a sentence costs that loses the listener, strays or stumbles.
WORTH_WAITING = 0.8  # An answer that needs its lead-in, however long that is.
SUPPORT = 0.33  # A further sentence is worth this risk of a flaw, and less as the answer grows.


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
    composer = _Composer(evidence, language)
    beam = list(map(composer.opened, evidence[:1] if continues else composer.openers()))
    finished = list(beam)
    for _ in range(MOST_SENTENCES - 1):
        longer = [longer for candidate in beam for longer in composer.continued(candidate)]
        beam = sorted(longer, key=lambda candidate: -candidate.score)[:BEAM]
        finished += beam
    best = max(finished, key=lambda candidate: candidate.score)
    return tuple(
        Sentence(text, item.source, item.id)
        for item, text in zip(best.evidence, best.texts, strict=True)
    )


class _Composer:
    def __init__(self, evidence: Sequence[Evidence], language: Language) -> None:
        self._evidence = evidence
        found = {item.id: words(item.text) for item in evidence}
        self._content = {id_: set(own) - language.words["stop"] for id_, own in found.items()}
        # Away from its place, an opening pronoun would be heard as standing for the wrong thing.
        leaning = {*language.pronouns, *language.words["demonstrative"]}
        self._movable = {
            e.id for e in evidence if e.independence and leaning.isdisjoint(found[e.id][:1])
        }

    def openers(self) -> list[Evidence]:
        best = self._evidence[0]
        lead_in = best.id if best.independence else best.id - 1
        return [e for e in self._evidence if e.id in {lead_in, *self._movable}] or [best]

    def opened(self, item: Evidence) -> _Candidate:
        score = item.relevance - FLAW * (1 - item.independence * _soundness(item))
        return _Candidate((item,), (item.text,), len(item.text.split()), score)

    def continued(self, candidate: _Candidate) -> Iterator[_Candidate]:
        said, last, start = (
            [item.id for item in candidate.evidence],
            candidate.evidence[-1],
            candidate.length,
        )
        for item in self._evidence:
            runs_on = item.id == last.id + 1
            if item.id in said or not (
                runs_on or (item.id in self._movable and item.relevance and last.relevance)
            ):
                continue
            text = item.text_in_sequence if runs_on else item.text
            end = start + len(text.split())
            if start < PATIENCE_WORDS or end <= MOST_WORDS or item is self._evidence[0]:
                score = candidate.score + self._worth(candidate, item, runs_on)
                yield _Candidate((*candidate.evidence, item), (*candidate.texts, text), end, score)

    def _worth(self, candidate: _Candidate, item: Evidence, runs_on: bool) -> float:
        start, last = candidate.length, candidate.evidence[-1]
        earliness = 0.92 - 0.005 * start if start < PATIENCE_WORDS else 0.1
        if not item.independence and runs_on:  # It could not have come sooner.
            earliness = max(earliness, WORTH_WAITING)
        flawless = item.coherence * (1 if runs_on else item.independence)
        if item is self._evidence[0]:  # Coherence is measured against this one.
            flawless = _soundness(item) * (1 if runs_on else last.coherence * item.independence)
        # Support is worth nothing before the answer, or a long way round to it would win.
        # A sentence from elsewhere is heard as a change of subject, unless it is the answer.
        supports = runs_on and last.relevance >= item.relevance
        support = SUPPORT * (1 - start / (2 * TARGET_WORDS)) * supports
        own = self._content[item.id]
        shared = max(len(own & self._content[said.id]) for said in candidate.evidence)
        repetition = max(0.0, shared / max(len(own), 1) - 0.6)
        return item.relevance * earliness + FLAW * (support - (1 - flawless) - repetition)


def _soundness(item: Evidence) -> float:
    """Its fluency, raised towards 1: listeners forgive more in the sentence that answers."""
    return 1 - (1 - item.fluency) ** 3
