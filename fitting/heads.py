"""The linear layers on networks' states: the extractor's head, and the small-talk classifier."""

import re
from collections.abc import Sequence

import numpy as np

from fitting.cases import Case
from fitting.linear import Table, logistic, terms_of
from odnlg_ros.language.terms import words
from odnlg_ros.linear import Linear
from odnlg_ros.networks.extractor import Extractor

OTHER_TOKENS = 0.08  # The share of the tokens outside answers that the head is shown.


def fit_chat(chat: Sequence[str], cases: Sequence[Case]) -> Linear:
    pipeline, asked = cases[0].pipeline, [case for case in cases if case.group != "chat"]
    vectors = [e.vector for e in pipeline.threads.map(pipeline.encoder.encode_question, chat)]
    vectors += [case.query.vector for case in asked]
    weights = np.array([1.0] * len(chat) + [case.weight for case in asked])
    table = Table(terms_of({"vector": np.array(vectors)}, 0, vector_penalty=0.02))
    return table.fit(logistic(np.arange(len(weights)) < len(chat), weights))[0]


def fit_extractor_head(cases: Sequence[Case], retrieval: Linear) -> Linear:
    """Tells an answer's tokens from the rest, in the candidates that `retrieval` puts first."""
    rng, states, labels = np.random.default_rng(0), [], []
    for case in cases:
        stage = next(s for s in case.pipeline.ranker.stages if isinstance(s.reader, Extractor))
        passages = stage.passages(case.candidates.ranked(retrieval))
        rights = case.right([passage.position for passage in passages])
        read = stage.reader.token_states(case.query.text, passages)
        for passage, right, tokens in zip(passages, rights, read, strict=True):
            inside = np.zeros(len(passage.text) + 1, bool)
            for answer in filter(words, case.labels["answers"] if right else []):
                for found in re.finditer(r"\W+".join(words(answer)), passage.text, re.I):
                    inside[found.start() : found.end()] = True
            kept = inside[tokens.places] | (rng.random(len(tokens.places)) < OTHER_TOKENS)
            states.append(tokens.states[kept])
            labels.append(inside[tokens.places][kept])
    right = np.concatenate(labels)
    table = Table(terms_of({"state": np.concatenate(states)}, 0, vector_penalty=0.002))
    return table.fit(logistic(right, np.ones(len(right))))[0]
