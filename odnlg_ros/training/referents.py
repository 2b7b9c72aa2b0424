"""Replacing the pronoun that opens a sentence by what it stands for.

A wrong referent would change a fact, so everything must agree: the sentence before has a simple
subject, of the same number, and the encoder too finds the pronoun nearest to that subject.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from odnlg_ros.language import Language, Pronoun
from odnlg_ros.planning.terms import words

LONGEST_SUBJECT = 4
_FIRST_WORD = re.compile(r"([^\W\d_]+)(?= )")


@dataclass(frozen=True)
class Subject:
    text: str
    plural: bool
    is_name: bool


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


def opening_pronoun(text: str, language: Language) -> Pronoun | None:
    first = _FIRST_WORD.match(text)
    if not first or language.patterns["empty_it"].search(text):
        return None
    return language.pronouns.get(first[1].lower())


def with_referent(
    text: str, before: str, nearest: str, verbs: frozenset[str], language: Language
) -> str:
    """`nearest` is the word before that the encoder finds most like the pronoun."""
    subject = _subject(before, verbs, language)
    if not subject or nearest.lower() not in words(subject.text):
        return text
    rest = words(before)[len(words(subject.text)) + 1 :]
    # A second clause brings a second subject, and "it" may then stand for either or for the whole.
    is_compound = (language.words["clause"] | language.words["auxiliary"]).intersection(rest)
    pronoun = opening_pronoun(text, language)
    if (is_compound and not (pronoun and pronoun.person)) or words(subject.text)[-1] in words(text):
        return text
    return _replaced(text, subject, language)


def with_guessed_referents(
    texts: Sequence[str], verbs: frozenset[str], language: Language
) -> list[str]:
    """A scene's sentences with the running subject in place of each opening pronoun. The guess
    is good enough to search by, and not to be spoken."""
    guessed, subject = [], None
    for text in texts:
        guessed.append(_replaced(text, subject, language) if subject else text)
        if text.partition(" ")[0].lower() not in language.pronouns:
            subject = _subject(text, verbs, language)
    return guessed


def _replaced(text: str, subject: Subject, language: Language) -> str:
    pronoun = opening_pronoun(text, language)
    if not pronoun or pronoun.plural != subject.plural or (pronoun.person and not subject.is_name):
        return text
    return pronoun.form.format(subject.text) + text[text.index(" ") :]


def _subject(text: str, verbs: frozenset[str], language: Language) -> Subject | None:
    tokens = text.split()[: LONGEST_SUBJECT + 1]
    end = next((i for i, token in enumerate(tokens) if token in verbs), 0)
    subject, lists = tokens[:end], language.words
    bare = subject[1:] if subject and subject[0].lower() in lists["determiner"] else subject
    excluded = lists["stop"] | lists["function"] | lists["vague"]
    if not bare or any(not re.fullmatch(r"[\w’'-]+", w) or w.lower() in excluded for w in bare):
        return None
    verb, looks_plural = tokens[end], subject[-1].endswith("s")
    plural = verb in lists["plural_auxiliary"] or (
        looks_plural and verb not in lists["singular_auxiliary"] and not verb.endswith("s")
    )
    return Subject(" ".join(subject), plural, bare == subject and all(w[0].isupper() for w in bare))
