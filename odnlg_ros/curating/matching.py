"""Whether a visitor's question is one that the curator has answered.

The networks find "How far is Venus?" as like "How far is Mars?" as any paraphrase is, so likeness
of whole questions cannot decide. The two gists must agree, and the reranker is asked only about
the one word in which they may still differ.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from odnlg_ros.curating.agreement import OPEN, agree
from odnlg_ros.curating.gist import Gist, Wordings, plain_words
from odnlg_ros.language.spelling import Speller
from odnlg_ros.planning.planner import Planner

type Limits = dict[str, float]

MOST_RERANKED = 3


@dataclass(frozen=True)
class Known:
    question: str
    answer: str = ""


class QuestionMatcher:
    def __init__(self, planner: Planner) -> None:
        self._planner = planner
        self._gists: dict[str, Gist] = {}
        self.learn(())

    @cached_property
    def wordings(self) -> Wordings:
        return Wordings(self._planner.vocabulary.analyser)

    def learn(self, known: Sequence[Known]) -> None:
        """In place of all that were known. Of two that fit equally, the later is chosen."""
        self._gists = {k.question: gist for k in known if (gist := self._gists.get(k.question))}
        self._known: list[Known] = []
        self._words: set[str] = set()
        # Puts the sheet's own words for those that the recogniser split or misspelt.
        self._speller = Speller([], self._words, (), self._is_word, by_sound_alone=True)
        self._exact: dict[str, int] = {}
        self._by_term: dict[str, list[int]] = {}
        for one in known:
            self.add(one)

    def add(self, known: Known) -> None:
        gist = self._gists.get(known.question) or self._gist(known.question)
        self._gists[known.question] = gist
        for word in sorted(set(gist.terms.values()) - self._words):
            self._words.add(word)
            self._speller.add(word)
        self._exact[plain_words(known.question)] = len(self._known)
        for term in gist.terms or [""]:
            self._by_term.setdefault(term, []).append(len(self._known))
        self._known.append(known)

    def find(self, question: str) -> int | None:
        """The number of the known question that asks the same."""
        if (exact := self._exact.get(plain_words(question))) is not None:
            return exact
        asked = self._gist(self._speller.respell(question))
        shared = Counter(n for term in asked.terms or [""] for n in self._by_term.get(term, ()))
        near = []
        for number in shared:
            gist = self._gists[self._known[number].question]
            differing = len(asked.terms.keys() ^ gist.terms.keys())
            if differing <= 2 and agree(asked, gist, self.wordings):
                in_common = len(set(asked.words) & set(gist.words)) + (asked.asks == gist.asks)
                near.append((-differing, in_common, number))
        for *_, number in sorted(near, reverse=True)[:MOST_RERANKED]:
            if self._means_the_same(question, asked, self._known[number]):
                return number
        return None

    def _means_the_same(self, question: str, asked: Gist, known: Known) -> bool:
        gist = self._gists[known.question]
        added = [word for term, word in asked.terms.items() if term not in gist.terms]
        dropped = [word for term, word in gist.terms.items() if term not in asked.terms]
        if not added and not dropped:
            return True
        odd = added + dropped
        is_only_odd = len(odd) == 1 and len(gist.terms) > len(dropped)
        own, other = set(asked.words) - set(gist.words), set(gist.words) - set(asked.words)
        if any(self.wordings.are_contrasted(a, b) for a in own for b in other):
            return False
        if is_only_odd and self.wordings.is_optional(odd[0], gist.family):
            return True
        limits = self.wordings.reranker
        if not limits or len(added) > 1 or len(dropped) > 1:
            return False
        if added and dropped:
            is_alike = self._are_synonyms(added[0], dropped[0], limits)
        elif added:
            is_alike = self._adds_nothing(added[0], question, known.question, asked, gist, limits)
        else:
            is_alike = self._adds_nothing(dropped[0], known.question, question, gist, asked, limits)
        is_vague = self.wordings.vague.issuperset(map(self.wordings.term, odd))
        if not is_alike and not (is_vague and len(gist.terms) - len(dropped) > 1):
            return False
        if not known.answer:
            return True
        loss = self._planner.relevance(known.question, known.answer) - self._planner.relevance(
            question, known.answer
        )
        return loss <= limits["answer_loss"]

    def _are_synonyms(self, first: str, second: str, limits: Limits) -> bool:
        """Alone, "frog" is a poor query for "toad"; in a whole question it is a good one."""
        if self.wordings.differ_by_prefix(first, second):
            return False
        return sum(self._both_ways(first, second)) / 2 >= limits["same_word"]

    def _adds_nothing(
        self, word: str, longer: str, shorter: str, more: Gist, less: Gist, limits: Limits
    ) -> bool:
        if less.subject not in ("", more.subject):  # "The museum" is not "the café".
            return False
        is_head = more.words[-1] == word and set(more.words[-2:]) <= set(more.terms.values())
        if is_head and more.family in OPEN:
            return False  # The last word of a name says what it is: "the castle farm".
        planner = self._planner
        is_implied = planner.relevance(word, shorter) >= limits["implied_word"]  # "Mount" Everest.
        if (
            is_implied
            and planner.embed(longer) @ planner.embed(shorter) >= limits["implied_likeness"]
        ):
            return True
        if len(less.terms) < 2 or self._narrows(more, word):
            return False
        return min(self._both_ways(longer, shorter)) >= limits["same_question"]

    def _narrows(self, longer: Gist, word: str) -> bool:
        """Whether the extra word picks out a part: "large moons", "in water"."""
        kept = {*longer.terms.values(), *self.wordings.lists["narrowing"]}
        before = [a for a, b in pairwise(w for w in longer.words if w in kept) if b == word]
        after = [b for a, b in pairwise(longer.words) if a == word]
        is_noun = word in self._planner.vocabulary.nouns
        return (
            is_noun
            or not self.wordings.lists["narrowing"].isdisjoint(before)
            or any(following in longer.terms.values() for following in after)
        )

    def _gist(self, text: str) -> Gist:
        return self.wordings.gist(self._planner.vocabulary.analyse(text))

    def _is_word(self, word: str) -> bool:
        vocabulary = self._planner.vocabulary
        is_real = vocabulary.has(word) or word in vocabulary.other_words
        return is_real or self.wordings.term(word) in self._by_term

    def _both_ways(self, first: str, second: str) -> tuple[float, float]:
        return self._planner.relevance(first, second), self._planner.relevance(second, first)
