"""Saying dialogue acts: every method's wordings pass through here, and plainer ones follow."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from odnlg_ros.acts.act import Act
from odnlg_ros.acts.clauses import Phrasing
from odnlg_ros.acts.notation import parse_act
from odnlg_ros.acts.plain import Plain
from odnlg_ros.acts.templates import GUIDE_ROBOT, SUFFIXES, Templates, read_rules
from odnlg_ros.acts.wording import Generator, echoes_value, fill, says_each_value_once, words_of

VARIANTS = 5


class Text(NamedTuple):
    text: str
    is_fallback: bool


class ActSpeaker:
    def __init__(
        self,
        generators: Sequence[Generator] = (),
        phrasing: Phrasing | None = None,
        may_capitalise: bool = False,
    ) -> None:
        """`may_capitalise` is for domains written in lower case, whose values lack capitals."""
        self._generators = generators
        self._fallbacks = (Templates(read_rules(GUIDE_ROBOT)), Plain(phrasing or Phrasing()))
        self._may_capitalise = may_capitalise
        self._last_best = ""
        self._repeats = 0

    @classmethod
    def load(cls, model: Path | None = None) -> ActSpeaker:
        """From a model folder or a template file. With neither, the set for a guide robot."""
        if model is None:
            return cls()
        path = Path(model).expanduser()
        if path.suffix.lower() in SUFFIXES and path.is_file():
            return cls([Templates(read_rules(path))])
        from odnlg_ros.acts.model import ActModel  # Imports NumPy, which templates do without.

        return ActModel(path).speaker()

    def say(self, act: str) -> str:
        """The best text, or the next best if the same act was just said."""
        texts = self.alternatives(act, VARIANTS)
        self._repeats = self._repeats + 1 if texts[0] == self._last_best else 0
        self._last_best = texts[0]
        return texts[self._repeats % len(texts)]

    def alternatives(self, act: str, count: int) -> list[str]:
        """Up to `count` texts that differ in their words, best first. There is always one."""
        return [each.text for each in islice(self.texts(parse_act(act)), count)]

    def texts(self, act: Act) -> Iterator[Text]:
        seen = set()
        for text in self._candidates(act):
            if (words := tuple(words_of(text.text))) not in seen:
                seen.add(words)
                yield text

    def _candidates(self, act: Act) -> Iterator[Text]:
        for generator in self._generators:
            yield from (Text(text, False) for text in self._filled(generator, act))
        if act.parts:
            options = [list(islice(self.texts(part), VARIANTS)) for part in act.parts]
            for turn in range(VARIANTS):
                yield Text(" ".join(each[turn % len(each)].text for each in options), True)
            return
        count = 0
        for generator in self._fallbacks:
            for text in self._filled(generator, act):
                count += 1
                yield Text(text, True)
        if count < 2:
            # In `inform(colour=colour)` the slot cannot be named without echoing its value.
            yield from (Text(t, True) for t in self._filled(self._fallbacks[-1], act, True))

    def _filled(self, generator: Generator, act: Act, may_echo: bool = False) -> Iterator[str]:
        for wording in generator.propose(act):
            if not says_each_value_once(wording, act):
                continue
            if (may_echo or not echoes_value(wording, act)) and (
                text := fill(wording, act, self._may_capitalise)
            ):
                yield text
