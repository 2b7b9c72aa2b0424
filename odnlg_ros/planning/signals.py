"""The cheap signals of whether a sentence answers a question. The ranker weighs them."""

import re
from itertools import pairwise

import numpy as np

from odnlg_ros.language.pack import Language
from odnlg_ros.model.index import TOKEN_SCALE, Index
from odnlg_ros.model.ragged import starts_of
from odnlg_ros.planning.coefficients import Signals, softmax
from odnlg_ros.planning.query import Query

POOL_SIZE, LEADERS = 48, 5
PLAIN_TRAITS = (
    "fluency",
    "independence",
    "emptiness",
    "length",
    "brevity",
    "opens_scene",
    "preview",
    "after_question",
)
# What these are worth depends on what kind of question was asked.
ROLE_TRAITS = ("cause", "naming", "quantity", "time", "manner", "names")


def gather(
    query: Query, index: Index, language: Language, allowed: np.ndarray
) -> tuple[np.ndarray, Signals]:
    """The most promising of the allowed sentences, and their signals."""
    lexical = index.by_sentence.scores(query.terms, query.weights)
    scene_lexical = index.by_scene.scores(query.terms, query.weights)[index.scene_of]
    dense = index.search_vectors @ query.vector
    standing = (dense - dense.mean()) / (dense.std() + 1e-6)
    promise = standing + 2.5 * lexical + scene_lexical
    pool = _pool(index, promise, allowed)
    shares = softmax(promise[pool])

    (before, has_before), (after, has_after) = index.shifted(pool, -1), index.shifted(pool, 1)
    vectors = index.alone[pool].astype(np.float32)
    signals = {
        "bm25": lexical[pool],
        "bm25_scene": scene_lexical[pool],
        "bm25_before": lexical[before] * has_before,
        "bm25_after": lexical[after] * has_after,
        "standing": standing[pool],
        **_overlap(query, index, pool, shares),
        **_meaning(query, index, pool, vectors, shares),
        **_token_matches(query, index, pool),
        **{name: index.traits[name][pool] for name in PLAIN_TRAITS},
        "topic": np.sqrt(index.mixtures[pool].astype(np.float32)) @ np.sqrt(query.mixture),
    }
    roles = {name: index.traits[name][pool] for name in ROLE_TRAITS}
    roles |= _definitions(query, index, language, pool) | _lead_ins(index, promise, pool)
    # "It is called a chloroplast" matches well, and tells nothing without the sentence before.
    roles["adds_little"] = np.exp(-np.expm1(signals["novelty"]) / 2)
    roles["stranded"] = (1 - signals["independence"]) * ~(index.speakable[before] & has_before)
    signals["sentence_vector"] = vectors
    return pool, signals | roles | {f"{query.kind}:{name}": role for name, role in roles.items()}


def _pool(index: Index, promise: np.ndarray, allowed: np.ndarray) -> np.ndarray:
    """The best matches, and what follows the very best: a speaker names a subject, or poses the
    question, and answers in other words a sentence or two later."""
    ranked = promise.copy()
    leaders = np.argpartition(-promise, min(LEADERS, len(promise) - 1))[:LEADERS]
    for distance in (1, 2):
        followers = np.minimum(leaders + distance, len(promise) - 1)
        ranked[followers] = np.maximum(ranked[followers], promise[leaders] - 0.5 * distance)
    candidates = np.flatnonzero(allowed)
    size = min(POOL_SIZE, len(candidates))
    return np.sort(candidates[np.argpartition(-ranked[candidates], size - 1)[:size]])


def _lead_ins(index: Index, promise: np.ndarray, pool: np.ndarray) -> Signals:
    """How near the sentences around come to being the best match of all."""

    best = promise.max()

    def nearness(by: int) -> np.ndarray:
        others = np.clip(pool + by, 0, len(promise) - 1)
        return np.asarray(
            np.exp(promise[others] - best) * (index.file_of[others] == index.file_of[pool])
        )

    lead_in, leans = nearness(-1), 1 - index.traits["independence"][pool]
    return {
        "lead_in": lead_in,
        "lead_in_leant_on": lead_in * leans,
        "lead_in_posed": lead_in * index.traits["after_question"][pool],
        "lead_in_earlier": np.max([nearness(-2), nearness(-3), nearness(-4)], axis=0),
        "lead_out": nearness(1),
    }


def with_length(signals: Signals, query: Query) -> Signals:
    """Adds a copy scaled by the question's length. A long question repeats its answer's words,
    and a short one, as visitors ask them, is matched by meaning and role."""
    length = np.float32(np.clip((len(query.words) - 4) / 4, -1, 1))
    names = [name for name, value in signals.items() if is_plain(name, value)]
    scaled = length * np.array([signals[name] for name in names])
    return signals | {f"long:{name}": row for name, row in zip(names, scaled, strict=True)}


def is_plain(name: str, value: np.ndarray) -> bool:
    """Neither a vector nor a copy of another signal."""
    return value.ndim == 1 and ":" not in name


