"""The phrase-based dynamic Bayesian network over semantic stacks (Mairesse et al., 2010).

A stack is `inform`, `inform/area` or `inform/area/area=value`; the deepest are mandatory. Decoding
finds the likeliest sequences of stacks that hold each mandatory one once, then a phrase for each.
"""

import heapq
import math
from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache

from odnlg_ros.acts.act import Act, Slot
from odnlg_ros.acts.coverage import Coverage
from odnlg_ros.acts.domain import Domain
from odnlg_ros.acts.methods.backoff import Backoff
from odnlg_ros.acts.rerank import Candidate
from odnlg_ros.acts.tokens import END, START, Tokens

type Aligned = Sequence[tuple[str, Tokens]]  # A sentence as stacks, each with its phrase.
STACK_BEAM, STACK_SEQUENCES, PHRASE_BEAM = 20, 8, 5


def stack(kind: str, key: str = "", slot: Slot | None = None) -> str:
    return "/".join(filter(None, (kind, key, slot.feature if slot else "")))


def _head(name: str) -> str:
    """What stacks of different kinds of act share. The bare kind shares nothing."""
    return name.partition("/")[2] or name


def _stack_contexts(kind: str, history: Tokens) -> list[Hashable]:
    return [(kind, history[-2:]), (kind, history[-1]), kind]


def _phrase_contexts(stacks: Tokens, at: int, previous: Tokens) -> list[Hashable]:
    before, here, after = stacks[at - 1 : at + 2]
    return [
        (before, here, after, previous),
        (before, here, after),
        (_head(before), _head(here), _head(after)),
        (_head(here), _head(after)),
        _head(here),
    ]


class PhraseNetwork:
    def __init__(self, domain: Domain, alignments: Sequence[Aligned]) -> None:
        self._domain = domain
        stack_model: Backoff[str] = Backoff()
        phrase_model: Backoff[Tokens] = Backoff()
        for aligned in alignments:
            stacks = (START, *(name for name, _ in aligned), END)
            phrases = ((), *(phrase for _, phrase in aligned))
            kind = stacks[1].partition("/")[0]
            for at in range(1, len(stacks)):
                stack_model.observe(_stack_contexts(kind, stacks[:at]), stacks[at])
            for at in range(1, len(phrases)):
                phrase_model.observe(_phrase_contexts(stacks, at, phrases[at - 1]), phrases[at])
        self._next_stacks = lru_cache(maxsize=20_000)(stack_model.predict)
        self._next_phrases = lru_cache(maxsize=20_000)(phrase_model.predict)

    def candidates(self, act: Act) -> Iterator[Candidate]:
        coverage = Coverage(act, self._domain.lexicon)
        for stack_score, stacks in self._stack_sequences(act):
            beam: list[tuple[float, Tokens, Tokens, int]] = [(stack_score, (), (), coverage.start)]
            for at in range(1, len(stacks) - 1):
                grown = []
                for score, tokens, last, unsaid in beam:
                    options = self._next_phrases(tuple(_phrase_contexts(stacks, at, last)))
                    for phrase in heapq.nlargest(PHRASE_BEAM, options, key=options.__getitem__):
                        if (left := _after(coverage, unsaid, phrase)) is not None:
                            gain = math.log(options[phrase])
                            grown.append((score + gain, tokens + phrase, phrase, left))
                beam = heapq.nlargest(PHRASE_BEAM, grown)
            yield from (Candidate(tokens, score / len(tokens)) for score, tokens, _, _ in beam)

    def _stack_sequences(self, act: Act) -> list[tuple[float, Tokens]]:
        mandatory = frozenset(stack(act.kind, slot.key, slot) for slot in act.slots)
        optional = {stack(act.kind), *(stack(act.kind, slot.key) for slot in act.slots)}
        beam: list[tuple[float, Tokens]] = [(0.0, (START,))]
        finished = []
        for _ in range(4 * len(mandatory) + 2):
            grown = []
            for score, stacks in beam:
                unsaid = mandatory.difference(stacks)
                options = self._next_stacks(tuple(_stack_contexts(act.kind, stacks)))
                if not unsaid and END in options and len(stacks) > 1:
                    finished.append((score + math.log(options[END]), (*stacks, END)))
                allowed = options.keys() & (unsaid | _worth_adding(optional, stacks, unsaid))
                # The odds are among the stacks that this act allows.
                total = sum(options[name] for name in sorted(allowed)) + options.get(END, 0)
                grown += [(score + math.log(options[s] / total), (*stacks, s)) for s in allowed]
            beam = heapq.nlargest(STACK_BEAM, grown)
        return heapq.nlargest(STACK_SEQUENCES, finished, key=lambda each: each[0] / len(each[1]))


def _worth_adding(optional: set[str], stacks: Tokens, unsaid: frozenset[str]) -> set[str]:
    """A slot's own words go directly before or after its value."""
    last = stacks[-1]
    if last.count("/") == 1 and any(name.startswith(f"{last}/") for name in unsaid):
        return set()
    near = {name.rpartition("/")[0] for name in (*unsaid, last) if name.count("/") == 2}
    return {name for name in optional if name != last and ("/" not in name or name in near)}


def _after(coverage: Coverage, unsaid: int, phrase: Tokens) -> int | None:
    for token in phrase:
        if not coverage.allows(unsaid, token):
            return None
        unsaid = coverage.after(unsaid, token)
    return unsaid
