"""Saying dialogue acts: the one overgenerate, check and rerank step that all methods share."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from odnlg_ros.acts.act import Act
from odnlg_ros.acts.notation import parse_act
from odnlg_ros.acts.plain import Plain
from odnlg_ros.acts.templates import GUIDE_ROBOT, Templates, read_rules
from odnlg_ros.acts.wording import Generator, echoes_value, fill, says_each_value_once

VARIANTS = 5


class ActSpeaker:
    def __init__(self, generators: Sequence[Generator]) -> None:
        self._generators = generators
        self._last: Act | None = None
        self._repeats = 0

    @classmethod
    def load(cls, model: Path | None = None) -> "ActSpeaker":
        """With no model, the built-in set for a guide robot."""
        return cls([Templates(read_rules(GUIDE_ROBOT)), Plain()])

    def say(self, act: str) -> str:
        """The best text, or the next best if the same act was just said."""
        parsed = parse_act(act)
        self._repeats = self._repeats + 1 if parsed == self._last else 0
        self._last = parsed
        texts = list(islice(self._texts(parsed), self._repeats % VARIANTS + 1))
        return texts[self._repeats % len(texts)]

    def _texts(self, act: Act) -> Iterator[str]:
        for allow_echo in (False, True):
            for generator in self._generators:
                for wording in generator.propose(act):
                    is_echo = echoes_value(wording, act)
                    if says_each_value_once(wording, act) and is_echo == allow_echo:
                        if text := fill(wording, act):
                            yield text
