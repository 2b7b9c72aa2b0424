"""Finding the files that ship with the package."""

from pathlib import Path

PACKAGE = Path(__file__).parent


def demo_sources() -> Path:
    """The folder of subtitles that the demo model is made from."""
    # Installing copies models/demo into the package; a checkout has it beside the package.
    installed = PACKAGE / "demo"
    return installed if installed.is_dir() else Path(__file__).resolve().parents[1] / "models/demo"
