"""Labels that stand on the line above their values, as on a price card or a door."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import batched

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.passage import Passage, Piece
from odnlg_ros.corpus.scene import Field, Structure
from odnlg_ros.corpus.table_headings import is_bare_figure, is_figure
from odnlg_ros.corpus.text import has_full_stop, with_full_stop

_MOST_WORDS = 9


def with_stacked_fields(passages: list[Passage], language: Conventions) -> Iterator[Passage]:
    start = 0
    while start < len(passages):
        end = start
        while _opens_pair(passages[end : end + 3], language):
            end += 2
        run, after = passages[start:end], passages[end : end + 1]
        if not run:
            yield passages[start]
            end += 1
        elif not _is_sure(run, after, language):
            yield from run
        else:
            for label, value in batched(run, 2, strict=True):
                yield from _joined(label, value)
        start = end


def _is_sure(run: list[Passage], after: list[Passage], language: Conventions) -> bool:
    if after and _is_label(after[0], language) and _may_label_above(run, after[0], language):
        return False
    return len(run) > 2 or run[0].text.endswith(":") or _is_priced(run[0], run[1], language)


def _is_short(line: Passage) -> bool:
    text = line.pieces[0].text
    is_alone = len(line.pieces) == 1 and not (line.structure or line.is_item)
    return is_alone and text.count(" ") < _MOST_WORDS and ": " not in text


def _is_label(line: Passage, language: Conventions) -> bool:
    text = line.pieces[0].text
    return (
        _is_short(line)
        and not (has_full_stop(text) or line.is_link or is_bare_figure(text, language))
        and not any(language.patterns[name].search(text) for name in ("currency", "wants_verb"))
        and not language.patterns["bare_rule"].fullmatch(text.rstrip(":"))
    )


def _is_priced(label: Passage, value: Passage, language: Conventions) -> bool:
    """Whether the value is a price, an hour or a word that stands in for one."""
    is_title = value.is_heading and " " in value.text and not any(map(str.isdigit, value.text))
    return is_bare_figure(value.text, language) and not (is_title or label.text.isdecimal())


def _opens_pair(lines: list[Passage], language: Conventions) -> bool:
    if len(lines) < 2:
        return False
    label, value, *after = lines
    if not (_is_short(value) and _is_label(label, language)) or value.text.endswith(":"):
        return False
    is_name = language.patterns["label"].fullmatch
    if _is_priced(label, value, language):
        return True
    if after and _is_priced(value, after[0], language):
        return False
    is_phrase = not (value.is_heading or has_full_stop(value.text) or is_name(value.text))
    return bool(is_phrase and is_name(label.text.rstrip(":")))


def _may_label_above(run: list[Passage], after: Passage, language: Conventions) -> bool:
    """In "Prices, £9, Adult, £4, Child", a line left over shows that the values come first."""
    labels = [*run[::2], after]
    if not is_figure(run[1].text, language) or language.patterns["day"].fullmatch(run[0].text):
        return False
    first, *others = ((line.is_heading, line.level, line.text.endswith(":")) for line in labels)
    if first[2] or len(set(others)) > 1 or (len(run) == 2 and not after.is_heading):
        return False
    is_title = bool(language.patterns["label"].fullmatch(run[0].text))
    return is_title or (first != others[0] and len(run) > 2)


def _joined(label: Passage, value: Passage) -> Iterator[Passage]:
    if label.is_heading:
        yield label
    field = Field(label.text.rstrip(":"), value.text)
    text = with_full_stop(f"{field.label}: {field.value}")
    yield replace(
        value,
        pieces=[Piece(text, label.pieces[0].source)],
        structure=Structure("field", (field,)),
        is_heading=False,
        is_link=False,
    )
