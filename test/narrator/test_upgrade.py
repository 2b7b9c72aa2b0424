"""released/format-1.tar.xz holds a narrator and an acts model as format 1's release wrote them,
with their sources. The narrator's word list is pyspellchecker's (MIT)."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from odnlg_ros.acts.speaker import ActSpeaker
from odnlg_ros.acts.training.train import train as train_acts
from odnlg_ros.model.store import FORMAT_VERSION, ModelFolder, read_manifest
from odnlg_ros.narrator import Narrator
from odnlg_ros.training.narrator import train_narrator

# Too large for the archive. The old manifest's checksums show that today's are the same bytes.
NETWORK_FILES = {
    **{f"{name}.onnx.data": f"{name}.onnx.data" for name in ("encoder", "reranker", "extractor")},
    "extractor_tokenizer.json": "extractor_tokenizer.json",
    "tokenizer.json": "reranker_tokenizer.json",
}
CORRECTIONS = "question,answer,never say\nIs there a lift?,There are only stairs.,rapeseed\n"
ACT, WORDED = "inform(name='Map Room';wing=south)", "Map Room is tucked away in the south wing."


@pytest.fixture
def released(tmp_path, demo_model):
    shutil.unpack_archive(Path(__file__).parent / "released/format-1.tar.xz", tmp_path)
    files = ModelFolder.open(demo_model).files
    for old, new in NETWORK_FILES.items():
        shutil.copyfile(files[new], tmp_path / "narrator/data-a" / old)
    (tmp_path / "narrator/corrections.csv").write_text(CORRECTIONS)
    (tmp_path / "narrator/asked.jsonl").write_text('{"question": "why"}\n')
    return tmp_path


def upgrade(folder):
    command = [sys.executable, "-m", "odnlg_ros.cli.main", "upgrade", folder]
    return subprocess.run(command, capture_output=True, text=True)


def check_narrator(folder, version):
    assert read_manifest(folder).format_version == version
    narrator = Narrator.load(folder)
    assert "24 metres" in narrator.ask("how tall is the harbour light").text
    assert narrator.ask("is there a lift").text == "There are only stairs."
    assert "rapeseed" not in narrator.ask("what oil did the lamp first burn").text
    assert (folder / "corrections.csv").read_text() == CORRECTIONS
    assert (folder / "asked.jsonl").read_text() == '{"question": "why"}\n'


def test_a_released_narrator_opens_as_it_is_and_upgrades_without_its_documents(released):
    shutil.rmtree(released / "corpus")
    check_narrator(released / "narrator", 1)
    assert "now has format" in upgrade(released / "narrator").stdout
    check_narrator(released / "narrator", FORMAT_VERSION)
    assert "already has format" in upgrade(released / "narrator").stdout


def test_a_released_acts_model_opens_as_it_is_and_upgrades(released):
    assert ActSpeaker.load(released / "acts").say(ACT) == WORDED
    assert upgrade(released / "acts").returncode == 0
    assert read_manifest(released / "acts").format_version == FORMAT_VERSION
    assert ActSpeaker.load(released / "acts").say(ACT) == WORDED


def test_both_can_be_trained_over(released):
    train_narrator([released / "corpus"], released / "narrator")
    check_narrator(released / "narrator", FORMAT_VERSION)
    train_acts([released / "examples.csv"], released / "acts", "default")
    assert read_manifest(released / "acts").format_version == FORMAT_VERSION


def test_a_damaged_model_is_named_and_left_as_it_was(released):
    folder = released / "narrator"
    (folder / "data-a/sentences.json").write_text("{")
    before = sorted(folder.rglob("*"))
    result = upgrade(folder)
    assert result.returncode == 1 and "sentences.json is missing or damaged" in result.stderr
    assert sorted(folder.rglob("*")) == before
