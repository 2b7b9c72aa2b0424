"""The opt-in log of what visitors asked: JSON lines, in two files of bounded size."""

import json
import logging
import os
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import Any

from odnlg_ros.answer import Answer
from odnlg_ros.errors import OdnlgError
from odnlg_ros.plan import Move, Plan

_OPENING = b'{"day": '

logger = logging.getLogger(__name__)


def older_half(path: Path) -> Path:
    return path.with_name(f"{path.name}.1")


class VisitorLog:
    def __init__(self, path: Path, max_kib: int) -> None:
        self._path, self._half_bytes = Path(path).expanduser(), max_kib * 512
        self._failing = False
        try:
            for file in filter(Path.exists, (self._path, older_half(self._path))):
                _check_is_log(file)
            # A line that a power cut tore must not take the next one with it.
            is_torn = self._path.exists() and self._path.read_bytes()[-1:] not in (b"", b"\n")
            self._append(b"\n" if is_torn else b"")
        except OSError as error:
            raise OdnlgError(f"the log {path} cannot be written: {error.strerror}") from None

    def note(self, plan: Plan, answer: Answer) -> None:
        """A full disk must not silence the robot, so a failure is only reported."""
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
        try:
            self._append(json.dumps(record, ensure_ascii=False).encode(errors="replace") + b"\n")
        except OSError as error:
            if not self._failing:
                logger.warning("the log %s cannot be written: %s", self._path, error.strerror)
            self._failing = True
        else:
            self._failing = False

    def _append(self, line: bytes) -> None:
        if (
            line
            and self._path.exists()
            and self._path.stat().st_size + len(line) > self._half_bytes
        ):
            self._path.replace(older_half(self._path))
        with open(self._path, "ab", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(line)


def read_log(path: Path) -> Iterator[dict[str, Any]]:
    """The records, oldest first. A line that a power cut tore is passed over."""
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
            if _OPENING.startswith(file.read(len(_OPENING))):
                return
    raise OdnlgError(f"{path} is not a log of questions; choose another file for the log")
