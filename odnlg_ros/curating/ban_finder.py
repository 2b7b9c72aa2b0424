"""Finding the model's sentences that a ban stands for."""

from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz.distance import Levenshtein

from odnlg_ros.curating.bans import (
    ASIDE,
    SHORTEST_PART,
    Bans,
    Comparer,
    Part,
    holds,
    inflections,
    parts_of,
)
from odnlg_ros.curating.corrections import MAX_ENTRIES
from odnlg_ros.language.pack import Language
from odnlg_ros.language.terms import fine_words, with_digits, words
from odnlg_ros.model.statements import Statements

LEAST_SHARED = 0.75
MOST_CHANGED = 0.25  # The share of its words in which a sentence may differ and still be held.


@dataclass(frozen=True)
class Found:
    sentences: frozenset[int]
    reworded: frozenset[int]  # Those of them that are only the nearest to what was banned.
    unmatched: tuple[Part, ...]  # The parts of the ban that stand for no sentence.


class BanFinder:
    """A ban may be copied from the source or from an answer, which differ by small edits."""

    def __init__(self, statements: Statements, language: Language) -> None:
        self._statements, self._language = statements, language
        self._comparer = Comparer(language)
        self.find = lru_cache(MAX_ENTRIES)(self._find)
        self._terms = lru_cache(MAX_ENTRIES)(self._read_terms)

    def wordings(self, sentence: int) -> set[str]:
        texts = self._statements.wordings(sentence)
        return texts | {ASIDE.sub("", text) for text in texts}

    def _find(self, ban: str) -> Found:
        matched, reworded, unmatched = set[int](), set[int](), []
        for part in parts_of(ban, self._language):
            texts, own = inflections(part, self._language), Bans([part], self._language)
            candidates = {number for text in texts for number in self._candidates(text)}
            same = {
                number
                for number in candidates
                if any(own.forbid(t) or self._is_copy(part.text, t) for t in self.wordings(number))
            }
            near = set() if same else self._nearest(part.text, candidates)
            matched, reworded = matched | same, reworded | near
            if not same and not near:
                unmatched.append(part)
        return Found(frozenset(matched | reworded), frozenset(reworded - matched), tuple(unmatched))

    def _candidates(self, part: str) -> list[int]:
        analyser, banned = self._comparer.analyser, words(part)
        terms = set(analyser.terms(part))
        # The index has "two" and "2" apart, and no word such as "who".
        digits = with_digits(part.lower(), self._language, above=0)
        if all(term in ("1", "2") for term in analyser.terms(digits)):
            return list(range(len(self._statements)))
        numbers, shared, lengths = self._statements.sharing(terms)
        is_near = (2 * shared >= len(terms)) | (2 * shared >= lengths)
        is_alike = 2 * shared >= len(set(self._terms(part)))
        # The many short sentences that share a word or two count only if the ban quotes them.
        quoted = [
            number
            for number in numbers[is_near & ~is_alike].tolist()
            if any(holds(banned, words(text)) for text in self.wordings(number))
        ]
        return [*numbers[is_near & is_alike].tolist(), *quoted]

    def _is_copy(self, part: str, sentence: str) -> bool:
        banned, said = words(part), words(sentence)
        if len(said) >= SHORTEST_PART and holds(banned, said):
            return True
        # Words may have come or gone, but one put for another makes another statement.
        few, many = sorted((self._terms(part), self._terms(sentence)), key=len)
        rest, negation = iter(many), self._language.words["negation"]
        return (
            len(few) >= max(2, LEAST_SHARED * len(many))
            and all(term in rest for term in few)
            and negation.isdisjoint(banned) == negation.isdisjoint(said)
        )

    def _nearest(self, part: str, candidates: set[int]) -> set[int]:
        """What a banned sentence has become, if its document was edited after it was banned."""
        length = len(fine_words(part))
        if length < SHORTEST_PART:
            return set()
        cores = self._comparer.cores(part)
        distances = {
            number: min(
                (
                    Levenshtein.distance(core, other)
                    for text in self.wordings(number)
                    for other in self._comparer.cores(text)
                    for core in cores
                ),
                default=length,
            )
            for number in candidates
        }
        least = min([*distances.values(), int(MOST_CHANGED * length)])
        return {number for number, distance in distances.items() if distance == least}

    def _read_terms(self, text: str) -> list[str]:
        return self._comparer.analyser.terms(self._comparer.trimmed(text))
