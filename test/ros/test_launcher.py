"""The launcher that scripts/jazzy runs, on the tests' own ROS."""

import subprocess
import sys
import uuid

import psutil
import pytest
from rig import SEASONS, Probe, wait_for
from std_msgs.msg import String

from odnlg_ros.msg import Turn

LAUNCHER = [sys.executable, "-m", "odnlg_ros.nodes.launcher"]


def test_it_answers_restarts_a_killed_node_and_stops_them_all(demo_model, tmp_path):
    namespace = f"robot_{uuid.uuid4().hex}"
    config = tmp_path / "narrator.yaml"
    config.write_text("/**: {ros__parameters: {tts_topic: overridden, answer_timeout_s: 30.0}}")
    arguments = [f"model:={demo_model}", f"namespace:={namespace}", f"config:={config}"]
    launcher = psutil.Popen([*LAUNCHER, *arguments, "tts_topic:=voice", "words_per_minute:=1e6"])
    probe = Probe(f"/{namespace}")
    try:
        voice = probe.record(String, "voice")
        probe.wait_until_active()
        killed = next(node for node in launcher.children() if "sentence_planner" in node.cmdline())
        killed.kill()
        wait_for(lambda: not killed.is_running())
        probe.statuses.clear()
        probe.wait_until_active()
        assert probe.ask(SEASONS).state == Turn.FINISHED
        assert "tilt" in " ".join(sentence.data for sentence in wait_for(lambda: voice))
        nodes = launcher.children()
    finally:
        probe.close()
        launcher.terminate()
    assert launcher.wait(30) == 0
    assert len(nodes) == 3
    assert not any(node.is_running() for node in nodes)


@pytest.mark.parametrize(
    ("argument", "cause"),
    [
        ("modle:=museum", "'modle:=museum' is not one of"),
        ("threads:=many", "threads is 'many'"),
        ("namespace:=hall-b", "a node cannot start"),
    ],
)
def test_a_bad_argument_ends_it_with_the_cause(argument, cause):
    result = subprocess.run([*LAUNCHER, argument], capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    assert cause in result.stderr
