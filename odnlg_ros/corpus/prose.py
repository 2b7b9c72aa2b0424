"""Repairs that written documents need, whatever their format."""

import re
from collections import Counter
from dataclasses import replace
from itertools import groupby

from odnlg_ros.corpus.language import Language
from odnlg_ros.corpus.passage import Passage, Piece
from odnlg_ros.corpus.text import HOLE, capitalised_share, could_be_title, has_full_stop

BULLET = re.compile(r"[•◦▪■●○‣·\uf0a7\uf0b7] ?|(?:[-–*+]|\d{1,2}[.)]|\(?[a-z]\)) ")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_CITATION = re.compile(
    r"(?<=[^\W\d]{2}[.,;:!?\"”)])(?:\[(?:\d{1,3}(?:[,–-] ?\d{1,3})*|[a-z]|n(?:ote)? \d+)\]"
    r"|:\d{1,4}(?:–\d{1,4})?(?= |$|:|\[))+"
    r"|(?:(?<=\d[.,;\"”)])|(?<=[.!?][\"”)])|(?<=[a-z]{4}))(?:\[\d{1,3}\])+"
    r"|(?:(?<=\d\.)|(?<=[.!?][\"”)]))(?::\d{1,4}(?:–\d{1,4})?)+(?= |$)"
    r"| ?\[(?:[a-z]+ needed|[a-z ]{3,30}\?|update|vague|edit)\]"
)


def without_citations(text: str) -> str:
    """Reference marks, such as "[3]" and "[citation needed]", hide the ends of sentences."""
    if "[" not in text and ":" not in text:
        return text
    return _CITATION.sub("", text).replace("[...]", HOLE).strip()


def rejoined(passages: list[Passage], language: Language) -> list[Passage]:
    """Passages of printed lines, with the sentences and words that the layout broke made whole."""
    joined: list[Passage] = []
    for passage in passages:
        if joined and _runs_on(joined[-1], passage):
            joined[-1].pieces += passage.pieces
        else:
            joined.append(passage)
    if any(piece.text.endswith("-") for passage in joined for piece in passage.pieces[:-1]):
        spellings = Counter(w for passage in joined for w in _WORD.findall(passage.text.lower()))
        for passage in joined:
            passage.pieces = _whole_words(passage.pieces, spellings, language)
    return joined


def _runs_on(passage: Passage, following: Passage) -> bool:
    last, after = passage.pieces[-1].text, following.pieces[0].text
    return (
        not (passage.is_heading or following.is_heading)
        and len(last) > 25
        and not has_full_stop(last)
        and not last.endswith((":", ";"))
        and after.partition(" ")[0].islower()
        and passage.pieces[0].text[:1].isupper()
        and not BULLET.match(after)
    )


def _whole_words(pieces: list[Piece], spellings: Counter[str], language: Language) -> list[Piece]:
    whole = pieces[:1]
    for piece in pieces[1:]:
        last = whole[-1].text
        word, _, rest = piece.text.partition(" ")
        # "pre- and post-war" is no broken word.
        if (
            last.endswith("-")
            and last[-2:-1].isalnum()
            and word not in ("and", "or", "und", "oder")
        ):
            keeps = _keeps_hyphen(last.rpartition(" ")[2][:-1], word, spellings)
            whole[-1] = replace(whole[-1], text=(last if keeps else last[:-1]) + word)
            piece = replace(piece, text=rest)
        if piece.text:
            whole.append(piece)
    return whole


def _keeps_hyphen(head: str, tail: str, spellings: Counter[str]) -> bool:
    """Tell "well-/known" from "tele-/scope" by how the document spells them elsewhere."""
    if not (head[-1].islower() and tail[0].islower()):
        return True
    head, tail = _WORD.findall(head.lower())[-1], _WORD.findall(tail.lower())[0]
    hyphenated, solid = spellings[f"{head}-{tail}"], spellings[head + tail]
    if hyphenated or solid:
        return hyphenated > solid
    # Each half has been counted once, at this very break.
    are_words = min(len(head), len(tail)) > 3 and min(spellings[head], spellings[tail]) > 1
    return are_words or "-" in head + tail or head in ("self", "well", "non", "half")


def unmarked_headings(passages: list[Passage], language: Language) -> list[Passage]:
    """Mark the lines that look like titles and stand before prose, and remove list markers."""
    groups = [
        (is_title, list(group))
        for is_title, group in groupby(passages, key=lambda p: _looks_like_title(p, language))
    ]
    for index, (is_title, group) in enumerate(groups[:-1]):
        is_introduced = index > 0 and groups[index - 1][1][-1].pieces[-1].text.endswith(":")
        # More than a title and a subtitle in a row are a list.
        if is_title and len(group) <= 2 and not is_introduced:
            for passage in group:
                passage.is_heading = True
    for passage in passages:
        first = passage.pieces[0]
        bullet = BULLET.match(first.text)
        if bullet and not (language.dotted_ordinals and _is_date(first.text)):
            passage.pieces[0] = replace(first, text=first.text[bullet.end() :])
    return passages


def _is_date(text: str) -> bool:
    return bool(re.match(r"\d+\. (?:Jan|Feb|März|April|Mai\b|Ju[nl]i|August|\w+ber\b|Jahrh)", text))


def _looks_like_title(passage: Passage, language: Language) -> bool:
    text = passage.pieces[0].text
    if len(passage.pieces) > 1 or not could_be_title(text, language) or ": " in text:
        return False
    if text[0].islower() or (BULLET.match(text) and not text[0].isdigit()):
        return False
    # With no list of all verbs, "Bees make honey" can't be told from a title, and stays a sentence.
    content = [word for word in text.split() if word.lower() not in language.linking]
    return capitalised_share(text, language) == 1 or sum(w[0].isalpha() for w in content) == 2
