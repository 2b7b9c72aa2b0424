"""The step that statistical methods share: overgenerate, check the meaning, keep the best."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from odnlg_ros.acts.act import Act, Sense
from odnlg_ros.acts.clauses import Purpose, purpose_of
from odnlg_ros.acts.domain import Domain
from odnlg_ros.acts.english import FUNCTION_WORDS, singular
from odnlg_ros.acts.tokens import Tokens, detokenise, ngrams
from odnlg_ros.acts.wording import PLURAL, says_each_value_once

KEPT = 16
_REMEMBERED_ACTS = 20_000


class Candidate(NamedTuple):
    tokens: Tokens
    score: float


class Overgenerator(Protocol):
    def candidates(self, act: Act) -> Iterable[Candidate]:
        """Any number, in any order, right or wrong."""


class Reranker:
    """`phrasebook` holds this class's own results for acts seen in training, by signature."""

    def __init__(
        self, method: Overgenerator, domain: Domain, phrasebook: dict[str, list[str]] | None = None
    ) -> None:
        self.method = method
        self._domain = domain
        self._known = dict(phrasebook or {})
        self._limit = len(self._known) + _REMEMBERED_ACTS

    def propose(self, act: Act) -> list[str]:
        if not self._domain.knows(act):
            return []
        wordings = self._known.get(act.signature)
        if wordings is None:
            wordings = self.best(act)
            if len(self._known) < self._limit:
                self._known[act.signature] = wordings
        count = act.find("count")
        if count and count.value in ("1", "one"):
            return [wording for wording in wordings if _suits_one(wording)]
        return wordings

    def best(self, act: Act) -> list[str]:
        lexicon = self._domain.lexicon
        is_question = purpose_of(act.kind) in (Purpose.REQUEST, Purpose.CONFIRM) or any(
            slot.sense is Sense.ASK for slot in act.slots
        )
        wordings: dict[str, str] = {}
        for tokens, _ in sorted(self.method.candidates(act), key=lambda each: -each.score):
            spoken = " ".join(token for token in tokens if token not in ",.?!").replace("-", " ")
            is_new = spoken and spoken not in wordings and not repeats(tokens, act)
            if is_new and lexicon.accepts(tokens, act):
                wording = detokenise(tokens, lexicon.casing, is_question)
                if says_each_value_once(wording, act):
                    wordings[spoken] = wording
                if len(wordings) == KEPT:
                    break
        return list(wordings.values())


def repeats(tokens: Tokens, act: Act) -> bool:
    """Whether a phrase comes more often than there are things to say it of."""
    pairs = [pair for pair in ngrams(tokens, 2) if all(map(_is_content, pair))]
    return len(pairs) - len(set(pairs)) > 0 and max(map(pairs.count, pairs)) > _things(act)


def _is_content(token: str) -> bool:
    return token.isalpha() and token not in FUNCTION_WORDS


def _things(act: Act) -> int:
    return max((slot.occurrence for slot in act.slots), default=1)


def _suits_one(wording: str) -> bool:
    """Counts are learned in the plural, and a sentence cannot be made singular word by word."""
    words = wording.lower().partition("{count}")[2].split()[:3]
    is_plural = any(singular(word.strip(".,")) != word.strip(".,") for word in words)
    return not is_plural and f":{PLURAL}}}" not in wording and " are " not in wording
