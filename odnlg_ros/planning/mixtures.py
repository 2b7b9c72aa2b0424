"""Planners: a question to a topic mixture."""

from typing import Protocol

import numpy as np
from safetensors.numpy import load

from odnlg_ros.choice import choose
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.settings import Settings
from odnlg_ros.vectors import softmax

# Named rather than imported, so that only a planner that needs torch loads it.
PAPER_PLANNERS = {
    "feed-forward": "odnlg_ros.paper.planners.neural:NeuralPlanner",
    "summed-cnn": "odnlg_ros.paper.planners.neural:NeuralPlanner",
    "sequence-cnn": "odnlg_ros.paper.planners.neural:NeuralPlanner",
    "gaussian-lda": "odnlg_ros.paper.planners.gaussian:GaussianPlanner",
}
PLANNERS = {"default": "odnlg_ros.planning.mixtures:DefaultPlanner", **PAPER_PLANNERS}


class MixturePlanner(Protocol):
    """Made from `(folder, settings)`."""

    def mixture(self, question: str, vector: np.ndarray) -> np.ndarray:
        """`vector` is the encoder's embedding of the question."""


class DefaultPlanner:
    """A feed-forward network on the embedded question, trained in torch and run in NumPy."""

    def __init__(self, folder: ModelFolder, settings: Settings) -> None:
        self._weights = load(folder.read_bytes("planner.safetensors"))

    def mixture(self, question: str, vector: np.ndarray) -> np.ndarray:
        w = self._weights
        hidden = np.maximum(
            w["hidden.weight"] @ ((vector - w["mean"]) / w["spread"]) + w["hidden.bias"], 0
        )
        return softmax(w["output.weight"] @ hidden + w["output.bias"])


def load_mixture_planner(folder: ModelFolder, settings: Settings) -> MixturePlanner:
    return choose("planner", settings.planner, PLANNERS)(folder, settings)
