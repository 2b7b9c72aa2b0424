"""Estimating the topic model, by collapsed Gibbs sampling."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
import tomotopy
from tqdm import trange

from odnlg_ros.model.draft import Draft
from odnlg_ros.planning.topics import TopicModel

SWEEPS, SWEEPS_A_STEP = 200, 10
TOP_WORDS = 10
MOST_TOPICS = 100


def suitable_topic_count(documents: Sequence[Sequence[str]]) -> int:
    return max(
        1, min(MOST_TOPICS, len(documents) // 3, round(math.sqrt(sum(map(len, documents))) / 4))
    )


def estimate_topics(
    documents: Sequence[Sequence[str]],
    count: int,
    alpha: float,
    seed: int,
    spelling: Mapping[str, str],
) -> tuple[TopicModel, np.ndarray]:
    """The model, and its estimate of each document's mixture. Some document must have a term."""
    spread = Counter(term for document in documents for term in set(document))
    # Terms in one document, or in a great many, say nothing of topics; a small corpus needs all.
    useful = {
        t
        for t, n in spread.items()
        if 1 < n < 0.2 * len(documents) and len(t) > 1 and not t.isdigit()
    }
    kept = useful if len(useful) >= 20 * count else set(spread)
    lda = tomotopy.LDAModel(k=count, alpha=alpha, seed=seed)
    lda.optim_interval = 0
    bags = [[term for term in document if term in kept] for document in documents]
    for bag in filter(None, bags):
        lda.add_doc(bag)
    for _ in trange(SWEEPS // SWEEPS_A_STEP, desc="topics", unit_scale=SWEEPS_A_STEP, unit="sweep"):
        lda.train(SWEEPS_A_STEP, workers=1)  # With more, a seed no longer fixes the result.
    terms = list(lda.used_vocabs)
    likelihoods = np.array([lda.get_topic_word_dist(topic) for topic in range(count)], np.float32)
    words = [
        [spelling.get(terms[i], terms[i]) for i in np.argsort(-row)[:TOP_WORDS]]
        for row in likelihoods
    ]
    estimates = np.full((len(bags), count), 1 / count)
    estimates[[bool(bag) for bag in bags]] = [document.get_topic_dist() for document in lda.docs]
    return TopicModel(terms, np.ascontiguousarray(likelihoods.T), alpha, words), estimates


def write_topics(topics: TopicModel, draft: Draft) -> None:
    draft.write_json(
        "topics.json", {"terms": topics.terms, "alpha": topics.alpha, "words": topics.words}
    )
    draft.write_arrays(topic_likelihoods=topics.likelihoods)
