"""A question boiled down to what it asks for and what it asks about."""

import re
from dataclasses import dataclass

from odnlg_ros.language.pack import language_data
from odnlg_ros.language.question import Question
from odnlg_ros.language.terms import Analyser, fine_words, with_digits, without_accents

NEGATION = "-"  # The one term for all words that negate.
STRANDED = "?"  # What a preposition at the end goes with: "What do owls hunt with?".


@dataclass(frozen=True)
class Gist:
    asks: str  # Such as "price" or "thing/definition"; empty for a statement or a few keywords.
    asking: frozenset[str]  # The words that asked for it, such as "how cold".
    tense: str
    subject: str
    words: tuple[str, ...]  # All that are left, once what it asks for is taken out.
    terms: dict[str, str]  # In order: each stem, or its synonym's, and the word as it was said.
    strict: frozenset[str]  # Those of the terms that another wording must have too.
    links: dict[str, str]  # For a term, the word before it that gives it its role.
    prepositions: dict[str, str]  # Likewise, but of those that another wording may do without.

    @property
    def family(self) -> str:
        return self.asks.partition("/")[0]


def plain_words(text: str) -> str:
    return " ".join(fine_words(without_accents(text), signs=True))


class Wordings:
    """One language's file of the ways in which a question can be worded; see wordings.yaml."""

    def __init__(self, analyser: Analyser) -> None:
        self._analyser, self._language = analyser, analyser.language
        data = language_data(self._language.code, "wordings")
        self._rewrites = [item for step in data["rewrites"] for item in _compiled(step).items()]
        self._asks, self._tenses, self._subjects = (
            _compiled(data[part]) for part in ("asks", "tenses", "subjects")
        )
        self._implied = {name: set(text.split()) for name, text in data["implied"].items()}
        self._optional = {name: text.split() for name, text in data["optional"].items()}
        self.lists = {name: set(v.split()) for name, v in data.items() if isinstance(v, str)}
        self.reranker: dict[str, float] | None = data.get("reranker")
        lines = [list(map(self._stem, line.split())) for line in data["synonyms"].splitlines()]
        self._synonyms = {stem: line[0] for line in lines for stem in line}
        self._contrasts = [set(map(self.term, t.split())) for t in data["contrasts"].splitlines()]
        self._prepositions = [set(t.split()) for t in data["prepositions"].splitlines()]
        self._negation, stop = (
            set(map(plain_words, self._language.words[name])) for name in ("negation", "stop")
        )
        self.vague = set(map(self.term, self.lists["vague"]))
        kept = self.lists["heavy"] | self.lists["strict"] | self._negation
        self._light = (stop | self.lists["light"] | self.lists["links"]) - kept

    def term(self, word: str) -> str:
        stem = self._stem(word)
        return self._synonyms.get(stem, stem)

    def _stem(self, word: str) -> str:
        return word if word in self.lists["unstemmed"] else self._analyser.stem(word)

    def is_optional(self, word: str, family: str) -> bool:
        return self.term(word) in map(self.term, self._optional.get(family, ()))

    def are_contrasted(self, first: str, second: str) -> bool:
        terms = {self.term(first), self.term(second)}
        return len(terms) == 2 and any(terms <= line for line in self._contrasts)

    def are_interchangeable(self, *prepositions: str) -> bool:
        return any(line.issuperset(prepositions) for line in self._prepositions)

    def differ_by_prefix(self, first: str, second: str) -> bool:
        """Such as "visible" and "invisible"."""

        def roots(word: str) -> set[str]:
            return {word.removeprefix(p) for p in ("", *self.lists["opposing_prefixes"])}

        return bool(roots(first) & roots(second))

    def gist(self, question: Question) -> Gist:
        said = (
            word for word in question.text.split() if word.lower() not in self.lists["articles"]
        )
        text = plain_words(with_digits(" ".join(said), self._language, above=0))
        for new, pattern in self._rewrites:
            text = _replaced(pattern, new, text)
        tense, asks = _first(self._tenses, text), _first(self._asks, text)
        subject = _first(self._subjects, text)
        whole = frozenset(text.split())
        if asks:
            text = _replaced(self._asks[asks], "", text, count=1)
        implied = self._implied.get(asks.partition("/")[0], set())
        terms, links, prepositions, link, preposition = {}, {}, {}, "", ""
        for word in text.split():
            if word not in self._light and word not in implied:
                term = NEGATION if word in self._negation else self.term(word)
                terms[term] = word
                if link:
                    links[term], link = link, ""
                if preposition:
                    prepositions[term], preposition = preposition, ""
            if word in self.lists["links"]:
                link = word
            if self.are_interchangeable(word):
                preposition = word
        if preposition and preposition not in self.lists["passive"]:
            prepositions[STRANDED] = preposition
        strict = frozenset(
            t for t, word in terms.items() if not t.isalpha() or word in self.lists["strict"]
        )
        words = tuple(text.split())
        asking = whole - set(words)
        return Gist(asks, asking, tense, subject, words, terms, strict, links, prepositions)


def _compiled(patterns: dict[str, str]) -> dict[str, re.Pattern[str]]:
    lines = {name: pattern.replace("\n", "") for name, pattern in patterns.items()}
    return {name: re.compile(rf"\b(?:{line})\b") for name, line in lines.items()}


def _first(patterns: dict[str, re.Pattern[str]], text: str) -> str:
    return next((name for name, pattern in patterns.items() if pattern.search(text)), "")


def _replaced(pattern: re.Pattern[str], new: str, text: str, count: int = 0) -> str:
    text = pattern.sub(lambda match: f" {new} {match.groupdict().get('keep') or ''} ", text, count)
    return " ".join(text.split())
