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

# The least fluency that is spoken, by the mean fluency of the file. Where nearly all is clean
# prose, a low score is more likely the classifier's mistake than a bad sentence.
FILE_FLUENCIES, LEAST_FLUENCIES = (0.55, 0.8), (0.35, 0.05)
SURE_FLUENCY = 0.8  # A document may well be about a course or a blackboard.
FEWEST_WORDS, MOST_WORDS = 3, 110
_DAMAGE = re.compile("…|-->")  # A lost word, or a piece of a time line.
_NAME = re.compile(r"(?<=[^.!?] )[A-ZÀ-Þ][a-zß-ÿ]")
_ENDS_IN_QUESTION = re.compile(r"\?[\"”’')]*$")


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
    def matching(pattern: re.Pattern[str], texts: Sequence[str]) -> np.ndarray:
        return np.array([bool(pattern.search(text)) for text in texts])

    sentences = [sentence for scene in scenes for sentence in scene.sentences]
    original, patterns = [sentence.text for sentence in sentences], language.patterns
    signals = sentence_signals(openings, vectors)
    fluency = classify(models["fluency"], openings, signals)
    lengths = np.exp(signals["length"]).round()
    is_speech = np.array([sentence.source.start_s is not None for sentence in sentences])
    is_question = matching(_ENDS_IN_QUESTION, tidy)
    same_file = np.array([False, *(a.source.file == b.source.file for a, b in pairwise(sentences))])
    files = np.cumsum(~same_file) - 1
    file_fluency = (np.bincount(files, fluency) / np.bincount(files))[files] + 0.15 * ~is_speech
    retracted = np.roll(matching(patterns["retraction"], original) & same_file, -1)
    misleading = (retracted & ~is_question) | matching(patterns["set_up"], tidy)
    barred = (
        is_question
        | misleading
        | matching(patterns["audience"], [sentence.speaker or "" for sentence in sentences])
        | matching(patterns["profanity"], original)
        | (matching(patterns["unspeakable"], tidy) & (is_speech | (fluency < SURE_FLUENCY)))
        | matching(_DAMAGE, original)
        | (lengths < FEWEST_WORDS)
        | (lengths > MOST_WORDS)
    )
    return {
        "speakable": ~barred
        & (fluency >= np.interp(file_fluency, FILE_FLUENCIES, LEAST_FLUENCIES)),
        "fluency": fluency,
        "independence": classify(models["independence"], openings, signals),
        "length": signals["length"],
        "brevity": 1 / lengths,
        "opens_scene": np.array(
            [not row for scene in scenes for row in range(len(scene.sentences))]
        ),
        "after_question": np.roll(is_question | misleading, 1) & same_file,
        "names": np.log1p([len(_NAME.findall(text)) for text in openings]),
        **{role: matching(pattern, openings) for role, pattern in language.sentence_roles.items()},
    }
