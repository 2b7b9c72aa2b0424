"""Choosing what to say with no question to answer: more on a subject, or something interesting."""

import numpy as np

from odnlg_ros.model.index import Index
from odnlg_ros.planning.coherence import pair_features
from odnlg_ros.planning.evidence import restates

NEIGHBOURS = 40
LEAST_FLUENCY = 0.6
LEAST_COHERENCE_IN_PLACE, LEAST_COHERENCE_ELSEWHERE = 0.35, 0.45
HIGHLIGHTS = 50


def sequel(
    index: Index, lead: int, last_said: int | None, said: list[int], allowed: np.ndarray
) -> int | None:
    """The source's own next sentence while it keeps to the subject, or else the nearest new one."""
    if allowed[lead]:
        return lead
    allowed = allowed & (index.fluency >= LEAST_FLUENCY)
    last = lead if last_said is None else last_said
    runs_on = (
        last + 1 < len(index)
        and allowed[last + 1]
        and index.file_of[last + 1] == index.file_of[last]
    )
    if (
        runs_on
        and _coherence_with(index, lead, np.array([last + 1]))[0] >= LEAST_COHERENCE_IN_PLACE
    ):
        return last + 1
    candidates = np.flatnonzero(allowed & ~index.leans & (index.traits["independence"] >= 0.5))
    likeness = (index.search_vectors @ (index.search_vectors[lead] - index.centre))[candidates]
    near = candidates[np.argsort(-likeness, kind="stable")[:NEIGHBOURS]]
    coherence = _coherence_with(index, lead, near) * ~restates(index, near, said)
    return (
        int(near[coherence.argmax()])
        if coherence.max(initial=0) >= LEAST_COHERENCE_ELSEWHERE
        else None
    )


def _coherence_with(index: Index, sentence: int, others: np.ndarray) -> np.ndarray:
    """From 0 to 1, by likeness of meaning, likeness of topics and nearness in the source."""
    pair = pair_features(index, sentence, others)
    closeness = 0.6 * pair["similarity"] + 0.25 * pair["topic"] + 0.15 * pair["same_scene"]
    return np.asarray(np.clip(closeness, 0, 1))


def interesting_sentence(index: Index, allowed: np.ndarray, turn: int) -> int | None:
    """One of the clear, self-contained statements with a figure in it, varying with `turn`."""
    traits = index.traits
    appeal = (
        traits["fluency"]
        * traits["independence"]
        * (1 + 0.3 * traits["quantity"] + 0.1 * traits["opens_scene"])
    )
    appeal -= 0.2 * np.abs(traits["length"] - np.log(22)) + traits["preview"]
    candidates = np.flatnonzero(allowed & ~index.leans)
    best = candidates[
        np.argsort(-appeal[candidates], kind="stable")[
            : max(1, min(HIGHLIGHTS, len(candidates) // 10))
        ]
    ]
    return int(best[turn * 7 % len(best)]) if len(best) else None
