"""The things that a question names, found with the corpus's help and no parser."""

import re
from itertools import groupby, pairwise

from odnlg_ros.language.terms import COMPOUND
from odnlg_ros.model.vocabulary import Vocabulary


def noun_phrases(question: str, vocabulary: Vocabulary) -> list[str]:
    """Runs of content words cut after their last noun, each with its article."""
    language, tokens = vocabulary.language, list(COMPOUND.finditer(question))
    lists, texts = language.words, [token[0] for token in tokens]
    frames = [
        *language.question_kinds["quantity"].finditer(question),
        *language.patterns["verb"].finditer(question),
    ]
    named = _in_names(texts, vocabulary)

    def is_content(row: int) -> bool:
        word = re.sub("['’]s$", "", texts[row].lower())
        is_frame = any(frame.start() <= tokens[row].start() < frame.end() for frame in frames)
        return row in named or not (is_frame or word in lists["stop"] or word in lists["function"])

    phrases = []
    for rows in (list(run) for kept, run in groupby(range(len(texts)), is_content) if kept):
        first, before = rows[0], texts[rows[0] - 1].lower() if rows[0] else ""
        nouns = [row for row in rows if row in named or vocabulary.is_noun(texts[row].lower())]
        if not nouns and before in lists["auxiliary"]:  # "How do planes fly"
            nouns = [row for row in rows if texts[row].endswith("s")]
        if nouns:
            start = tokens[first - (before in lists["determiner"])].start()
            phrases.append(question[start : tokens[nouns[-1]].end()])
    return phrases


def _in_names(texts: list[str], vocabulary: Vocabulary) -> set[int]:
    """The rows of words that belong to a name, though they may be as common as "way" or "three".
    A recogniser gives no capitals, so the corpus's set phrases count too."""
    stop = vocabulary.language.words["stop"]
    rows = {row for row, text in enumerate(texts) if row and text.istitle()}
    for row, (first, second) in enumerate(pairwise(texts)):
        if vocabulary.is_set_phrase(f"{first} {second}"):
            rows |= {row, row + 1}
    return {row for row in rows if texts[row].lower() not in stop}
