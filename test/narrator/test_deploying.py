"""Copying one model over another, under a running narrator."""

import shutil
import subprocess
import sys

import pytest

from odnlg_ros.errors import OdnlgError
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.narrator import Narrator

QUESTIONS = ["what is a black hole", "why do we have seasons", "how do aeroplanes fly"]


@pytest.fixture
def live(demo_model, tmp_path):
    return shutil.copytree(demo_model, tmp_path / "live")


def test_a_running_narrator_outlives_the_overwriting_of_every_file(demo_model, live):
    expected = Narrator.load(demo_model)
    command = [sys.executable, "-m", "odnlg_ros.cli.main", "ask", "--model", live]
    # In a process of its own, since the fault is a SIGBUS.
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as ask:
        for question, content in zip(QUESTIONS, (b"", b"\xff" * 2**20, b""), strict=True):
            print(question, file=ask.stdin, flush=True)
            assert ask.stdout.readline().strip() == expected.ask(question).text
            for file in live.rglob("*.*"):
                file.write_bytes(content)
    assert ask.returncode == 0


def test_a_half_copied_folder_is_refused_by_name(live):
    next(live.rglob("tokens.bin")).write_bytes(b"half")
    with pytest.raises(OdnlgError, match=rf"{live}.*tokens\.bin is missing or damaged"):
        Narrator.load(live)


@pytest.mark.parametrize("read", [ModelFolder.read_bytes, ModelFolder.private_copy])
def test_a_file_that_changes_after_its_checksum_is_not_used(live, read):
    folder = ModelFolder.open(live)
    next(live.rglob("terms.json")).write_text("[]")
    with pytest.raises(OdnlgError, match="changed while the model was loading"):
        read(folder, "terms.json")


def test_a_model_loads_with_no_room_for_temporary_files(demo_model, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", "/proc")
    assert "gravity" in Narrator.load(demo_model).ask(QUESTIONS[0]).text
