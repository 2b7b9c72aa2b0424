"""What scripts/demo runs, in text and aloud."""

import os
import signal
import subprocess
import sys

import numpy as np
import onnxruntime
import pytest
from rapidfuzz import fuzz
from rig import SEASONS, SKY

from odnlg_ros.narrator import Narrator
from odnlg_ros.speech.speakable import speakable

DEMO = [sys.executable, "-m", "odnlg_ros.nodes.demo"]


def demo(*arguments, lines=b""):
    command = [*DEMO, *map(str, arguments)]
    run = subprocess.run(command, input=lines, capture_output=True, timeout=600)
    print(run.stderr.decode())
    assert b"Traceback" not in run.stderr
    return run.returncode, run.stdout.decode().splitlines(), run.stderr.decode()


def replies(narrator, *questions):
    return [speakable(s.text) for question in questions for s in narrator.ask(question).sentences]


def test_piped_lines_wait_their_turn(demo_model):
    lines = f"\ufeff{SEASONS}\r\ntell me more\r\num\r\nblack holes\r\n\r\nsay that again".encode()
    narrator = Narrator.load(demo_model)
    expected = replies(narrator, SEASONS, "tell me more", "black holes")
    narrator.reset()
    expected += replies(narrator, "say that again")
    assert demo("--model", demo_model, lines=lines)[:2] == (0, expected)


def test_a_second_demo_is_refused_and_ctrl_c_ends_the_first_quietly(demo_model):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*DEMO, "--model", demo_model], start_new_session=True, **pipes) as first:
        first.stdin.write(f"{SEASONS}\n".encode())
        first.stdin.flush()
        assert first.stdout.readline()
        code, _, errors = demo("--model", demo_model)
        assert (code, "set ROS_DOMAIN_ID" in errors) == (1, True)
        os.killpg(first.pid, signal.SIGINT)
        assert first.wait(60) == 0
        assert b"Traceback" not in first.stderr.read()


def test_a_missing_model_is_one_line(tmp_path):
    code, said, errors = demo("--model", tmp_path / "absent")
    assert (code, said, errors) == (1, [], f"demo: {tmp_path}/absent: no such model folder\n")


def test_speech_is_recognised_answered_and_synthesised_while_the_robot_hears_itself(
    demo_model, tmp_path
):
    soundfile = pytest.importorskip("soundfile", reason="needs the voice extra")
    from odnlg_ros.speech.audio import RATE
    from odnlg_ros.speech.recognition import Whisper
    from odnlg_ros.speech.synthesis import Piper

    question, reply = tmp_path / "question.wav", tmp_path / "reply.wav"
    onnxruntime.set_seed(0)  # Piper draws noise, and the smallest Whisper mishears some draws.
    soundfile.write(question, Piper("en_US-john-medium").synthesise(f"{SKY}?"), RATE)
    whisper = "openai/whisper-tiny"
    arguments = ["--wav", question, "--out", reply, "--echo", 0.7, "--whisper", whisper]
    code, said, errors = demo("--model", demo_model, *arguments)

    heard = [line[len("heard: ") :] for line in errors.splitlines() if line.startswith("heard: ")]
    assert (code, said) == (0, replies(Narrator.load(demo_model), heard[0]))
    assert len(heard) > 1
    assert "(ignored: echo)" in errors
    sound = np.trim_zeros(soundfile.read(reply, dtype="float32")[0])
    transcript = Whisper(whisper).transcribe(sound[: 15 * RATE])
    assert fuzz.partial_ratio(said[0].lower(), transcript.lower()) > 70
