"""Finds the title of a file or an object's label, where nothing but its place marks it."""

import re
from itertools import takewhile

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.passage import PANEL, UNRANKED, Passage
from odnlg_ros.corpus.table_headings import is_bare_figure, is_figure
from odnlg_ros.corpus.text import BULLET, GAP, could_be_title, has_full_stop

_MOST_LINES = 12
_MOST_WORDS = 14
_NOT_IN_NAMES = ("currency", "visiting", "ruling", "wants_verb")


def mark_label_titles(passages: list[Passage], language: Conventions) -> set[int]:
    """A name opens a block, and short lines of facts follow. Returns those lines' places."""
    facts: set[int] = set()
    depth = 0.0  # Of panels.
    in_labels = False  # Among labels, a block of the same shape is one, whatever its lines say.
    for index, line in enumerate(passages):
        if line.is_heading:
            depth = max(0, line.level // PANEL)
            in_labels &= line.level >= UNRANKED
        if not line.opens_block or not _is_name(line, language):
            continue
        before = passages[index - 1] if index else None
        lines = list(takewhile(_is_fact, passages[index + 1 : index + _MOST_LINES]))
        if before and before.text.endswith(":"):
            continue
        if any(is_bare_figure(fact.text, language) for fact in lines[: 1 if in_labels else None]):
            continue  # Names and prices by turns.
        if not ((in_labels and lines) or _describe(lines, language)):
            continue
        if not line.is_heading:
            in_labels = True
            is_subtitle = before and (before.is_heading or _is_lone_name(before, language))
            line.is_heading, line.level = True, PANEL * depth + UNRANKED + bool(is_subtitle)
        facts.update(range(index + 1, index + 1 + len(lines)))
    return facts


def mark_field_titles(passages: list[Passage], language: Conventions) -> None:
    """Where titles are only lines of text, one that stands apart over fields ends the last."""
    _mark_file_title(passages, language)
    is_unranked = False
    for before, line, after in zip(passages, passages[1:], passages[2:], strict=False):
        if before.is_heading:
            is_unranked = before.level == UNRANKED
        elif is_unranked and line.opens_block and not line.is_heading and after.structure:
            # Between two prices, it may describe the first.
            is_menu = all(language.patterns["currency"].search(p.text) for p in (before, after))
            is_side = any(language.patterns[k].search(line.text) for k in ("limiting", "titular"))
            if not (is_menu or is_side or after.is_item) and _is_name(line, language):
                line.is_heading, line.level = True, UNRANKED


def _mark_file_title(passages: list[Passage], language: Conventions) -> None:
    """A file's first line, unless it is a statement or a lead-in, names the fields under it."""
    if len(passages) < 2 or passages[0].is_heading:
        return
    first, *others = takewhile(lambda line: not line.is_heading, passages)
    text, patterns = first.text, language.patterns
    fields = [line.structure.fields for line in others if line.structure]
    # A label that comes again belongs to a second subject.
    labels = [own[0].label for own in fields if len(own) == 1]
    if not fields or len(set(labels)) < len(labels) or first.is_item or first.is_link:
        return
    if first.structure:  # "Toy railway: summer season" is no field if it alone is set apart.
        label, _, value = text.partition(": ")
        is_apart = others[0].opens_block and not all(line.opens_block for line in others)
        if not is_apart or patterns["label"].fullmatch(label) or is_figure(value, language):
            return
    if (
        text[0].isupper()
        and could_be_title(text, language)
        and not any(patterns[name].search(text) for name in _NOT_IN_NAMES)
        and not any(patterns[name].fullmatch(text) for name in ("day", "status"))
    ):
        first.is_heading, first.level, first.structure = True, UNRANKED, None


def _is_name(line: Passage, language: Conventions) -> bool:
    text, patterns = line.pieces[0].text, language.patterns
    if len(line.pieces) > 1 or line.is_item or line.structure or line.is_link:
        return False
    return (
        text.lstrip("“‘\"'")[:1].isupper()
        and not (GAP in text or ": " in text)
        and could_be_title(text, language)
        and not any(patterns[name].fullmatch(text) for name in ("day", "label", "status"))
        and not any(patterns[name].search(text) for name in _NOT_IN_NAMES)
        and not patterns["subjectless"].match(text)
    )


def _is_lone_name(line: Passage, language: Conventions) -> bool:
    return line.opens_block and _is_name(line, language)


def _is_fact(line: Passage) -> bool:
    is_apart = line.opens_block or line.is_heading or line.is_item or BULLET.match(line.text)
    return not is_apart and (bool(line.structure) or line.text.count(" ") < _MOST_WORDS)


def _describe(lines: list[Passage], language: Conventions) -> bool:
    """Whether the lines tell of one thing. Bare names are a list."""
    for line in lines:
        text = line.text
        if line.structure or language.patterns["subjectless"].match(text):
            return True
        if has_full_stop(text) and not re.search(r"\d ?[a-z]{1,3}\.$", text):
            break
        if ": " not in text and not language.verbs.isdisjoint(text.split()):
            break
        if ": " in text or re.search(
            r"\d(?:,?\d{3}|\d\d(?! [a-z])|th\b| ?(?:[cm]?m|k?g|ft|lb)\b)", text
        ):
            return True
    return False
