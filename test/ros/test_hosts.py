"""The planner on another host: two network namespaces with a cable between them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from rig import BRISK, SEASONS, Robot, processes, wait_for


def ip(command):
    return subprocess.run(["ip", *command.split()], check=True, capture_output=True).stdout


@pytest.fixture
def hosts():
    names = [f"odnlg{os.getpid()}{side}" for side in "ab"]
    if not shutil.which("ip") or subprocess.run(["ip", "netns", "add", names[0]]).returncode:
        pytest.skip("making network namespaces needs root and iproute2")
    try:
        ip(f"netns add {names[1]}")
        ip(f"link add cable netns {names[0]} type veth peer name cable netns {names[1]}")
        for number, name in enumerate(names, 1):
            ip(f"-n {name} address add 192.0.2.{number}/24 dev cable")
            ip(f"-n {name} link set lo up")
            ip(f"-n {name} link set cable up")
        # DDS looks for interfaces once, as it starts, and a new link takes a second to come up.
        wait_for(lambda: all(b"state UP" in ip(f"-n {name} link show cable") for name in names))
        yield names
    finally:
        for name in names:
            subprocess.run(["ip", "netns", "delete", name])


def test_the_planner_runs_on_another_host(hosts, demo_model):
    robot, server = (
        # Shared memory would go round the cable.
        f"ip netns exec {host} env FASTDDS_BUILTIN_TRANSPORTS=UDPv4 "
        "ROS_AUTOMATIC_DISCOVERY_RANGE=SUBNET".split()
        for host in hosts
    )
    command = processes.node_command("sentence_planner", {"model": str(demo_model)}, "/robot")
    planner = processes.start(server + command)
    try:
        subprocess.run(
            [*robot, sys.executable, Path(__file__), demo_model], check=True, timeout=120
        )
    finally:
        processes.stop([planner])


def on_the_robot(model):
    os.environ.update(ROS_AUTOMATIC_DISCOVERY_RANGE="SUBNET")
    with Robot("/robot", model=model, **BRISK) as robot:
        robot.start("surface_realiser", "speech_bridge").wait_until_active()
        assert robot.ask(SEASONS).sentences[0].source.file
        ip("link set cable down")
        robot.set("speech_bridge", "answer_timeout_s", 1.0)
        assert robot.ask(SEASONS).reason == "no reply"


if __name__ == "__main__":
    # Only the test above may run this: it widens discovery and pulls a cable.
    assert Path("/sys/class/net/cable").exists()
    on_the_robot(sys.argv[1])
