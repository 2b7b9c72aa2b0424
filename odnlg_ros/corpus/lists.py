"""Gives each list item and table row the words that it needs to be true when spoken alone.

Those are its lead-in ("Please do not:"), and any heading that rules or limits it ("Not allowed",
"Winter hours").
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from odnlg_ros.corpus.boundaries import sentence_spans
from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.lead_ins import Wording
from odnlg_ros.corpus.outline import Outline
from odnlg_ros.corpus.passage import Passage, Piece
from odnlg_ros.corpus.scene import Structure
from odnlg_ros.corpus.scope import limits
from odnlg_ros.corpus.table_headings import is_bare_figure, is_figure
from odnlg_ros.corpus.text import could_be_title, has_full_stop

_MOST_ITEM_WORDS = 16  # In a line that is taken for an item without a bullet.
_MOST_DEPTH = 8  # Deeper items count as their parents' equals.
_OPEN_ENDS = ":.… –—-"
_FORMULA = re.compile(r"[=…]")


def with_lead_ins(passages: list[Passage], language: Conventions) -> list[Passage]:
    _mark_hanging(passages, language)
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


def _mark_hanging(passages: list[Passage], language: Conventions) -> None:
    """Lines that hang under an item's title are about it, and not about the heading."""
    title = None
    for line in passages:
        if line.is_item:
            title = line
        elif (
            title
            and line.indent > title.indent
            and not (line.is_heading or line.is_link or line.text.endswith(":"))
            and could_be_title(title.text, language)
        ):
            line.is_item, title.is_link = True, False
        else:
            title = None


def _mark_unbulleted(passages: list[Passage], language: Conventions) -> None:
    """Lines under a lead-in are its items, whether or not they have bullets."""
    patterns, outline = language.patterns, Outline()
    for index, (lead, after) in enumerate(pairwise(passages)):
        text = lead.pieces[-1].text
        if lead.is_heading:
            outline.enter(lead)
        is_rule = bool(patterns["bare_rule"].fullmatch(text.rstrip(_OPEN_ENDS)))
        if lead.is_item or (has_full_stop(text) and not is_rule):
            continue
        clause = text.rstrip(_OPEN_ENDS).rpartition(". ")[2]
        is_ruling = bool(patterns["ruling"].search(clause)) and clause.count(" ") < _MOST_ITEM_WORDS
        if is_rule or text.endswith(":") or (is_ruling and after.indent > lead.indent):
            is_open = is_rule or is_ruling or bool(patterns["wants_verb"].search(clause))
            fewest = 1 if is_open else 2
        elif (is_ruling and patterns["titular"].match(text)) or (
            lead.is_heading and any(map(patterns["ruling"].search, outline.headings))
        ):
            is_open, fewest = is_ruling and bool(patterns["wants_verb"].search(clause)), 1
        else:
            continue
        following = (passages[position] for position in range(index + 1, len(passages)))
        items = _items_under(lead, following, is_open, language)
        for item in items if len(items) >= fewest else ():
            item.is_item = True


