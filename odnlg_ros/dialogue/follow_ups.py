"""Rewording a follow-up so that it stands alone: "how far is it" to "how far is the Moon"."""

import re
from dataclasses import dataclass

import numpy as np

from odnlg_ros.dialogue.context import Context
from odnlg_ros.planning.planner import Planner
from odnlg_ros.planning.terms import words

_NAME = re.compile(r"\b(?!The )[A-ZÀ-Þ][a-zß-ÿ]+(?: [A-ZÀ-Þ][a-zß-ÿ]+)+")
_TOKEN = re.compile(r"[^\W_]+(?:-[^\W_]+)*")


@dataclass(frozen=True)
class Reading:
    """A follow-up with its subject put in."""

    text: str
    is_certain: bool  # False when the question may also stand as it is.
    wants_more: bool = False  # The answer just given would not do again.


def find_subject(question: str, planner: Planner) -> str:
    """The noun phrase that a later "it" most likely stands for."""
    phrases = _noun_phrases(question, planner)
    if not phrases:
        return " ".join(planner.analyser.content_words(question))
    index = planner.index
    pair = re.search(rf"{re.escape(phrases[0])} (\w+) {re.escape(phrases[-1])}", question)
    if pair and pair[1] in planner.language.words["and"]:
        return pair[0]

    def prominence(rank: int) -> float:
        ids = [index.term_ids.get(term) for term in planner.analyser.terms(phrases[rank])]
        is_name = not phrases[rank].islower()
        rarity = [
            index.by_sentence.unknown_idf if i is None else index.by_sentence.idf[i] for i in ids
        ]
        return (
            float(max(rarity, default=0) + 0.3 * sum(rarity))
            * (1.25 if rank == 0 else 1)
            * (1.5 if is_name else 1)
        )

    return phrases[max(range(len(phrases)), key=prominence)]


def read_follow_up(question: str, context: Context, planner: Planner) -> Reading | None:
    """None if the question does not lean on the one before."""
    patterns, bare = planner.language.patterns, question.rstrip("?.! ")
    if anaphor := patterns["anaphor"].search(question):
        return _with_referent(anaphor, context, planner)
    if opening := patterns["ellipsis"].match(bare):
        new = bare[opening.end() :]
        return Reading(_swapped(context.question, new, planner), is_certain=len(new.split()) <= 3)
    if not planner.analyser.terms(question):  # "Why?"
        return Reading(f"{bare} {context.question}", is_certain=True, wants_more=True)
    if not _noun_phrases(question, planner):
        return Reading(f"{bare} {context.subject}", is_certain=False)
    return None


def _with_referent(anaphor: re.Match[str], context: Context, planner: Planner) -> Reading | None:
    language, question, subject = planner.language, anaphor.string, context.subject
    before, after = question[: anaphor.start()], question[anaphor.end() :]
    form = next((name for name, text in anaphor.groupdict().items() if text), None)
    own = _noun_phrases(before, planner)
    # In "why does ice melt when it is warm", the question has named its own "it".
    if own and (
        form == "own" or language.words["clause"].intersection(words(before.partition(own[0])[2]))
    ):
        return None
    pronoun = language.pronouns.get(anaphor[0].lower())
    if pronoun and pronoun.person and language.question_kind(context.question) == "person":
        subject = _name_given(context) or subject
    referent = language.referent_forms[form].format(subject) if form else subject
    # "It" may stand for nothing, as in "why is it dark at night"; "he" and "they" never do.
    is_certain = bool(pronoun and (pronoun.person or pronoun.plural)) or not _noun_phrases(
        question, planner
    )
    return Reading(before + referent + after, is_certain and not own)


def _swapped(previous: str, new: str, planner: Planner) -> str:
    """The question before, with its phrase that is most like the new one replaced."""
    old = _noun_phrases(previous, planner)
    if not old:
        return f"{new} {previous}"
    new = next(iter(_noun_phrases(new, planner)), new)
    if len(old) > 1:
        networks = planner.networks
        target, *others = (
            e.vector for e in networks.pool.map(networks.encode_question, [new, *old])
        )
        old = [old[int(np.argmax(np.array(others) @ target))]]
    return previous.replace(old[0], new, 1)


def _name_given(context: Context) -> str:
    """The person that the answer to "who" named."""
    text = " ".join(said.text for said in context.passage[:1])
    names = (name for name in _NAME.findall(text) if name.lower() not in context.question.lower())
    return next(names, "")


def _noun_phrases(question: str, planner: Planner) -> list[str]:
    """Runs of content words cut after their last noun, each with its article."""
    lists, tokens = planner.language.words, list(_TOKEN.finditer(question))
    asked = planner.language.question_kinds["quantity"].search(question)
    phrases, start, end = [], None, None
    for number, token in enumerate([*tokens, None]):
        word = token[0].lower() if token else ""
        is_frame = token and asked and asked.start() <= token.start() < asked.end()
        if token and not is_frame and word not in lists["stop"] and word not in lists["function"]:
            if start is None:
                has_article = number and tokens[number - 1][0].lower() in lists["determiner"]
                start = tokens[number - 1].start() if has_article else token.start()
            if (number and token[0].istitle()) or _is_noun(word, planner):
                end = token.end()
            continue
        if end is not None:
            phrases.append(question[start:end])
        start, end = None, None
    return phrases


def _is_noun(word: str, planner: Planner) -> bool:
    """A word that the corpus lacks is taken for a name."""
    return (
        word in planner.nouns
        or any(
            term not in planner.index.term_ids or not term.isalpha()
            for term in planner.analyser.terms(word)
        )
        or ("-" in word and word.rpartition("-")[2] in planner.nouns)
    )
