"""Handing a TTS one sentence at a time, and knowing when it is free again."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from odnlg_ros.language.terms import folded_words
from odnlg_ros.speech.speakable import speakable
from odnlg_ros.turns.own_voice import OwnVoice

LETTERS_PER_WORD = 6  # With its space. Letters predict speaking time better than words do.
# A server that reports the end is given up on after twice the estimate and this much more.
SYNTHESIS_ALLOWANCE_S = 5.0
STOP_ALLOWANCE_S = 1.0


class Tts(Protocol):
    @property
    def can_stop(self) -> bool: ...

    @property
    def reports_end(self) -> bool: ...

    def ready(self) -> bool: ...

    def start(self, text: str, done: Callable[[bool], None]) -> None:
        """If it reports the end, it calls `done` later with whether the text was spoken."""

    def stop(self) -> None: ...


@dataclass
class _Playing:
    deadline: float
    done: Callable[[bool], None] | None  # None once it has been told to stop.


class Mouth:
    def __init__(self, tts: Tts, own_voice: OwnVoice, clock: Callable[[], float]) -> None:
        self._tts = tts
        self._own_voice = own_voice
        self._clock = clock
        self._playing: _Playing | None = None
        self.language = "en"
        self.respell: Callable[[str], str] = str
        self.on_free: Callable[[], None] = lambda: None
        # Before a restart, an earlier process may have been speaking.
        self.quiet_since = clock()

    @property
    def busy(self) -> bool:
        return self._playing is not None

    def ready(self) -> bool:
        return not self.busy and self._tts.ready()

    def say(self, written: str, words_per_minute: float, done: Callable[[bool], None]) -> None:
        text = speakable(self.respell(written), self.language)
        now = self._clock()
        duration_s = len(text) / LETTERS_PER_WORD / words_per_minute * 60
        if self._tts.reports_end:
            duration_s = 2 * duration_s + SYNTHESIS_ALLOWANCE_S
        self._playing = playing = _Playing(now + duration_s, done)
        self._tts.start(text, partial(self._ended, playing))
        self._own_voice.started(
            folded_words(speakable(written, self.language)), folded_words(text), now
        )

    def hush(self) -> bool:
        """Stops the sentence, and says whether it will be heard to its end all the same."""
        if self._playing is None or self._playing.done is None:
            return False
        self._playing.done = None
        self._tts.stop()
        if self._tts.can_stop:
            self._playing.deadline = min(self._playing.deadline, self._clock() + STOP_ALLOWANCE_S)
        return not self._tts.can_stop

    def tick(self) -> None:
        while (playing := self._playing) and self._clock() >= playing.deadline:
            if self._tts.reports_end and playing.done:
                self._tts.stop()
            self._ended(playing, not self._tts.reports_end)

    def _ended(self, playing: _Playing, spoken: bool) -> None:
        if playing is not self._playing:
            return
        self._playing = None
        self.quiet_since = self._clock()
        self._own_voice.ended(self.quiet_since)
        if playing.done:
            playing.done(spoken)
        self.on_free()
