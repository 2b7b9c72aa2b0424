"""Ranking in two stages, and the confidence in its winner."""

from dataclasses import dataclass

import numpy as np

from odnlg_ros.language import Language
from odnlg_ros.planning.coefficients import Linear, Signals, sigmoid, softmax
from odnlg_ros.planning.index import Index
from odnlg_ros.planning.networks import Networks, Verdict
from odnlg_ros.planning.query import Query
from odnlg_ros.planning.signals import gather, with_length

# The reranker is most of the time. It reads the leaders until they hold this much of the
# shortlister's probability, or their words pass the budget.
SHORTLIST_MASS = 0.99
SHORTLIST_WORDS = 220
SHORTEST_LIST, LONGEST_LIST = 2, 8
CONTEXT_WORDS = 24
CLEAR_CHAT = 1.5
RIVALS_PER_DOUBT = 4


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
        verdicts = self.read_closely(query, pool[rows])
        signals = close_signals(signals, shares, rows, verdicts, self._models["answer_token"])
        scaled = with_length(signals, query)
        relevance = softmax(self._models["rank"](scaled))
        order = np.argsort(-relevance, kind="stable")
        doubts = confidence_signals(
            query, signals, relevance, self._models["fit"](scaled), self._models["chat"]
        )
        # A passage can match "how old are you" closely, so clear small talk needs clear evidence.
        chat = 2 * (chat_logit(query, self._models["chat"]) - CLEAR_CHAT)
        objection = max(0.0, chat - max(0.0, signals["reranker"].max()))
        confidence = float(sigmoid(self._models["confidence"](doubts) - objection)[0])
        # The surer it is of the winner, the less a rival is worth saying as well.
        relevance = relevance[order] * min(1.0, RIVALS_PER_DOUBT * (1 - confidence))
        relevance[0] += 1 - relevance.sum()
        return Ranking(query, pool[rows][order], relevance, confidence)

    def shortlist(self, pool: np.ndarray, shares: np.ndarray) -> np.ndarray:
        rows = np.argsort(-shares, kind="stable")[:LONGEST_LIST]
        words = np.cumsum(["".join(self._reading(s)).count(" ") + 1 for s in pool[rows]])
        wanted = int(np.searchsorted(np.cumsum(shares[rows]), SHORTLIST_MASS)) + 1
        return rows[: max(SHORTEST_LIST, min(wanted, int(np.searchsorted(words, SHORTLIST_WORDS))))]

    def read_closely(self, query: Query, sentences: np.ndarray) -> list[Verdict]:
        networks = self._networks
        return list(
            networks.pool.map(lambda s: networks.rerank(query.text, *self._reading(s)), sentences)
        )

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


def close_signals(
    signals: Signals,
    shares: np.ndarray,
    rows: np.ndarray,
    verdicts: list[Verdict],
    answer_token: Linear,
) -> Signals:
    """The signals of the shortlisted rows, with the reranker's added."""
    # How much each token looks like part of the answer, and not only of the subject.
    spans = [np.append(answer_token({"token": verdict.states}), -10) for verdict in verdicts]
    return {name: value[rows] for name, value in signals.items()} | {
        "shortlist": np.log(shares[rows] + 1e-9),
        "reranker": np.array([verdict.logit for verdict in verdicts]),
        "reranker_state": np.array([verdict.state for verdict in verdicts]),
        "span_peak": np.array([span.max() for span in spans]),
        "span_mass": np.array([np.logaddexp.reduce(span) for span in spans]),
    }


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
        # Several good answers split the relevance, yet make a right one likelier.
        "fit_second": np.sort(fits)[-2:][0],
        "fit_any": np.logaddexp.reduce(fits),
        "reranker_second": np.sort(signals["reranker"])[-2:][0],
        "familiarity": np.log1p(query.mentions),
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
