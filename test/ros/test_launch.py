"""narrator.launch.py under launch_testing, which only a ROS installation has."""

import os
import signal
import unittest
from importlib.util import find_spec

import pytest
from rig import NODES, SEASONS, Probe, wait_for

pytest.importorskip("launch_testing", reason="needs a ROS installation")

import launch_testing.actions
from ament_index_python import get_package_share_path
from launch import LaunchDescription
from launch.actions import IncludeLaunchDescription
from launch.launch_description_sources import PythonLaunchDescriptionSource
from std_msgs.msg import String

from odnlg_ros.errors import OdnlgError
from odnlg_ros.msg import Turn
from odnlg_ros.narrator import open_model

try:
    MODEL = open_model(None).path
except OdnlgError:
    if find_spec("torch"):
        raise
    MODEL = None

ARGUMENTS = {
    "model": str(MODEL),
    "namespace": "gallery",
    "tts_topic": "voice",
    "words_per_minute": "100000",
    "answer_timeout_s": "30",
}


# A mark, because under launch_testing's plugin a module-level skip skips the whole folder.
@pytest.mark.skipif(not MODEL, reason="building the demo model needs the train extra")
@pytest.mark.launch_test
def generate_test_description():
    file = get_package_share_path("odnlg_ros") / "launch/narrator.launch.py"
    narrator = IncludeLaunchDescription(
        PythonLaunchDescriptionSource(str(file)),
        launch_arguments=ARGUMENTS.items(),
    )
    return LaunchDescription([narrator, launch_testing.actions.ReadyToTest()])


class TestRunning(unittest.TestCase):
    def test_it_answers_and_killed_nodes_come_back(self, proc_info):
        probe = Probe("/gallery")
        self.addCleanup(probe.close)
        voice = probe.record(String, "voice")
        probe.wait_until_active()
        assert probe.ask(SEASONS).state == Turn.FINISHED
        assert "tilt" in " ".join(sentence.data for sentence in wait_for(lambda: voice))
        for node in NODES:
            started = next(event for event in proc_info if node in event.process_name)
            os.kill(started.pid, signal.SIGKILL)
            wait_for(lambda node=node: hasattr(proc_info[node], "returncode"))
            probe.statuses.clear()
            probe.wait_until_active()
            assert probe.ask(SEASONS).state == Turn.FINISHED


@launch_testing.post_shutdown_test()
class TestStopped(unittest.TestCase):
    def test_every_node_exits_cleanly(self, proc_info):
        launch_testing.asserts.assertExitCodes(proc_info)
