"""The corrections that the page has removed or replaced, kept so that they can be restored."""

import json
from datetime import date
from pathlib import Path
from typing import Any

from odnlg_ros.curating.corrections import MAX_ENTRIES, Entry
from odnlg_ros.curating.edits import Edit
from odnlg_ros.curating.kept import state_file, write_state
from odnlg_ros.errors import OdnlgError


class Removed:
    def __init__(self, owner: Path) -> None:
        self._path = state_file(owner, "removed")

    def read(self) -> list[dict[str, Any]]:
        """The latest first."""
        try:
            return list(json.loads(self._path.read_bytes()))
        except FileNotFoundError, NotADirectoryError:
            return []
        except (OSError, ValueError, TypeError) as error:
            raise OdnlgError(f"{self._path} cannot be read ({error}); delete it") from None

    def add(self, entries: list[Entry]) -> None:
        if not entries:
            return
        day = date.today().isoformat()
        new = [
            {"role": e.role, "texts": e.texts, "value": e.value, "version": e.version, "day": day}
            for e in map(Edit.of, entries)
        ]
        versions = {item["version"] for item in new}
        older = [item for item in self.read() if item["version"] not in versions]
        try:
            write_state(self._path, (new + older)[:MAX_ENTRIES])
        except OSError as error:
            raise OdnlgError(
                f"nothing was changed, as the old text cannot be kept in {self._path.parent}: "
                f"{error.strerror}"
            ) from None
