"""Large arrays of which a question needs a few rows."""

import os
import weakref
from typing import IO

import numpy as np
from numpy.lib import format as npy


class StoredRows:
    """Read from the file when asked for. Mapped pages would pile up as memory."""

    def __init__(self, file: IO[bytes], row: np.dtype) -> None:
        """The rows start at the file's present position."""
        self._file, self._row, self._offset = file, row, file.tell()
        weakref.finalize(self, file.close)

    @classmethod
    def of_npy(cls, file: IO[bytes]) -> StoredRows:
        npy.read_magic(file)
        shape, _, dtype = npy.read_array_header_1_0(file)
        return cls(file, np.dtype((dtype, shape[1:])))

    def span(self, start: int, end: int) -> np.ndarray:
        return np.frombuffer(self._read(start, end - start), self._row)

    def __getitem__(self, rows: np.ndarray) -> np.ndarray:
        return np.frombuffer(b"".join([self._read(row, 1) for row in rows.tolist()]), self._row)

    def _read(self, start: int, count: int) -> bytes:
        size = self._row.itemsize
        return os.pread(self._file.fileno(), count * size, self._offset + start * size)