def _overlap(query: Query, index: Index, pool: np.ndarray, shares: np.ndarray) -> Signals:
    before, has_before = index.shifted(pool, -1)
    scenes, weights = index.scene_of[pool], query.weights
    held = index.by_sentence.holds(query.terms, pool)
    titled = index.by_title.holds(query.terms, scenes)
    nearby = held | titled | index.by_sentence.holds(query.terms, before) & has_before[:, None]
    in_scene = index.by_scene.holds(query.terms, scenes) | titled
    asked = set(query.terms.tolist())
    rows = [index.terms[sentence].tolist() for sentence in pool]
    pairs = [len(query.pairs.intersection(pairwise(row))) for row in rows]
    novel = [set(row) - asked for row in rows]
    first_match = [next((i for i, term in enumerate(row) if term in asked), 99) for row in rows]
    gaps = {
        f"lacks_{name}": np.minimum(
            len(ids) - nearby @ (query.terms[:, None] == ids).sum(axis=1), 1
        )
        for name, ids in query.specifics.items()
    }
    return gaps | {
        "coverage": held @ weights,
        "coverage_nearby": nearby @ weights,
        "coverage_scene": in_scene @ weights,
        "coverage_title": titled @ weights,
        "worst_gap": (~nearby * weights).max(axis=1, initial=0),
        "pairs": np.array(pairs) / max(len(query.pairs), 1),
        "early_match": 1 / (1 + np.array(first_match)),
        "novelty": np.log1p([len(terms) for terms in novel]),
        "echo": _echo(index, novel, shares),
    }


def _echo(index: Index, novel: list[set[int]], shares: np.ndarray) -> np.ndarray:
    """A rare word that the question lacks and other candidates share is likely the answer."""
    owners = np.repeat(np.arange(len(novel)), [len(terms) for terms in novel])
    terms, places = np.unique(np.array([t for row in novel for t in row], int), return_inverse=True)
    votes = np.sqrt(shares)[owners]
    support = (np.bincount(places, votes)[places] - votes) * index.by_sentence.idf[terms][
        places
    ] ** 2
    echo = np.zeros(len(novel))
    np.maximum.at(echo, owners, support)
    return np.log1p(echo / 10)


def _meaning(
    query: Query, index: Index, pool: np.ndarray, vectors: np.ndarray, shares: np.ndarray
) -> Signals:
    def likeness(rows: np.ndarray) -> np.ndarray:
        return np.asarray(rows.astype(np.float32, copy=False) @ query.vector)

    (before, has_before), (after, has_after) = index.shifted(pool, -1), index.shifted(pool, 1)
    alone = likeness(vectors)
    floor = alone.min()
    lead_in = np.maximum(likeness(index.alone[before]) - floor, 0)
    others = shares[None] * (1 - np.eye(len(pool)))
    return {
        "dense": alone,
        "dense_in_context": likeness(index.in_context[pool]),
        "dense_scene": likeness(index.scene_vectors[index.scene_of[pool]]),
        "dense_before": lead_in * has_before,
        "dense_after": np.maximum(likeness(index.alone[after]) - floor, 0) * has_after,
        "agreement": (vectors @ vectors.T * others).sum(1) / (others.sum(1) + 1e-9),
    }


def _token_matches(query: Query, index: Index, pool: np.ndarray) -> Signals:
    rows = [index.tokens(sentence) for sentence in pool]
    likeness = np.concatenate(rows).astype(np.float32) @ (query.tokens.T / TOKEN_SCALE)
    best = np.maximum.reduceat(likeness, starts_of([len(row) for row in rows])[:-1])
    weights = query.token_weights
    return {
        "tokens": best @ weights,
        "tokens_plain": best.mean(axis=1),
        "tokens_worst": ((1 - best) * weights / weights.max()).max(axis=1),
        # Matching what the other candidates miss counts for more.
        "tokens_rare": np.maximum(best - best.mean(axis=0), 0) ** 2 @ weights,
    }


def _definitions(query: Query, index: Index, language: Language, pool: np.ndarray) -> Signals:
    """Whether a sentence defines or introduces what the question is about."""
    names = ("before", "after", "next", "first", "first_in_file")
    signals = {name: np.zeros(len(pool)) for name in names}
    if len(query.terms):
        mentions = index.by_sentence.postings[query.terms[query.weights.argmax()]]
        mentioned, first = set(mentions.tolist()), mentions[:3].tolist()
        first_in_file = set(mentions[np.diff(index.file_of[mentions], prepend=-1) > 0].tolist())
        stems = "|".join(re.escape(word[: max(4, len(word) - 2)]) for word in query.words[-4:])
        term = re.compile(rf"\b(?:(?:{stems})\w*[ -]?)+")

        def defines(sentence: int, side: str) -> bool:
            marked = term.sub("TERM ", index.text_searched(sentence).lower())
            return bool(language.defining[side].search(marked))

        for row, sentence in enumerate(pool.tolist()):
            if sentence in mentioned:
                signals["before"][row] = defines(sentence, "before")
                signals["after"][row] = defines(sentence, "after")
                signals["first"][row] = sentence in first
                signals["first_in_file"][row] = sentence in first_in_file
            if sentence + 1 in mentioned and index.traits["naming"][sentence + 1]:
                signals["next"][row] = defines(sentence + 1, "after")
    return {f"defines_{name}": value for name, value in signals.items()}
