"""The default model, built on first use into the user's cache.

Each edition has a folder of its own there. The curator's corrections outlive editions, and the
clearing of caches, in the user's data folder.
"""

import hashlib
import logging
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path, user_data_path

from odnlg_ros.errors import OdnlgError
from odnlg_ros.language import load_language
from odnlg_ros.planning.coefficients import coefficients_path
from odnlg_ros.resources import PACKAGE, demo_sources
from odnlg_ros.store import MANIFEST, ModelFolder

# It sets RECIPE_VERSION, and is hashed because importing it would load the training libraries.
RECIPE = PACKAGE / "training" / "narrator.py"

logger = logging.getLogger(__name__)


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
    if _left_behind(folder):
        with FileLock(cache / "demo.lock"):
            for file in _left_behind(folder):
                _take_over(file)
    return ModelFolder.open(folder)


def corrections_folders(model: Path | None) -> list[Path]:
    """Where a model's corrections may be. A new file goes in the first. None is the demo."""
    if model is None:
        return [_lasting_folder(), _demo_folder()]
    is_demo = model.name.startswith("demo-") and model == _demo_folder()
    return [_lasting_folder(), model] if is_demo else [model]


def _demo_folder() -> Path:
    files = [*sorted(demo_sources().iterdir()), coefficients_path(load_language("en")), RECIPE]
    edition = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:10]
    return Path(os.environ.get("ODNLG_CACHE") or user_cache_path("odnlg_ros")) / f"demo-{edition}"


def _lasting_folder() -> Path:
    return Path(os.environ.get("ODNLG_CACHE") or user_data_path("odnlg_ros")) / "demo"


def _corrections_in(folder: Path) -> list[Path]:
    return [file for file in folder.glob("*.*") if file.stem.lower() == "corrections"]


def _left_behind(current: Path) -> list[Path]:
    """The corrections in other editions' folders, the latest first."""
    files = [
        file
        for folder in current.parent.glob("demo-" + "[0-9a-f]" * 10)
        for file in _corrections_in(folder)
        if folder != current
        and file.suffix.lower() in (".csv", ".xlsx")
        and file.exists()
        and not (file.is_symlink() and file.readlink().parent == _lasting_folder().absolute())
    ]
    return sorted(files, key=lambda file: -file.stat().st_mtime_ns)


def _take_over(file: Path) -> None:
    """A link takes the file's place, for whatever names it or its folder."""
    folder = _lasting_folder()
    target = folder / file.name
    if any(map(_corrections_in, corrections_folders(None))):
        target = folder / f"{file.parent.name}-{file.name}"
        logger.warning("%s is not in use: copy its rows to the demo's corrections", target)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        shutil.move(file, target)
        file.symlink_to(target.absolute())
    except OSError as error:
        raise OdnlgError(f"{file} cannot be moved to {folder}: {error.strerror}") from None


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
