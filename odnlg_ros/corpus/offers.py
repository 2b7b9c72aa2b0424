"""Events and offers, of which nothing that is said need be true of the whole museum."""

import re
from functools import lru_cache

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.outline import Paragraph
from odnlg_ros.corpus.passage import Passage
from odnlg_ros.corpus.scope import gives_hour_or_price, limits

_MOST_LINE_WORDS = 12
_PAST_YEAR = re.compile(r"\b(?:1\d{3}|20[01]\d)\b")
_SIGNED_PRICE = re.compile(r"[£$€] ?\d|\d ?€")


def mark_date_lines(passages: list[Passage], language: Conventions) -> None:
    """A bold date under an event's title is a fact to be said. In a diary, dates are headings."""
    places = [index for index, passage in enumerate(passages) if passage.is_heading]
    for index, following in zip(places, [*places[1:], None], strict=False):
        line = passages[index]
        if not index or line.text.count(" ") >= _MOST_LINE_WORDS:
            continue
        if language.patterns["changed"].match(line.text):
            line.is_heading = False
        elif passages[index - 1].is_heading and _is_date(line.text, language):
            after = passages[following] if following else None
            line.is_heading = (
                after is not None
                and after.level >= line.level
                and (following == index + 1 or _is_date(after.text, language))
            )


def is_offer(section: list[Paragraph], language: Conventions) -> bool:
    """Whether the text under a heading has a date or a price of its own, or is named as one."""
    outline, patterns = section[0].outline, language.patterns
    if not outline or patterns["general"].fullmatch(outline[-1]):
        return False
    sentences = [sentence for paragraph in section for sentence in paragraph.sentences]
    is_named = any(_names_offer(heading, language) for heading in outline)
    if is_named and any(gives_hour_or_price(s.text, language) for s in sentences):
        return True
    # The title of a whole leaflet stands over dates and prices that have nothing in common.
    is_part = len(outline) > 1
    if is_part and patterns["listing"].search(outline[-2]):
        return True
    lines = [outline[-1], *(sentence.text for sentence in sentences[: 1 + is_part])]
    lines += [s.text for s in sentences[2:6] if is_part and _is_date(s.text, language)]
    return any(
        line.count(" ") < 2 * _MOST_LINE_WORDS
        and language.verbs.isdisjoint(line.split())
        and (_has_date(line, language) or (_SIGNED_PRICE.match(line) and is_part))
        for line in lines
    )


def offer_over_notes(section: list[Paragraph], language: Conventions) -> tuple[str, ...]:
    """The headings of a remark after the last table: the offer's, without the table's own."""
    outline, patterns = section[0].outline, language.patterns
    is_table = sum(bool(paragraph.sentences[0].structure) for paragraph in section) > 1
    if not is_table or len(outline) < 2 or patterns["listing"].search(outline[-2]):
        return outline
    if any(_names_offer(heading, language) for heading in outline[:-1]):
        return outline[:-1]
    return () if limits(outline[-1], language) else outline


@lru_cache(maxsize=256)
def _names_offer(heading: str, language: Conventions) -> bool:
    return any(language.patterns[name].search(heading) for name in ("offering", "listing"))


def _has_date(text: str, language: Conventions) -> bool:
    return bool(language.patterns["calendar"].search(text)) and not _PAST_YEAR.search(text)


def _is_date(text: str, language: Conventions) -> bool:
    """Whether the text opens with a date, with at most a weekday or a label before it."""
    date = language.patterns["calendar"].search(text)
    if not date or _PAST_YEAR.search(text):
        return False
    lead = text[: date.start()].strip(" :")
    return not lead[:1].isalpha() or any(
        language.patterns[name].fullmatch(lead) for name in ("day", "label")
    )
