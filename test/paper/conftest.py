import shutil

import pytest

from odnlg_ros.model.store import ModelFolder
from odnlg_ros.planning.mixtures import PAPER_PLANNERS
from odnlg_ros.realising.registry import NEURAL_REALISERS
from odnlg_ros.resources import demo_sources
from odnlg_ros.training.narrator import train_narrator
from odnlg_ros.training.settings import PartSettings, TrainingSettings


@pytest.fixture(scope="session")
def paper_settings():
    return TrainingSettings(
        topics=20,
        alpha=0.3,
        device="cpu",
        planners=tuple(PAPER_PLANNERS),
        realisers=tuple(NEURAL_REALISERS),
        parts=PartSettings(dimensions=64, max_epochs=6),
    )


@pytest.fixture(scope="session")
def paper_model(tmp_path_factory, paper_settings, demo_model):
    out = shutil.copytree(demo_model, tmp_path_factory.mktemp("paper") / "model")
    train_narrator([demo_sources()], out, paper_settings)
    return ModelFolder.open(out)


@pytest.fixture
def model_copy(paper_model, tmp_path):
    """Retraining into it reuses the encoded scenes, which is quick."""
    return shutil.copytree(paper_model.path, tmp_path / "model")
