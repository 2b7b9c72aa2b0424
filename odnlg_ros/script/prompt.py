"""The text that the built-in writer reads and writes, in its training and in use."""

import re
import unicodedata
from pathlib import Path

from tokenizers import Tokenizer

from odnlg_ros import hub
from odnlg_ros.script.excerpt import Excerpt
from odnlg_ros.script.writer import SAME, SKIP

BASE_MODEL = "google/flan-t5-base"
ADAPTER = Path(__file__).with_name("adapter")
_ONE_TOKEN = {SAME: "same", SKIP: "skip"}
_PLAIN = str.maketrans({"‘": "'", "’": "'", "“": '"', "”": '"', "−": "-"})
_STAND_IN = "*"
_WORD = re.compile(r"""[^\s.,;:!?()'"‘’“”]+""")


class Prompter:
    """T5 has no "ā", "×" or "π", so words are folded into its characters, and back."""

    def __init__(self) -> None:
        self.tokenizer = Tokenizer.from_file(str(hub.download(BASE_MODEL, "tokenizer.json")))
        self._known = set("".join(self.tokenizer.get_vocab(with_added_tokens=False))) - set("<▁")

    def prompt(self, excerpt: Excerpt) -> str:
        return self._fold(
            f"Title: {excerpt.title} Text: {excerpt.before} Rewrite: {excerpt.sentence}"
        )

    def target(self, text: str) -> str:
        return _ONE_TOKEN.get(text) or self._fold(text)

    def read(self, written: str, excerpt: Excerpt) -> str:
        """Undo `target`, spelling each word as the excerpt last does."""
        if written in _ONE_TOKEN.values():
            return written.upper()
        source = _WORD.findall(f"{excerpt.context} {excerpt.sentence}")
        spellings = {self._fold(word): word for word in source}
        return _WORD.sub(lambda word: spellings.get(word[0], word[0]), written)

    def _fold(self, text: str) -> str:
        return "".join(map(self._folded, text.translate(_PLAIN)))

    def _folded(self, character: str) -> str:
        if character.isspace():
            return " "
        if character in self._known:
            return character
        base = unicodedata.normalize("NFKD", character)[0]
        return base if base.isalpha() and base in self._known else _STAND_IN
