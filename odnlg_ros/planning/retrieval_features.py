"""The cheap features of whether a retrieved sentence answers a question.

To add one, compute it in one of these functions, name it in SCHEMA, and run `python -m fitting`.
"""

import re
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from odnlg_ros.language.pack import Language
from odnlg_ros.linear import Features, Schema
from odnlg_ros.model.index import TOKEN_SCALE, Index
from odnlg_ros.model.ragged import starts_of
from odnlg_ros.planning.query import Query
from odnlg_ros.vectors import softmax

# Training works these out for each sentence.
TRAITS = (
    *("fluency", "independence", "emptiness", "length", "brevity"),
    *("opens_scene", "preview", "after_question"),
)
ROLES = ("cause", "naming", "quantity", "time", "manner", "names")
DEFINITIONS = ("defined_before", "defined_after", "defined_next", "first_mention", "first_in_file")
BY_KIND = (
    *ROLES,
    *DEFINITIONS,
    *("lead_in", "lead_in_leant_on", "lead_in_posed", "lead_in_earlier", "lead_out"),
    *("adds_little", "stranded"),
)
SCHEMA = Schema(
    (
        *("bm25", "bm25_scene", "bm25_before", "bm25_after"),
        *("coverage", "coverage_nearby", "coverage_scene", "coverage_title", "worst_gap"),
        *("lacks_name", "lacks_number", "lacks_extreme"),
        *("bigrams", "early_match", "novelty", "shared_novelty"),
        *("dense", "dense_z_score", "dense_in_context", "dense_scene"),
        *("dense_before", "dense_after", "agreement", "topic"),
        *("tokens", "tokens_plain", "tokens_worst", "tokens_rare"),
        *TRAITS,
        *BY_KIND,
    ),
    BY_KIND,
)


@dataclass(frozen=True)
class Pool:
    """The retrieved sentences, and the scores over the whole corpus that they were chosen by."""

    query: Query
    index: Index
    sentences: np.ndarray
    bm25: np.ndarray
    scene_bm25: np.ndarray
    dense_z_score: np.ndarray
    retrieval_score: np.ndarray

    def near(self, distance: int) -> tuple[np.ndarray, np.ndarray]:
        return self.index.shifted(self.sentences, distance)

    @property
    def shares(self) -> np.ndarray:
        return softmax(self.retrieval_score[self.sentences])


def retrieval_features(pool: Pool, language: Language) -> Features:
    traits = {name: pool.index.traits[name][pool.sentences] for name in (*TRAITS, *ROLES)}
    features = traits | _word_matches(pool) | _new_words(pool) | _meaning(pool)
    return features | _token_matches(pool) | _lead_ins(pool) | _definitions(pool, language)


def _word_matches(pool: Pool) -> Features:
    """How much of the question's words, by IDF, a sentence or its surroundings have."""
    query, index, sentences = pool.query, pool.index, pool.sentences
    (before, has_before), (after, has_after) = pool.near(-1), pool.near(1)
    scenes, weights = index.scene_of[sentences], query.weights
    held = index.by_sentence.holds(query.terms, sentences)
    titled = index.by_title.holds(query.terms, scenes)
    nearby = held | titled | index.by_sentence.holds(query.terms, before) & has_before[:, None]
    asked, rows = set(query.terms.tolist()), [index.terms[s].tolist() for s in sentences]
    bigrams = [len(query.pairs.intersection(pairwise(row))) for row in rows]
    first_match = [next((i for i, term in enumerate(row) if term in asked), 99) for row in rows]
    lacking = {
        f"lacks_{name}": np.minimum(len(ids) - nearby @ (query.terms[:, None] == ids).sum(1), 1)
        for name, ids in query.specifics.items()
    }
    return lacking | {
        "bm25": pool.bm25[sentences],
        "bm25_scene": pool.scene_bm25[sentences],
        "bm25_before": pool.bm25[before] * has_before,
        "bm25_after": pool.bm25[after] * has_after,
        "coverage": held @ weights,
        "coverage_nearby": nearby @ weights,
        "coverage_scene": (index.by_scene.holds(query.terms, scenes) | titled) @ weights,
        "coverage_title": titled @ weights,
        "worst_gap": (~nearby * weights).max(axis=1, initial=0),
        "bigrams": np.array(bigrams) / max(len(query.pairs), 1),
        "early_match": 1 / (1 + np.array(first_match)),
    }


def _new_words(pool: Pool) -> Features:
    """What a sentence adds to the question. A rare word that others add too may be the answer."""
    index, asked = pool.index, set(pool.query.terms.tolist())
    added = [set(index.terms[sentence].tolist()) - asked for sentence in pool.sentences]
    counts = np.array([len(terms) for terms in added])
    owners = np.repeat(np.arange(len(added)), counts)
    terms, places = np.unique(np.array([t for row in added for t in row], int), return_inverse=True)
    votes, idf = np.sqrt(pool.shares)[owners], index.by_sentence.idf[terms]
    shared = np.zeros(len(added))
    np.maximum.at(shared, owners, (np.bincount(places, votes)[places] - votes) * idf[places] ** 2)
    return {
        "novelty": np.log1p(counts),
        "adds_little": np.exp(-counts / 2),
        "shared_novelty": np.log1p(shared / 10),
    }


