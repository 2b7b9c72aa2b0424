"""The analysis of what a visitor said, which turn taking, dialogue, curating and search share."""

import re
from dataclasses import dataclass
from functools import cached_property

from odnlg_ros.language.pack import Language
from odnlg_ros.language.terms import Analyser, folded_words, words

# Recognisers write what they hear that is not speech as "[BLANK_AUDIO]" or "(music)".
_SOUND_LABEL = re.compile(r"\[[^\]]*\]|\*[^*]*\*|^\s*\([^)]*\)\W*$|♪[^♪]*♪?")


@dataclass(frozen=True)
class Question:
    """Each property is worked out once, when it is first needed."""

    text: str
    analyser: Analyser

    @classmethod
    def heard(cls, text: str, analyser: Analyser) -> Question:
        return cls(" ".join(_SOUND_LABEL.sub(" ", text).split()), analyser)

    def reworded(self, text: str) -> Question:
        return self if text == self.text else Question(text, self.analyser)

    @property
    def language(self) -> Language:
        return self.analyser.language

    @cached_property
    def words(self) -> tuple[str, ...]:
        return folded_words(self.text)

    @cached_property
    def content_words(self) -> list[str]:
        return self.analyser.content_words(self.text)

    @cached_property
    def stems(self) -> list[str]:
        return list(map(self.analyser.stem, self.content_words))

    @cached_property
    def kind(self) -> str:
        """What it asks for, such as "cause" or "person"; or else "other"."""
        kinds = self.language.question_kinds.items()
        return next((kind for kind, pattern in kinds if pattern.search(self.text)), "other")

    @cached_property
    def about(self) -> str:
        """Of "what is the Shroud of Turin", all that follows the frame. Otherwise empty."""
        frame = self.language.patterns["about"].match(self.text)
        return self.text[frame.end() :].rstrip("?.! ") if frame else ""

    @cached_property
    def without_pleasantry(self) -> Question:
        """Without the greeting or thanks before it."""
        rest = self.language.patterns["pleasantry"].sub("", self.text, count=1)
        return self.reworded(rest or self.text)

    @cached_property
    def request(self) -> str | None:
        """What the whole of it asks of the conversation itself, such as "more" or "repeat"."""
        plain = self.language.patterns["courtesy"].sub(" ", " ".join(words(self.text)))
        bare, requests = self.reworded(" ".join(plain.split())), self.language.requests.items()
        wordings = (
            bare.text,
            bare.without_pleasantry.text,
        )  # "Thanks, tell me more" asks for more.
        return next(
            (name for text in wordings for name, rule in requests if rule.fullmatch(text)), None
        )
