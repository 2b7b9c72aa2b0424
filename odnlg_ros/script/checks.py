"""The checks of a rewrite that go by its words alone."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice, pairwise

from odnlg_ros.language.pack import Language, language_data
from odnlg_ros.language.terms import Analyser, fine_words, with_digits
from odnlg_ros.script.excerpt import Excerpt
from odnlg_ros.script.gate import opens_leaning

MOST_DROPPED = 3  # Content words, as in "this small bronze figurine".
_NAME = re.compile(r"(?<=[\w,] )[A-ZÀ-Þ][^\W\d_]+")


class WordChecks:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._stem = Analyser(language).stem
        lists, own = language.words, language_data(language.code, "script")["words"]
        self._limiting = set(own["limiting"].split())
        self._joining = set(own["joining"].split())
        self._plural = set(own["plural"].split())
        self._pronouns = set(own["pronoun"].split())
        self._demonstratives = lists["demonstrative"]
        self._openers = self._limiting | lists["stop"]
        qualifiers = lists["negation"] | lists["hedge"] | lists["restriction"]
        self._qualifiers = qualifiers - set(own["linking"].split())
        self._linking = re.compile(rf"\b(?:{'|'.join(own['linking'].split())})\b,? ", re.IGNORECASE)
        self._plain = lists["stop"] - qualifiers

    def fault(self, excerpt: Excerpt, text: str) -> str | None:
        """What is wrong with `text` as a rewrite of the excerpt's sentence, if anything."""
        old, new, context = map(self._words, (excerpt.sentence, text, excerpt.context))
        dropped, added = Counter(old) - Counter(new), Counter(new) - Counter(old)
        known, brought = {*map(self._stem, old + context)}, self._brought(added)
        names = set(self._words(" ".join(_NAME.findall(excerpt.sentence))))
        gone = [word for word in dropped if word not in self._plain]
        faults = {
            "brings in": [word for word in brought if self._stem(word) not in known],
            "adds": [word for word in added if word in self._language.words["negation"]],
            "loses": [
                word
                for word in gone
                if word in self._qualifiers
                or not word[0].isalpha()
                or word in names
                or len(gone) > MOST_DROPPED
            ],
            "repeats": sorted(_repeats(new) - _repeats(old)),
            "ignores the limit": (
                self._limits(context, brought, new) if self._plural & dropped.keys() else []
            ),
        }
        for fault, found in faults.items():
            if found:
                return f'the rewrite {fault} "{found[0]}"'
        names_pronoun = self._pronouns & dropped.keys() and self._demonstratives.isdisjoint(dropped)
        title = {*map(self._stem, self._words(excerpt.title))}
        names_title = excerpt.is_label and brought and title.issuperset(map(self._stem, brought))
        if not (names_pronoun or names_title):
            return "the rewrite does not name a pronoun, or the subject of a label"
        if opens_leaning(text, self._language):
            return "the rewrite leans on its context too"
        return None

    def is_echo(self, excerpt: Excerpt, text: str) -> bool:
        """Whether the referent is only the sentence's own words, which is often a mistake."""
        old = self._words(excerpt.sentence)
        brought = self._brought(Counter(self._words(text)) - Counter(old))
        return bool(brought) and {*map(self._stem, old)}.issuperset(map(self._stem, brought))

    def unlinked(self, sentence: str) -> str:
        """Without the words that only tie it to the sentence before."""
        return self._linking.sub("", sentence)

    def _brought(self, added: Iterable[str]) -> list[str]:
        return [word for word in added if word not in self._plain and word not in self._joining]

    def _words(self, text: str) -> list[str]:
        return fine_words(with_digits(text, self._language, above=1), signs=True)

    def _limits(self, context: list[str], brought: list[str], new: list[str]) -> list[str]:
        """After "Some old stars explode", "they" are not all stars."""
        last = {word: place for place, word in enumerate(context)}
        limits = []
        for place in (last[word] for word in brought if word in last):
            phrase = (word for word in reversed(context[:place]) if word in self._openers)
            limits += [word for word in islice(phrase, 1) if word in self._limiting]
        return [word for word in limits if word not in new]


def _repeats(words: list[str]) -> set[str]:
    """Words that come twice running, and runs of four that come twice."""
    runs = Counter(zip(words, words[1:], words[2:], words[3:], strict=False))
    doubled = {word for word, following in pairwise(words) if word == following}
    return doubled | {" ".join(run) for run, count in runs.items() if count > 1}
