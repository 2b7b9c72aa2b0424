"""Ranking in two stages, and the confidence in its winner."""

from dataclasses import dataclass

import numpy as np

from odnlg_ros.language import Language
from odnlg_ros.planning.coefficients import Linear, Signals, sigmoid, softmax
from odnlg_ros.planning.index import Index
from odnlg_ros.planning.networks import Networks
from odnlg_ros.planning.query import Query
from odnlg_ros.planning.signals import gather, with_length

# The reranker is most of the time. It reads the leaders until they hold this much of the
# shortlister's probability, or their words pass the budget.
SHORTLIST_MASS = 0.97
SHORTLIST_WORDS = 220
SHORTEST_LIST, LONGEST_LIST = 2, 8
CONTEXT_WORDS, READING_WORDS = 24, 90


@dataclass(frozen=True)
class Ranking:
    query: Query
    sentences: np.ndarray  # Best first.
    relevance: np.ndarray  # Each one's probability of being the best answer.
    confidence: float


class Ranker:
    def __init__(
        self, index: Index, networks: Networks, language: Language, models: dict[str, Linear]
    ) -> None:
        self._index, self._networks, self._language = index, networks, language
        self._models = models

    def rank(self, query: Query, allowed: np.ndarray) -> Ranking:
        pool, signals = gather(query, self._index, self._language, allowed)
        shares = softmax(self._models["shortlist"](with_length(signals, query)))
        rows = self.shortlist(pool, shares)
        signals = self.read_closely(query, pool, signals, shares, rows)
        scaled = with_length(signals, query)
        relevance = softmax(self._models["rank"](scaled))
        order = np.argsort(-relevance, kind="stable")
        doubts = confidence_signals(
            query, signals, relevance, self._models["fit"](scaled), self._models["chat"]
        )
        confidence = float(sigmoid(self._models["confidence"](doubts))[0])
        return Ranking(query, pool[rows][order], relevance[order], confidence)

    def shortlist(self, pool: np.ndarray, shares: np.ndarray) -> np.ndarray:
        rows = np.argsort(-shares, kind="stable")[:LONGEST_LIST]
        words = np.cumsum([self._reading(sentence).count(" ") + 1 for sentence in pool[rows]])
        wanted = np.searchsorted(np.cumsum(shares[rows]), SHORTLIST_MASS) + 1
        return rows[: max(SHORTEST_LIST, min(wanted, np.searchsorted(words, SHORTLIST_WORDS)))]

    def read_closely(
        self, query: Query, pool: np.ndarray, signals: Signals, shares: np.ndarray, rows: np.ndarray
    ) -> Signals:
        """The signals of the shortlisted rows, with the reranker's added."""
        verdicts = self._networks.rerank(query.text, [self._reading(s) for s in pool[rows]])
        return {name: value[rows] for name, value in signals.items()} | {
            "shortlist": np.log(shares[rows] + 1e-9),
            "reranker": verdicts[:, 0],
            "reranker_state": verdicts[:, 1:],
        }

    def _reading(self, sentence: int) -> str:
        """The sentence, with as much context as the reranker needs to understand it."""
        index = self._index
        scene = index.scene_of[sentence]
        words = [f"{index.titles[scene]}."] if index.titles[scene] else []
        leans = index.traits["independence"][sentence] < 0.5
        if (
            leans
            and sentence > index.scene_starts[scene]
            and not index.traits["after_question"][sentence]
        ):
            words += index.texts[sentence - 1].split()[:CONTEXT_WORDS]
        return " ".join(words + index.texts[sentence].split()[:READING_WORDS])


def chat_logit(query: Query, chat: Linear) -> float:
    """Above 0 for small talk and commands."""
    return float(chat({"vector": query.vector}))


def confidence_signals(
    query: Query, signals: Signals, relevance: np.ndarray, fits: np.ndarray, chat: Linear
) -> Signals:
    """One row: how good the winner looks by itself, and how clearly it won.

    `fits` are the candidates' log odds of being an answer, each judged apart from the rest.
    """
    winner = [int(relevance.argmax())]
    plain = {name: value[winner] for name, value in signals.items() if value.ndim == 1}
    facts = {
        "fit": fits[winner][0],
        "fit_expected": fits @ relevance,
        "reranker_best": signals["reranker"].max(),
        "relevance": np.log(relevance.max()),
        "unknown": 1 - query.weights.sum(),
        "has_unknown": query.weights.sum() < 0.999,
        "respelt": query.respelt,
        "question_length": np.log1p(len(query.words)),
        "topic_focus": query.mixture.max(),
        "chat": np.clip(chat_logit(query, chat), -1, 6),
        f"kind:{query.kind}": 1,
    }
    kept = {name: value for name, value in plain.items() if ":" not in name}
    return with_length(
        kept | {name: np.array([float(fact)]) for name, fact in facts.items()}, query
    )
