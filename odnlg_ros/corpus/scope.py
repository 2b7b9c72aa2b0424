"""Puts a heading before a sentence of prose that would be false without it."""

import re
from dataclasses import replace
from functools import lru_cache

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.scene import CorpusSentence
from odnlg_ros.corpus.table_headings import is_bare_figure
from odnlg_ros.corpus.text import bare, first_word

_MOST_HEADING_WORDS = 8


def in_scope(
    sentence: CorpusSentence, headings: tuple[str, ...], language: Conventions
) -> CorpusSentence:
    """Under "Winter", "We close at 3pm" is not always so. Under "Myth", nothing is."""
    text, patterns = sentence.text, language.patterns
    if not headings or (sentence.structure and sentence.structure.lead_in):
        return sentence
    if patterns["untrue"].fullmatch(headings[-1]):
        needed = [] if patterns["correcting"].match(text) else [headings[-1]]
    else:
        needed = [
            heading
            for heading in headings
            if limits(heading, language)
            and heading.count(" ") < _MOST_HEADING_WORDS
            and gives_hour_or_price(text, language)
            and not any(w.lower() in text.lower() for w in patterns["limiting"].findall(heading))
        ]
    lead_in = ", ".join(heading.rstrip(":?") for heading in needed)
    return replace(sentence, text=f"{lead_in}: {text}") if needed else sentence


@lru_cache(maxsize=256)
def limits(heading: str, language: Conventions) -> bool:
    """Whether a heading says when, or for whom, things hold. "May 1926" only names something."""
    return bool(language.patterns["limiting"].search(heading)) and not re.search(
        r"\b1\d{3}\b", heading
    )


def states_fact(heading: str, language: Conventions) -> bool:
    """Whether a heading gives an hour or a price, which would be lost if it were never said."""
    if heading.endswith("?") or (not heading[0].isalpha() and is_bare_figure(heading, language)):
        return False
    # "The £5 note" names a thing.
    is_name = bare(first_word(heading)) in language.articles
    is_visiting = language.patterns["visiting"].search(heading)
    # "Closed on Mondays" and "Free for members" have no figure.
    is_notice = language.patterns["status"].fullmatch(heading) and limits(heading, language)
    return bool(is_visiting or is_notice) or (
        not is_name and gives_hour_or_price(heading, language)
    )


def gives_hour_or_price(text: str, language: Conventions) -> bool:
    patterns = language.patterns
    is_priced = patterns["currency"].search(text) and any(map(str.isdigit, text))
    return bool(is_priced or patterns["visiting"].search(text))
