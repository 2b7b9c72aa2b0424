"""What is remembered about a corrections file, in the user's state folder.

The model folder will not do: it may be read-only, and is replaced whole when a model is deployed.
"""

import base64
import hashlib
import json
import os
import tempfile
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from platformdirs import user_state_path

from odnlg_ros.curating.corrections import Corrections, Entry, corrections_in, open_grid
from odnlg_ros.curating.grid import Cell, Grid
from odnlg_ros.errors import OdnlgError
from odnlg_ros.source import Source

LAST_GOOD = "last-good"


def state_file(owner: Path, kind: str) -> Path:
    """`owner` is a corrections file that the user named, or the folder that may hold one."""
    folder = Path(os.environ.get("ODNLG_CACHE") or user_state_path("odnlg_ros")) / "corrections"
    return folder / f"{hashlib.sha256(bytes(owner.absolute())).hexdigest()[:16]}-{kind}.json"


def write_state(path: Path, value: Any) -> None:
    """In one step, so that a power cut or a full disk leaves what was there."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete_on_close=False) as file:
        json.dump(value, file)
        file.flush()
        os.fsync(file.fileno())
        Path(file.name).replace(path)


@dataclass(frozen=True)
class Version:
    """A corrections file as it was once read. Its grid raises OdnlgError if it cannot be."""

    name: str
    data: bytes
    held: list[Entry] = field(default_factory=list)  # From before, for rows that are now broken.
    sample: list[int] = field(default_factory=list)  # Hashes of some of its model's sentences.
    origin: str = ""  # The model folder from which it was carried over, if it was.

    @cached_property
    def grid(self) -> Grid:
        return open_grid(self.data)

    @cached_property
    def corrections(self) -> Corrections:
        found = corrections_in(self.grid, self.name)
        found.entries[:0] = self.held
        return found

    def save(self, path: Path) -> None:
        held = [[e.role, e.source.to_json(), e.texts, e.value, e.typed] for e in self.held]
        fields = {"name": self.name, "sample": self.sample, "origin": self.origin, "held": held}
        write_state(path, fields | {"data": base64.b64encode(self.data).decode()})

    @classmethod
    def load(cls, path: Path) -> Version | None:
        """None if nothing was kept. Raises OdnlgError if what was kept is damaged."""
        try:
            fields = json.loads(path.read_bytes())
            fields["data"] = base64.b64decode(fields["data"])
            fields["held"] = [
                Entry(role, Source(**source), {Cell(-1, -1, -1): texts}, value, typed=typed)
                for role, source, texts, value, typed in fields["held"]
            ]
            return cls(**fields)
        except FileNotFoundError, NotADirectoryError:
            return None
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise OdnlgError(f"the copy of the corrections in {path} is unreadable") from error
