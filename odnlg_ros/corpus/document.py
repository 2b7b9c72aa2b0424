"""One file being read."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from odnlg_ros.corpus.charsets import MAC_ROMAN, MAC_ROMAN_DOUBT, encoding_of
from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.errors import OdnlgError

MAX_TEXT_MIB = 32
SKIPPED_FOOTNOTES = "skipped its footnotes and endnotes"
_EXPORT_LITTER = re.compile(r"\0|\x1b\[[\d;]*m")  # Padding, and a terminal's colour codes.


def check_text_size(size: int) -> None:
    if size > MAX_TEXT_MIB << 20:
        raise OdnlgError(f"its text is over the limit of {MAX_TEXT_MIB} MiB; split it")


@dataclass
class Document:
    """A reader notes the parts that it skips, and raises OdnlgError if it can read none."""

    path: Path
    name: str  # As sources cite it.
    language: Conventions
    notes: list[str] = field(default_factory=list)

    def note(self, cause: str, line: int | None = None) -> None:
        self.notes.append(f"{self.name}{f', line {line}' if line else ''}: {cause}")

    def text(self) -> str:
        """With every line ending as a newline."""
        check_text_size(self.path.stat().st_size)
        data = self.path.read_bytes()
        if (encoding := encoding_of(data)) is None:
            raise OdnlgError("it is a binary file, not text")
        if encoding == MAC_ROMAN:
            self.note(MAC_ROMAN_DOUBT)
        text = re.sub(r"\r\r?\n|\r", "\n", data.decode(encoding, "replace"))
        text = _EXPORT_LITTER.sub("", text).replace("\xa0", " ")
        if "\ufffd" in text:
            line = text.count("\n", 0, text.index("\ufffd")) + 1
            self.note("some characters are damaged, and can't be spoken", line)
        return text
