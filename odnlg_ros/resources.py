"""Finding the files that ship with the package."""

import hashlib
from pathlib import Path

PACKAGE = Path(__file__).parent


def demo_sources() -> Path:
    """The folder of subtitles that the demo model is made from."""
    # Installing copies models/demo into the package; a checkout has it beside the package.
    installed = PACKAGE / "demo"
    return installed if installed.is_dir() else Path(__file__).resolve().parents[1] / "models/demo"


def training_sources() -> list[Path]:
    """The code, word lists and weights that shape a model."""
    folders = ("corpus", "language", "model", "networks", "script", "training")
    patterns = [f"{folder}/**/*.{suffix}" for folder in folders for suffix in ("py", "yaml")]
    patterns += ["*.py", "planning/topics.py", "planning/mixtures.py", "realising/registry.py"]
    patterns += ["script/adapter/*"]
    files = (file for pattern in patterns for file in PACKAGE.glob(pattern))
    return sorted(file for file in files if file.name != "__init__.py")  # colcon writes its own.


def code_digest() -> str:
    return hashlib.sha256(b"".join(map(Path.read_bytes, training_sources()))).hexdigest()[:16]
