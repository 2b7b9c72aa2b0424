"""The corpus's own words: how it spells them, and which are nouns."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from pathlib import PurePosixPath

from spellchecker import SpellChecker

from odnlg_ros.corpus.scene import Scene
from odnlg_ros.language.pack import Language
from odnlg_ros.language.spelling import SHORTEST
from odnlg_ros.language.terms import WORD, Analyser, words

LONGEST_PHRASE, LONGEST_TITLE = 3, 12
REAL_WORDS = 100_000
_TOKEN = re.compile(r"[^\W_]+(?:-[^\W_]+)*|[^\w\s]")


class WordCounts:
    def __init__(
        self, scenes: Sequence[Sequence[str]], verbs: frozenset[str], analyser: Analyser
    ) -> None:
        """`scenes` are the texts of each scene's sentences."""
        self._analyser, lists = analyser, analyser.language.words
        self._boundaries = lists["stop"] | lists["function"] | lists["vague"] | verbs
        self.counts: Counter[str] = Counter()
        self._inside: Counter[str] = Counter()  # Away from the capital that opens a sentence.
        self._wordings: Counter[tuple[str, str]] = Counter()
        self.phrases: list[Counter[str]] = []  # The noun phrases of each scene.
        for texts in scenes:
            self.phrases.append(Counter())
            for text in texts:
                self.counts.update(WORD.findall(text.lower()))
                self._inside.update(WORD.findall(text)[1:])
                for before, phrase in self._noun_phrases(text):
                    self.phrases[-1][phrase.lower()] += 1
                    self._wordings[before, phrase] += 1

    def spellings(self) -> list[str]:
        """Each word in its usual case, most frequent first."""
        usual = {word.lower(): word for word, _ in reversed(self._inside.most_common())}
        stop = self._analyser.language.words["stop"]
        return [
            usual.get(word, word)
            for word, _ in self.counts.most_common()
            if len(word) >= SHORTEST and word.isalpha() and word not in stop
        ]

    def names(self) -> list[str]:
        """The words that recur with a capital, and seldom without."""
        return sorted(
            word
            for word, count in self._inside.items()
            if not word.islower() and count > 1 and count > 4 * self._inside[word.lower()]
        )

    @cached_property
    def common_words(self) -> list[str]:
        """The language's words, most frequent first."""
        usage = SpellChecker(language=self._analyser.language.code).word_frequency.dictionary
        return sorted(usage, key=lambda word: (-usage[word], len(word), word))[:REAL_WORDS]

    def real_words(self) -> list[str]:
        """Words of the language that the corpus lacks. A visitor who says one is not misheard."""
        return [word for word in self.common_words if word.isalpha() and word not in self.counts]

    def nouns(self) -> list[str]:
        """The words that often end a noun phrase, and the names."""
        heads: Counter[str] = Counter()
        for (_, phrase), count in self._wordings.items():
            heads[WORD.findall(phrase.lower())[-1]] += count
        found = {word for word, count in heads.items() if count >= 0.08 * self.counts[word]}
        found |= {
            w.lower()
            for w, n in self._inside.items()
            if not w.islower() and 2 * n > self.counts[w.lower()]
        }
        return sorted(found - self._boundaries)

    def display_words(self) -> dict[str, str]:
        """The commonest word of each stem."""
        return {self._analyser.stem(word): word for word, _ in reversed(self.counts.most_common())}

    def title(self, scene: Scene) -> str:
        """The heading, or else the words of the file's name, less any that are only a code."""
        stem = PurePosixPath(scene.file).stem
        known = [
            word for word in WORD.findall(stem) if word.isalpha() and self.counts[word.lower()]
        ]
        return " ".join((scene.heading.split() if scene.heading else known)[:LONGEST_TITLE])

    def usual_wordings(self) -> dict[str, str]:
        """Each recurring noun phrase as it would follow "about": with its article, or bare."""
        language = self._analyser.language
        votes: dict[str, Counter[str]] = {}
        for (before, phrase), count in self._wordings.items():
            if before in language.words["article"]:
                votes.setdefault(phrase.lower(), Counter())[f"{before} {phrase}"] += count
            elif before not in language.words["determiner"]:
                votes.setdefault(phrase.lower(), Counter())[phrase] += 3 * count
        usual = {phrase: ballot.most_common(1)[0] for phrase, ballot in votes.items()}
        swearing = language.patterns["profanity"]
        return {
            p: wording
            for p, (wording, count) in usual.items()
            if count > 1 and not swearing.search(p)
        }

    def _noun_phrases(self, text: str) -> Iterator[tuple[str, str]]:
        """Whole runs of content words that follow an article or the like, each with that word."""
        before, run = "", []
        for token in [*_TOKEN.findall(text), "."]:
            if token[0].isalpha() and len(token) > 2 and token.lower() not in self._boundaries:
                run.append(token)
                continue
            if (
                before in self._analyser.language.words["before_noun"]
                and 0 < len(run) <= LONGEST_PHRASE
            ):
                yield before, " ".join(run)
            before, run = token.lower(), []


def find_verbs(texts: Iterable[str], language: Language) -> frozenset[str]:
    """The words that the corpus mostly uses as verbs, judging by the word before."""
    as_verb: Counter[str] = Counter()
    as_noun: Counter[str] = Counter()
    for text in texts:
        for before, word in pairwise(words(text)):
            as_verb[word] += before in language.words["before_verb"]
            as_noun[word] += before in language.words["before_noun"]
    found = {word for word, count in as_verb.items() if count > 2 * as_noun[word]}
    return (
        frozenset(found - language.words["stop"] - language.words["function"])
        | language.words["auxiliary"]
    )
