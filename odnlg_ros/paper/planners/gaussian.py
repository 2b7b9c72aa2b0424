"""Gaussian LDA as a planner: each topic is a Gaussian over word vectors."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from safetensors.numpy import load

from odnlg_ros.language.terms import Analyser
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.model.vocabulary import language_of
from odnlg_ros.paper.planners.stored import read_weights
from odnlg_ros.paper.planners.word_space import WordSpace
from odnlg_ros.planning.topics import TopicModel
from odnlg_ros.settings import Settings


@dataclass(frozen=True)
class GaussianTopics:
    """The topics share one covariance, so their log densities differ by a linear function."""

    slopes: np.ndarray
    offsets: np.ndarray
    to_lda: np.ndarray  # P(LDA topic | Gaussian topic): the rest of the model speaks in LDA's.

    def assign(self, vectors: np.ndarray, alpha: float) -> np.ndarray:
        """P(topic | word) for each word of one text."""
        logs = vectors @ self.slopes + self.offsets
        return assign_topics(np.exp(logs - logs.max(axis=1, keepdims=True)), alpha)

    def mixture(self, space: WordSpace, alpha: float, words: Sequence[str]) -> np.ndarray:
        counts = alpha + self.assign(space.embed(words), alpha).sum(axis=0) @ self.to_lda
        return np.asarray(counts / counts.sum())


def assign_topics(likelihoods: np.ndarray, alpha: float) -> np.ndarray:
    """P(topic | word) in a text whose words have these likelihoods, by LDA inference."""
    places = [str(place) for place in range(len(likelihoods))]
    topics = TopicModel(places, likelihoods, alpha, [[]] * likelihoods.shape[1])
    joint = likelihoods * topics.infer(places)
    return np.asarray(joint / joint.sum(axis=1, keepdims=True))


class GaussianPlanner:
    def __init__(self, folder: ModelFolder, settings: Settings) -> None:
        weights = read_weights(folder, "planner", settings.planner)
        self._topics = GaussianTopics(**load(weights))
        self._analyser = Analyser(language_of(folder))
        self._space, self._alpha = WordSpace.load(folder), TopicModel.load(folder).alpha

    def mixture(self, question: str, vector: np.ndarray) -> np.ndarray:
        words = self._analyser.content_words(question)
        return self._topics.mixture(self._space, self._alpha, words)
