import csv
import shutil
import subprocess
import sys

import pytest

from odnlg_ros.model.store import MANIFEST, ModelFolder
from odnlg_ros.planning.planner import Planner
from odnlg_ros.settings import Settings


@pytest.fixture(scope="session")
def planner(demo_model):
    return Planner(ModelFolder.open(demo_model), Settings(threads=1))


@pytest.fixture
def model(demo_model, tmp_path):
    """The demo model in a folder of its own, where corrections may be written."""
    folder, data = tmp_path / "model", ModelFolder.open(demo_model).data
    folder.mkdir()
    shutil.copy(demo_model / MANIFEST, folder)
    (folder / data.name).symlink_to(data)
    return folder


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
