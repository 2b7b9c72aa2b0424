"""The neural realisers' vocabulary: text to token ids, and back."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

# END closes a sentence and opens the next. The last three serve the two-stage realiser: LISTING
# marks its list of content words, WORDING ends the list, and SLOT stands for the list's next word.
MARKS = ("<unknown>", "<end>", "<listing>", "<wording>", "<slot>")
UNKNOWN, END, LISTING, WORDING, SLOT = range(len(MARKS))
FILE = "lexicon.json"

_TOKEN = re.compile(r"\d+(?:[.,]\d+)+|[^\W_]+(?:['’–-][^\W_]+)*|\S")
_SPACE_BEFORE_STOP = re.compile(r" (?=[,.%])")


def tokenise(text: str) -> list[str]:
    return _TOKEN.findall(text.replace("’", "'"))


@dataclass(frozen=True)
class TokenTable:
    spellings: list[str]  # The marks, then each token as it is mostly written in mid-sentence.
    is_content: list[bool]

    def __len__(self) -> int:
        return len(self.spellings)

    @cached_property
    def ids(self) -> dict[str, int]:
        return {spelling.lower(): number for number, spelling in enumerate(self.spellings)}

    def encode(self, text: str) -> list[int]:
        return [self.ids.get(token.lower(), UNKNOWN) for token in tokenise(text)]

    def decode(self, tokens: Sequence[int]) -> str:
        text = _SPACE_BEFORE_STOP.sub("", " ".join(self.spellings[token] for token in tokens))
        return text[:1].upper() + text[1:]
