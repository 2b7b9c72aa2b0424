"""The sentence classifiers: what makes a sentence unfit for speech, and if it stands alone."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from odnlg_ros.language.pack import Language
from odnlg_ros.language.terms import words
from odnlg_ros.linear import Features, Linear
from odnlg_ros.networks.runtime import Network

# The speaker's own business; pointing and algebra; broken grammar; a remark that says nothing.
FAULTS = ("personal", "visual", "stumbling", "empty")
VERDICTS = (*FAULTS, "independence")
# The encoder's vector holds what a sentence is about, and these layers hold how it is put.
GRAMMAR_LAYERS = 3


def cue_words(text: str) -> set[str]:
    """The words and pairs of words, and how it opens."""
    found = ["0" if word.isdigit() else word for word in words(text)]
    opening = [f"^{' '.join(found[:length])}" for length in (1, 2)]
    return {*found, *map(" ".join, pairwise(found)), *opening, *(f"^~{word}" for word in found[:6])}


def judged_features(
    texts: Sequence[str], vectors: np.ndarray, grammar: Network | None, language: Language
) -> Features:
    shapes = [_shape(text, language) for text in texts]
    features = {name: np.array([shape[name] for shape in shapes], float) for name in shapes[0]}
    if grammar:
        states = (grammar.run(text).values for text in texts)
        features["grammar_vector"] = np.array([own.mean(axis=0) for own in states])
    return features | {"vector": vectors}


def _shape(text: str, language: Language) -> dict[str, float]:
    found = words(text) or [""]
    pairs, breaks = list(pairwise(found)), text.count("--") + text.count("...")
    return {
        "length": math.log(len(found)),
        "length_squared": math.log(len(found)) ** 2,
        "content": math.log1p(sum(word not in language.words["stop"] for word in found)),
        "letters": math.log1p(sum(len(word) == 1 and word not in "aeiosy" for word in found)),
        "numbers": math.log1p(sum(not word.isalpha() for word in found)),
        "long_words": sum(len(word) > 6 for word in found) / len(found),
        "repeats": math.log1p(len(pairs) - len(set(pairs))),
        "commas": math.log1p(text.count(",")),
        "broken": breaks > 0,
        "aside": breaks == 2,
    }


class Judge:
    def __init__(
        self, models: dict[str, Linear], grammar: Network | None, language: Language
    ) -> None:
        self._models, self._grammar, self._language = models, grammar, language

    def verdicts(self, texts: Sequence[str], vectors: np.ndarray) -> np.ndarray:
        """A row for each text, of the log odds of each of VERDICTS."""
        features = judged_features(texts, vectors, self._grammar, self._language)
        cues = [cue_words(text) for text in texts]
        columns = [
            model(features) + [model.score_cues(own) for own in cues]
            for model in map(self._models.__getitem__, VERDICTS)
        ]
        return np.array(columns, np.float32).T


def chance_of_none(faults: np.ndarray) -> np.ndarray:
    """Each fault's log odds are against a fit sentence, so their odds add up."""
    return np.asarray(1 / (1 + np.exp(np.minimum(faults, 30)).sum(axis=1)))
