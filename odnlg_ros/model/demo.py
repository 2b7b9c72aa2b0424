"""The default model, built on first use into the user's cache.

Each edition has a folder of its own there. The curator's corrections outlive editions, and the
clearing of caches, in the user's data folder.
"""

import hashlib
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path, user_data_path

from odnlg_ros.errors import OdnlgError
from odnlg_ros.model.store import MANIFEST, ModelFolder
from odnlg_ros.networks.network_set import coefficients_path
from odnlg_ros.resources import code_digest, demo_sources


def open_demo_model() -> ModelFolder:
    folder = _demo_folder()
    cache = folder.parent
    if not (folder / MANIFEST).exists():
        if not all(map(find_spec, ("torch", "tomotopy"))):
            raise OdnlgError(
                'no model was given: name a model folder, or pip install ".[train]" for the demo'
            )
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / "demo.lock"):  # The nodes start together, and one builds for all.
            if not (folder / MANIFEST).exists():
                _build(folder)
    return ModelFolder.open(folder)


def corrections_folders(model: Path | None) -> list[Path]:
    """Where a model's corrections may be. A new file goes in the first. None is the demo."""
    if model is None:
        return [_lasting_folder(), _demo_folder()]
    is_demo = model.name.startswith("demo-") and model == _demo_folder()
    return [_lasting_folder(), model] if is_demo else [model]


def _demo_folder() -> Path:
    files = [*sorted(demo_sources().iterdir()), coefficients_path("english")]
    contents = [code_digest().encode(), *(file.read_bytes() for file in files)]
    edition = hashlib.sha256(b"".join(contents)).hexdigest()[:10]
    return Path(os.environ.get("ODNLG_CACHE") or user_cache_path("odnlg_ros")) / f"demo-{edition}"


def _lasting_folder() -> Path:
    return Path(os.environ.get("ODNLG_CACHE") or user_data_path("odnlg_ros")) / "demo"


def _build(folder: Path) -> None:
    """In a process of its own, so that the one that goes on to answer holds no torch."""
    print(f"Building the demo model in {folder}. This happens once.", file=sys.stderr)
    command = [sys.executable, "-m", "odnlg_ros.cli.main", "train", demo_sources(), "--out", folder]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "TQDM_DISABLE": "1"}
    result = subprocess.run(
        list(map(str, command)),
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    if result.returncode:
        cause = result.stderr.strip().rpartition("\n")[2].removeprefix("odnlg: ")
        raise OdnlgError(f"the demo model could not be built: {cause}")
