"""Ranking in stages, each of which reads fewer sentences more closely."""

from dataclasses import dataclass

import numpy as np

from odnlg_ros.language.pack import Language
from odnlg_ros.model.index import Index
from odnlg_ros.planning.coefficients import Linear, sigmoid, softmax
from odnlg_ros.planning.confidence import confidence_signals
from odnlg_ros.planning.query import Query
from odnlg_ros.planning.reading import Candidates, CloseReader
from odnlg_ros.planning.signals import gather, with_length

RIVALS_PER_DOUBT = 4
# The extractor takes a third of the time. It learnt from long questions, and seldom changes the
# reply to one of so few content words unless the confidence is between these.
SHORT_QUESTION, LEAST_IN_DOUBT, MOST_IN_DOUBT = 4, 0.15, 0.8
EXTRACTED = "extracted_"  # Opens the names of the models that also weigh the extractor's signals.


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
        pool = Candidates(*gather(query, self._index, self._language, allowed))
        promise = softmax(models["shortlist"](with_length(pool.signals, query)))
        shortlist = reader.shortlist(pool, promise)
        shortlist = shortlist.with_verdicts(reader.rerank(query, shortlist), models["answer_token"])
        ranking, shares = self._judge(query, shortlist)
        is_in_doubt = LEAST_IN_DOUBT < ranking.confidence < MOST_IN_DOUBT
        if not reader.extractor or (len(query.words) <= SHORT_QUESTION and not is_in_doubt):
            return ranking
        finalists = reader.finalists(shortlist, shares)
        extracts = reader.extract(query, finalists)
        finalists = finalists.with_extracts(extracts, models["extract_token"])
        return self._judge(query, finalists, EXTRACTED)[0]

    def _judge(self, query: Query, read: Candidates, stage: str = "") -> tuple[Ranking, np.ndarray]:
        """The ranking, and each candidate's share in the order given."""
        signals = with_length(read.signals, query)
        shares = softmax(self._models[f"{stage}rank"](signals))
        fits = self._models[f"{stage}fit"](signals)
        doubts = confidence_signals(query, read.signals, shares, fits, self._models["chat"])
        confidence = float(sigmoid(self._models[f"{stage}confidence"](doubts))[0])
        return Ranking(query, *best_first(read.sentences, shares, fits), confidence), shares


def best_first(
    sentences: np.ndarray, shares: np.ndarray, fits: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The sentences and their relevance. The surer the winner, the less a rival is worth saying."""
    order = np.argsort(-shares, kind="stable")
    doubt = float(sigmoid(-fits[order[0]]))
    relevance = shares[order] * min(1.0, RIVALS_PER_DOUBT * doubt)
    relevance[0] += 1 - relevance.sum()
    return sentences[order], relevance
