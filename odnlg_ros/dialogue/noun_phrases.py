"""The things that a question names, found with the corpus's help and no parser."""

import re
from itertools import groupby, pairwise

from odnlg_ros.planning.planner import Planner

_TOKEN = re.compile(r"[^\W_]+(?:(?:-|['’](?=s\b)|(?<=\b[A-Z])\. ?)[^\W_]+)*")
MENTIONS_READ = 50


def noun_phrases(question: str, planner: Planner) -> list[str]:
    """Runs of content words cut after their last noun, each with its article."""
    language, tokens = planner.language, list(_TOKEN.finditer(question))
    lists, texts = language.words, [token[0] for token in tokens]
    frames = [
        *language.question_kinds["quantity"].finditer(question),
        *language.patterns["verb"].finditer(question),
    ]
    named = _in_names(texts, planner)

    def is_content(row: int) -> bool:
        word = re.sub("['’]s$", "", texts[row].lower())
        is_frame = any(frame.start() <= tokens[row].start() < frame.end() for frame in frames)
        return row in named or not (is_frame or word in lists["stop"] or word in lists["function"])

    phrases = []
    for rows in (list(run) for kept, run in groupby(range(len(texts)), is_content) if kept):
        first, before = rows[0], texts[rows[0] - 1].lower() if rows[0] else ""
        nouns = [row for row in rows if row in named or _is_noun(texts[row].lower(), planner)]
        if not nouns and before in lists["auxiliary"]:  # "How do planes fly"
            nouns = [row for row in rows if texts[row].endswith("s")]
        if nouns:
            start = tokens[first - (before in lists["determiner"])].start()
            phrases.append(question[start : tokens[nouns[-1]].end()])
    return phrases


def _in_names(texts: list[str], planner: Planner) -> set[int]:
    """The rows of words that belong to a name, though they may be as common as "way" or "three".
    A recogniser gives no capitals, so the corpus's set phrases count too."""
    stop = planner.language.words["stop"]
    rows = {row for row, text in enumerate(texts) if row and text.istitle()}
    for row, (first, second) in enumerate(pairwise(texts)):
        if _is_set_phrase(f"{first} {second}", planner):
            rows |= {row, row + 1}
    return {row for row in rows if texts[row].lower() not in stop}


def _is_set_phrase(pair: str, planner: Planner) -> bool:
    """Whether most mentions of the first word, and at least two, go on with the second."""
    index = planner.index
    ids = tuple(index.term_ids.get(term, -1) for term in planner.analyser.terms(pair))
    if len(ids) != 2 or -1 in ids:
        return False
    mentions = index.by_sentence.postings[ids[0]][:MENTIONS_READ]
    together = sum(ids in pairwise(index.terms[sentence].tolist()) for sentence in mentions)
    return together >= max(2, len(mentions) / 2)


def _is_noun(word: str, planner: Planner) -> bool:
    """A word that the corpus lacks is taken for a name."""
    return word.rpartition("-")[2] in planner.nouns or any(
        term not in planner.index.term_ids or not term.isalpha()
        for term in planner.analyser.terms(word)
    )
