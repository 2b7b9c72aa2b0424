"""Lifecycle, parameters, diagnostics and namespaces."""

import os
import shutil
import signal
import subprocess
import sys
import time
from dataclasses import fields
from pathlib import Path

import pytest
from rig import BRISK, NODES, ROOT, SEASONS, TIDES, Robot, wait_for

# isort: split
from diagnostic_msgs.msg import DiagnosticStatus
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState, GetState

from odnlg_ros.msg import TopicMixture, Turn, Utterance
from odnlg_ros.nodes.parameters import PARAMETERS
from odnlg_ros.nodes.processes import node_command
from odnlg_ros.settings import Settings
from odnlg_ros.srv import Ask
from odnlg_ros.turns.turn import TurnSettings


def change(robot, node, transition):
    request = {"transition": Transition(id=transition)}
    return robot.call(ChangeState, f"{node}/change_state", **request).success


def test_a_manager_takes_the_nodes_through_their_lifecycle(demo_model):
    with Robot(model=str(demo_model), autostart=False, **BRISK).start(wait=False) as robot:
        for _ in range(2):
            for node in NODES:
                state = robot.call(GetState, f"{node}/get_state").current_state
                assert state.label == "unconfigured"
                assert change(robot, node, Transition.TRANSITION_CONFIGURE)
                assert change(robot, node, Transition.TRANSITION_ACTIVATE)
            assert robot.ask(SEASONS).state == Turn.FINISHED
            for node in NODES:
                assert change(robot, node, Transition.TRANSITION_DEACTIVATE)
            turns = len(robot.turns)
            robot.hear(TIDES)
            assert "not active" in robot.call(Ask, "odnlg/ask", question=TIDES).message
            for node in NODES:
                assert change(robot, node, Transition.TRANSITION_CLEANUP)
            assert len(robot.turns) == turns
        assert robot.stop(*NODES) == [0, 0, 0]
        assert "Traceback" not in robot.log


def test_models_and_settings_change_without_a_restart(demo_model, tmp_path, brains):
    good, damaged = tmp_path / "modèle: 2", tmp_path / "damaged"
    shutil.copytree(demo_model, good)
    shutil.copytree(demo_model, damaged)
    next(damaged.glob("data-*/*.json")).write_text("")
    with Robot(model=str(tmp_path / "missing"), **BRISK).start(wait=False) as robot:
        for node in NODES[:2]:
            assert wait_for(lambda node=node: robot.status(node)).level == DiagnosticStatus.ERROR
            assert "missing: no such model folder" in robot.status(node).message
            assert robot.set(node, "model", str(good)).successful
        robot.wait_until_active()
        assert not robot.ask(SEASONS).declined

        refusal = robot.set("sentence_planner", "model", str(damaged))
        assert not refusal.successful
        assert str(damaged) in refusal.reason
        assert not robot.ask(TIDES).declined
        assert robot.figures("sentence_planner")["model"] == str(good)

        assert "from 0 to 1" in robot.set("sentence_planner", "min_confidence", 7.0).reason
        assert "a number" in robot.set("speech_bridge", "echo_delay_s", "soon").reason
        assert not robot.set("surface_realiser", "realiser", "poetic").successful
        assert robot.set("sentence_planner", "min_confidence", 1).successful
        assert robot.ask(SEASONS).declined
        assert robot.set("speech_bridge", "wake_phrase", "hey Pepper").successful
        assert robot.ask(TIDES).reason == "no wake phrase"
        # The other robot, in its own namespace, has heard none of this.
        assert not {turn.turn_id for turn in robot.turns} & {t.turn_id for t in brains.turns}


def test_different_models_are_noticed(robot, brains):
    utterances = robot.record(Utterance, "odnlg/utterance")
    plans = robot.publisher(TopicMixture, "odnlg/topic_mixture")
    plan = TopicMixture(turn_id="t", move="greet", model_id="another", language="en")
    wait_for(lambda: plans.publish(plan) or time.sleep(0.1) or utterances)
    wait_for(lambda: "model another" in brains.status("surface_realiser").message)
    assert brains.status("surface_realiser").level == DiagnosticStatus.WARN


@pytest.mark.parametrize("delay_s", [0.4, 1.0])
def test_ctrl_c_while_starting_is_quiet(demo_model, delay_s):
    with Robot(model=str(demo_model)).start("sentence_planner", wait=False) as robot:
        child = robot.children["sentence_planner"]
        status = Path(f"/proc/{child.pid}/status")
        # Until Python has reached our code, SIGTERM has no handler and Ctrl-C is not ours to take.
        wait_for(lambda: catches_sigterm(status))
        time.sleep(delay_s)
        child.send_signal(signal.SIGINT)
        assert robot.stop("sentence_planner") == [0]
        assert "Traceback" not in robot.log


def catches_sigterm(status):
    with status.open() as lines:
        mask = next(int(line.split()[1], 16) for line in lines if line.startswith("SigCgt"))
    return mask >> (signal.SIGTERM - 1) & 1


def test_a_missing_library_is_named_with_the_python_that_lacks_it(tmp_path):
    (tmp_path / "rapidfuzz.py").write_text("raise ModuleNotFoundError(name='rapidfuzz')")
    environment = os.environ | {"PYTHONPATH": f"{tmp_path}:{os.environ.get('PYTHONPATH', '')}"}
    command = node_command("speech_bridge", {})
    run = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert run.returncode == os.EX_CONFIG
    assert f"{sys.executable} cannot import rapidfuzz" in run.stderr
    assert "Traceback" not in run.stderr


def test_the_launch_file_imports_no_pip_library():
    """`ros2 launch` runs on the system's Python, outside the nodes' environment."""
    imports = "import odnlg_ros.nodes.main, odnlg_ros.nodes.parameters"
    subprocess.run([sys.executable, "-S", "-E", "-c", imports], cwd=ROOT, check=True)


def test_every_setting_is_a_parameter():
    assert {field.name for field in fields(Settings) + fields(TurnSettings)} <= set(PARAMETERS)


def test_every_parameter_is_in_the_reference():
    reference = (ROOT / "docs/ros-reference.md").read_text()
    assert [name for name in PARAMETERS if f"`{name}`" not in reference] == []
