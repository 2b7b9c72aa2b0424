import shutil

import pytest

from odnlg_ros.curating.pronouncer import Pronouncer
from odnlg_ros.model import demo
from odnlg_ros.narrator import Narrator
from odnlg_ros.review.desk import Desk
from odnlg_ros.settings import Settings
from odnlg_ros.training.narrator import RECIPE_VERSION

ROW = ("Where is the cloakroom?", "Downstairs.")


@pytest.fixture
def cache(model, tmp_path, monkeypatch):
    """A home of its own, where building the demo copies it."""
    monkeypatch.delenv("ODNLG_CACHE", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setattr(demo, "_build", lambda out: shutil.copytree(model, out, symlinks=True))
    return tmp_path / "cache/odnlg_ros"


@pytest.fixture
def upgrade(tmp_path, monkeypatch):
    def upgrade():
        text = demo.RECIPE.read_text(encoding="utf-8")
        recipe = tmp_path / "recipe.py"
        recipe.write_text(text.replace(f"RECIPE_VERSION = {RECIPE_VERSION}", "RECIPE_VERSION = 0"))
        monkeypatch.setattr(demo, "RECIPE", recipe)

    return upgrade


def test_corrections_outlive_a_new_recipe_and_a_cleared_cache(cache, upgrade):
    first = demo.open_demo_model().path
    Desk(None, Settings()).put("Question", [ROW[0]], ROW[1], [])
    upgrade()
    shutil.rmtree(cache)
    assert demo.open_demo_model().path != first
    assert Narrator.load().ask(ROW[0]).text == ROW[1]


def test_the_bridge_finds_the_demos_pronunciations(cache):
    Desk(None, Settings()).put("Word", ["Io"], "eye-oh", [])
    assert Pronouncer(None).respell("Io") == "eye-oh"


def test_a_file_put_in_the_demos_own_folder_is_not_ignored(cache, save):
    narrator = Narrator.load()
    save(demo.open_demo_model().path / "corrections.csv", ROW)
    assert narrator.ask(ROW[0]).text == ROW[1]
