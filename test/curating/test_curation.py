import json
import os
import shutil

import pytest

from odnlg_ros.curating.pronouncer import Pronouncer
from odnlg_ros.model.index import Index
from odnlg_ros.narrator import Narrator
from odnlg_ros.resources import demo_sources
from odnlg_ros.settings import Settings
from odnlg_ros.source import Source

TIDES = "What causes the tides?"


def test_corrections_apply_to_a_running_narrator(model, save):
    narrator, path = Narrator.load(model, Settings(threads=1)), model / "corrections.csv"

    def ask(question):
        narrator.reset()
        return narrator.ask(question)

    own = [said.text for said in ask(TIDES).sentences]
    save(path, ("What time does the museum close?", "At 5 p.m. sharp. Do come!"), ("", "", own[0]))
    answer = ask("when do you shut")
    assert [said.text for said in answer.sentences] == ["At 5 p.m. sharp.", "Do come!"]
    assert answer.sentences[0].source == Source("corrections.csv", line=2)
    assert not answer.declined
    assert "sharp" not in ask("when do you open").text
    assert own[0] not in ask(TIDES).text + narrator.ask("tell me more").text

    save(path, (TIDES, f"{own[0]} Ask a sailor."), ("", "", own[0]))
    assert ask("why are there tides").text == "Ask a sailor."
    save(path)
    assert [said.text for said in ask(TIDES).sentences] == own


def test_corrections_survive_retraining(tmp_path, save, odnlg):
    pytest.importorskip("tomotopy", reason="training needs the train extra")
    corpus, model = tmp_path / "corpus", tmp_path / "model"
    corpus.mkdir()
    shutil.copy(demo_sources() / "tides.srt", corpus)
    wrong = "the café (a small one) serves soup until nine in the evening."
    (corpus / "cafe.txt").write_text(
        f"The café is upstairs. However, {wrong} Tea is free.", "utf-8"
    )
    assert odnlg("train", corpus, "--out", model).returncode == 0
    ban = "The café serves soup until nine in the evening."
    save(model / "corrections.csv", ("Are dogs allowed?", "Only guide dogs."), ("", "", ban))
    other = "The kiosk serves soup until nine in the evening."
    (corpus / "about.txt").write_text(f"We are on Mill Street. Also, {wrong} {other}", "utf-8")
    assert odnlg("train", corpus, "--out", model).returncode == 0

    narrator = Narrator.load(model, Settings(threads=1))
    texts, banned = (
        Index(narrator.conversation.planner.folder).texts,
        narrator.conversation.curation.banned,
    )
    assert banned and banned == {n for n, text in enumerate(texts) if "small one" in text}
    assert other in texts
    assert narrator.ask("can I bring my dog").text == "Only guide dogs."


def test_pronunciations_replace_whole_words_and_follow_the_file(tmp_path, save):
    pronouncer = Pronouncer(tmp_path)
    assert pronouncer.respell("Io") == "Io"
    words = {"Io": "eye-oh", "US": "you ess", "Van": "vahn", "Van Gogh": r"van \1 Goff", "°C": "C"}
    save(tmp_path / "corrections.csv", *[("", "", "", *pair) for pair in words.items()])
    said = pronouncer.respell("IO's ions tell us the US saw van Gogh at 5°C.")
    assert said == r"eye-oh's ions tell us the you ess saw van \1 Goff at 5C."


def test_visitors_words_are_written_only_on_request(model, tmp_path, odnlg):
    home = tmp_path / "home"
    home.mkdir()
    options = {"cwd": home, "env": os.environ | {"HOME": str(home), "TMPDIR": str(home)}}
    question, before = "Where is zebrafinch lane?", set(model.iterdir())
    result = odnlg("ask", question, "--model", model, **options)
    assert result.returncode == 0 and "zebrafinch" not in result.stderr
    assert set(model.iterdir()) == before
    assert not any(b"zebrafinch" in f.read_bytes() for f in home.rglob("*") if f.is_file())

    odnlg("ask", question, "--model", model, "--log", "asked.jsonl", **options)
    assert json.loads((home / "asked.jsonl").read_bytes())["question"] == question
    assert (home / "asked.jsonl").stat().st_mode & 0o077 == 0


def test_a_ban_silences_its_copies_in_an_approved_answer_and_not_its_correction(model, save):
    answer = "We open at nine. However, the shop (upstairs) is shut. Tea is free on Sundays."
    bans = [("", "", "The shop is shut."), ("", "", "Tea is free.")]
    save(model / "corrections.csv", ("When do you open?", answer), *bans)
    assert Narrator.load(model).ask("when do you open").text == (
        "We open at nine. Tea is free on Sundays."
    )
