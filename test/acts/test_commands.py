import io
import json

import pytest

from odnlg_ros.cli.main import main


@pytest.fixture
def odnlg(monkeypatch, capsys):
    def run(*arguments, lines=""):
        monkeypatch.setattr("sys.argv", ["odnlg", *map(str, arguments)])
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines.encode())))
        try:
            status = main()
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def test_train_say_and_evaluate(odnlg, examples, tmp_path):
    own, model = tmp_path / "own.yaml", tmp_path / "model"
    own.write_text("greet(): Ahoy.")
    assert odnlg("acts", "train", examples(), own, "--out", model, "--method", "ngram")[0] == 0

    lines = "greet()\n\ninform(name=Ur;wing=east)\ninform(name=Ur;wing=east)\n"
    status, out, _ = odnlg("say", "--model", model, "--json", "--alternatives", 5, lines=lines)
    greeting, first, again = map(json.loads, out.splitlines())
    assert (status, greeting["text"]) == (0, "Ahoy.")
    assert first["alternatives"] == again["alternatives"]
    assert [first["text"], again["text"]] == first["alternatives"][:2]
    assert len(set(first["alternatives"])) == 5

    _, out, _ = odnlg("acts", "evaluate", examples(20, seed=1), "--model", model, "--json")
    scores = json.loads(out)["all"]
    assert scores["bleu_top1"] > 0.4
    assert scores["sense_pct"] == scores["miscounted_pct"] == 0


def test_templates_alone_make_a_model(odnlg, tmp_path):
    (tmp_path / "own.yaml").write_text("greet(): Ahoy.")
    odnlg("acts", "train", tmp_path / "own.yaml", "--out", tmp_path / "model")
    assert odnlg("say", "greet()", "--model", tmp_path / "model")[1] == "Ahoy.\n"


def test_a_malformed_line_keeps_replies_in_step(odnlg):
    status, out, err = odnlg("say", "--json", lines="inform(\nconfirm(time=3pm)\n")
    broken, fine = map(json.loads, out.splitlines())
    assert status == 1
    assert "line 1" in err and "column 8" in broken["error"]
    assert "3pm" in fine["text"]


def test_examples_that_teach_nothing_leave_no_model(odnlg, tmp_path):
    (tmp_path / "a.csv").write_text("inform(floor=2),It is upstairs.")
    status, _, err = odnlg("acts", "train", tmp_path / "a.csv", "--out", tmp_path / "model")
    assert status == 1 and "each value" in err
    assert not (tmp_path / "model").exists()
