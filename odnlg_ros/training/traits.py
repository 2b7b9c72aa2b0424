"""What each sentence is like: its role, whether it stands alone, whether it may be spoken."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from odnlg_ros.corpus.scene import Scene
from odnlg_ros.language import Language
from odnlg_ros.planning.coefficients import Linear, Signals, sigmoid
from odnlg_ros.planning.terms import words
from odnlg_ros.training.barring import Bars, matching

# Faults that the classifier, which mostly reads meaning, passes over: a break that editing could
# not mend; a capital-less start to a punctuated sentence, a question inside, an open quotation.
_STUMBLE = re.compile(r"--|\.\.\.")
_FRAGMENT = re.compile(r"^[a-z]+ .*\.$|\? \w|“[^”]*$")
_NAME = re.compile(r"(?<=[^.!?] )[A-ZÀ-Þ][a-zß-ÿ]")


def cue_words(text: str) -> set[str]:
    """The words and pairs of words, and how it opens, for the two sentence classifiers."""
    found = ["0" if word.isdigit() else word for word in words(text)]
    opening = [f"^{' '.join(found[:length])}" for length in (1, 2)]
    return {*found, *map(" ".join, pairwise(found)), *opening, *(f"^~{word}" for word in found[:6])}


def sentence_signals(texts: Sequence[str], vectors: np.ndarray) -> Signals:
    split = [words(text) or [""] for text in texts]
    return {
        "vector": vectors,
        "length": np.log([len(found) for found in split]),
        "letters": np.array(
            [sum(len(w) == 1 and w not in "ais" for w in found) / len(found) for found in split]
        ),
        "long_words": np.array(
            [sum(len(word) > 6 for word in found) / len(found) for found in split]
        ),
        "broken": np.array(["--" in text or "..." in text for text in texts]),
    }


def classify(model: Linear, texts: Sequence[str], signals: Signals) -> np.ndarray:
    cues = {name[1:]: float(weight) for name, weight in model.weights.items() if name[0] == "="}
    by_cues = [math.fsum(cues[cue] for cue in cue_words(text) & cues.keys()) for text in texts]
    return sigmoid(model(signals) + np.array(by_cues))


def find_traits(
    scenes: Sequence[Scene],
    tidy: Sequence[str],
    openings: Sequence[str],
    vectors: np.ndarray,
    language: Language,
    models: dict[str, Linear],
) -> Signals:
    bars = Bars([sentence for scene in scenes for sentence in scene.sentences], tidy, language)
    signals = sentence_signals(openings, vectors)
    fluency = classify(models["fluency"], openings, signals)
    fluency *= np.where(matching(_STUMBLE, openings) & bars.is_speech, 0.6, 1)
    is_marred = matching(language.patterns["self_reference"], openings) | matching(
        _FRAGMENT, openings
    )
    fluency *= np.where(is_marred, 0.4, 1)
    places = np.concatenate([np.arange(len(scene.sentences)) for scene in scenes])
    return {
        "speakable": bars.speakable(fluency),
        "fluency": fluency,
        "independence": classify(models["independence"], openings, signals),
        "length": signals["length"],
        "brevity": np.exp(-signals["length"]),
        "opens_scene": places == 0,
        "after_question": bars.after_set_up(),
        "names": np.log1p([len(_NAME.findall(text)) for text in openings]),
        **{role: matching(pattern, openings) for role, pattern in language.sentence_roles.items()},
    }
