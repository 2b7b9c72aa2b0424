"""Guessing what an opening pronoun stands for, where no writer could. A guess is never spoken.

A question-answering network is asked the sentence: "It has no air" as "What has no air?".
"""

import os
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from odnlg_ros.language.pack import Language, Pronoun
from odnlg_ros.language.terms import capitalised, words
from odnlg_ros.networks.export import open_network
from odnlg_ros.networks.runtime import Network
from odnlg_ros.networks.spans import find_span
from odnlg_ros.resources import code_digest
from odnlg_ros.script.cache import cached
from odnlg_ros.script.excerpt import Excerpt
from odnlg_ros.script.statements import Statement

WORDS_BEFORE, WORDS_ASKED, LONGEST_REFERENT = 55, 12, 5
LEAST_CERTAINTY, LEAST_ODDS = 0.35, 2.0
_FIRST_CLAUSE = re.compile(r"(?:(?![,;:.] |--|\.$).)*")


@dataclass
class Guesser:
    model: str
    language: Language
    cache: Path

    def add_guesses(
        self, excerpts: Sequence[Excerpt], statements: Sequence[Statement]
    ) -> list[Statement]:
        pairs = list(zip(excerpts, statements, strict=True))
        wanted = [e for e, s in pairs if s.fault and not s.guess and e.before and self._pronoun(e)]
        found = cached(self.cache, "pronouns", code_digest(), wanted, self._guess_all)
        guesses = dict(zip(wanted, found, strict=True))
        return [replace(s, guess=guesses.get(e, s.guess)) for e, s in pairs]

    def _pronoun(self, excerpt: Excerpt) -> Pronoun | None:
        first = excerpt.sentence.partition(" ")[0]
        return self.language.pronouns.get(first.lower().replace("’", "'"))

    @cached_property
    def _network(self) -> Network:
        return open_network(self.model)

    def _guess_all(self, excerpts: Sequence[Excerpt]) -> list[str | None]:
        network = self._network
        with ThreadPoolExecutor(os.process_cpu_count()) as threads:
            return list(threads.map(lambda excerpt: self._guess(network, excerpt), excerpts))

    def _guess(self, network: Network, excerpt: Excerpt) -> str | None:
        pronoun, rest = self._pronoun(excerpt), excerpt.sentence.partition(" ")[2]
        assert pronoun
        before = " ".join(excerpt.before.split()[-WORDS_BEFORE:])
        asked = " ".join(_FIRST_CLAUSE.findall(rest)[0].split()[:WORDS_ASKED])
        passage = " ".join([before, *excerpt.sentence.split()[:WORDS_ASKED]])
        span = find_span(network, f"{pronoun.asks} {asked}", passage, len(before))
        is_sure = span.certainty >= LEAST_CERTAINTY and span.odds >= LEAST_ODDS
        if is_sure and self._is_noun_phrase(span.text):
            return f"{pronoun.form.format(capitalised(span.text))} {rest}"
        return None

    def _is_noun_phrase(self, name: str) -> bool:
        found, lists = words(name), self.language.words
        return (
            len(found) <= LONGEST_REFERENT
            and not set(found) <= lists["stop"]
            and lists["auxiliary"].isdisjoint(found)
        )
