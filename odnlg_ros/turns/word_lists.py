"""The word lists by which heard text is sorted, from a language's turns.yaml."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from odnlg_ros.language.pack import language_codes, language_data, load_language
from odnlg_ros.language.terms import Analyser, folded_words

type Words = tuple[str, ...]


class PhraseList:
    def __init__(self, phrases: Iterable[str]) -> None:
        self._phrases = {folded_words(phrase) for phrase in phrases} - {()}
        self._lengths = sorted({len(phrase) for phrase in self._phrases}, reverse=True)

    def __contains__(self, words: Words) -> bool:
        return words in self._phrases

    def opening(self, words: Words) -> int:
        """The length of the longest phrase that the words begin with, or 0."""
        return next((n for n in self._lengths if n <= len(words) and words[:n] in self), 0)

    def closing(self, words: Words) -> int:
        return next((n for n in self._lengths if n <= len(words) and words[-n:] in self), 0)

    def anywhere(self, words: Words) -> bool:
        return any(self.opening(words[start:]) for start in range(len(words)))


def strip_opening(words: Words, *lists: PhraseList) -> Words:
    while length := max(phrases.opening(words) for phrases in lists):
        words = words[length:]
    return words


@dataclass(frozen=True)
class WordLists:
    """English's turns.yaml explains each list."""

    analyser: Analyser
    fillers: PhraseList
    lead_ins: PhraseList
    artefacts: PhraseList
    courtesies: PhraseList
    stops: PhraseList
    question_words: PhraseList
    conjunctions: PhraseList
    auxiliaries: PhraseList
    requests: PhraseList
    relatives: PhraseList
    asides: PhraseList
    doubtful: PhraseList
    tags: PhraseList
    remark_words: PhraseList
    connectives: PhraseList
    dangling: PhraseList
    half_questions: PhraseList


@cache
def load_word_lists(language: str) -> WordLists:
    """A language with no lists gets the English ones, which still know a question mark."""
    code = language if language in language_codes() else "en"
    lists = language_data(code, "turns")
    return WordLists(
        Analyser(load_language(code)),
        **{name: PhraseList(phrases.split(",")) for name, phrases in lists.items()},
    )
