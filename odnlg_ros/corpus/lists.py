"""Gives each list item and table row the words that it needs to be true when spoken alone.

Those are its lead-in ("Please do not:"), and any heading that rules or limits it ("Not allowed",
"Winter hours").
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from odnlg_ros.corpus.boundaries import sentence_spans
from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.lead_ins import Wording
from odnlg_ros.corpus.outline import Outline
from odnlg_ros.corpus.passage import Passage, Piece
from odnlg_ros.corpus.scene import Structure
from odnlg_ros.corpus.scope import limits
from odnlg_ros.corpus.table_headings import is_bare_figure
from odnlg_ros.corpus.text import has_full_stop

_MOST_ITEM_WORDS = 16  # In a line that is taken for an item without a bullet.
_MOST_DEPTH = 8  # Deeper items count as their parents' equals.
_FORMULA = re.compile(r"[=…]")


def with_lead_ins(passages: list[Passage], language: Conventions) -> list[Passage]:
    _mark_unbulleted(passages, language)
    lists = _Lists(passages, language)
    start = 0
    while start < len(passages):
        end = _list_end(passages, start)
        if end == start:
            lists.add_prose(passages[start])
            end += 1
        else:
            # "..., unless a guide says so" may close the sentence that the lead-in opened.
            after = passages[end].text if end < len(passages) else ""
            is_tail = passages[end - 1].is_item and after.lstrip(". ")[:2].islower()
            is_tail = is_tail and not has_full_stop(passages[end - 1].text)
            is_tail = is_tail and not _introduces(passages[end : end + 2])
            lists.add_list(passages[start:end], after.lstrip(". ") if is_tail else "")
            end += is_tail
        start = end
    return [passage for passage in lists.passages if not passage.is_link]


def _introduces(lines: list[Passage]) -> bool:
    return lines[0].text.endswith(":") or any(line.is_item for line in lines[1:])


def _list_end(passages: list[Passage], start: int) -> int:
    """The end of the items, or of the fields and rows, that begin at `start`."""
    first, end = passages[start], start
    while end < len(passages) and not (passage := passages[end]).is_heading:
        is_inside = passage.is_item or (end > start and passage.indent >= first.indent > 0)
        if not (is_inside if first.is_item else passage.structure and not passage.is_item):
            break
        end += 1
    while first.is_item and end > start and not passages[end - 1].is_item:
        end -= 1
    return end


def _mark_unbulleted(passages: list[Passage], language: Conventions) -> None:
    """Lines under a lead-in are its items, whether or not they have bullets."""
    patterns = language.patterns
    for index, lead in enumerate(passages):
        text = lead.pieces[-1].text
        is_rule = bool(patterns["bare_rule"].fullmatch(text.rstrip(":. ")))
        is_title = lead.is_heading or (patterns["titular"].match(text) and not has_full_stop(text))
        is_title = bool(is_title and patterns["ruling"].search(text))
        if lead.is_item or not (is_rule or is_title or text.endswith(":")):
            continue
        clause = text.rstrip(":. ").rpartition(". ")[2]
        is_open = is_rule or bool(patterns["wants_verb"].search(clause))
        is_ruling = bool(patterns["ruling"].search(clause)) and clause.count(" ") < _MOST_ITEM_WORDS
        is_open |= is_ruling and not is_title
        items: list[Passage] = []
        for position in range(index + 1, len(passages)):
            line = passages[position]
            if line.is_heading or line.is_item or line.structure or line.text.endswith(":"):
                break
            is_set_in = line.indent > lead.indent
            if (items and line.indent < items[0].indent) or _FORMULA.search(line.text):
                break
            is_statement = has_full_stop(line.text) and (
                not is_open
                or patterns["statement"].search(line.text)
                or (items and not has_full_stop(items[0].text) and line.text[0].isupper())
            )
            is_long = line.text.count(" ") >= _MOST_ITEM_WORDS
            if patterns["bare_rule"].fullmatch(line.text) or (
                not is_set_in and (is_statement or is_long)
            ):
                break
            items.append(line)
        if len(items) > 1 or is_open or is_title:
            for item in items:
                item.is_item = True


class _Lists:
    """Gathers a document's passages, and words its lists and tables as they come."""

    def __init__(self, passages: list[Passage], language: Conventions) -> None:
        self.passages: list[Passage] = []
        self._language, self._patterns = language, language.patterns
        self._wording, self._outline = Wording(passages, language), Outline()
        # A label that is under several headings needs to say which.
        self._places: defaultdict[str, set[str]] = defaultdict(set)
        heading = ""
        for passage in passages:
            if passage.is_heading:
                heading = passage.text
            elif passage.structure:
                self._places[_subject(passage.structure)].add(heading)

    def add_prose(self, passage: Passage) -> None:
        if passage.is_heading:
            self._outline.enter(passage)
        self.passages.append(passage)

    def add_list(self, lines: list[Passage], tail: str) -> None:
        is_under_heading = bool(self.passages) and self.passages[-1].is_heading
        own = "" if is_under_heading else self._take_lead_in(lines)
        is_ruled = is_under_heading and self._patterns["ruling"].search(self.passages[-1].text)
        if not (own.endswith(":") or is_ruled):  # Links that nothing introduces are a menu.
            lines = [line for line in lines if not line.is_link]
        parts = [*self._headings(lines, own, is_under_heading), own]
        lead_in = ", ".join(part.rstrip(":.… ") for part in parts if part)
        if lead_in and not own and not self._is_open(parts[-2]):
            lead_in += ":"
        self.passages += self._worded(lines, lead_in, tail, 0)

    def _is_open(self, title: str) -> bool:
        """Whether a heading or an item may be half a sentence. "Getting in" is not."""
        return title.endswith((":", "...")) or bool(self._patterns["wants_verb"].search(title))

    def _take_lead_in(self, lines: list[Passage]) -> str:
        """Remove the last sentence so far and return it, if it introduces these lines."""
        if not self.passages or self.passages[-1].structure or self.passages[-1].is_link:
            return ""
        last = self.passages[-1]
        *_, (start, _) = sentence_spans(last.text, self._language)
        sentence = last.text[start:]
        if has_full_stop(sentence) and not sentence.endswith("..."):
            is_ruling = self._patterns["ruling"].search(sentence)
            is_announcing = self._patterns["announcing"].search(sentence) or sentence.endswith("?")
            are_phrases = not any(has_full_stop(line.text) for line in lines)
            if not (is_announcing and (is_ruling or (are_phrases and lines[0].is_item))):
                return self._earlier_rule(last.text) if lines[0].is_item else ""
        elif not sentence.endswith((":", "...")) and not lines[0].is_item:
            is_needed = any(self._patterns[k].search(sentence) for k in ("ruling", "limiting"))
            if not is_needed or sentence.count(" ") > 8 or is_bare_figure(sentence, self._language):
                return ""
        if all(line.is_link for line in lines) and not sentence.endswith(":"):
            return ""
        self.passages[-1:] = [last.until(start)] if start else []
        return sentence

    def _earlier_rule(self, text: str) -> str:
        """A rule may point ahead to a list past a sentence of advice."""
        sentences = [text[start:end] for start, end in sentence_spans(text, self._language)]
        rules = filter(self._patterns["ruling"].search, reversed(sentences[-3:]))
        return next(filter(self._patterns["announcing"].search, rules), "")

    def _headings(self, lines: list[Passage], own: str, is_under_heading: bool) -> list[str]:
        """The headings that these lines would be false or senseless without."""
        labels = {_subject(line.structure) for line in lines if line.structure}
        headings = [heading for heading in self._outline.headings if heading.lower() not in labels]
        patterns = self._patterns
        if not headings:
            return []
        needed = [heading for heading in headings if limits(heading, self._language)]
        ruling = [heading for heading in headings if patterns["ruling"].search(heading)]
        is_shared = any(
            len(self._places[_subject(line.structure)]) > 1 for line in lines if line.structure
        )
        are_phrases = not any(has_full_stop(line.text) or line.structure for line in lines)
        are_phrases &= not any(line.text.endswith(":") for line in lines)
        is_introduction = is_under_heading and (are_phrases or self._is_open(headings[-1]))
        if is_shared or is_introduction or (ruling and not own):
            needed.append(headings[-1])
        # A rule comes last, since it may run straight into the item.
        rule = ruling[-1:] if not patterns["ruling"].search(own) and not own.endswith(":") else []
        return [heading for heading in dict.fromkeys(needed) if heading not in rule] + rule

    def _worded(
        self, lines: list[Passage], lead_in: str, tail: str, depth: int
    ) -> Iterator[Passage]:
        families: list[list[Passage]] = []
        for line in lines:
            is_child = families and line.is_item and line.indent > families[-1][0].indent
            if is_child and depth < _MOST_DEPTH:
                families[-1].append(line)
            else:
                families.append([line])
        is_flat = len(families) == len(lines) and all(line.is_item for line in lines)
        texts = [line.text for line in lines]
        if is_flat and (whole := self._wording.whole_list(lead_in, texts, tail)):
            structure = Structure("list", items=tuple(texts), lead_in=lead_in.rstrip(":"))
            yield Passage([Piece(whole, lines[0].pieces[0].source)], structure=structure)
            return
        for line, *children in families:
            if not line.is_item and not line.structure:  # An item's second paragraph.
                yield line
                yield from self._worded(children, lead_in, tail, depth + 1)
                continue
            item = self._item(line, lead_in, tail)
            is_statement = has_full_stop(line.text) and not line.text.endswith("...")
            if not children or is_statement:
                yield item
            if children:
                stands_alone = is_statement and all(has_full_stop(c.text) for c in children)
                is_announcing = self._patterns["announcing"].search(line.text)
                inner = "" if stands_alone and not is_announcing else item.text.rstrip(":.… ")
                inner += ":" * bool(inner and not self._is_open(line.text))
                yield from self._worded(children, inner, tail, depth + 1)

    def _item(self, line: Passage, lead_in: str, tail: str) -> Passage:
        structure = line.structure or Structure("item", items=(line.text,))
        if structure.lead_in:
            lead_in = ", ".join(filter(None, (lead_in.rstrip(":"), structure.lead_in)))
        pieces = line.pieces
        if lead_in or tail:
            text = self._wording.item(lead_in, line.text, tail, is_field=bool(structure.fields))
            pieces = [Piece(text, pieces[0].source)]
        structure = replace(structure, lead_in=lead_in.rstrip(":") or None)
        return replace(line, pieces=pieces, structure=structure, is_link=False)


def _subject(structure: Structure) -> str:
    first = structure.fields[0]
    return (first.value if structure.kind == "row" else first.label).lower()
