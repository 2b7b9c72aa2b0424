"""Respelling words for the TTS, as the curator asked. Needs no model to be loaded."""

import re
from pathlib import Path

from odnlg_ros.curating.headings import WORD
from odnlg_ros.curating.watched import WatchedCorrections


class Pronouncer:
    def __init__(self, model: Path | None, corrections: Path | None = None) -> None:
        self._watched = WatchedCorrections(model, corrections)
        self._compile()

    def respell(self, text: str) -> str:
        """Whole words only, the longest first, and by the file as it is now."""
        if self._watched.refresh():
            self._compile()
        if not self._spoken:
            return text
        return self._pattern.sub(self._say, text)

    def _say(self, match: re.Match[str]) -> str:
        written = match[0].replace("’", "'")
        return self._spoken.get(written) or self._any_case.get(written.lower(), match[0])

    def _compile(self) -> None:
        entries = self._watched.corrections.of(WORD)
        self._spoken = {w.replace("’", "'"): entry.value for entry in entries for w in entry.texts}
        # "US" is not "us", but "Io" is "IO" and "io".
        self._any_case = {w.lower(): said for w, said in self._spoken.items() if not w.isupper()}
        choices = (
            _whole(word) if word.isupper() else f"(?i:{_whole(word)})"
            for word in sorted(self._spoken, key=len, reverse=True)
        )
        self._pattern = re.compile("|".join(choices))


def _whole(word: str) -> str:
    """A sign such as "°C" may touch a number; a word may not touch another letter."""
    before = r"(?<!\w)" if word[0].isalnum() else ""
    after = r"(?!\w)" if word[-1].isalnum() else ""
    return before + re.escape(word).replace("'", "['’]") + after
