"""Naming what each scene and topic is about, for the robot to offer."""

import math
from collections import Counter, defaultdict
from functools import cache

import numpy as np

from odnlg_ros.language.terms import words
from odnlg_ros.training.corpus import TrainingCorpus

COMMON_RANK, RARE_RANK = 100, 15_000  # Among the language's words, by frequency.
LONGEST_TITLE = 3


def scene_subjects(text: TrainingCorpus) -> list[str]:
    """Each scene's short title or most telling noun phrase, if any, as it would follow "about"."""
    vocabulary = text.vocabulary
    spread = Counter(phrase for phrases in vocabulary.phrases for phrase in phrases)
    wordings, size = vocabulary.usual_wordings(), vocabulary.counts.total()
    ranks = {word: rank for rank, word in enumerate(vocabulary.common_words[:RARE_RANK])}

    def excess(word: str) -> float:
        """How much commoner it is here than in the language, where Zipf's law gives its share."""
        rank = max(ranks.get(word, RARE_RANK), COMMON_RANK)
        return vocabulary.counts[word] / size * 10 * rank

    @cache
    def keyness(phrase: str) -> float:
        recurrence, length = math.log1p(min(spread[phrase], 8)), 1 + phrase.count(" ") / 2
        return math.log1p(max(map(excess, words(phrase)))) * recurrence * length

    subjects, nouns = [], set(vocabulary.nouns())
    for phrases, scene in zip(vocabulary.phrases, text.scenes, strict=True):
        title = words(scene.title)
        if 0 < len(title) <= LONGEST_TITLE and title[-1] in nouns:
            subjects.append(wordings.get(" ".join(title), scene.title))
            continue
        worth = {
            phrase: math.sqrt(count) * keyness(phrase) * (2 if phrase in scene.title.lower() else 1)
            for phrase, count in phrases.items()
            if phrase in wordings and phrase not in text.language.words["talk"]
        }
        subjects.append(wordings[max(worth, key=worth.__getitem__)] if worth else "")
    return subjects


def topic_subjects(
    text: TrainingCorpus, subjects: list[str], mixtures: np.ndarray
) -> dict[int, str]:
    """The commonest subject of each topic's scenes; those with most to say come first."""
    votes: dict[tuple[int, str], float] = defaultdict(float)
    for subject, span in zip(subjects, text.spans, strict=True):
        mass = mixtures[span].sum(axis=0, dtype=np.float32)
        if subject and mass.any():
            votes[int(mass.argmax()), subject] += float(mass.max())
    best: dict[int, str] = {}
    for topic, subject in sorted(votes, key=votes.__getitem__, reverse=True):
        best.setdefault(topic, subject)
    return best
