"""Sound in and out for the voice demo, in blocks of mono samples."""

import itertools
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from odnlg_ros.errors import OdnlgError

type Samples = NDArray[np.floating[Any]]

RATE = 16_000  # What Whisper and the voice detector take.
BLOCK = 512
SILENCE = np.zeros(BLOCK, np.float32)


def in_blocks(samples: Samples) -> Samples:
    return np.pad(samples, (0, -len(samples) % BLOCK)).reshape(-1, BLOCK)


class WavFile:
    """Stands in for a microphone: it plays in real time, and is silent after its end."""

    def __init__(self, path: Path) -> None:
        try:
            with path.open("rb") as file:
                samples, rate = soundfile.read(file, dtype="float32", always_2d=True)
        except soundfile.LibsndfileError as error:
            raise OdnlgError(f"{path} is not a sound file: {error.error_string}") from None
        self._blocks = in_blocks(soxr.resample(samples.mean(axis=1), rate, RATE))
        self.over = False

    def blocks(self) -> Iterator[Samples]:
        start = time.monotonic()
        for index in itertools.count():
            time.sleep(max(0, start + index * BLOCK / RATE - time.monotonic()))
            self.over = index >= len(self._blocks)
            yield SILENCE if self.over else self._blocks[index]


class Playback:
    """What the robot is saying. One thread may fill it while another drains it."""

    def __init__(self) -> None:
        self._blocks: deque[Samples] = deque()

    @property
    def playing(self) -> bool:
        return bool(self._blocks)

    def play(self, samples: Samples) -> None:
        self._blocks = deque(in_blocks(samples))

    def stop(self) -> None:
        self._blocks = deque()

    def next_block(self) -> Samples:
        blocks = self._blocks
        return blocks.popleft() if blocks else SILENCE


@contextmanager
def microphone() -> Iterator[Callable[[], Iterator[Samples]]]:
    with _stream("InputStream", "microphone", "--wav FILE") as stream:
        yield lambda: (stream.read(BLOCK)[0][:, 0] for _ in itertools.count())


@contextmanager
def loudspeaker(instead: Path | None) -> Iterator[Callable[[Samples], object]]:
    if instead is None:
        with _stream("OutputStream", "loudspeaker", "--out FILE") as stream:
            yield stream.write
        return
    if instead.exists():
        raise OdnlgError(f"{instead} exists: remove it, or give --out another name")
    with instead.open("xb") as raw, soundfile.SoundFile(raw, "w", RATE, 1, format="WAV") as file:
        yield file.write


def _stream(kind: str, device: str, option: str) -> Any:
    try:
        import sounddevice
    except OSError:
        raise OdnlgError(f"the {device} needs apt install libportaudio2; or use {option}") from None
    try:
        return getattr(sounddevice, kind)(RATE, BLOCK, channels=1, dtype="float32", latency="high")
    except sounddevice.PortAudioError as error:
        raise OdnlgError(f"the {device} cannot be opened ({error}); or use {option}") from None
