"""Rewording a follow-up so that it stands alone: "how far is it" to "how far is the Moon"."""

import re
from dataclasses import dataclass

from odnlg_ros.planning.planner import Planner

_TOKEN = re.compile(r"[^\W_]+(?:-[^\W_]+)*")


@dataclass(frozen=True)
class Reading:
    """A follow-up with its subject put in."""

    text: str
    is_certain: bool  # False when the question may also stand as it is.


def find_subject(question: str, planner: Planner) -> str:
    """The noun phrase that a later "it" most likely stands for."""
    phrases = _noun_phrases(question, planner)
    if not phrases:
        return " ".join(planner.analyser.content_words(question))
    index = planner.index

    def prominence(rank: int) -> float:
        ids = [index.term_ids.get(term) for term in planner.analyser.terms(phrases[rank])]
        rarity = [
            index.by_sentence.unknown_idf if i is None else index.by_sentence.idf[i] for i in ids
        ]
        return float(max(rarity, default=0) + 0.3 * sum(rarity)) * (1.25 if rank == 0 else 1)

    return phrases[max(range(len(phrases)), key=prominence)]


def read_follow_up(question: str, previous: str, subject: str, planner: Planner) -> Reading | None:
    """None if the question does not lean on the previous one."""
    patterns = planner.language.patterns
    if opening := patterns["ellipsis"].match(question):
        new = question[opening.end() :].rstrip("?.! ")
        if planner.analyser.terms(new) and not patterns["anaphor"].search(new):
            swapped = (
                previous.replace(subject, new, 1) if subject in previous else f"{new} {previous}"
            )
            return Reading(swapped, is_certain=len(new.split()) <= 3)
    has_own_subject = bool(_noun_phrases(question, planner))
    if anaphor := patterns["anaphor"].search(question):
        before, after = question[: anaphor.start()], question[anaphor.end() :]
        form = next((name for name, text in anaphor.groupdict().items() if text), None)
        referent = planner.language.referent_forms[form].format(subject) if form else subject
        return Reading(before + referent + after, is_certain=not has_own_subject)
    if not planner.analyser.terms(question):  # "Why?"
        return Reading(f"{question.rstrip('?.! ')} {previous}", is_certain=True)
    if not has_own_subject:
        return Reading(f"{question.rstrip('?.! ')} {subject}", is_certain=False)
    return None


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
            if _is_noun(word, planner):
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
