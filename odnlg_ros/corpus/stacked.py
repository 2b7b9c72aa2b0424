"""Labels that stand on the line above their values, as on a price card or a door."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import batched, groupby

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.passage import Passage, Piece
from odnlg_ros.corpus.scene import Field, Structure
from odnlg_ros.corpus.table_headings import is_bare_figure
from odnlg_ros.corpus.text import has_full_stop, with_full_stop

_MOST_WORDS = 9


def with_stacked_fields(passages: list[Passage], language: Conventions) -> Iterator[Passage]:
    for is_stack, group in groupby(passages, lambda line: _is_stacked(line, language)):
        lines = list(group)
        if not is_stack:
            yield from lines
            continue
        # Labels and figures by turns, beginning with labels.
        runs = [list(run) for _, run in groupby(lines, lambda line: _is_value(line, language))]
        if _is_value(lines[0], language):
            runs.insert(0, [])
        if _has_values_first(runs, language):
            yield from lines
            continue
        for index in range(0, len(runs), 2):
            labels, values, after = (*runs[index : index + 3], [], [])[:3]
            yield from _priced(labels, values, after, language)


def _is_stacked(line: Passage, language: Conventions) -> bool:
    text = line.pieces[0].text
    if len(line.pieces) > 1 or line.structure or line.is_item or text.count(" ") >= _MOST_WORDS:
        return False
    if ": " in text or language.patterns["bare_rule"].fullmatch(text.rstrip(":")):
        return False
    return _is_value(line, language) or not (
        has_full_stop(text)
        or any(language.patterns[k].search(text.rstrip(":")) for k in ("currency", "wants_verb"))
    )


def _is_value(line: Passage, language: Conventions) -> bool:
    text = line.text
    is_title = line.is_heading and not any(map(str.isdigit, text)) and " " in text
    return not (is_title or text.endswith(":")) and is_bare_figure(text, language)


def _has_values_first(runs: list[list[Passage]], language: Conventions) -> bool:
    """In "Prices, £9, Adult, £4, Child", a line is left over, and the first is unlike the rest."""
    if len(runs) < 3 or len(runs) % 2 == 0:
        return False
    if not runs[0]:
        return True
    first, second, patterns = runs[0][-1], runs[2][0], language.patterns
    if first.text.endswith(":") or patterns["day"].fullmatch(first.text):
        return False
    is_unlike = (first.is_heading, first.level) != (second.is_heading, second.level)
    is_regular = len(runs) > 3 and all(len(run) == 1 for run in runs[1:-1])
    return is_regular and (is_unlike or bool(patterns["label"].fullmatch(first.text)))


def _priced(
    labels: list[Passage], values: list[Passage], after: list[Passage], language: Conventions
) -> Iterator[Passage]:
    """Lines of words, and the prices or hours under them."""
    title = max((i for i, line in enumerate(labels) if line.is_heading), default=-1)
    own = labels[title + 1 :]
    if not labels or not values:
        yield from _named(labels, language)
        yield from values
    elif len(values) > 1 and len(own) > 1:  # Two columns, of which one was read first.
        days = {bool(language.patterns["day"].fullmatch(line.text)) for line in own}
        is_titled = language.patterns["label"].fullmatch(own[0].text) or own[0].text.endswith(":")
        if len(own) != len(values) or len(days) > 1 or is_titled:
            yield from (*labels, *values)
            return
        yield from labels[: title + 1]
        yield from (_field([label], [value]) for label, value in zip(own, values, strict=True))
    else:
        # A dish or a ticket may have a line of description between its name and its price.
        is_card = title >= 0 and len(own) == 1 and (not after or after[0].is_heading)
        yield from _named(labels[:-1] if own else labels, language)
        yield _field(labels[-1 - is_card :], values)


def _named(lines: list[Passage], language: Conventions) -> Iterator[Passage]:
    """Lines that take turns with such words as "Artist" and "Date"."""
    is_name = [bool(language.patterns["label"].fullmatch(line.text.rstrip(":"))) for line in lines]
    start = 0
    while start < len(lines):
        end = start
        while is_name[end : end + 2] == [True, False] and not lines[end + 1].is_heading:
            end += 2
        is_alone = end == len(lines) or is_name[end]
        if end - start > 2 or (end > start and is_alone and lines[start].text.endswith(":")):
            for label, value in batched(lines[start:end], 2, strict=True):
                yield from [label] * label.is_heading
                yield _field([label], [value])
            start = end
        elif _has_days(lines[start : start + 2], language):
            yield _field([lines[start]], [lines[start + 1]])
            start += 2
        else:
            yield lines[start]
            start += 1


def _has_days(pair: list[Passage], language: Conventions) -> bool:
    """Whether a name opens a block, with such words as "Sundays only" under it."""
    name, days, is_day = pair[0], pair[-1], language.patterns["day"].match
    if not name.opens_block or days.opens_block or name.is_heading or days.is_heading:
        return False
    is_name = not (is_day(name.text) or name.text.endswith(":") or days.text.istitle())
    return is_name and bool(is_day(days.text))


def _field(labels: list[Passage], values: list[Passage]) -> Passage:
    field = Field(*(", ".join(line.text.rstrip(":") for line in part) for part in (labels, values)))
    piece = Piece(with_full_stop(f"{field.label}: {field.value}"), labels[-1].pieces[0].source)
    structure = Structure("field", (field,))
    return replace(values[0], pieces=[piece], structure=structure, is_heading=False, is_link=False)
