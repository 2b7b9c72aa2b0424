import ctypes
import hashlib
import os
import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest

from odnlg_ros.errors import OdnlgError

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE))

# Building nine packages would take minutes, so one holds every type, under these aliases.
STACK_TYPES = {
    "hri_msgs/msg/IdsList": "IdsList",
    "hri_msgs/msg/LiveSpeech": "LiveSpeech",
    "whisper_msgs/msg/Transcription": "Transcription",
    "whisper_msgs/action/STT": "Listen",
    "speech_recognition_msgs/msg/SpeechRecognitionCandidates": "Candidates",
    "audio_common_msgs/action/TTS": "AudioCommon",
    "sound_play_msgs/msg/SoundRequest": "SoundRequest",
    "sound_play_msgs/action/SoundRequest": "SoundPlay",
    "communication_skills/action/Say": "Skill",
    "tts_msgs/action/TTS": "Pal",
}


@pytest.fixture(scope="session")
def demo_model(request):
    """A robot that runs `colcon test` may have no means of building the demo model."""
    try:
        return request.getfixturevalue("demo_model")
    except OdnlgError as error:
        if find_spec("torch"):
            raise
        pytest.skip(str(error))


@pytest.fixture(scope="session")
def brains(demo_model):
    """A planner and a realiser for any test that brings its own bridge."""
    from rig import Robot

    with Robot(model=str(demo_model)) as robot:
        yield robot.start("sentence_planner", "surface_realiser")


@pytest.fixture
def robot(brains):
    """A fresh probe beside `brains`. The test starts the bridge."""
    from rig import BRISK, Robot

    with Robot(brains.namespace, **brains.values, **BRISK) as robot:
        yield robot
        assert "Traceback" not in robot.log
        assert "unexpected" not in robot.log


@pytest.fixture(scope="session")
def stack_types(request):
    """Builds the stacks' types, and makes them importable here and in the nodes."""
    source = HERE / "stack_interfaces"
    files = b"".join(file.read_bytes() for file in sorted(source.rglob("*.*")))
    key = hashlib.sha256(files + os.environ["AMENT_PREFIX_PATH"].encode()).hexdigest()[:12]
    prefix = request.config.cache.mkdir(f"stack_interfaces_{key}")
    aliases = prefix / "aliases"
    if not aliases.exists():
        build(source, prefix)
        for name, ours in STACK_TYPES.items():
            package, kind, theirs = name.split("/")
            (aliases / package).mkdir(parents=True, exist_ok=True)
            (aliases / package / "__init__.py").touch()
            with (aliases / package / f"{kind}.py").open("a") as module:
                module.write(f"from stack_interfaces.{kind} import {ours} as {theirs}\n")

    generated = next((prefix / "install").rglob("stack_interfaces/msg/__init__.py")).parents[2]
    libraries = prefix / "install/lib"
    # This process has already read its library path, but finds by name what is loaded.
    for library in libraries.glob("*_c.so"):
        ctypes.CDLL(str(library))
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(generated)
        patch.setenv("PYTHONPATH", f"{aliases}:{generated}", prepend=":")
        patch.setenv("LD_LIBRARY_PATH", str(libraries), prepend=":")
        yield {
            ours: getattr(import_module(f"stack_interfaces.{name.split('/')[1]}"), ours)
            for name, ours in STACK_TYPES.items()
        }


def build(source, prefix):
    settings = {
        "Python3_EXECUTABLE": sys.executable,
        "CMAKE_INSTALL_PREFIX": prefix / "install",
        "CMAKE_INSTALL_RPATH": prefix / "install/lib",
        "BUILD_TESTING": "OFF",
    }
    definitions = [f"-D{name}={value}" for name, value in settings.items()]
    subprocess.run(["cmake", "-S", source, "-B", prefix / "build", *definitions], check=True)
    subprocess.run(["cmake", "--build", prefix / "build", "-j2", "-t", "install"], check=True)
