"""The opt-in log of what visitors asked: JSON lines, in two files of bounded size."""

import errno
import json
import logging
import os
from collections.abc import Iterator
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from odnlg_ros.answer import Answer
from odnlg_ros.errors import OdnlgError
from odnlg_ros.plan import Move, Plan

_OPENING = b'{"day": '
_HEAD_BYTES = 64
_MISTAKES = (errno.ENOENT, errno.ENOTDIR, errno.EACCES, errno.ENAMETOOLONG)

logger = logging.getLogger(__name__)


def older_half(path: Path) -> Path:
    return path.with_name(f"{path.name}.1")


class VisitorLog:
    """It never stops the robot: `fault` says why it cannot be written, and each record retries."""

    def __init__(self, path: Path, max_kib: int) -> None:
        self._path, self._half_bytes = Path(path).expanduser(), max_kib * 512
        self._is_mistaken = self._has_warned = False
        self.fault = self._write(b"")

    def check_path(self) -> None:
        """Raises OdnlgError if the path is at fault, and not the disk, for whoever has typed it."""
        if self._is_mistaken:
            raise OdnlgError(self.fault)

    def note(self, plan: Plan, answer: Answer) -> None:
        if plan.move is Move.NOISE:
            return
        record = {
            "day": date.today().isoformat(),  # The hour could tell who the visitor was.
            "question": plan.question,
            "understood_as": plan.understood_as,
            "move": plan.move.value,
            "confidence": answer.confidence,
            "answer": answer.text[:1000],
        }
        self.fault = self._write(
            json.dumps(record, ensure_ascii=False).encode(errors="replace") + b"\n"
        )
        if self.fault and not self._has_warned:
            logger.warning("%s", self.fault)
        self._has_warned = bool(self.fault)

    def _write(self, line: bytes) -> str:
        try:
            for file in filter(Path.exists, (self._path, older_half(self._path))):
                _check_is_log(file)
            size = self._path.stat().st_size if self._path.exists() else 0
            if line and size + len(line) >= self._half_bytes and size:
                self._path.replace(older_half(self._path))
            self._append(line)
        except OdnlgError as error:
            self._is_mistaken = True
            return str(error)
        except OSError as error:
            self._is_mistaken = error.errno in _MISTAKES
            return f"the log {self._path} cannot be written: {error.strerror}"
        self._is_mistaken = False
        return ""

    def _append(self, line: bytes) -> None:
        """All of the line or none of it, and never onto the end of a torn one."""
        with open(self._path, "a+b", 0, opener=partial(os.open, mode=0o600)) as file:
            size = file.seek(0, os.SEEK_END)
            if line and size and os.pread(file.fileno(), 1, size - 1) != b"\n":
                line = b"\n" + line
            try:
                while line:
                    line = line[file.write(line) :]
            except OSError:
                file.truncate(size)
                raise


def read_log(path: Path) -> Iterator[dict[str, Any]]:
    """The records, oldest first. A line that a power cut or a full disk tore is passed over."""
    for file in filter(Path.exists, (older_half(path), path)):
        _check_is_log(file)
        for line in file.read_bytes().splitlines():
            try:
                record = json.loads(line)
            except ValueError:
                continue
            if isinstance(record, dict) and isinstance(record.get("question"), str):
                yield record


def _check_is_log(path: Path) -> None:
    """Any other file would be added to and, in the end, dropped."""
    if path.is_file():
        with path.open("rb") as file:
            # A power cut leaves zeros, and the first record may be torn at any byte.
            head = file.read(_HEAD_BYTES).replace(b"\0", b"")
        torn = head.partition(_OPENING)[0]  # What stands before the first whole opening.
        pieces = torn.replace(b"{", b"\n{").splitlines()
        if all(map(_OPENING.startswith, pieces)):
            return
    raise OdnlgError(f"{path} is not a log of questions; choose another file for the log")
