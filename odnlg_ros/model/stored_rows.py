"""Large arrays of which a question needs a few rows."""

import weakref
from pathlib import Path

import numpy as np


class StoredRows:
    """Read from the file when asked for. Mapped pages would pile up as memory."""

    def __init__(self, path: Path, row: np.dtype, offset: int = 0) -> None:
        self._row, self._offset = row, offset
        self._file = path.open("rb", buffering=0)
        weakref.finalize(self, self._file.close)

    @classmethod
    def of_npy(cls, path: Path) -> StoredRows:
        mapped = np.load(path, mmap_mode="r", allow_pickle=False)
        return cls(path, np.dtype((mapped.dtype, mapped.shape[1:])), mapped.offset)

    def span(self, start: int, end: int) -> np.ndarray:
        return np.frombuffer(self._read(start, end - start), self._row)

    def __getitem__(self, rows: np.ndarray) -> np.ndarray:
        return np.frombuffer(b"".join([self._read(row, 1) for row in rows.tolist()]), self._row)

    def _read(self, start: int, count: int) -> bytes:
        self._file.seek(self._offset + start * self._row.itemsize)
        return self._file.read(count * self._row.itemsize)
