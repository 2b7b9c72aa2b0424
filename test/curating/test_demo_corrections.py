import shutil

import pytest

from odnlg_ros.curating.edits import Edit
from odnlg_ros.curating.pronouncer import Pronouncer
from odnlg_ros.narrator import Narrator
from odnlg_ros.review.desk import Desk
from odnlg_ros.settings import Settings

ROW = ("Where is the cloakroom?", "Downstairs.")


@pytest.fixture
def install(demo_model, model, tmp_path, monkeypatch):
    """Puts the demo model in the cache of a home of its own, as building it would."""
    monkeypatch.delenv("ODNLG_CACHE")
    for kind in ("CACHE", "DATA", "STATE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(tmp_path / kind))
    folder = tmp_path / "CACHE" / "odnlg_ros" / demo_model.name
    return lambda: shutil.copytree(model, folder, symlinks=True)


def test_corrections_outlive_the_demos_folder_which_each_edition_replaces(install, tmp_path):
    install()
    edits = [Edit("Question", [ROW[0]], ROW[1]), Edit("Word", ["Io"], "eye-oh")]
    Desk(None, Settings()).change(edits)
    for kind in ("CACHE", "STATE"):
        shutil.rmtree(tmp_path / kind)
    install()
    assert Narrator.load().ask(ROW[0]).text == ROW[1]
    assert Pronouncer(None).respell("Io") == "eye-oh"


def test_a_file_put_in_the_demos_own_folder_is_not_ignored(install, save):
    folder, narrator = install(), Narrator.load()
    save(folder / "corrections.csv", ROW)
    assert narrator.ask(ROW[0]).text == ROW[1]
