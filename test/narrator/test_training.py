import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from odnlg_ros.errors import OdnlgError
from odnlg_ros.model.index import Index
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.narrator import Narrator
from odnlg_ros.resources import PACKAGE, demo_sources, training_sources
from odnlg_ros.settings import Settings
from odnlg_ros.training.narrator import train_narrator
from odnlg_ros.training.settings import TrainingSettings

LECTURE = [
    ("TEACHER: Why does ice float on water?", False),
    ("AUDIENCE: Ice floats because it is full of air bubbles.", False),
    ("TEACHER: Many people think that ice floats because it is cold.", False),
    ("Ice floats because it is less dense than liquid water.", True),
    ("Heavy things fall faster than light things in a vacuum.", False),
    ("That is not true.", None),
    ("All objects fall at the same rate in a vacuum.", True),
    ("The core of the Sun is fucking hot, at 15 million degrees.", False),
    ("You can see the orbit over here on the blackboard.", False),
    ("So x squared plus y squared equals r squared times theta.", False),
    ("The homework on orbits is due on Friday.", False),
    ("When I was a student I built a telescope with my father.", False),
    ("Water boils at [INAUDIBLE] degrees on a mountain.", False),
]


def subtitles(lines):
    return "".join(
        f"{n + 1}\n00:{n:02}:00,000 --> 00:{n:02}:05,000\n{line}\n\n"
        for n, line in enumerate(lines)
    )


def test_what_a_visitor_must_not_hear_is_never_spoken(tmp_path):
    (tmp_path / "lecture.srt").write_text(subtitles(line for line, _ in LECTURE))
    train_narrator([tmp_path / "lecture.srt"], tmp_path / "model")
    index = Index(ModelFolder.open(tmp_path / "model"))
    for (line, is_fit), speakable in zip(LECTURE, index.speakable, strict=True):
        assert is_fit in (None, speakable), line
    assert (
        "less dense"
        in Narrator.load(tmp_path / "model").ask("why does ice float").sentences[0].text
    )


def test_a_corpus_too_small_for_topics_still_answers(tmp_path):
    (tmp_path / "note.txt").write_text("The café is upstairs. Tea is free.", encoding="utf-8")
    summary = train_narrator([tmp_path / "note.txt"], tmp_path / "model")
    assert (summary.topics, summary.speakable) == (1, 2)
    answer = Narrator.load(tmp_path / "model", Settings(min_confidence=0)).ask("where is the cafe")
    assert answer.sentences[0].text == "The café is upstairs."
    assert answer.sentences[0].source.line == 1


def test_training_is_seeded_and_a_retraining_encodes_only_what_changed(tmp_path):
    corpus, out = tmp_path / "corpus", tmp_path / "model"
    corpus.mkdir()
    for name in ("seasons.srt", "tides.srt", "black-holes.srt"):
        shutil.copy(demo_sources() / name, corpus)
    first = train_narrator([corpus], out)
    model_id, rows = ModelFolder.open(out).id, np.arange(first.sentences)
    before = Index(ModelFolder.open(out)).sentence_vectors[rows]
    train_narrator([corpus], out, fresh=True)
    assert ModelFolder.open(out).id == model_id

    (corpus / "wombats.txt").write_text("A wombat digs its burrow with long, strong claws.")
    second = train_narrator([corpus], out)
    assert (second.reused_scenes, second.scenes) == (first.scenes, first.scenes + 1)
    assert np.array_equal(Index(ModelFolder.open(out)).sentence_vectors[rows], before)
    third = train_narrator([corpus], out, TrainingSettings(topics=second.topics + 1))
    assert (third.reused_scenes, third.topics) == (second.scenes, second.topics + 1)
    moved = shutil.move(out, tmp_path / "elsewhere")
    assert "claws" in Narrator.load(moved).ask("how does a wombat dig its burrow").text


def test_a_corpus_in_another_language_gets_a_message(tmp_path):
    text = "La Luna gira alrededor de la Tierra una vez al mes, y su gravedad levanta las mareas. "
    (tmp_path / "luna.txt").write_text(
        text + "El Sol también tira del agua de los océanos.", "utf-8"
    )
    with pytest.raises(OdnlgError, match="--language es"):
        train_narrator([tmp_path / "luna.txt"], tmp_path / "model")
    assert not (tmp_path / "model").exists()


def test_the_planner_learns_the_topics_of_new_questions(demo_model):
    conversation = Narrator.load(demo_model).conversation
    mixtures = Index(ModelFolder.open(demo_model)).mixtures.astype(float)
    questions = ["how do magnets work", "why is winter cold", "what is a comet", "what is an atom"]
    plans = [conversation.plan(question) for question in questions]
    own = np.mean([mixtures[plan.evidence[0].id] @ plan.mixture for plan in plans])
    assert own > 2 * np.mean([mixtures.mean(axis=0) @ plan.mixture for plan in plans])


def test_a_corpus_of_one_sentence_answers_through_a_link_and_for_any_user(tmp_path):
    (tmp_path / "note.txt").write_text("The cloakroom is on the ground floor.")
    train_narrator([tmp_path / "note.txt"], tmp_path / "model")
    (tmp_path / "link").symlink_to(tmp_path / "model")
    narrator = Narrator.load(tmp_path / "link", Settings(min_confidence=0))
    assert "ground floor" in narrator.ask("where is the cloakroom").text
    files = ModelFolder.open(tmp_path / "model").files.values()
    assert {file.stat().st_mode for file in files} == {(tmp_path / "note.txt").stat().st_mode}


def test_the_cache_key_covers_every_module_that_training_imports():
    program = (
        "import sys, odnlg_ros.training.narrator\n"
        "for name, module in list(sys.modules.items()):\n"
        "    if name.startswith('odnlg_ros.'): print(module.__file__)"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    imported = {Path(line) for line in printed.splitlines() if not line.endswith("__init__.py")}
    assert PACKAGE / "training/editing.py" in imported
    assert imported <= set(training_sources())
