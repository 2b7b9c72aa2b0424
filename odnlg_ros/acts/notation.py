"""Reading `inform(name='Hall B';floor=2)`, and E2E's `name[Hall B], floor[2]`."""

import re
from typing import NoReturn

from odnlg_ros.acts.act import Act, Sense, Slot
from odnlg_ros.errors import OdnlgError

MAX_CHARACTERS = 10_000
MAX_SLOTS = 64

_SENSES = {
    **dict.fromkeys(("yes", "true"), Sense.YES),
    **dict.fromkeys(("no", "false"), Sense.NO),
    **dict.fromkeys(
        ("dontcare", "dont_care", "dont care", "don't care", "do not care"), Sense.DONT_CARE
    ),
    "none": Sense.UNKNOWN,
    "?": Sense.ASK,
}
_CLOSING_QUOTES = {"'": "'", '"': '"', "‘": "’", "“": "”"}
_WORD = r"[^\W\d_][\w-]{0,63}"
_NAME = rf"{_WORD}(?: [\w-]{{1,64}}){{0,7}}"
_KIND = re.compile(rf"\?? ?({_WORD}) ?")
_SLOT_NAME = re.compile(rf" ?({_NAME}) ?")
_BRACKETED = re.compile(rf" ?({_NAME}) ?\[")
_BRACKETED_END = re.compile(rf"\](?: ?,? ?$| ?,(?= ?{_NAME} ?\[))")
_BETWEEN_ACTS = re.compile(r" ?[&@|;,]? ?")
_NEXT_PAIR = re.compile(rf", ?{_NAME} ?=")
# A quote closes a value only where a value can end, so `'O'Brien's'` needs no escapes.
_AFTER_VALUE = re.compile(
    rf" ?(?:; ?(?:{_NAME} ?[=;,)]|\))|, ?{_NAME} ?[=;,)]|\)(?: ?$|[ &@|;,?]+{_WORD} ?\())"
)
_UNSPEAKABLE = re.compile(r"[\x00-\x08\x0e-\x1b\x7f\ud800-\udfff]")


def parse_act(text: str) -> Act:
    """One act, or several joined by `&`. A fault is reported with its column."""
    if len(text) > MAX_CHARACTERS:
        raise OdnlgError(f"the act has {len(text)} characters; the limit is {MAX_CHARACTERS}")
    return _Parser(text).parse()


def _slot(name: str, value: str) -> Slot:
    sense = _SENSES.get(value.lower(), Sense.VALUE)
    # A band may be called Yes.
    if name.lower() in ("name", "title") and (sense in (Sense.YES, Sense.NO) or value.istitle()):
        sense = Sense.VALUE
    return Slot(name, sense, value if sense is Sense.VALUE else "")


class _Parser:
    def __init__(self, source: str) -> None:
        self.source = source
        # Runs of white space become one space; `columns` leads back to the source.
        pieces = list(re.finditer(r"[\s\ufeff]+|.", source.rstrip()))
        self.text = "".join(re.sub(r"[\s\ufeff]+", " ", piece[0]) for piece in pieces)
        self.columns = [piece.start() for piece in pieces] + [len(source.rstrip())]
        self.at = 0

    def parse(self) -> Act:
        if unspeakable := _UNSPEAKABLE.search(self.text):
            self.fail("text, not a control character or broken encoding", unspeakable.start())
        self.take(" ")
        if _BRACKETED.match(self.text, self.at):
            act = self.bracketed()
        else:
            parts = [self.act()]
            while self.at < len(self.text):
                if self.match(_BETWEEN_ACTS, "").end() < len(self.text):
                    parts.append(self.act(is_first=False))
            act = Act.joining(parts)
        if (size := max(len(act.slots), len(act.parts))) > MAX_SLOTS:
            raise OdnlgError(f"the act has {size} slots or parts; the limit is {MAX_SLOTS}")
        return act

    def act(self, is_first: bool = True) -> Act:
        wanted = "a kind of act, as in inform(name='Hall B')" if is_first else "another act"
        kind = self.match(_KIND, wanted)[1].lower().replace("-", "_")
        if not self.take("("):
            self.fail("'('")
        slots = []
        while not self.take(")", " )"):
            slots.append(self.slot())
            self.take(" ")
            if not self.take(";", ",") and not self.text.startswith(")", self.at):
                self.fail("';' or ')'")
        return Act.of(kind, slots)

    def slot(self) -> Slot:
        name = self.match(_SLOT_NAME, "a slot name or ')'")[1]
        if not self.take("= ", "="):
            return Slot(name, Sense.ASK)
        start = self.at
        is_quoted = self.text[start : start + 1] in _CLOSING_QUOTES
        value = (self.quoted() if is_quoted else self.bare()).strip()
        if not value:
            self.fail(f"a value for {name}", start)
        return _slot(name, value)

    def quoted(self) -> str:
        start, quote = self.at, _CLOSING_QUOTES[self.text[self.at]]
        ends = [
            found.start()
            for found in re.compile(rf"\\.|{quote}").finditer(self.text, start + 1)
            if found[0] == quote
        ]
        if not ends:
            self.fail(f"a closing {quote} for the quote that opens here", start)
        end = next((end for end in ends if _AFTER_VALUE.match(self.text, end + 1)), ends[0])
        value = self.text[start + 1 : end]
        # Without this, a forgotten quote or separator would swallow the next slot.
        inner = re.compile(rf"(?<!\\)= ?{self.text[start]}").search(self.text, start + 1, end + 1)
        if inner:
            self.fail(f"a closing {quote} and ';' before this slot's value", inner.start())
        self.at = end + 1
        return re.sub(rf"\\([\\{quote}])", r"\1", value)

    def bare(self) -> str:
        start, depth = self.at, 0
        while self.at < len(self.text):
            character = self.text[self.at]
            depth += (character == "(") - (character == ")")
            if character == ";" or depth < 0 or _NEXT_PAIR.match(self.text, self.at):
                break
            if character == "=":
                self.fail("';' before this slot, or quotes round a value with '=' in it")
            self.at += 1
        return self.text[start : self.at]

    def bracketed(self) -> Act:
        slots = []
        while self.at < len(self.text):
            name = self.match(_BRACKETED, "a slot, as in name[Hall B]")[1]
            end = _BRACKETED_END.search(self.text, self.at)
            value = self.text[self.at : end.start()].strip() if end else ""
            if not end or not value or re.search(r"^[^\[]*\]|\[[^\]]*$", value):
                self.fail(f"a value for {name}, then ']' and a comma")
            slots.append(_slot(name, value))
            self.at = end.end()
        return Act.of("inform", slots)

    def take(self, *options: str) -> bool:
        for option in options:
            if self.text.startswith(option, self.at):
                self.at += len(option)
                return True
        return False

    def match(self, pattern: re.Pattern[str], expected: str) -> re.Match[str]:
        found = pattern.match(self.text, self.at)
        if not found:
            self.fail(expected)
        self.at = found.end()
        return found

    def fail(self, expected: str, at: int | None = None) -> NoReturn:
        column = self.columns[self.at if at is None else at]
        before, after = self.source[max(0, column - 30) : column], self.source[column:][:20]
        place = "".join(c if c.isprintable() else " " for c in f"{before}<HERE>{after}")
        raise OdnlgError(f"malformed act at column {column + 1}: expected {expected}: {place}")
