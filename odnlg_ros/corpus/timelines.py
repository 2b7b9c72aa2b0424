"""Gives each event of a timeline the year that stands on a line of its own above it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from odnlg_ros.corpus.passage import Passage
from odnlg_ros.corpus.text import has_full_stop

_YEAR = re.compile(r"(?:c\. ?)?(?:[12]\d{3}s?(?:[-–]\d{2,4})?|\d{1,5} ?(?:BCE?|AD)|AD \d{1,4})")


def with_years(passages: list[Passage]) -> Iterator[Passage]:
    years = [i for i, line in enumerate(passages) if _YEAR.fullmatch(line.text[:20])]
    events = {year: _event(passages, year) for year in years}
    # On an object's label, the year follows a title and does not date the text below.
    is_timeline = (
        len(years) > 1
        and all(events.values())
        and all(has_full_stop(passages[year - 1].text) for year in years[1:])
    )
    dated = {e: y for y, e in events.items() if e and (is_timeline or passages[y].is_heading)}
    moved = {year for year in dated.values() if not passages[year].is_heading}
    for index, passage in enumerate(passages):
        if index in dated and (year := passages[dated[index]].text) not in passage.text:
            first = passage.pieces[0]
            passage.pieces[0] = replace(first, text=f"{year}: {first.text}")
        if index not in moved:
            yield passage


def _event(passages: list[Passage], year: int) -> int | None:
    """The place of the sentence under a year, which may have a title of its own."""
    for index, line in enumerate(passages[year + 1 : year + 3], year + 1):
        if _YEAR.fullmatch(line.text[:20]) or not line.is_heading:
            return index if has_full_stop(line.text) and not line.is_item else None
    return None
