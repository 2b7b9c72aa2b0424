"""Turning sentences into statements: gate, write, check, and fall back."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace
from pathlib import Path

from odnlg_ros.language.pack import Language
from odnlg_ros.language.terms import capitalised
from odnlg_ros.script.cache import cached
from odnlg_ros.script.checks import WordChecks
from odnlg_ros.script.entailment import Entailment
from odnlg_ros.script.excerpt import Excerpt
from odnlg_ros.script.gate import Gate, opens_leaning
from odnlg_ros.script.writer import SAME, SKIP, Rewrite, Writer

LEAST_PROBABILITY = 0.5
LEAST_PROBABILITY_OF_ECHO = 0.7
LEAST_ENTAILMENT = 0.5
IN_DOUBT = "the writer is in doubt"


@dataclass(frozen=True, slots=True)
class Statement:
    text: str
    rewritten: bool = False
    guess: str | None = None  # A rewrite that is good enough to search by, but not to say.
    fault: str | None = None  # Why it still opens with a word for something said before.
    points_back: bool = False  # Whether such a word is left further on.

    @property
    def searched(self) -> str:
        return self.guess or self.text


def unwritten(excerpt: Excerpt, language: Language) -> Statement:
    leans = opens_leaning(excerpt.sentence, language)
    return Statement(excerpt.sentence, fault="it was not rewritten" if leans else None)


@dataclass(frozen=True)
class ScriptWriter:
    writer: Writer
    entailment: Entailment
    language: Language
    cache: Path

    def statements(self, excerpts: Sequence[Excerpt]) -> list[Statement]:
        """One for each excerpt: a rewrite that passed every check, or else its own sentence."""
        gate = Gate(self.language)
        rewrites = self._rewrites([excerpt for excerpt in excerpts if gate.admits(excerpt)])
        changed = {e: own for e, own in rewrites.items() if own.text not in (SAME, e.sentence)}
        faults = self._faults(changed)

        def statement(excerpt: Excerpt) -> Statement:
            points_back = gate.points(excerpt.sentence) and not excerpt.is_impromptu
            if excerpt not in changed:
                return replace(unwritten(excerpt, self.language), points_back=points_back)
            text, fault = capitalised(changed[excerpt].text), faults[excerpt]
            if not fault:
                return Statement(text, rewritten=True)
            return Statement(
                excerpt.sentence,
                guess=text if fault == IN_DOUBT else None,
                fault=fault if opens_leaning(excerpt.sentence, self.language) else None,
                points_back=points_back,
            )

        return list(map(statement, excerpts))

    def _rewrites(self, excerpts: list[Excerpt]) -> dict[Excerpt, Rewrite]:
        def write(batch: Sequence[Excerpt]) -> list[tuple]:
            return [astuple(rewrite) for rewrite in self.writer.write(batch)]

        rows = cached(self.cache, "rewriting", self.writer.edition, excerpts, write)
        return {excerpt: Rewrite(*row) for excerpt, row in zip(excerpts, rows, strict=True)}

    def _faults(self, rewrites: dict[Excerpt, Rewrite]) -> dict[Excerpt, str | None]:
        """The cheap checks come first, and the entailment model reads only what passes them."""
        checks = WordChecks(self.language)
        faults: dict[Excerpt, str | None] = {}
        for excerpt, rewrite in rewrites.items():
            if rewrite.text == SKIP:
                faults[excerpt] = "the writer could not mend it"
            else:
                is_echo = checks.is_echo(excerpt, rewrite.text)
                least = LEAST_PROBABILITY_OF_ECHO if is_echo else LEAST_PROBABILITY
                doubt = IN_DOUBT if rewrite.probability < least else None
                faults[excerpt] = checks.fault(excerpt, rewrite.text) or doubt
        passed = [excerpt for excerpt, fault in faults.items() if not fault]
        # Asked the other way round, the model doubts any name put for a pronoun, right or wrong.
        pairs = [(rewrites[e].text, checks.unlinked(e.sentence)) for e in passed]
        model = self.entailment
        chances = cached(self.cache, "checking", model.edition, pairs, model.probabilities)
        for excerpt, chance in zip(passed, chances, strict=True):
            if chance < LEAST_ENTAILMENT:
                faults[excerpt] = "the rewrite does not say what the sentence says"
        return faults
