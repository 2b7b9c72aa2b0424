"""Measuring planners on the held-out scenes."""

import random
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from odnlg_ros.model.store import ModelFolder
from odnlg_ros.networks.encoder import Encoder, unit
from odnlg_ros.paper.training.material import Material
from odnlg_ros.planning.mixtures import load_mixture_planner
from odnlg_ros.settings import Settings
from odnlg_ros.training.questions import synthesise_question

MOST_SCENES, LEADING = 500, 3

type Predictor = Callable[[str], np.ndarray]


def predictors_of(
    folder: ModelFolder, material: Material, names: Sequence[str]
) -> dict[str, Predictor]:
    """The named planners as the robot loads them, the default one, and two baselines."""
    encoder = Encoder.load(folder)

    def predictor(name: str) -> Predictor:
        planner = load_mixture_planner(folder, Settings(planner=name))
        if name == "default":
            return lambda text: planner.mixture(text, encoder.encode_question(text).vector)
        return lambda text: planner.mixture(text, np.empty(0))  # They read words, not the encoder.

    return {name: predictor(name) for name in (*names, "default")} | baselines(material)


def baselines(material: Material) -> dict[str, Predictor]:
    return {
        "mean mixture": lambda _: material.mean_mixture,
        "LDA inference": lambda text: material.infer(material.analyser.content_words(text)),
    }


def measure_planner(predict: Predictor, material: Material) -> dict[str, Any]:
    """The paper's measure reads a whole scene. A robot hears a few words, so that is tried too."""
    texts, rng = material.test[:MOST_SCENES], random.Random(0)
    truths = [material.infer(text.words) for text in texts]
    predicted = [predict(" ".join(text.sentences)) for text in texts]
    cosines = (unit(np.array(predicted)) * unit(np.array(truths))).sum(axis=1)
    questions = [
        synthesise_question(rng.choice(t.sentences), material.analyser, rng) for t in texts
    ]
    return {
        "median_cosine": float(np.median(cosines)),
        "cosines": [round(float(cosine), 3) for cosine in cosines],
        "topic_found": topic_found(predict, questions, truths),
    }


def topic_found(
    predict: Predictor, questions: Sequence[str], truths: Sequence[np.ndarray]
) -> float:
    """How often the scene's leading topic is among the three that lead for its question."""
    found = [
        truth.argmax() in np.argsort(-predict(question), kind="stable")[:LEADING]
        for question, truth in zip(questions, truths, strict=True)
    ]
    return float(np.mean(found))
