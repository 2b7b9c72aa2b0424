"""Finding the sentences that a banned passage stands for, from its words alone."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from odnlg_ros.corpus.boundaries import sentence_spans
from odnlg_ros.corpus.conventions import conventions_of
from odnlg_ros.curating.corrections import MAX_ENTRIES
from odnlg_ros.language.terms import words
from odnlg_ros.planning.planner import Planner

SHORTEST_PART = 4  # Fewer words, such as "It is.", turn up inside any number of other sentences.
LEAST_SHARED = 0.75
_ASIDE = re.compile(r" \([^()]*\)")


def split_sentences(text: str, language: str) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text, conventions_of(language))]


class BanFinder:
    """The passage may be copied from the source or from an answer, which differ by small edits."""

    def __init__(self, planner: Planner) -> None:
        self._index, self._analyser = planner.index, planner.analyser
        self._language = planner.language
        self.find = lru_cache(MAX_ENTRIES)(self._find)
        self._statement = lru_cache(MAX_ENTRIES)(self._read_statement)

    def _find(self, passage: str) -> frozenset[int]:
        parts = split_sentences(passage, self._language.code)
        is_phrase = len(parts) == 1 and passage[-1].isalnum()
        return frozenset(
            sentence
            for part in parts
            for sentence in self._candidates(part)
            if any(self._covers(part, text, is_phrase) for text in self.wordings(sentence))
        )

    def _candidates(self, part: str) -> list[int]:
        index, terms = self._index, set(self._analyser.terms(part))
        if not terms:
            return [n for n, text in enumerate(index.texts) if text.lower() == part.lower()]
        known = [
            index.by_sentence.postings[index.term_ids[t]] for t in terms & index.term_ids.keys()
        ]
        if not known:
            return []
        sentences, shared = np.unique(np.concatenate(known), return_counts=True)
        lengths = index.terms.starts[sentences + 1] - index.terms.starts[sentences]
        is_near = 2 * shared >= np.minimum(lengths, len(terms))
        is_alike = 2 * shared >= len(set(self._statement(part)))
        # The many short sentences that share a word or two count only if the ban quotes them.
        banned = words(part)
        quoted = [
            sentence
            for sentence in sentences[is_near & ~is_alike].tolist()
            if any(_holds(banned, words(text)) for text in self.wordings(sentence))
        ]
        return [*sentences[is_near & is_alike].tolist(), *quoted]

    def wordings(self, sentence: int) -> set[str]:
        texts = {self._index.texts[sentence], self._index.text_in_sequence(sentence)}
        return texts | {_ASIDE.sub("", text) for text in texts}

    def _covers(self, part: str, sentence: str, is_phrase: bool) -> bool:
        banned, said = words(part), words(sentence)
        if banned == said:
            return True
        if (is_phrase or len(banned) >= SHORTEST_PART) and _holds(said, banned):
            return True
        if len(said) >= SHORTEST_PART and _holds(banned, said):
            return True
        # Words may have come or gone, but one put for another makes another statement.
        few, many = sorted((self._statement(part), self._statement(sentence)), key=len)
        rest, negation = iter(many), self._language.words["negation"]
        return (
            len(few) >= max(2, LEAST_SHARED * len(many))
            and all(term in rest for term in few)
            and negation.isdisjoint(banned) == negation.isdisjoint(said)
        )

    def core(self, sentence: str) -> tuple[str, ...]:
        """The same for two copies that differ only by an opening word or an aside."""
        return tuple(words(self._trimmed(_ASIDE.sub("", sentence))))

    def _read_statement(self, text: str) -> list[str]:
        return self._analyser.terms(self._trimmed(text))

    def _trimmed(self, text: str) -> str:
        patterns = self._language.patterns
        for name in ("cross_reference", "filler", "inner_connective"):
            text = patterns[name].sub("", text).strip()
        while opener := patterns["preamble"].match(text) or patterns["connective"].match(text):
            text = text[max(opener.end(), 1) :].strip()
        return text


def _holds(whole: Sequence[str], part: Sequence[str]) -> bool:
    return f" {' '.join(part)} " in f" {' '.join(whole)} "