def _items_under(
    lead: Passage, following: Iterable[Passage], is_open: bool, language: Conventions
) -> list[Passage]:
    """After an open lead-in, such as "Do not", an item may look like a whole sentence."""
    patterns = language.patterns
    items: list[Passage] = []
    for line in following:
        if line.is_heading or line.is_item or line.structure or line.text.endswith(":"):
            break
        if (items and line.indent < items[0].indent) or _FORMULA.search(line.text):
            break
        is_statement = has_full_stop(line.text) and (
            not is_open
            or patterns["statement"].search(line.text)
            or (items and not has_full_stop(items[0].text) and line.text[0].isupper())
        )
        is_prose = is_statement or line.text.count(" ") >= _MOST_ITEM_WORDS
        if patterns["bare_rule"].fullmatch(line.text) or (is_prose and line.indent <= lead.indent):
            break
        items.append(line)
    return items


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
            elif passage.structure or passage.is_item:
                self._places[_subject(passage)].add(heading)
        self._counts = Counter(_subject(passage) for passage in passages if passage.structure)
        self._is_after_prose = False  # Since the last heading.
        self._is_after_twin = False  # A table whose labels are also under another heading.

    def add_prose(self, passage: Passage) -> None:
        if passage.is_heading:
            self._outline.enter(passage)
            self._is_after_twin = False
        self._is_after_prose |= has_full_stop(passage.pieces[-1].text)
        self._is_after_prose &= not passage.is_heading
        self.passages.append(passage)

    def add_list(self, lines: list[Passage], tail: str) -> None:
        is_under_heading = bool(self.passages) and self.passages[-1].is_heading
        own = "" if is_under_heading else self._take_lead_in(lines)
        is_ruled = is_under_heading and self._patterns["ruling"].search(self.passages[-1].text)
        if not (own.endswith(":") or is_ruled):  # Links that nothing introduces are a menu.
            lines = [line for line in lines if not line.is_link]
        parts = [*self._headings(lines, own, is_under_heading), own]
        lead_in = ", ".join(part.rstrip(_OPEN_ENDS) for part in parts if part)
        if lead_in and not own and not self._is_open(parts[-2]):
            lead_in += ":"
        self.passages += self._worded(lines, lead_in, tail, 0)
        self._is_after_twin |= any(
            line.structure and len(self._places[_subject(line)]) > 1 for line in lines
        )

    def _is_note(self, lines: list[Passage], own: str) -> bool:
        """After a weekday table, "Trams stop: in high winds" says for itself when it holds."""
        headings, patterns = self._outline.headings, self._patterns
        if not (own and self._is_after_twin and headings and limits(headings[-1], self._language)):
            return False
        return all(
            line.is_item
            and not line.structure
            and any(patterns[k].search(f"{own} {line.text}") for k in ("occasion", "calendar"))
            for line in lines
        )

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
            is_needed = self._tells_apart(sentence, lines)
            is_priced = self._patterns["currency"].search(sentence)
            if not is_needed or is_priced or sentence.count(" ") > 8:
                return ""
        is_aside = all(line.is_link for line in lines) or is_bare_figure(sentence, self._language)
        if is_aside and not sentence.endswith(":"):
            return ""
        self.passages[-1:] = [last.until(start)] if start else []
        return sentence

    def _tells_apart(self, title: str, rows: list[Passage]) -> bool:
        """Whether a bare line is a title that the rows need, and not one more of them."""
        patterns, labels = self._patterns, list(map(_subject, rows))
        if patterns["day"].fullmatch(title) and patterns["day"].fullmatch(labels[0]):
            return False
        is_repeated = any(self._counts[label] > 1 for label in labels)
        is_scope = any(patterns[k].search(title) for k in ("ruling", "limiting"))
        return is_repeated or is_scope or self._is_subject(title, rows)

    def _is_subject(self, title: str, rows: list[Passage]) -> bool:
        """Under "Boat trips", "Adults: £3" is not what it costs to come in."""
        patterns = self._patterns
        is_own = patterns["general"].fullmatch(title) or patterns["ruling"].search(title)
        return not is_own and any(
            row.structure
            and (
                patterns["day"].match(label := _subject(row)) or patterns["dependent"].match(label)
            )
            and is_figure(row.structure.fields[-1].value, self._language)
            for row in rows
        )

    def _earlier_rule(self, text: str) -> str:
        """A rule may point ahead to a list past a sentence of advice."""
        sentences = [text[start:end] for start, end in sentence_spans(text, self._language)]
        rules = filter(self._patterns["ruling"].search, reversed(sentences[-3:]))
        return next(filter(self._patterns["announcing"].search, rules), "")

    def _headings(self, lines: list[Passage], own: str, is_under_heading: bool) -> list[str]:
        """The headings that these lines would be false or senseless without."""
        labels = set(map(_subject, lines))
        said = labels | {label.rpartition(", ")[0] for label in labels}
        over = self._outline.headings[: -1 if self._is_note(lines, own) else None]
        headings = [heading for heading in over if heading.lower() not in said]
        patterns = self._patterns
        if not headings:
            return []
        needed = [
            heading
            for heading in headings
            if limits(heading, self._language)
            and not all(w.lower() in own.lower() for w in patterns["limiting"].findall(heading))
        ]
        ruling = [heading for heading in headings if patterns["ruling"].search(heading)]
        if not (lines and lines[0].is_item) and not is_under_heading:
            ruling = [heading for heading in ruling if not self._is_open(heading)]
        is_shared = any(len(self._places[label]) > 1 for label in labels)
        crossed = f": {self._language.words['cross']}."
        are_phrases = all(
            not (has_full_stop(line.text) or line.structure)
            or (line.is_item and line.text.endswith(crossed))
            for line in lines
        )
        are_phrases &= not any(line.text.endswith(":") for line in lines)
        is_introduction = (are_phrases and not own and not self._is_after_prose) or (
            is_under_heading and self._is_open(headings[-1])
        )
        is_subject = self._is_subject(headings[-1], lines)
        if is_shared or is_introduction or is_subject or (ruling and not own):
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
                inner = "" if stands_alone and not is_announcing else item.text.rstrip(_OPEN_ENDS)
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
        if lead_in:
            structure = replace(structure, lead_in=lead_in.rstrip(":") or None)
        return replace(line, pieces=pieces, structure=structure, is_link=False)


def _subject(line: Passage) -> str:
    if not (structure := line.structure):
        return line.text.lower()
    first = structure.fields[0]
    return (first.value if structure.kind == "row" else first.label).lower()
