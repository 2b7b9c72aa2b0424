import csv
import shutil
import subprocess
import sys
from copy import copy

import pytest

from odnlg_ros.dialogue.conversation import Conversation
from odnlg_ros.model.store import MANIFEST, ModelFolder, read_manifest
from odnlg_ros.narrator import Narrator
from odnlg_ros.planning.planner import Planner
from odnlg_ros.realising.registry import load_realiser
from odnlg_ros.settings import Settings


@pytest.fixture(scope="session")
def planner(demo_model):
    return Planner(ModelFolder.open(demo_model), Settings(threads=1))


@pytest.fixture(autouse=True)
def state(tmp_path_factory, monkeypatch):
    """Where the last good corrections are kept, apart from the user's own."""
    folder = tmp_path_factory.mktemp("state")
    monkeypatch.setenv("ODNLG_CACHE", str(folder))
    return folder


@pytest.fixture
def model(demo_model, tmp_path):
    """The demo model in a folder of its own, where corrections may be written."""
    folder, data = tmp_path / "model", demo_model / read_manifest(demo_model).data
    folder.mkdir()
    shutil.copy(demo_model / MANIFEST, folder)
    (folder / data.name).symlink_to(data)
    return folder


@pytest.fixture
def start(planner, model):
    """Starts a narrator on `model` as a restart would, but shares the loaded networks."""

    def start(folder=model, **settings):
        own, settings = copy(planner), Settings(threads=1, **settings)
        own.folder = ModelFolder.open(folder)
        return Narrator(Conversation(own, settings), load_realiser(own.folder, settings))

    return start


@pytest.fixture
def save():
    def save(path, *rows):
        with path.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([("Question", "Answer", "Ban", "Word", "Say as"), *rows])
        return path

    return save


@pytest.fixture
def odnlg():
    def run(*arguments, **options):
        command = [sys.executable, "-m", "odnlg_ros.cli.main", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, timeout=300, **options)

    return run
