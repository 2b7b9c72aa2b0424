"""Rewriting an older model folder in this release's format."""

import shutil
from pathlib import Path

from odnlg_ros.model.draft import drafting
from odnlg_ros.model.store import FORMAT_VERSION, ModelFolder, read_manifest


def upgrade(path: Path) -> bool:
    """Whether there was anything to do. It is atomic, and touches no corrections or logs."""
    manifest = read_manifest(path)
    if manifest.format_version == FORMAT_VERSION:
        ModelFolder.open(path, manifest.kind)  # A damaged one is not "up to date".
        return False
    with drafting(path, manifest.kind) as draft:
        folder = ModelFolder.open(path, manifest.kind)
        draft.info |= folder.info
        for name in folder.files:
            with folder.reading(name) as file, (draft.data / name).open("wb") as copy:
                shutil.copyfileobj(file, copy)
    return True
