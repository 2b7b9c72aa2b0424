"""The close reading of the leading candidates, by the reranker and then by the extractor."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from odnlg_ros.model.index import Index
from odnlg_ros.planning.coefficients import Linear, Signals
from odnlg_ros.planning.extractor import Extractor
from odnlg_ros.planning.networks import Networks, TokenStates, Verdict
from odnlg_ros.planning.query import Query

CONTEXT_WORDS = 24
SHORTEST_LIST = 2


@dataclass(frozen=True)
class Budget:
    """The networks are most of the time. Each reads the leaders until they hold `mass` of the
    probability, or their words pass `words`."""

    signal: str  # The name under which the leaders keep their probability.
    mass: float
    words: int
    sentences: int


RERANKER_BUDGET = Budget("shortlist", mass=0.99, words=145, sentences=8)
EXTRACTOR_BUDGET = Budget("reranked", mass=0.97, words=75, sentences=4)


@dataclass(frozen=True)
class Candidates:
    sentences: np.ndarray
    signals: Signals

    def leaders(
        self, shares: np.ndarray, budget: Budget, text_of: Callable[[int], str]
    ) -> Candidates:
        rows = np.argsort(-shares, kind="stable")[: budget.sentences]
        lengths = np.cumsum([text_of(sentence).count(" ") + 1 for sentence in self.sentences[rows]])
        wanted = int(np.searchsorted(np.cumsum(shares[rows]), budget.mass)) + 1
        rows = rows[: max(SHORTEST_LIST, min(wanted, int(np.searchsorted(lengths, budget.words))))]
        signals = {name: value[rows] for name, value in self.signals.items()}
        return Candidates(
            self.sentences[rows], signals | {budget.signal: np.log(shares[rows] + 1e-9)}
        )

    def with_verdicts(self, verdicts: Sequence[Verdict], probe: Linear) -> Candidates:
        signals = _probed("span", [verdict.tokens for verdict in verdicts], probe) | {
            "reranker": np.array([verdict.logit for verdict in verdicts]),
            "reranker_state": np.array([verdict.state for verdict in verdicts]),
        }
        return Candidates(self.sentences, self.signals | signals)

    def with_extracts(self, extracts: Sequence[TokenStates], probe: Linear) -> Candidates:
        return Candidates(self.sentences, self.signals | _probed("extract", extracts, probe))


def _probed(name: str, texts: Sequence[TokenStates], probe: Linear) -> Signals:
    """How much each text's tokens look like part of the answer, and not only of the subject."""
    odds = [np.append(probe({"token": text.states}), -10) for text in texts]
    return {
        f"{name}_peak": np.array([own.max() for own in odds]),
        f"{name}_mass": np.array([np.logaddexp.reduce(own) for own in odds]),
    }


class CloseReader:
    def __init__(self, index: Index, networks: Networks, extractor: Extractor | None) -> None:
        self._index, self._networks, self.extractor = index, networks, extractor

    def shortlist(self, pool: Candidates, shares: np.ndarray) -> Candidates:
        return pool.leaders(shares, RERANKER_BUDGET, lambda s: "".join(self._reading(s)))

    def rerank(self, query: Query, shortlist: Candidates) -> list[Verdict]:
        networks, readings = self._networks, [self._reading(s) for s in shortlist.sentences]
        # The longest go first, so that the threads end together.
        runs = {
            reading: networks.pool.submit(networks.rerank, query.text, *reading)
            for reading in sorted(set(readings), key=lambda texts: -len("".join(texts)))
        }
        return [runs[reading].result() for reading in readings]

    def finalists(self, shortlist: Candidates, shares: np.ndarray) -> Candidates:
        return shortlist.leaders(shares, EXTRACTOR_BUDGET, self._index.text_searched)

    def extract(self, query: Query, finalists: Candidates) -> list[TokenStates]:
        """They are read side by side, as two passages of like length in the source's order."""
        extractor = self.extractor
        assert extractor
        texts = {s: self._index.text_searched(s) for s in finalists.sentences.tolist()}
        halves: tuple[list[int], list[int]] = [], []
        for sentence in texts:
            min(halves, key=lambda half: sum(len(texts[s]) for s in half)).append(sentence)

        def read(half: list[int]) -> dict[int, TokenStates]:
            half = sorted(half)
            return dict(
                zip(half, extractor.read(query.text, [texts[s] for s in half]), strict=True)
            )

        first, second = self._networks.pool.map(read, halves)
        return [(first | second)[sentence] for sentence in texts]

    def _reading(self, sentence: int) -> tuple[str, str]:
        """As much context as the reranker needs to understand the sentence, and the sentence."""
        index = self._index
        scene = index.scene_of[sentence]
        context = [f"{index.titles[scene]}."] if index.titles[scene] else []
        leans = (
            index.traits["independence"][sentence] < 0.5 and sentence > index.scene_starts[scene]
        )
        text = index.text_searched(sentence)
        if leans and text == index.texts[sentence] and not index.traits["after_question"][sentence]:
            context += index.text_searched(sentence - 1).split()[:CONTEXT_WORDS]
        return "".join(f"{word} " for word in context), text
