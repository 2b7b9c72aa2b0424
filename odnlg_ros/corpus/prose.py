"""Recovers the paragraphs and headings of documents that do not mark them."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from odnlg_ros.corpus.attributions import may_sign
from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.hyphens import mend_words
from odnlg_ros.corpus.labels import mark_label_titles
from odnlg_ros.corpus.passage import UNRANKED, Passage
from odnlg_ros.corpus.text import BULLET, GAP, could_be_title, has_full_stop

_NUMBERING = re.compile(r"^(?:\w+ )?\d{1,2}(?:\.\d{1,2})*[.:]? ")


def recovered(passages: list[Passage], language: Conventions) -> list[Passage]:
    """Passages of printed lines, as their author wrote them."""
    passages = _rejoined(passages, language)
    # An author who marks several headings has marked them all.
    is_marked = sum(passage.is_heading for passage in passages) >= 2
    if not is_marked and not any(passage.opens_block for passage in passages[1:]):
        # Where no gaps show, a label ends with its prose.
        for before, passage in pairwise(passages):
            passage.opens_block = has_full_stop(before.text) and before.text.count(" ") > 4
    if passages:
        passages[0].opens_block = True
    facts = mark_label_titles(passages, language)
    return passages if is_marked else _with_headings(passages, facts, language)


def _rejoined(passages: list[Passage], language: Conventions) -> list[Passage]:
    """Make whole the sentences and words that the layout broke."""
    joined: list[Passage] = []
    for passage in passages:
        if joined and _runs_on(joined[-1], passage, language):
            joined[-1].pieces += passage.pieces
        else:
            joined.append(passage)
    mend_words(joined, language.code)
    return joined


def _runs_on(passage: Passage, following: Passage, language: Conventions) -> bool:
    last, after = passage.pieces[-1].text, following.pieces[0].text
    return (
        not (passage.is_heading or following.is_heading)
        and not following.is_item
        and not (following.indent > passage.indent and language.patterns["ruling"].search(last))
        and GAP not in last + after
        and len(last) > 25
        and not has_full_stop(last)
        and not last.endswith((":", ";"))
        and (after.partition(" ")[0].islower() or last.rpartition(" ")[2] in language.articles)
        and passage.pieces[0].text[:1].isupper()
        and not BULLET.match(after)
    )


def _with_headings(
    passages: list[Passage], facts: set[int], language: Conventions
) -> list[Passage]:
    """Mark the lines that look like titles and stand before prose."""
    facts = facts | set(_dependent_lines(passages))
    groups = [
        (is_title, [passage for _, passage in group])
        for is_title, group in groupby(
            enumerate(passages),
            lambda at: at[0] not in facts and _looks_like_title(at[1], language),
        )
    ]
    for index, (is_title, group) in enumerate(groups[:-1]):
        is_introduced = index > 0 and groups[index - 1][1][-1].pieces[-1].text.endswith(":")
        # More than a title and a subtitle in a row are a list.
        if is_title and len(group) <= 2 and not is_introduced:
            for depth, passage in enumerate(group):
                passage.is_heading, passage.level = True, UNRANKED + depth
    return passages


def _dependent_lines(passages: list[Passage]) -> Iterator[int]:
    """The places of lines that sign a quotation, and of items with the lines that hang on them."""
    for index, (above, line) in enumerate(pairwise(passages), 1):
        is_set_in = line.indent > above.indent
        if is_set_in and (above.is_item or BULLET.match(above.text)):
            yield index
            if not has_full_stop(line.text):  # Over prose, a numbered line is a heading.
                yield index - 1
        elif (is_set_in or not line.opens_block) and may_sign(above.text, line.text):
            yield index


def _looks_like_title(passage: Passage, language: Conventions) -> bool:
    text = passage.pieces[0].text
    if len(passage.pieces) > 1 or passage.is_heading or not could_be_title(text, language):
        return False
    if passage.is_item or GAP in text:
        return False
    text = _NUMBERING.sub("", text)
    if not text[:1].isupper() or ": " in text or re.search(r"\d", text[:-4]):
        return False
    # No list holds every verb. But a statement has its verb next to its subject, as in "Bees make
    # honey", and "The birth of modern astronomy" has no such pair before its last noun.
    words = text.split()
    has_pair = any(
        first.lower() not in language.linking
        and second not in language.linking
        and second.islower()
        for first, second in pairwise(words[:-1] if "of" in words[:-2] else words)
    )
    is_short = len(words) - (words[0].lower() in language.articles) == 2
    return not has_pair or is_short or words[0] in ("How", "Why", "What")
