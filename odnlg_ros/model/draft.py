"""Writing a model folder so that a failed or killed run leaves the old model whole."""

import hashlib
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from filelock import FileLock, Timeout

from odnlg_ros.errors import OdnlgError
from odnlg_ros.model.store import (
    FORMAT,
    FORMAT_VERSION,
    MANIFEST,
    Manifest,
    ModelFolder,
    checksum,
    read_manifest,
)

WORKSHOP = ".unfinished"


@dataclass
class Draft:
    """A model being written. Only `checkpoints` outlives a killed run, for the next to resume."""

    data: Path
    checkpoints: Path
    info: dict[str, Any] = field(default_factory=dict)

    @property
    def folder(self) -> ModelFolder:
        """For reading what has been written so far."""
        return ModelFolder(
            self.data, "", self.info, {file.name: file for file in self.data.iterdir()}
        )

    def write_json(self, name: str, value: Any) -> None:
        (self.data / name).write_text(json.dumps(value, ensure_ascii=False), encoding="utf-8")

    def write_arrays(self, **arrays: np.ndarray) -> None:
        for name, array in arrays.items():
            np.save(self.data / f"{name}.npy", array, allow_pickle=False)


def check_destination(out: Path, kind: str) -> None:
    """Refuse anything but a new or empty folder, a killed run's, or a model of this kind."""
    if not out.exists():
        return
    if not out.is_dir():
        raise OdnlgError(f"{out} is a file; choose a folder for the model")
    names = {entry.name for entry in out.iterdir()}
    if not names or (WORKSHOP in names and MANIFEST not in names):
        return
    try:
        manifest = read_manifest(out)
    except OdnlgError as error:
        raise OdnlgError(f"{error}; it was left alone, so choose another folder") from None
    if manifest.kind != kind:
        raise OdnlgError(f"{out} holds another kind of model; choose another folder")


@contextmanager
def drafting(out: Path, kind: str) -> Iterator[Draft]:
    """Yield a draft, and make it the model at `out` if the block succeeds."""
    check_destination(out, kind)
    is_new, workshop = not out.exists(), out / WORKSHOP
    draft = Draft(workshop / "data", workshop / "checkpoints")
    draft.checkpoints.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(workshop / "lock").acquire(timeout=0)
    except Timeout:
        raise OdnlgError(f"{out} is being written by another training run") from None
    try:
        with lock:
            shutil.rmtree(draft.data, ignore_errors=True)
            draft.data.mkdir()
            yield draft
            _publish(draft, out, kind)
    except BaseException:
        if not any(draft.checkpoints.iterdir()):
            shutil.rmtree(workshop)
            if is_new and not any(out.iterdir()):
                out.rmdir()
        raise
    shutil.rmtree(workshop)


def _publish(draft: Draft, out: Path, kind: str) -> None:
    files = sorted(draft.data.iterdir())
    checksums = {path.name: checksum(path) for path in files}
    model_id = hashlib.sha256(json.dumps(checksums).encode()).hexdigest()[:12]
    # The same corpus gives the same id, and the old data must stay until the manifest moves.
    name = next(n for n in ("data-a", "data-b") if n != _current_data(out))
    manifest = Manifest(FORMAT, FORMAT_VERSION, kind, model_id, name, draft.info, checksums)
    new_manifest = out / WORKSHOP / MANIFEST
    new_manifest.write_bytes(msgspec.json.format(msgspec.json.encode(manifest), indent=1))
    for path in (*files, new_manifest):
        # onnx and safetensors let only the owner read their files, and a robot has its own user.
        shutil.copymode(new_manifest, path)
        with path.open("rb+") as file:
            os.fsync(file.fileno())
    shutil.rmtree(out / name, ignore_errors=True)
    draft.data.rename(out / name)
    new_manifest.replace(out / MANIFEST)
    shutil.rmtree(out / ("data-b" if name == "data-a" else "data-a"), ignore_errors=True)


def _current_data(out: Path) -> str | None:
    return read_manifest(out).data if (out / MANIFEST).exists() else None
