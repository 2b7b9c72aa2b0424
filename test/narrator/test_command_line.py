import json
import os
import subprocess
import sys

import pytest

from odnlg_ros.resources import demo_sources


def odnlg(*arguments, python=(), text="", **environment):
    command = [sys.executable, *python, "-m", "odnlg_ros.cli.main", *map(str, arguments)]
    return subprocess.run(
        command,
        input=text,
        capture_output=True,
        text=True,
        timeout=120,
        env=os.environ | environment,
    )


def test_a_conversation_in_json_imports_no_training_library(demo_model):
    lines = "How big is the Moon?\nhow far away is it\n\ntell me more\n"
    result = odnlg("ask", "--model", demo_model, "--json", python=["-X", "importtime"], text=lines)
    size, distance, more = map(json.loads, result.stdout.splitlines())
    assert size["text"] == " ".join(sentence["text"] for sentence in size["sentences"])
    assert set(size["sentences"][0]["source"]) >= {"file", "start_s", "end_s"}
    assert set(size["topics"][0]) == {"id", "weight", "words"}
    assert "384,000" in distance["text"]
    assert more["sentences"][0]["source"] is None
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "onnxruntime" in imported
    assert not imported & {"torch", "gensim", "pysrt", "rclpy"}


def test_an_enormous_line_is_refused_and_the_next_is_answered(demo_model):
    result = odnlg(
        "ask", "--model", demo_model, "--json", text="why " * 9999 + "\nwhat is a comet\n"
    )
    assert [json.loads(line)["declined"] for line in result.stdout.splitlines()] == [True, False]
    assert "limit" in result.stderr
    assert result.returncode == 1


def assert_one_line(result, naming):
    assert result.returncode == 1
    assert naming in result.stderr
    assert len(result.stderr.splitlines()) == 1, result.stderr


@pytest.mark.parametrize(
    ("arguments", "naming"),
    [
        (["", "--json"], "empty"),
        (["why", "--min-confidence", "7"], "7"),
        (["why", "--realiser", "oracle"], "oracle"),
        (["why", "--planner", "oracle"], "oracle"),
        (["why", "--model", "/nowhere/at/all"], "/nowhere/at/all"),
    ],
)
def test_a_bad_question_or_setting_gets_one_line(demo_model, arguments, naming):
    assert_one_line(odnlg("ask", "--model", demo_model, *arguments), naming)


def test_an_empty_folder_gets_one_line(tmp_path):
    assert_one_line(odnlg("train", tmp_path, "--out", tmp_path / "model"), str(tmp_path))


def test_no_network_for_the_first_download_gets_one_line(tmp_path):
    offline = {"HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path), "HF_HUB_CACHE": str(tmp_path)}
    result = odnlg("train", demo_sources() / "tides.srt", "--out", tmp_path / "model", **offline)
    assert_one_line(result, "huggingface.co")
    assert not (tmp_path / "model").exists()
