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

import numpy as np

from odnlg_ros.errors import OdnlgError

FORMAT = "odnlg-model"
FORMAT_VERSION = 1
MANIFEST = "manifest.json"

type Stamp = tuple[int, int, int]  # Inode, size and time: it changes when a file is written.


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def read_manifest(path: Path) -> dict[str, Any]:
    if not path.is_dir():
        raise OdnlgError(f"{path}: no such model folder")
    try:
        manifest = read_json(path / MANIFEST)
    except FileNotFoundError:
        raise OdnlgError(f"{path} is not a model folder: it has no {MANIFEST}") from None
    except (OSError, ValueError) as error:
        raise OdnlgError(f"{path / MANIFEST} is damaged or unreadable: {error}") from None
    if not isinstance(manifest, dict) or manifest.get("format") != FORMAT:
        raise OdnlgError(f"{path} is not a model folder: its {MANIFEST} is another program's")
    return manifest


@dataclass(frozen=True)
class ModelFolder:
    """A model whose files have passed their checksums.

    Read all that you need while loading. Somebody may copy another model over the folder at any
    time, so nothing may keep one of its files open or mapped: take a `private_copy` for that.
    """

    path: Path
    data: Path
    id: str
    info: dict[str, Any]
    stamps: dict[str, Stamp] = field(default_factory=dict)  # Of each file, when it was checked.

    @classmethod
    def open(cls, path: Path | str, kind: str = "narrator") -> ModelFolder:
        path = Path(path).expanduser()
        manifest = read_manifest(path)
        try:
            if manifest["format_version"] > FORMAT_VERSION:
                raise OdnlgError(
                    f"{path} has format version {manifest['format_version']}, and this release "
                    f"reads up to {FORMAT_VERSION}: upgrade odnlg_ros"
                )
            if manifest["kind"] != kind:
                raise OdnlgError(f"{path} holds a model of kind {manifest['kind']!r}, not {kind!r}")
            data, checksums = path / manifest["data"], manifest["checksums"]
            with ThreadPoolExecutor(2) as pool:  # This is most of a large model's start-up.
                stamps = pool.map(_checked, map(data.joinpath, checksums), checksums.values())
                checked = dict(zip(checksums, stamps, strict=True))
            return cls(path, data, manifest["id"], manifest["info"], checked)
        except (KeyError, TypeError, AttributeError, OSError) as error:
            raise OdnlgError(f"{path} is damaged or unreadable: {error!r}") from None

    def has(self, name: str) -> bool:
        return name in self.stamps or (not self.stamps and (self.data / name).is_file())

    def read_bytes(self, name: str) -> bytes:
        with self._reading(name) as file:
            return file.read()

    def read_json(self, name: str) -> Any:
        return json.loads(self.read_bytes(name))

    def read_array(self, name: str) -> np.ndarray:
        with self._reading(f"{name}.npy") as file:
            return np.asarray(np.load(file, allow_pickle=False))

    def private_copy(self, name: str) -> IO[bytes]:
        """A nameless copy that nobody else can change. It is gone once closed and unmapped.

        It goes on disk, where the parts that are never read take no memory, unless that is full.
        """
        with self._reading(name) as file:
            try:
                return _copied(file, tempfile.TemporaryFile(buffering=0))
            except OSError:
                return _copied(file, tempfile.TemporaryFile(buffering=0, dir="/dev/shm"))

    @contextmanager
    def _reading(self, name: str) -> Iterator[IO[bytes]]:
        path = self.data / name
        try:
            with path.open("rb") as file:
                yield file
        finally:  # A torn file may also have made the reader fail.
            if name in self.stamps and _stamp(path) != self.stamps[name]:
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
