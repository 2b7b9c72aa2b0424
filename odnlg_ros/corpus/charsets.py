"""Which encoding a text file is in."""

import re
from contextlib import suppress

import chardet

# Left to choose among all code pages, chardet reads "5°" in a short file as Urdu.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "cp1252", "mac-roman", "gb18030"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x1f]")
MAC_ROMAN = "macroman"
# A line or two of Windows-1252 with a single dash or accent can pass for it.
MAC_ROMAN_DOUBT = "it was read as Mac Roman; if accents or dashes are wrong, save it as UTF-8"


def encoding_of(data: bytes) -> str | None:
    """None for a binary file."""
    if data and not _CONTROL.search(data):  # Nearly every file is UTF-8, and guessing is slow.
        with suppress(UnicodeDecodeError):
            return "utf-8-sig" if data.decode().startswith("\ufeff") else "utf-8"
    guess = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    return guess["encoding"] and guess["encoding"].lower()
