"""Realisers by name."""

from typing import Protocol

from odnlg_ros.answer import Answer
from odnlg_ros.choice import choose
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.plan import Plan
from odnlg_ros.settings import Settings

NEURAL_REALISERS = dict.fromkeys(
    ("flat", "hierarchical", "two-stage"), "odnlg_ros.paper.realisers.realiser:NeuralRealiser"
)
REALISERS = {"grounded": "odnlg_ros.realising.grounded:GroundedRealiser", **NEURAL_REALISERS}


class Realiser(Protocol):
    """Made from `(folder, settings)`."""

    def realise(self, plan: Plan) -> Answer: ...


def load_realiser(folder: ModelFolder, settings: Settings) -> Realiser:
    return choose("realiser", settings.realiser, REALISERS)(folder, settings)
