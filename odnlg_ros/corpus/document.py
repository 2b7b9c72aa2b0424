"""One file being read."""

import re
from dataclasses import dataclass, field
from pathlib import Path

import chardet

from odnlg_ros.corpus.language import Language
from odnlg_ros.errors import OdnlgError

MAX_TEXT_MIB = 32
# Left to choose among all code pages, chardet reads "5°" in a short file as Urdu.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "cp1252", "gb18030"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
_EXPORT_LITTER = re.compile(r"\0|\x1b\[[\d;]*m")  # Padding, and a terminal's colour codes.


def check_text_size(size: int) -> None:
    if size > MAX_TEXT_MIB << 20:
        raise OdnlgError(f"its text is over the limit of {MAX_TEXT_MIB} MiB; split it")


def read_text(path: Path) -> str:
    """A file's text, with every line ending as a newline. Errors leave naming it to the caller."""
    check_text_size(path.stat().st_size)
    data = path.read_bytes()
    guess = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    if guess["encoding"] is None:
        raise OdnlgError("it is a binary file, not text")
    text = re.sub(r"\r\r?\n|\r", "\n", data.decode(guess["encoding"], "replace"))
    return _EXPORT_LITTER.sub("", text).replace("\xa0", " ")


@dataclass
class Document:
    """A reader notes the parts that it skips, and raises OdnlgError if it can read none."""

    path: Path
    name: str  # As sources cite it.
    language: Language
    notes: list[str] = field(default_factory=list)

    def note(self, cause: str, line: int | None = None) -> None:
        self.notes.append(f"{self.name}{f', line {line}' if line else ''}: {cause}")

    def text(self) -> str:
        text = read_text(self.path)
        if "\ufffd" in text:
            line = text.count("\n", 0, text.index("\ufffd")) + 1
            self.note("some characters are damaged, and can't be spoken", line)
        return text
