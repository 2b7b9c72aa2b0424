"""Ranking in stages, each of which reads fewer sentences more closely."""

from dataclasses import dataclass

import numpy as np

from odnlg_ros.language import Language
from odnlg_ros.planning.coefficients import Linear, sigmoid, softmax
from odnlg_ros.planning.confidence import confidence_signals
from odnlg_ros.planning.index import Index
from odnlg_ros.planning.query import Query
from odnlg_ros.planning.reading import Candidates, CloseReader
from odnlg_ros.planning.signals import gather, with_length

RIVALS_PER_DOUBT = 4


@dataclass(frozen=True)
class Ranking:
    query: Query
    sentences: np.ndarray  # Best first.
    relevance: np.ndarray  # Each one's probability of being the best answer.
    confidence: float


class Ranker:
    def __init__(
        self, index: Index, reader: CloseReader, language: Language, models: dict[str, Linear]
    ) -> None:
        self._index, self._reader, self._language = index, reader, language
        self._models = models

    def rank(self, query: Query, allowed: np.ndarray) -> Ranking:
        models, reader = self._models, self._reader

        def scores(model: str, candidates: Candidates) -> np.ndarray:
            return models[model](with_length(candidates.signals, query))

        pool = Candidates(*gather(query, self._index, self._language, allowed))
        finalists = reader.shortlist(pool, softmax(scores("shortlist", pool)))
        finalists = finalists.with_verdicts(reader.rerank(query, finalists), models["answer_token"])
        if reader.extractor:
            finalists = reader.finalists(finalists, softmax(scores("rerank", finalists)))
            extracts = reader.extract(query, finalists)
            finalists = finalists.with_extracts(extracts, models["extract_token"])
        shares, fits = softmax(scores("rank", finalists)), scores("fit", finalists)
        doubts = confidence_signals(query, finalists.signals, shares, fits, models["chat"])
        confidence = float(sigmoid(models["confidence"](doubts))[0])
        return Ranking(query, *best_first(finalists.sentences, shares, fits), confidence)


def best_first(
    sentences: np.ndarray, shares: np.ndarray, fits: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The sentences and their relevance. The surer the winner, the less a rival is worth saying."""
    order = np.argsort(-shares, kind="stable")
    doubt = float(sigmoid(-fits[order[0]]))
    relevance = shares[order] * min(1.0, RIVALS_PER_DOUBT * doubt)
    relevance[0] += 1 - relevance.sum()
    return sentences[order], relevance
