"""Retrieving candidates from the whole corpus, by BM25 and sentence vectors."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from odnlg_ros.language.pack import Language
from odnlg_ros.linear import Schema
from odnlg_ros.model.index import Index
from odnlg_ros.planning.candidates import Candidates
from odnlg_ros.planning.query import Query
from odnlg_ros.planning.retrieval_features import SCHEMA, Pool, retrieval_features

POOL_SIZE, LEADERS = 48, 5
BM25_WEIGHT = 2.5


class Retriever(Protocol):
    @property
    def schema(self) -> Schema: ...

    def retrieve(self, query: Query, allowed: np.ndarray) -> Candidates:
        """Some of the allowed sentences, with the features of the schema."""


@dataclass(frozen=True)
class HybridRetriever:
    index: Index
    language: Language
    schema: Schema = SCHEMA

    def retrieve(self, query: Query, allowed: np.ndarray) -> Candidates:
        index = self.index
        bm25 = index.by_sentence.scores(query.terms, query.weights)
        scene_bm25 = index.by_scene.scores(query.terms, query.weights)[index.scene_of]
        dense = index.search_vectors @ query.vector
        dense_z_score = (dense - dense.mean()) / (dense.std() + 1e-6)
        retrieval_score = dense_z_score + BM25_WEIGHT * bm25 + scene_bm25
        sentences = _best(retrieval_score, index.answerable(allowed))
        pool = Pool(query, index, sentences, bm25, scene_bm25, dense_z_score, retrieval_score)
        return Candidates(query, sentences, retrieval_features(pool, self.language))


def _best(scores: np.ndarray, allowed: np.ndarray) -> np.ndarray:
    """The best matches, and what follows the very best: a speaker names a subject, or poses the
    question, and answers in other words a sentence or two later."""
    boosted = scores.copy()
    leaders = np.argpartition(-scores, min(LEADERS, len(scores) - 1))[:LEADERS]
    for distance in (1, 2):
        followers = np.minimum(leaders + distance, len(scores) - 1)
        boosted[followers] = np.maximum(boosted[followers], scores[leaders] - 0.5 * distance)
    candidates = np.flatnonzero(allowed)
    size = min(POOL_SIZE, len(candidates))
    return np.sort(candidates[np.argpartition(-boosted[candidates], size - 1)[:size]])
