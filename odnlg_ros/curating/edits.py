"""One change to one correction, which names the row and the version of it that its maker saw."""

import hashlib
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from odnlg_ros.curating.corrections import (
    MAX_CELL_CHARACTERS,
    PARTNERS,
    Entry,
    as_typed,
    key_of,
    tidy,
)
from odnlg_ros.curating.grid import Cell
from odnlg_ros.curating.headings import BAN
from odnlg_ros.errors import OdnlgError

_PLACE = re.compile(r"(\d{1,4}):(\d{1,6}):(\d{1,5})")


@dataclass(frozen=True)
class Edit:
    """With no `version` it adds a correction, and with no `texts` it removes one."""

    role: str
    texts: Sequence[str] = ()  # Questions, words, or one banned passage.
    value: str | None = ""  # None leaves a question waiting for its answer.
    place: str = ""
    version: str = ""

    @classmethod
    def of(cls, entry: Entry, texts: Sequence[str] | None = None) -> Edit:
        """The edit that leaves the entry as it is, or gives it other texts."""
        own, value = (
            ([entry.typed], "") if entry.role == BAN else (entry.texts, entry.typed or None)
        )
        texts = own if texts is None else texts
        return cls(entry.role, texts, value, place_id(entry), version_of(entry))

    def tidied(self) -> Edit:
        """Raises OdnlgError if something is missing or too long."""
        if self.role not in PARTNERS:
            raise OdnlgError(f"role is {self.role!r}; it must be one of {', '.join(PARTNERS)}")
        if self.version and not self.texts:
            return self
        role, partner = self.role, PARTNERS[self.role]
        texts = list(map(tidy, self.texts)) if partner else [as_typed("\n".join(self.texts))]
        texts = list({key: text for text in texts if text and (key := key_of(role, text))}.values())
        value = as_typed(self.value or "") if partner else ""
        if not texts or (partner and not tidy(value) and not (self.value is None and self.version)):
            raise OdnlgError(f"fill in {role} and {partner}" if partner else "the passage is empty")
        if max(len(value), len("\n".join(texts))) > MAX_CELL_CHARACTERS:
            raise OdnlgError(f"the text is over the limit of {MAX_CELL_CHARACTERS:,} characters")
        return replace(self, texts=texts, value=value)

    def by_heading(self) -> dict[str, str]:
        partner = PARTNERS[self.role]
        return {self.role: "\n".join(self.texts)} | ({partner: self.value or ""} if partner else {})

    def cell(self) -> Cell | None:
        place = _PLACE.fullmatch(self.place)
        return Cell(*map(int, place.groups())) if place else None

    def result(self) -> str:
        """The version that the row will have."""
        return _digest(self.role, self.texts, self.value or "")


def place_id(entry: Entry) -> str:
    return ":".join(map(str, entry.cell))


def version_of(entry: Entry) -> str:
    if entry.role == BAN:
        return _digest(BAN, [entry.typed], "")
    return _digest(entry.role, entry.texts, entry.typed)


def _digest(role: str, texts: Sequence[str], value: str) -> str:
    return hashlib.sha256(json.dumps([role, list(texts), value]).encode()).hexdigest()[:16]
