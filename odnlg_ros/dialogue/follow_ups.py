"""Rewording a follow-up so that it stands alone: "how far is it" to "how far is the Moon"."""

import re
from dataclasses import dataclass
from itertools import dropwhile

import numpy as np

from odnlg_ros.dialogue.context import Context
from odnlg_ros.dialogue.noun_phrases import noun_phrases
from odnlg_ros.language.question import Question
from odnlg_ros.language.terms import WORD, words
from odnlg_ros.planning.planner import Planner

_NAME = re.compile(r"\b(?!The )[A-ZÀ-Þ][a-zß-ÿ]+(?: [A-ZÀ-Þ][a-zß-ÿ]+)+")


@dataclass(frozen=True)
class FollowUp:
    """A follow-up with its subject put in."""

    text: str
    is_certain: bool  # False when the question may also stand as it is.
    wants_more: bool = False  # The answer just given would not do again.


def find_subject(question: Question, planner: Planner) -> str:
    """The noun phrase that a later "it" most likely stands for."""
    if question.about:
        return question.about
    phrases = noun_phrases(question.text, planner.vocabulary)
    if not phrases:
        return " ".join(question.content_words)
    pair = re.search(rf"{re.escape(phrases[0])} (\w+) {re.escape(phrases[-1])}", question.text)
    if pair and pair[1] in planner.language.words["and"]:
        return pair[0]

    def prominence(rank: int) -> float:
        rarity, is_name = planner.vocabulary.idf(phrases[rank]), not phrases[rank].islower()
        return (
            float(max(rarity, default=0) + 0.3 * sum(rarity))
            * (1.25 if rank == 0 else 1)
            * (1.5 if is_name else 1)
        )

    return phrases[max(range(len(phrases)), key=prominence)]


def read_follow_up(question: Question, context: Context, planner: Planner) -> FollowUp | None:
    """None if the question does not lean on the one before."""
    patterns, bare = planner.language.patterns, question.text.rstrip("?.! ")
    if anaphors := list(patterns["anaphor"].finditer(question.text)):
        # In "how do they make it", "they" are nobody in particular.
        is_general = _disagrees(anaphors[0][0], context.subject, planner)
        others = (found for found in anaphors[1:] if found[0].lower() in planner.language.pronouns)
        anaphor = next(others, anaphors[0]) if is_general else anaphors[0]
        return _with_referent(anaphor, context, planner)
    if opening := patterns["ellipsis"].match(bare):
        new = bare[opening.end() :]
        return FollowUp(_swapped(context.question, new, planner), is_certain=len(new.split()) <= 3)
    if not question.stems:  # "Why?"
        return FollowUp(f"{bare} {context.question}", is_certain=True, wants_more=True)
    if not noun_phrases(question.text, planner.vocabulary):
        return FollowUp(f"{bare} {context.subject}", is_certain=False)
    return None


def _disagrees(anaphor: str, subject: str, planner: Planner) -> bool:
    """Whether a plural pronoun would stand for one thing."""
    pronoun, last = planner.language.pronouns.get(anaphor.lower()), subject.split()[-1]
    is_plural = last.endswith("s") and last.lower() not in planner.vocabulary.names
    return bool(pronoun and pronoun.plural and not is_plural)


def _with_referent(anaphor: re.Match[str], context: Context, planner: Planner) -> FollowUp | None:
    language, question, subject = planner.language, anaphor.string, context.subject
    before, after = question[: anaphor.start()], question[anaphor.end() :]
    form = next((name for name, text in anaphor.groupdict().items() if text), None)
    own = noun_phrases(before, planner.vocabulary)
    # In "why does ice melt when it is warm", the question has named its own "it".
    if own and (
        form == "own" or language.words["clause"].intersection(words(before.partition(own[0])[2]))
    ):
        return None
    pronoun = language.pronouns.get(anaphor[0].lower())
    if (
        pronoun
        and pronoun.person
        and _asks_for_a_name(planner.vocabulary.analyse(context.question))
    ):
        subject = _name_given(context, planner) or subject
    elif _disagrees(anaphor[0], subject, planner):  # "They" are the moons that Mars has.
        others = noun_phrases(context.question, planner.vocabulary)
        if things := next((p for p in others if not _disagrees(anaphor[0], p, planner)), None):
            subject = f"{language.referent_forms['own'].format(subject)} {things}"
    referent = language.referent_forms[form].format(subject) if form else subject
    # "It" may stand for nothing, as in "why is it dark at night"; "he" and "they" never do.
    is_certain = bool(pronoun and (pronoun.person or pronoun.plural)) or not noun_phrases(
        question, planner.vocabulary
    )
    return FollowUp(before + referent + after, is_certain and not own)


def _swapped(previous: str, new: str, planner: Planner) -> str:
    """The question before, with its phrase that is most like the new one replaced."""
    old = noun_phrases(previous, planner.vocabulary)
    if not old:
        return f"{new} {previous}"
    bare = " ".join(dropwhile(planner.language.words["stop"].__contains__, new.split()))
    new = next(iter(noun_phrases(new, planner.vocabulary)), bare or new)
    if len(old) > 1:
        target, *others = map(planner.embed, [new, *old])
        old = [old[int(np.argmax(np.array(others) @ target))]]
    return previous.replace(old[0], new, 1)


def _asks_for_a_name(question: Question) -> bool:
    """True of "who was the first pilot", and not of "who was Amelia Earhart"."""
    about = words(question.about)
    is_name = about and question.language.words["stop"].isdisjoint(about)
    return question.kind == "person" and not is_name


def _name_given(context: Context, planner: Planner) -> str:
    """The person that the answer to "who" named: in full, or else by surname."""
    text = " ".join(said.text for said in context.passage[:1])
    surnames = (
        word
        for word in WORD.findall(text)
        if word.istitle() and word.lower() in planner.vocabulary.names
    )
    names = (*_NAME.findall(text), *surnames)
    return next((name for name in names if name.lower() not in context.question.lower()), "")
