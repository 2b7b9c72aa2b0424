"""Nothing leaves the robot, and nothing is left on it."""

import os
import shutil
import subprocess
import sys

import pytest

from odnlg_ros.resources import PACKAGE

# The libraries read their switches as they are imported.
WATCH_IMPORTS = """
import importlib, os, sys

class Watcher:
    def find_spec(self, name, *_):
        switch = {"onnxruntime": "ORT", "huggingface_hub": "HF_HUB"}.get(name)
        if switch:
            print(name, os.environ.get(f"{switch}_DISABLE_TELEMETRY"), flush=True)
            os._exit(0)

sys.meta_path.insert(0, Watcher())
importlib.import_module(sys.argv[1])
"""
# ONNX Runtime keeps quiet by itself where it sees that it is in CI.
UNSET = ("CI", "GITHUB_ACTIONS", "TF_BUILD", "ODNLG_CACHE")
LIBRARIES = ("onnxruntime", "piper_tts", "huggingface_hub", "transformers")
IMPORTERS = [
    ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts)
    for file in sorted(PACKAGE.rglob("*.py"))
    if any(
        f"\n{verb} {name}" in file.read_text() for verb in ("from", "import") for name in LIBRARIES
    )
]


def without_switches(**more):
    return {k: v for k, v in os.environ.items() if not k.endswith("_DISABLE_TELEMETRY")} | more


@pytest.mark.parametrize("module", IMPORTERS)
def test_telemetry_is_off_before_a_library_is_imported(module):
    command = [sys.executable, "-c", WATCH_IMPORTS, module]
    seen = subprocess.run(command, env=without_switches(), capture_output=True, text=True)
    assert seen.stdout.split()[1:] == ["1"], seen.stderr


def test_answering_tries_no_connection_and_leaves_no_file(demo_model, tmp_path):
    alone = ["unshare", "--net"]
    if not shutil.which("strace") or subprocess.run([*alone, "true"]).returncode:
        pytest.skip("needs strace, and the right to make a network namespace")
    home, trace = tmp_path / "home", tmp_path / "trace"
    home.mkdir()
    environment = without_switches(HOME=str(home), TMPDIR=str(home))
    for name in [n for n in environment if n.startswith("XDG_") or n in UNSET]:
        del environment[name]
    strace = ["strace", "-f", "--seccomp-bpf", "-e", "trace=connect,sendto,sendmsg", "-o", trace]
    ask = [sys.executable, "-m", "odnlg_ros.cli.main", "ask", "what is a comet"]
    command = [*alone, *strace, *ask, "--model", demo_model]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    assert "comet" in result.stdout
    assert "AF_INET" not in trace.read_text()
    assert list(home.iterdir()) == []
