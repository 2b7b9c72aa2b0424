import json
import subprocess
import sys

import pytest

from odnlg_ros.model.script import read_script
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.narrator import Narrator
from odnlg_ros.settings import Settings
from odnlg_ros.training.narrator import train_narrator
from odnlg_ros.training.settings import TrainingSettings

NOTE = """\
The Harwell lighthouse stands on a reef. It was built in 1843 from granite blocks.

Puffins nest on the cliffs in summer. Why do they leave in August?
"""
ORIGINAL = "It was built in 1843 from granite blocks."
QUESTION = "when was the lighthouse built"


def trained(folder, **settings):
    (folder / "note.txt").write_text(NOTE)
    train_narrator([folder / "note.txt"], folder / "model", TrainingSettings(**settings))
    return folder / "model"


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return trained(tmp_path_factory.mktemp("lighthouse"))


def test_a_statement_names_its_subject_and_keeps_its_source(model):
    first = Narrator.load(model).ask(QUESTION).sentences[0]
    assert first.text == "The Harwell lighthouse was built in 1843 from granite blocks."
    assert (first.source.file, first.source.line) == ("note.txt", 1)


def test_the_command_shows_originals_and_reasons(model):
    command = [sys.executable, "-m", "odnlg_ros.cli.main", "script", "--model", model]
    assert f"original: {ORIGINAL}" in subprocess.check_output(command, text=True)
    lines = list(map(json.loads, subprocess.check_output([*command, "--json"]).splitlines()))
    assert [line["original"] for line in lines if line["rewritten"]] == [ORIGINAL]
    assert "question" in lines[-1]["barred"]


def test_a_ban_of_the_original_wording_holds(model, tmp_path, monkeypatch):
    monkeypatch.setenv("ODNLG_CACHE", str(tmp_path))
    (tmp_path / "bans.csv").write_text(f"never say\n{ORIGINAL}\n")
    settings = Settings(min_confidence=0, corrections=tmp_path / "bans.csv")
    assert "1843" not in Narrator.load(model, settings).ask(QUESTION).text


def test_with_no_writer_a_pronoun_opens_only_if_the_question_names_its_referent(tmp_path):
    model = trained(tmp_path, writer="none")
    assert not any(line.rewritten for line in read_script(ModelFolder.open(model)))
    narrator = Narrator.load(model, Settings(min_confidence=0))
    unnamed = narrator.ask("what is made of granite").text
    assert unnamed.startswith(f"The Harwell lighthouse stands on a reef. {ORIGINAL}")
    assert narrator.ask(QUESTION).text.startswith(ORIGINAL)
