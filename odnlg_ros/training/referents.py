"""Replacing the pronoun that opens a sentence by what it stands for.

A wrong referent would change a fact, so everything must agree: the sentence before has a simple
subject, of the same number, and the encoder too finds the pronoun nearest to that subject.
"""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from odnlg_ros.language import Language, Pronoun
from odnlg_ros.planning.terms import words

LONGEST_SUBJECT = 4
_FIRST_WORD = re.compile(r"([^\W\d_]+)(?= )")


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
    pronoun = opening_pronoun(text, language)
    subject, verb = _subject(before, verbs, language)
    if not pronoun or not subject or nearest.lower() not in words(" ".join(subject)):
        return text
    rest = words(before)[len(words(" ".join(subject))) + 1 :]
    # A second clause brings a second subject, and "it" may then stand for either or for the whole.
    if not pronoun.person and (language.words["clause"] | language.words["auxiliary"]).intersection(
        rest
    ):
        return text
    head = subject[-1].lower()
    plural = verb in language.words["plural_auxiliary"] or (
        verb not in language.words["singular_auxiliary"]
        and head.endswith("s")
        and not verb.endswith("s")
    )
    is_name = (
        all(word[0].isupper() for word in subject)
        and subject[0].lower() not in language.words["determiner"]
    )
    if plural != pronoun.plural or (pronoun.person and not is_name) or head in words(text):
        return text
    return pronoun.form.format(" ".join(subject)) + text[text.index(" ") :]


def _subject(text: str, verbs: frozenset[str], language: Language) -> tuple[list[str], str]:
    tokens = text.split()[: LONGEST_SUBJECT + 1]
    end = next((i for i, token in enumerate(tokens) if token in verbs), 0)
    subject, lists = tokens[:end], language.words
    bare = subject[1:] if subject and subject[0].lower() in lists["determiner"] else subject
    excluded = lists["stop"] | lists["function"] | lists["vague"]
    if not bare or any(not re.fullmatch(r"[\w’'-]+", w) or w.lower() in excluded for w in bare):
        return [], ""
    return subject, tokens[end]
