"""What the pronoun that opens a sentence stands for.

The extractor is asked the sentence as a question: "It has no air" as "What has no air?". Its guess
is good enough to search by. A wrong referent would change a fact, so one is spoken only when the
extractor is nearly certain, and its answer is the subject of the sentence before, in the right
number.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from odnlg_ros.language.pack import Language, Pronoun
from odnlg_ros.language.terms import words
from odnlg_ros.networks.runtime import Network
from odnlg_ros.training.editing import capitalised
from odnlg_ros.training.spans import find_span

SENTENCES_BEFORE, WORDS_BEFORE, WORDS_ASKED = 3, 55, 12
LONGEST_REFERENT = 5
SEARCHED_CERTAINTY, SEARCHED_ODDS = 0.35, 2.0
SPOKEN_CERTAINTY, SPOKEN_ODDS = 0.85, 8.0
_FIRST_WORD = re.compile(r"[^\W\d_]+(?:['’]\w+)?(?= )")
_FIRST_CLAUSE = re.compile(r"(?:(?![,;:.] |--|\.$).)*")
_PLAIN_PHRASE = re.compile(r"[^\W\d_][\w'’ -]*")


@dataclass(frozen=True)
class Referents:
    extractor: Network
    verbs: frozenset[str]
    names: frozenset[str]
    language: Language

    def resolve(self, texts: Sequence[str]) -> tuple[list[str], list[str]]:
        """A scene's sentences as they are spoken, and as they are searched."""
        spoken, searched = list(texts), list(texts)
        for row, text in enumerate(texts):
            pronoun = opening_pronoun(text, self.language)
            if not row or not pronoun:
                continue
            # A guess stays out of the context, or the next one would be certain of it.
            context = " ".join(spoken[max(0, row - SENTENCES_BEFORE) : row]).split()
            before, rest = " ".join(context[-WORDS_BEFORE:]), text[text.index(" ") :]
            asked = " ".join(_FIRST_CLAUSE.findall(rest)[0].split()[:WORDS_ASKED])
            passage = " ".join([before, *text.split()[:WORDS_ASKED]])
            span = find_span(self.extractor, f"{pronoun.asks} {asked}", passage, len(before))
            name = span.text
            is_guess = span.certainty >= SEARCHED_CERTAINTY and span.odds >= SEARCHED_ODDS
            if not is_guess or not self._is_noun_phrase(name):
                continue
            searched[row] = pronoun.form.format(capitalised(name)) + rest
            is_sure = span.certainty >= SPOKEN_CERTAINTY and span.odds >= SPOKEN_ODDS
            if (
                is_sure
                and self._agrees(pronoun, name, rest)
                and self._leads(pronoun, name, spoken[row - 1])
            ):
                spoken[row] = searched[row]
        return spoken, searched

    def _is_noun_phrase(self, name: str) -> bool:
        found, lists = words(name), self.language.words
        return (
            len(found) <= LONGEST_REFERENT
            and not set(found) <= lists["stop"]
            and lists["auxiliary"].isdisjoint(found)
        )

    def _agrees(self, pronoun: Pronoun, name: str, rest: str) -> bool:
        lists, found = self.language.words, words(name)
        bare = found[1:] if found[0] in lists["article"] else found
        joining = lists["stop"] | lists["function"] | lists["vague"]
        if not _PLAIN_PHRASE.fullmatch(name) or joining & set(bare) or found[-1] in words(rest):
            return False
        if pronoun.person:
            return bare == found and name.split()[-1] in self.names
        return pronoun.plural == name.endswith("s")

    def _leads(self, pronoun: Pronoun, name: str, before: str) -> bool:
        """Whether it is the whole subject of the sentence before, or the term that it ends by
        giving. Of "some stars" or "stars that are heavy", "stars" alone would claim too much."""
        if subject := re.match(rf"(?:[^,]+, )?{re.escape(name)} (\w+)", before):
            # A second clause brings a second subject, and "it" may stand for either or the whole.
            is_simple = self.language.words["clause"].isdisjoint(words(before))
            return subject[1] in self.verbs and (pronoun.person or is_simple)
        ending = re.search(rf"(\w+) {re.escape(name)}\.$", before)
        return bool(ending and self.language.sentence_roles["naming"].match(ending[1]))


def opening_pronoun(text: str, language: Language) -> Pronoun | None:
    first = _FIRST_WORD.match(text)
    if not first or language.patterns["empty_it"].search(text):
        return None
    return language.pronouns.get(first[0].lower().replace("’", "'"))
