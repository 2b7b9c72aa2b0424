"""Text to speech for the voice demo, by Piper."""

import re
from pathlib import Path

import numpy as np
import soxr
from piper_tts import PiperVoice

from odnlg_ros.errors import OdnlgError
from odnlg_ros.hub import download
from odnlg_ros.speech.audio import RATE, Samples

VOICES = {"en": "en_US-ljspeech-medium"}
PAUSE_S = 0.3  # After each sentence.


class Piper:
    def __init__(self, voice: str | None = None, language: str = "en") -> None:
        voice = voice or VOICES.get(language)
        if voice is None:
            raise OdnlgError(f"there is no default voice for {language!r}: name one with --piper")
        self._voice = PiperVoice.load(Path(voice) if voice.endswith(".onnx") else _download(voice))

    def synthesise(self, text: str) -> Samples:
        sentences = [
            soxr.resample(chunk.audio_float_array, chunk.sample_rate, RATE)
            for chunk in self._voice.synthesize(text)
        ]
        return np.concatenate([*sentences, np.zeros(int(PAUSE_S * RATE), np.float32)])


def _download(voice: str) -> Path:
    name = re.fullmatch(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)", voice)
    if name is None:
        raise OdnlgError(
            f"the voice is {voice!r}; it must be like {VOICES['en']}, or an .onnx file"
        )
    file = f"{name[2]}/{name[1]}/{name[3]}/{name[4]}/{voice}.onnx"
    download("rhasspy/piper-voices", f"{file}.json")
    return download("rhasspy/piper-voices", file)
