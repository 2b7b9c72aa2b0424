import json
import signal
import subprocess
import sys

import pytest

from odnlg_ros.errors import OdnlgError
from odnlg_ros.model.draft import drafting
from odnlg_ros.model.store import FORMAT_VERSION, MANIFEST, ModelFolder


def write(out, value, kind="narrator"):
    with drafting(out, kind) as draft:
        draft.write_json("value.json", value)


def read(out):
    return ModelFolder.open(out).read_json("value.json")


def test_retraining_replaces_the_model_and_keeps_the_users_files(tmp_path):
    write(tmp_path, 1)
    (tmp_path / "corrections.csv").write_text("mine")
    for value in (2, 2, 3):
        write(tmp_path, value)
        assert read(tmp_path) == value
        assert len(list(tmp_path.iterdir())) == 3
    assert (tmp_path / "corrections.csv").read_text() == "mine"


def test_a_failed_run_leaves_the_old_model_or_nothing(tmp_path):
    write(tmp_path / "old", 1)
    for out in (tmp_path / "old", tmp_path / "new"):
        with pytest.raises(ZeroDivisionError), drafting(out, "narrator") as draft:
            draft.write_json("value.json", 2)
            raise ZeroDivisionError
    assert read(tmp_path / "old") == 1
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("has_old", [True, False])
def test_a_killed_run_harms_nothing_and_blocks_no_later_one(tmp_path, has_old):
    if has_old:
        write(tmp_path, 1)
    program = """
import os, pathlib, sys
from odnlg_ros.model.draft import drafting
with drafting(pathlib.Path(sys.argv[1]), "narrator") as draft:
    draft.write_json("value.json", 2)
    os.kill(os.getpid(), 9)
"""
    assert subprocess.run([sys.executable, "-c", program, tmp_path]).returncode == -signal.SIGKILL
    assert not has_old or read(tmp_path) == 1
    write(tmp_path, 3)
    assert read(tmp_path) == 3


def test_a_second_run_at_once_is_refused_and_the_first_finishes(tmp_path):
    with drafting(tmp_path, "narrator") as draft:
        draft.write_json("value.json", 1)
        with pytest.raises(OdnlgError, match="another training run"):
            write(tmp_path, 2)
    assert read(tmp_path) == 1


@pytest.mark.parametrize("name", ["thesis.txt", MANIFEST])
def test_a_folder_that_is_no_model_is_left_alone(tmp_path, name):
    (tmp_path / name).write_text("{}")
    with pytest.raises(OdnlgError, match="left alone"):
        write(tmp_path, 1)
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_a_model_of_another_kind_is_neither_opened_nor_replaced(tmp_path):
    write(tmp_path, 1, "acts")
    with pytest.raises(OdnlgError, match="'acts'"):
        read(tmp_path)
    with pytest.raises(OdnlgError, match="another kind"):
        write(tmp_path, 2)


def test_a_truncated_file_is_named(tmp_path):
    write(tmp_path, [1, 2, 3])
    next(tmp_path.rglob("value.json")).write_text("[1, 2")
    with pytest.raises(OdnlgError, match=r"value\.json is missing or damaged"):
        read(tmp_path)


def test_a_newer_model_asks_for_an_upgrade(tmp_path):
    write(tmp_path, 1)
    manifest = json.loads((tmp_path / MANIFEST).read_text())
    (tmp_path / MANIFEST).write_text(json.dumps(manifest | {"format_version": FORMAT_VERSION + 1}))
    with pytest.raises(OdnlgError, match="upgrade"):
        read(tmp_path)