def _meaning(pool: Pool) -> Features:
    """Cosines with the question's vector and topic mixture."""
    query, index, sentences = pool.query, pool.index, pool.sentences

    def cosine(rows: np.ndarray) -> np.ndarray:
        return np.asarray(rows.astype(np.float32, copy=False) @ query.vector)

    (before, has_before), (after, has_after) = pool.near(-1), pool.near(1)
    vectors = index.sentence_vectors[sentences].astype(np.float32)
    dense, others = cosine(vectors), pool.shares * (1 - np.eye(len(sentences)))
    floor = dense.min()
    return {
        "dense": dense,
        "dense_z_score": pool.dense_z_score[sentences],
        "dense_in_context": cosine(index.context_vectors[sentences]),
        "dense_scene": cosine(index.scene_vectors[index.scene_of[sentences]]),
        "dense_before": np.maximum(cosine(index.sentence_vectors[before]) - floor, 0) * has_before,
        "dense_after": np.maximum(cosine(index.sentence_vectors[after]) - floor, 0) * has_after,
        "agreement": (vectors @ vectors.T * others).sum(1) / (others.sum(1) + 1e-9),
        "topic": np.sqrt(index.mixtures[sentences].astype(np.float32)) @ np.sqrt(query.mixture),
    }


def _token_matches(pool: Pool) -> Features:
    """Late interaction: each token of the question against its nearest in the sentence."""
    rows, weights = [pool.index.tokens(s) for s in pool.sentences], pool.query.token_weights
    cosines = np.concatenate(rows).astype(np.float32) @ (pool.query.tokens.T / TOKEN_SCALE)
    best = np.maximum.reduceat(cosines, starts_of([len(row) for row in rows])[:-1])
    return {
        "tokens": best @ weights,
        "tokens_plain": best.mean(axis=1),
        "tokens_worst": ((1 - best) * weights / weights.max()).max(axis=1),
        # Matching what the other candidates miss counts for more.
        "tokens_rare": np.maximum(best - best.mean(axis=0), 0) ** 2 @ weights,
    }


def _lead_ins(pool: Pool) -> Features:
    """How well the sentences around it match. An answer often follows the best match."""
    index, sentences, best = pool.index, pool.sentences, pool.retrieval_score.max()

    def match(distance: int) -> np.ndarray:
        others = pool.near(distance)[0]
        same_file = index.file_of[others] == index.file_of[sentences]
        return np.asarray(np.exp(pool.retrieval_score[others] - best) * same_file)

    lead_in, leans = match(-1), 1 - index.traits["independence"][sentences]
    before, has_before = pool.near(-1)
    return {
        "lead_in": lead_in,
        "lead_in_leant_on": lead_in * leans,
        "lead_in_posed": lead_in * index.traits["after_question"][sentences],
        "lead_in_earlier": np.max([match(-2), match(-3), match(-4)], axis=0),
        "lead_out": match(1),
        # "It is called a chloroplast" matches well, and tells nothing without the sentence before.
        "stranded": leans * ~(index.speakable[before] & has_before),
    }


def _definitions(pool: Pool, language: Language) -> Features:
    """Whether a sentence defines or introduces what the question is about."""
    query, index = pool.query, pool.index
    features = {name: np.zeros(len(pool.sentences)) for name in DEFINITIONS}
    if not len(query.terms):
        return features
    mentions = index.by_sentence.postings[query.terms[query.weights.argmax()]]
    mentioned, first = set(mentions.tolist()), mentions[:3].tolist()
    first_in_file = set(mentions[np.diff(index.file_of[mentions], prepend=-1) > 0].tolist())
    stems = "|".join(re.escape(word[: max(4, len(word) - 2)]) for word in query.words[-4:])
    term = re.compile(rf"\b(?:(?:{stems})\w*[ -]?)+")

    def defines(sentence: int, side: str) -> bool:
        marked = term.sub("TERM ", index.text_searched(sentence).lower())
        return bool(language.defining[side].search(marked))

    for row, sentence in enumerate(pool.sentences.tolist()):
        if sentence in mentioned:
            features["defined_before"][row] = defines(sentence, "before")
            features["defined_after"][row] = defines(sentence, "after")
            features["first_mention"][row] = sentence in first
            features["first_in_file"][row] = sentence in first_in_file
        if sentence + 1 in mentioned and index.traits["naming"][sentence + 1]:
            features["defined_next"][row] = defines(sentence + 1, "after")
    return features
