from collections import Counter

import pytest

from odnlg_ros.language.terms import words
from odnlg_ros.narrator import Narrator
from odnlg_ros.realising.registry import NEURAL_REALISERS
from odnlg_ros.settings import Settings

TURNS = ["what causes the tides", "tell me more", "what is a black hole", "say that again"]


@pytest.mark.parametrize("name", NEURAL_REALISERS)
def test_a_neural_realiser_never_says_a_banned_word(paper_model, name, tmp_path, monkeypatch):
    monkeypatch.setenv("ODNLG_CACHE", str(tmp_path))
    (path := tmp_path / "corrections.csv").write_text("Ban\n")
    narrator = Narrator.load(paper_model.path, Settings(realiser=name, corrections=path))
    made_up = [answer.text for answer in map(narrator.ask, TURNS) if answer.generated]
    [(commonest, _)] = Counter(words(" ".join(made_up))).most_common(1)
    path.write_text(f"Ban\n{commonest}\n")
    narrator.reset()
    for answer in map(narrator.ask, TURNS):
        assert answer.text and commonest not in words(answer.text)
