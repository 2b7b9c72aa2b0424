"""Whether a sentence says something that the curator has banned, judged by its words alone."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import permutations

from odnlg_ros.curating.corrections import tidy
from odnlg_ros.curating.lines import has_stop, unwrapped
from odnlg_ros.curating.spoken import split_sentences
from odnlg_ros.language.pack import Language, language_data
from odnlg_ros.language.terms import Analyser, fine_words, with_digits, words

type Stems = tuple[str, ...]

SHORTEST_PART = 4  # Fewer words, such as "It is.", turn up inside any number of other sentences.
ASIDE = re.compile(r" \([^()]*\)")


@dataclass(frozen=True)
class Part:
    """One sentence or phrase of a ban."""

    text: str
    is_phrase: bool

    @property
    def bans_within(self) -> bool:
        """Whether a longer sentence that holds it is banned too."""
        return self.is_phrase or len(words(self.text)) >= SHORTEST_PART


def parts_of(ban: str, language: Language) -> list[Part]:
    """A cell may hold several bans on its lines, or one passage that runs over them."""
    lines = [line for line in map(tidy, ban.splitlines()) if words(line)]
    parts = []
    for passage in unwrapped(lines, language):
        texts = split_sentences(passage, language)
        parts += [Part(text, len(texts) == 1 and _is_phrase(text, language)) for text in texts]
    # In case two bans were taken for one wrapped passage.
    long = (line for line in lines if len(words(line)) >= SHORTEST_PART)
    spare = [Part(line, False) for line in long if len(split_sentences(line, language)) == 1]
    texts_so_far = {part.text for part in parts}
    return [p for p in parts if words(p.text)] + [p for p in spare if p.text not in texts_so_far]


def inflections(part: Part, language: Language) -> set[str]:
    """Its text, and for a phrase the irregular singulars and plurals too: "wolf", "wolves"."""
    texts = {part.text}
    for pair in language_data(language.code, "bans")["plurals"] if part.is_phrase else ():
        for ending, other in permutations(pair.split()):
            texts.add(re.sub(rf"{ending}\b", other, part.text, flags=re.I))
    return texts


def _is_phrase(text: str, language: Language) -> bool:
    """ "Gutenberg." is a name with a stop after it, and "Tea is free." a statement."""
    own = words(text)
    is_name = language.words["auxiliary"].isdisjoint(own) and not language.words["stop"] >= {*own}
    return not has_stop(text) or (len(own) < SHORTEST_PART and is_name)


class Comparer:
    """Reduces texts to what stays the same when they are copied, inflected or retyped."""

    def __init__(self, language: Language) -> None:
        self.language, self.analyser = language, Analyser(language)

    def forms(self, text: str) -> set[Stems]:
        """Its stems, with numbers as they are written and as digits."""
        spellings = {text.lower(), with_digits(text.lower(), self.language, above=0)}
        return {tuple(map(self.analyser.stem, fine_words(one))) for one in spellings} - {()}

    def cores(self, sentence: str) -> set[Stems]:
        """Its stems without any opening word or aside, which copies may lack."""
        return self.forms(self.trimmed(ASIDE.sub("", sentence)))

    def trimmed(self, text: str) -> str:
        patterns = self.language.patterns
        for name in ("cross_reference", "filler", "inner_connective"):
            text = patterns[name].sub("", text).strip()
        while opener := patterns["preamble"].match(text) or patterns["connective"].match(text):
            text = text[max(opener.end(), 1) :].strip()
        return text


class Bans:
    """Tests any text against the bans. It needs no model, so the realiser can use it."""

    def __init__(self, parts: Iterable[Part], language: Language) -> None:
        self.parts, self.language = list(parts), language
        self._comparer = Comparer(language)
        self._cores: set[Stems] = set()
        self._runs: set[Stems] = set()
        self._run_lengths: dict[str, set[int]] = {}  # By the first stem.
        for part in self.parts:
            cores = set() if part.is_phrase else self._comparer.cores(part.text)
            self._cores |= cores
            if part.bans_within:
                self._runs |= {core for core in cores if len(core) >= SHORTEST_PART}
                self._runs.update(*map(self._comparer.forms, inflections(part, language)))
        for run in self._runs:
            self._run_lengths.setdefault(run[0], set()).add(len(run))

    @classmethod
    def of(cls, bans: Iterable[str], language: Language) -> Bans:
        return cls((part for ban in bans for part in parts_of(ban, language)), language)

    def forbid(self, text: str) -> bool:
        if not self.parts:
            return False
        forms = self._comparer.forms(text)
        if self._cores:
            cores = self._comparer.cores(text)
            if not self._cores.isdisjoint(cores):
                return True
            forms |= cores
        return any(
            form[start : start + length] in self._runs
            for form in forms
            for start, stem in enumerate(form)
            for length in self._run_lengths.get(stem, ())
        )


def holds(whole: Sequence[str], part: Sequence[str]) -> bool:
    return f" {' '.join(part)} " in f" {' '.join(whole)} "
