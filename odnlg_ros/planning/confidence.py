"""The signals of whether the winner of a ranking is right."""

import numpy as np

from odnlg_ros.planning.coefficients import Linear, Signals
from odnlg_ros.planning.query import Query
from odnlg_ros.planning.signals import is_plain, with_length

CLEAR_CHAT = 1.0


def chat_logit(query: Query, chat: Linear) -> float:
    """Above 0 for small talk and commands."""
    return float(chat({"vector": query.vector}))


def confidence_signals(
    query: Query, signals: Signals, shares: np.ndarray, fits: np.ndarray, chat: Linear
) -> Signals:
    """One row: how good the winner looks by itself, and how clearly it won.

    `fits` are the candidates' log odds of being an answer, each judged apart from the rest.
    """
    winner, chattiness = [int(shares.argmax())], chat_logit(query, chat)
    best = signals["reranker"].max()
    facts = {
        "fit": fits[winner][0],
        "fit_expected": fits @ shares,
        # Several good answers split the shares, yet make a right one likelier.
        "fit_second": np.sort(fits)[-2:][0],
        "fit_any": np.logaddexp.reduce(fits),
        "reranker_second": np.sort(signals["reranker"])[-2:][0],
        "familiarity": np.log1p(query.mentions),
        "reranker_best": best,
        "relevance": np.log(shares.max()),
        "unknown": 1 - query.weights.sum(),
        "has_unknown": query.weights.sum() < 0.999,
        "respelt": query.respelt,
        "question_length": np.log1p(len(query.words)),
        "topic_focus": query.mixture.max(),
        "chat": np.clip(chattiness, -1, 6),
        # A passage can match "how old are you" closely, so clear small talk needs clear evidence.
        "chat_unmet": np.clip(2 * (chattiness - CLEAR_CHAT) - max(0.0, best), 0, 4),
        f"kind:{query.kind}": 1,
    }
    own = {name: value[winner] for name, value in signals.items() if is_plain(name, value)}
    return with_length(own | {name: np.array([float(fact)]) for name, fact in facts.items()}, query)
