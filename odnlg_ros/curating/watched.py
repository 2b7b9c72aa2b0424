"""Finding the corrections file, and following it as it changes."""

import logging
import os
from contextlib import suppress
from pathlib import Path

from odnlg_ros.curating.corrections import Corrections, read_corrections
from odnlg_ros.errors import OdnlgError
from odnlg_ros.model.demo import corrections_folders

NAMES = ("corrections.csv", "corrections.xlsx")
_OTHER_FORMATS = ("corrections.xls", "corrections.ods", "corrections.numbers")

logger = logging.getLogger(__name__)


class WatchedCorrections:
    """`named` is the user's choice of file; without it, the model's own, if any. None is the demo.

    A file that cannot be read raises OdnlgError at first. Later it may be only half saved, and a
    robot must keep talking, so the last good corrections stay and `fault` says what is wrong.
    """

    def __init__(self, model: Path | None, named: Path | None = None) -> None:
        self._named = named and Path(named).expanduser()
        self.folders = [] if named else corrections_folders(model and Path(model).expanduser())
        self.corrections, self.fault = Corrections(), ""
        self._stamp = self._read_stamp()
        self._load()

    def path(self) -> Path | None:
        """The file in use, or None while there is none."""
        if self._named:
            return self._named
        files = self._files()
        usable = [file for file in files if file.name.lower() in NAMES]
        if len(usable) > 1:
            raise OdnlgError(f"there are both {' and '.join(map(str, usable))}; keep one")
        if files and not usable:
            raise OdnlgError(f"{files[0]} cannot be read; save it as {' or '.join(NAMES)}")
        return usable[0] if usable else None

    def refresh(self) -> bool:
        """Whether there are new corrections."""
        stamp = self._read_stamp()
        if stamp == self._stamp:
            return False
        self._stamp = stamp
        try:
            self._load()
        except OdnlgError as error:
            if str(error) != self.fault:
                logger.warning("%s; the corrections from before stay in use", error)
            self.fault = str(error)
            return False
        return True

    def _load(self) -> None:
        path = self.path()
        loaded = read_corrections(path) if path else Corrections()
        known = set(self.corrections.problems)
        if new := [problem for problem in loaded.problems if problem not in known]:
            more = f" (and {len(new) - 1} more: see odnlg review)" if new[1:] else ""
            logger.warning("%s: %s%s", path, new[0], more)
        self.corrections, self.fault = loaded, ""

    def _files(self) -> list[Path]:
        files = [self._named] if self._named else []
        for folder in self.folders:
            with suppress(OSError):
                names = os.listdir(folder)  # noqa: PTH208 (this runs before every question)
                files += [folder / n for n in sorted(names) if n.lower() in NAMES + _OTHER_FORMATS]
        return files

    def _read_stamp(self) -> list[tuple[object, ...]]:
        return [stamp_of(file) for file in self._files()]


def stamp_of(file: Path) -> tuple[object, ...]:
    """It differs once the file has changed."""
    try:
        status = file.stat()
    except OSError:
        return (file,)
    return file, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
