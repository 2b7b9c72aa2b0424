"""A planner that runs one of the paper's networks."""

from collections.abc import Sequence

import numpy as np
import torch
from safetensors.torch import load

from odnlg_ros.language.terms import Analyser
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.model.vocabulary import language_of
from odnlg_ros.paper.planners.networks import NETWORKS, PlannerNetwork
from odnlg_ros.paper.planners.running import running, running_device
from odnlg_ros.paper.planners.stored import read_weights
from odnlg_ros.paper.planners.word_space import WordSpace
from odnlg_ros.planning.topics import TopicModel
from odnlg_ros.settings import Settings


class NeuralPlanner:
    def __init__(self, folder: ModelFolder, settings: Settings) -> None:
        weights = read_weights(folder, "planner", settings.planner)
        self._analyser = Analyser(language_of(folder))
        self._space, self._topics = WordSpace.load(folder), TopicModel.load(folder)
        self._network = NETWORKS[settings.planner](self._space.width, len(self._topics))
        self._network.load_state_dict(load(weights))
        self._network.to(running_device(settings.device)).eval()

    def mixture(self, question: str, vector: np.ndarray) -> np.ndarray:
        words = self._analyser.content_words(question)
        return predict_mixture(self._network, self._space, self._topics.alpha, words)


def predict_mixture(
    network: PlannerNetwork, space: WordSpace, alpha: float, words: Sequence[str]
) -> np.ndarray:
    vectors, device = space.embed(words), next(network.parameters()).device
    padded = vectors if len(vectors) else np.zeros((1, space.width), np.float32)
    with running():
        length = torch.tensor([len(vectors)], device=device)
        shares = network(torch.from_numpy(padded)[None].to(device), length)[0].softmax(dim=0)
    counts = alpha + len(vectors) * shares[:-1].cpu().numpy()
    return np.asarray(counts / counts.sum())
