"""Opening a model folder.

A folder holds `manifest.json` and the one `data-*` folder that the manifest names. Replacing the
manifest is therefore all it takes to replace a model, and that is one atomic rename.
"""

import hashlib
import json
import os
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

import msgspec
import numpy as np

from odnlg_ros.errors import OdnlgError
from odnlg_ros.model.migrations import STEPS

FORMAT = "odnlg-model"
FORMAT_VERSION = 2
MANIFEST = "manifest.json"

type Stamp = tuple[int, int, int]  # Inode, size and time: it changes when a file is written.


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


class Manifest(msgspec.Struct):
    format: str
    format_version: int
    kind: str
    id: str
    data: str  # The name of the data folder.
    info: dict[str, Any]
    checksums: dict[str, str]


def read_manifest(path: Path) -> Manifest:
    if not path.is_dir():
        raise OdnlgError(f"{path}: no such model folder")
    try:
        stored = msgspec.json.decode((path / MANIFEST).read_bytes())
        if not isinstance(stored, dict) or stored.get("format") != FORMAT:
            raise OdnlgError(f"{path} is not a model folder: its {MANIFEST} is another program's")
        # Checked first, since a newer manifest may have other fields.
        if (version := msgspec.convert(stored.get("format_version"), int)) > FORMAT_VERSION:
            raise OdnlgError(
                f"{path} has format version {version}, and this release reads up to "
                f"{FORMAT_VERSION}: upgrade odnlg_ros"
            )
        return msgspec.convert(stored, Manifest)
    except FileNotFoundError:
        raise OdnlgError(f"{path} is not a model folder: it has no {MANIFEST}") from None
    except (OSError, ValueError) as error:
        raise OdnlgError(f"{path / MANIFEST} is damaged or unreadable: {error}") from None


@dataclass(frozen=True)
class ModelFolder:
    """A model whose files have passed their checksums.

    Read all that you need while loading. Somebody may copy another model over the folder at any
    time, so nothing may keep one of its files open or mapped: take a `private_copy` for that.
    """

    path: Path
    id: str
    info: dict[str, Any]
    files: dict[str, Path]  # By the names that they have in this release's format.
    stamps: dict[Path, Stamp] = field(default_factory=dict)  # From when they were checked.

    @classmethod
    def open(cls, path: Path | str, kind: str = "narrator") -> ModelFolder:
        path = Path(path).expanduser()
        manifest = read_manifest(path)
        if manifest.kind != kind:
            raise OdnlgError(f"{path} holds a model of kind {manifest.kind!r}, not {kind!r}")
        files = {name: path / manifest.data / name for name in manifest.checksums}
        try:
            with ThreadPoolExecutor(2) as pool:  # This is most of a large model's start-up.
                found = pool.map(_checked, files.values(), manifest.checksums.values())
                stamps = dict(zip(files.values(), found, strict=True))
            for version in range(manifest.format_version, FORMAT_VERSION):
                if step := STEPS.get((kind, version)):
                    step(manifest.info, files)
        except (KeyError, OSError) as error:
            raise OdnlgError(f"{path} is damaged or unreadable: {error!r}") from None
        return cls(path, manifest.id, manifest.info, files, stamps)

    def read_bytes(self, name: str) -> bytes:
        with self.reading(name) as file:
            return file.read()

    def read_json(self, name: str) -> Any:
        return json.loads(self.read_bytes(name))

    def read_array(self, name: str) -> np.ndarray:
        with self.reading(f"{name}.npy") as file:
            return np.asarray(np.load(file, allow_pickle=False))

    def private_copy(self, name: str) -> IO[bytes]:
        """A nameless copy that nobody else can change. It is gone once closed and unmapped.

        It goes on disk, where the parts that are never read take no memory, unless that is full.
        """
        with self.reading(name) as file:
            try:
                return _copied(file, tempfile.TemporaryFile(buffering=0))
            except OSError:
                return _copied(file, tempfile.TemporaryFile(buffering=0, dir="/dev/shm"))

    @contextmanager
    def reading(self, name: str) -> Iterator[IO[bytes]]:
        path = self.files[name]
        try:
            with path.open("rb") as file:
                yield file
        finally:  # A torn file may also have made the reader fail.
            if path in self.stamps and _stamp(path) != self.stamps[path]:
                raise OdnlgError(f"{path} changed while the model was loading: load it again")


def _stamp(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def _checked(path: Path, expected: str) -> Stamp:
    stamp = _stamp(path)
    if not stamp or checksum(path) != expected:
        raise OdnlgError(f"{path} is missing or damaged: copy or train the model again")
    return stamp


def _copied(source: IO[bytes], copy: IO[bytes]) -> IO[bytes]:
    try:
        while os.sendfile(copy.fileno(), source.fileno(), copy.tell(), 1 << 30):
            pass
    except OSError:
        copy.close()
        raise
    copy.seek(0)
    return copy
