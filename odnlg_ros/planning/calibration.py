"""Estimating the probability that the reply to a question will be right."""

from dataclasses import dataclass, replace

import numpy as np

from odnlg_ros.linear import Linear, Schema
from odnlg_ros.networks.network_set import StageFit
from odnlg_ros.planning.candidates import Candidates, Ranking
from odnlg_ros.planning.query import Query
from odnlg_ros.vectors import sigmoid

CLEAR_CHAT = 1.0
RIVAL_WEIGHT = 4  # Rivals keep this many times the chance that the winner is no answer, up to all.
FEATURES = (
    *("answer_odds", "answer_odds_expected", "answer_odds_second", "answer_odds_any"),
    *("reader_best", "reader_second", "winner_probability"),
    *("familiarity", "unknown_share", "has_unknown", "respelt", "question_length", "topic_focus"),
    *("chat", "chat_unmet", "constant"),
)


@dataclass(frozen=True)
class Calibrator:
    chat: Linear
    reader_score: str  # The first reader's main feature.

    def schema(self, candidates: Schema) -> Schema:
        return Schema((*candidates.features, *FEATURES), by_kind=("constant",))

    def calibrate(self, ranking: Ranking, fit: StageFit) -> Ranking:
        answer_odds = ranking.candidates.scores(fit.answer)
        confidence = sigmoid(self.confidence_features(ranking, answer_odds).scores(fit.confidence))
        return replace(with_relevance(ranking, answer_odds), confidence=float(confidence[0]))

    def chat_logit(self, query: Query) -> float:
        """Above 0 for small talk and commands."""
        return float(self.chat({"vector": query.vector}))

    def confidence_features(self, ranking: Ranking, answer_odds: np.ndarray) -> Candidates:
        """The winner alone, with further features for how clearly it won.

        `answer_odds` are the candidates' log odds of being an answer, each judged by itself.
        """
        query, chat = ranking.query, self.chat_logit(ranking.query)
        read = np.sort(ranking.candidates.features[self.reader_score])
        values = {
            "answer_odds": answer_odds[0],
            "answer_odds_expected": answer_odds @ ranking.probabilities,
            # Several good answers split the probability, yet make a right one likelier.
            "answer_odds_second": np.sort(answer_odds)[-2:][0],
            "answer_odds_any": np.logaddexp.reduce(answer_odds),
            "reader_best": read[-1],
            "reader_second": read[-2:][0],
            "winner_probability": np.log(ranking.probabilities[0]),
            "familiarity": np.log1p(query.mentions),
            "unknown_share": 1 - query.weights.sum(),
            "has_unknown": query.weights.sum() < 0.999,
            "respelt": query.respelt,
            "question_length": np.log1p(len(query.words)),
            "topic_focus": query.mixture.max(),
            "chat": np.clip(chat, -1, 6),
            # A passage can match "how old are you" closely, so small talk needs clear evidence.
            "chat_unmet": np.clip(2 * (chat - CLEAR_CHAT) - max(0.0, read[-1]), 0, 4),
            "constant": 1,
        }
        winner = ranking.candidates.rows(slice(1))
        winner.features.update({name: np.array([float(value)]) for name, value in values.items()})
        return winner


def with_relevance(ranking: Ranking, answer_odds: np.ndarray) -> Ranking:
    """The ranking with each candidate's chance of being the answer.

    The surer the winner, the more of its rivals' share it takes.
    """
    relevance = ranking.probabilities * min(1.0, RIVAL_WEIGHT * float(sigmoid(-answer_odds[0])))
    relevance[0] += 1 - relevance.sum()
    return replace(ranking, relevance=relevance)
