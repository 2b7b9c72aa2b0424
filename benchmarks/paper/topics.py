"""Table III, and the choice of LDA estimator."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from gensim.corpora import Dictionary
from gensim.models import LdaModel

from benchmarks.paper.bench import Bench, table
from odnlg_ros.planning.topics import TopicModel
from odnlg_ros.reporting.topic_quality import coherences, most_shared, top_terms
from odnlg_ros.training.topics import estimate_topics


def run(bench: Bench) -> None:
    topics = bench.material.topics
    rows = ((number, " ".join(words)) for number, words in enumerate(topics.words[:5]))
    table("The first five topics", ("topic", "top words"), rows)
    documents = [text.document for text in bench.material.training if text.document]

    def gibbs(count: int) -> TopicModel:
        return estimate_topics(documents, count, topics.alpha, 0, {})[0]

    def variational(batch: bool) -> TopicModel:
        dictionary = Dictionary([[term] for term in topics.terms])
        bags = [dictionary.doc2bow(document) for document in documents]
        model = LdaModel(
            bags,
            len(topics),
            dictionary,
            alpha=topics.alpha,
            passes=20 if batch else 10,
            update_every=0 if batch else 1,
            eval_every=None,
            random_state=0,
        )
        return replace(topics, likelihoods=model.get_topics().T)

    def measure(name: str, estimate: Callable[[], TopicModel]) -> list[object]:
        started = time.process_time()
        tops = top_terms(estimate())
        seconds = f"{time.process_time() - started:.1f}"
        npmi = float(np.mean(coherences(tops, documents)))
        return [name, len(tops), npmi, most_shared(tops), seconds]

    results = [measure("tomotopy, Gibbs", partial(gibbs, count)) for count in (50, 100, 200)]
    results.append(measure("gensim, online, 10 passes", partial(variational, False)))
    results.append(measure("gensim, batch, 20 passes", partial(variational, True)))
    header = ("estimator", "topics", "NPMI", "overlap", "CPU (s)")
    table("LDA estimators", header, results)
