"""Finding the corrections file, and following it through changes and accidents."""

import logging
import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from odnlg_ros.curating.corrections import Corrections, place_of, read_bytes
from odnlg_ros.curating.damage import check_whole, entries_in_broken_rows, lost_entries
from odnlg_ros.curating.editor import new_file
from odnlg_ros.curating.headings import BAN, QUESTION
from odnlg_ros.curating.kept import LAST_GOOD, Version, state_file
from odnlg_ros.errors import OdnlgError
from odnlg_ros.model.demo import corrections_folders

NAMES = ("corrections.csv", "corrections.xlsx")
SETTLING_S = 0.15  # A file that is being saved grows within this.
MOST_WAITS = 4
SAMPLE_SIZE = 200
LEAST_SHARED = 0.3  # Of its sentences, for a model to be another edition of the same exhibition.
_OTHER_FORMATS = ("corrections.xls", "corrections.ods", "corrections.numbers")

logger = logging.getLogger(__name__)


class WatchedCorrections:
    """`named` is the user's choice of file; without it, the model's own, if any. None is the demo.

    While the file is missing or damaged, the last good corrections stay, across a restart too, and
    `fault` says what is wrong. If there were none, a damaged file raises OdnlgError at the start.
    `hashes` gives those of the model's sentences, so that answers stay with their exhibition.
    """

    def __init__(
        self,
        model: Path | None,
        named: Path | None = None,
        hashes: Callable[[], frozenset[int]] = frozenset,
    ) -> None:
        self._named, self._hashes = named and Path(named).expanduser(), hashes
        self.folders = [] if named else corrections_folders(model and Path(model).expanduser())
        self.owner = self._named or self.folders[0]
        self._copy = state_file(self.owner, LAST_GOOD)
        self.last_good: Version | None = None
        self.fallback: Version | None = None  # What is used while the file cannot be.
        self._is_unsaved = False
        self.corrections, self.fault = Corrections(), ""
        self.is_in_use = True  # Whether the corrections are the file's, and not the last good ones.
        self._stamp = self._read_stamp()
        self._load(is_first=True)

    def path(self) -> Path | None:
        """The file, or None while the model has none."""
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
        stamp, before = self._read_stamp(), self.corrections
        if stamp != self._stamp:
            self._stamp = stamp
            self._load()
        return self.corrections is not before

    def is_same_exhibition(self, version: Version) -> bool:
        hashes = self._hashes()
        size = min(len(version.sample), len(hashes))
        return len(hashes.intersection(version.sample)) >= LEAST_SHARED * size

    def handover(self) -> Version | None:
        """The last good corrections, marked with where they came from, for another model."""
        version = self.last_good
        return version and replace(version, origin=version.origin or str(self.owner))

    def inherit(self, handover: Version) -> bool:
        """Takes over another model's corrections, if this one has never had any of its own."""
        if self._files() or (self.last_good and not self.last_good.origin):
            return False
        self._keep(handover)
        self._load()
        return True

    def _load(self, is_first: bool = False) -> None:
        self._recall()
        try:
            version = self._read_settled()
        except OdnlgError as error:
            if is_first and not self.last_good:
                raise
            self._fall_back(str(error))
            return
        if version:
            self._accept(version)
        elif self.last_good:
            origin = self.last_good.origin
            carried = f", and {origin} had" if origin else " any more"
            self._fall_back(f"{self.owner} has no corrections file{carried}")
        else:
            self.corrections, self.fault, self.is_in_use = Corrections(), "", True

    def _read_settled(self) -> Version | None:
        """Half a file may look like a whole one, so one that has just changed is waited for."""
        for _ in range(MOST_WAITS):
            stamp, version = self._read_stamp(), self._read()
            if not version:
                return None
            is_short = not version.grid.text.endswith("\n") or (
                self.last_good and lost_entries(self.last_good, version)
            )
            if version.grid.text and is_short:
                time.sleep(min(max(SETTLING_S - self._age_s(), 0), SETTLING_S))
            if stamp == self._read_stamp():
                return version
        raise OdnlgError(f"{self.path()} is still being written")

    def _read(self) -> Version | None:
        if not (path := self.path()):
            return None
        try:
            version = Version(path.name, read_bytes(path))
            version.corrections  # noqa: B018 (reading them is the check)
            if self.last_good and not self.last_good.origin:
                check_whole(self.last_good, version)
        except OSError as error:
            raise OdnlgError(f"{path} cannot be read: {error.strerror}") from None
        except OdnlgError as error:
            raise OdnlgError(f"{path}: {error}") from None
        return version

    def _accept(self, version: Version) -> None:
        before, fault = self.last_good, ""
        if before and (held := entries_in_broken_rows(before, version)):
            version = replace(version, held=held)
            fault = (
                f"{version.name}: what was {place_of(held[0].source)} can no longer be read, and "
                "stays in use as it was; see odnlg review"
            )
        if before and (lifted := sum(e.role == BAN for e in lost_entries(before, version))):
            logger.warning("%s no longer has %d of its bans", version.name, lifted)
        corrections = version.corrections
        sample = sorted(self._hashes())[:SAMPLE_SIZE] if corrections.entries else []
        version = replace(version, sample=sample or (before.sample if before else []))
        if version != before or self._is_unsaved:
            self._keep(version if corrections.entries else None)
        self.corrections, self.is_in_use = corrections, True
        self._report(fault)

    def _fall_back(self, cause: str) -> None:
        kept = "the corrections from before stay in use"
        version = self.last_good
        if version and not self.is_same_exhibition(version) and not self._exists():
            entries = [entry for entry in version.corrections.entries if entry.role != QUESTION]
            version = Version(version.name, new_file(version.name, entries))
            kept = (
                "only the bans and pronunciations from before stay in use, as the documents differ"
            )
        self.fallback = version
        if version and version.corrections != self.corrections:
            self.corrections = version.corrections
        self.is_in_use = False
        how = " (to drop them, save a file with only the headings)" * (not self._exists())
        self._report(f"{cause}; {kept}{how}" if version else cause)

    def _report(self, fault: str) -> None:
        if fault and fault != self.fault:
            logger.warning("%s", fault)
        self.fault = fault

    def _recall(self) -> None:
        """Another process may have seen a later version than this one has."""
        if self._is_unsaved:
            return
        try:
            kept = Version.load(self._copy)
            if kept and kept != self.last_good and kept.corrections.entries:
                self.last_good = kept
        except OdnlgError as error:
            logger.warning("%s", error)

    def _keep(self, version: Version | None) -> None:
        self.last_good, was_unsaved, self._is_unsaved = version, self._is_unsaved, False
        try:
            if version:
                version.save(self._copy)
            elif self._copy.exists():
                self._copy.unlink()
        except OSError as error:
            self._is_unsaved = True
            if not was_unsaved:
                logger.warning(
                    "no copy of the corrections can be kept in %s: %s",
                    *(self._copy.parent, error.strerror),
                )

    def _exists(self) -> bool:
        return any(file.exists() for file in self._files())

    def _age_s(self) -> float:
        with suppress(OSError):
            return time.time() - max((file.stat().st_mtime for file in self._files()), default=0)
        return 0.0

    def _files(self) -> list[Path]:
        files = [self._named] if self._named else []
        for folder in self.folders:
            with suppress(OSError):
                names = os.listdir(folder)  # noqa: PTH208 (this runs before every question)
                files += [folder / n for n in sorted(names) if n.lower() in NAMES + _OTHER_FORMATS]
        return files

    def _read_stamp(self) -> list[tuple[object, ...]]:
        return [stamp_of(file) for file in self._files() or [self._copy]]


def stamp_of(file: Path) -> tuple[object, ...]:
    """A value that changes whenever the file does."""
    try:
        status = file.stat()
    except OSError:
        return (file,)
    return file, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
