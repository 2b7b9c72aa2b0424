"""Opening a model folder.

A folder holds `manifest.json` and the one `data-*` folder that the manifest names. Replacing the
manifest is therefore all it takes to replace a model, and that is one atomic rename.
"""

import hashlib
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from odnlg_ros.errors import OdnlgError

FORMAT = "odnlg-model"
FORMAT_VERSION = 1
MANIFEST = "manifest.json"


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _check(file: Path, expected: str) -> None:
    if not file.is_file() or checksum(file) != expected:
        raise OdnlgError(f"{file} is missing or damaged: copy or train the model again")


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
    """A model whose files have passed their checksums."""

    path: Path
    data: Path
    id: str
    info: dict[str, Any]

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
            folder = cls(path, path / manifest["data"], manifest["id"], manifest["info"])
            files = [folder.data / name for name in manifest["checksums"]]
            with ThreadPoolExecutor(2) as pool:  # This is most of a large model's start-up.
                list(pool.map(_check, files, manifest["checksums"].values()))
        except (KeyError, TypeError, AttributeError, OSError) as error:
            raise OdnlgError(f"{path} is damaged or unreadable: {error!r}") from None
        return folder

    def read_json(self, name: str) -> Any:
        return read_json(self.data / name)
