"""Choosing the sentences that the realiser may build an answer from."""

import numpy as np

from odnlg_ros.plan import Evidence
from odnlg_ros.planning.index import Index
from odnlg_ros.planning.networks import unit

RIVALS = 4
SAME_STATEMENT = 0.965


def collect_evidence(
    index: Index, leaders: np.ndarray, relevance: np.ndarray, allowed: np.ndarray
) -> tuple[Evidence, ...]:
    """The leaders, the sentence before each, and those that run on after the first two."""
    chances = dict(zip(leaders.tolist(), relevance.tolist(), strict=True))
    chosen = leaders[:RIVALS].tolist()
    for rank, leader in enumerate(chosen[:]):
        steps = (-1, 1, 2, 3) if rank < 2 else (-1,)
        near = [leader + step for step in steps if 0 <= leader + step < len(index)]
        chosen += [s for s in near if allowed[s] and index.file_of[s] == index.file_of[leader]]
    sentences = _without_restatements(index, list(dict.fromkeys(chosen)))
    coherence = coherence_with(index, sentences[0], np.array(sentences))
    return tuple(
        Evidence(
            id=sentence,
            text=index.texts[sentence],
            text_in_sequence=index.text_in_sequence(sentence),
            source=index.source(sentence),
            relevance=round(chances.get(sentence, 0.0), 4),
            coherence=round(float(closeness), 4),
            independence=round(float(index.traits["independence"][sentence]), 4),
            fluency=round(float(index.fluency[sentence]), 4),
        )
        for sentence, closeness in zip(sentences, coherence, strict=True)
    )


def coherence_with(index: Index, sentence: int, others: np.ndarray) -> np.ndarray:
    """From 0 to 1, by likeness of meaning, likeness of topics and nearness in the source."""
    vectors = unit(index.search_vectors[[sentence, *others]] - index.centre)
    mixtures = np.sqrt(index.mixtures[[sentence, *others]].astype(np.float32))
    same_scene = index.scene_of[others] == index.scene_of[sentence]
    closeness = (
        0.6 * vectors[1:] @ vectors[0] + 0.25 * mixtures[1:] @ mixtures[0] + 0.15 * same_scene
    )
    return np.asarray(np.clip(closeness, 0, 1))


def restates(index: Index, sentences: np.ndarray, said: list[int]) -> np.ndarray:
    """Whether each sentence says again what one of `said` does."""
    likeness = index.alone[sentences].astype(np.float32) @ index.alone[said].astype(np.float32).T
    return np.asarray((likeness > SAME_STATEMENT).any(axis=1))


def _without_restatements(index: Index, sentences: list[int]) -> list[int]:
    kept = sentences[:1]
    for sentence in sentences[1:]:
        if not restates(index, np.array([sentence]), kept)[0]:
            kept.append(sentence)
    return kept
