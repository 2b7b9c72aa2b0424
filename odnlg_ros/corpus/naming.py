"""Names the subject of a field, row or fragment, which its document gives only in a heading.

"Weight: 4 kg" and "Allowed in the yard" say nothing when they are heard alone. Running prose is
left as it is, unless it tells of an event or an offer.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import groupby, pairwise

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.offers import is_offer, offer_over_notes
from odnlg_ros.corpus.outline import Paragraph
from odnlg_ros.corpus.records import named_records
from odnlg_ros.corpus.scene import CorpusSentence
from odnlg_ros.corpus.scope import limits
from odnlg_ros.corpus.table_headings import is_bare_figure
from odnlg_ros.corpus.text import (
    QUOTES,
    bare,
    could_be_title,
    first_word,
    has_full_stop,
    with_full_stop,
)
from odnlg_ros.corpus.titles import Headings, Titles

_MOST_FRAGMENT_WORDS = 16
_MOST_PHRASE_WORDS = 8  # In a fragment that has a full stop.
_MOST_NOTICE_WORDS = 60  # In the prose under a heading that is a notice's or a label's.
_MOST_OFFER_WORDS = 250  # More is an article.
_MOST_ADVICE_WORDS = 20
_RUN_IN = re.compile(r"([^\W\d_][\w’'-]*(?: [\w’'&-]+){0,2})(?:: | [–—-] |\.$)")
_FORMULA = re.compile(r"[=…≈→]")


def name_subjects(paragraphs: list[Paragraph], language: Conventions) -> None:
    if not paragraphs or paragraphs[0].sentences[0].source.start_s is not None:
        return
    needs = _Needs(paragraphs, language)
    titles = Titles({paragraph.outline for paragraph in paragraphs}, language)
    for outline, group in groupby(paragraphs, lambda paragraph: paragraph.outline):
        section = list(group)
        _name_descriptions(section, language)
        named = _name_records(section, language)
        # Without a heading, only a paragraph's own title can name anything.
        titled = section if outline else [p for p in section if _own_label(p, language)]
        for paragraph, index, over in needs.of(titled) if titled else ():
            if id(paragraph) in named:
                continue
            own = _own_label(paragraph, language) if index else ()
            if subject := titles.lacked_by(paragraph.sentences[index], over + own):
                paragraph.sentences[index] = _with_subject(paragraph.sentences[index], subject)


def _own_label(paragraph: Paragraph, language: Conventions) -> Headings:
    """A paragraph may open with its own title: "Lockers. Free to use." or "Lockers: ..."."""
    first = paragraph.sentences[0]
    label = _RUN_IN.match(first.text.removeprefix(first.subject or "").lstrip(",: "))
    if not label or language.patterns["subjectless"].match(label[0]):
        return ()
    is_worded = language.patterns["practical"].search(label[1]) and label[0].endswith(".")
    is_statement = is_worded or not language.openers.isdisjoint(label[1].lower().split()[:1])
    return () if is_statement or not could_be_title(label[1], language) else (label[1],)


def _name_records(section: list[Paragraph], language: Conventions) -> set[int]:
    """Returns the ids of the paragraphs that need no heading."""
    records = named_records(section, language)
    if len(records) == 1 and section[0].outline and records[0][1][0] is section[0]:
        return set()  # The heading is this record's own.
    for name, fields in records:
        for paragraph in fields:
            if name not in paragraph.sentences[0].text:
                paragraph.sentences[0] = _with_subject(paragraph.sentences[0], name)
    return {id(paragraph) for _, fields in records for paragraph in fields}


def _name_descriptions(section: list[Paragraph], language: Conventions) -> None:
    """On a menu, "with rice" is said of the dish on the line above, not of the heading."""

    patterns = language.patterns
    fields = {
        id(p): structure.fields[0]
        for p in section
        if (structure := p.sentences[-1].structure) and structure.kind == "field"
    }
    dishes = {key: one.label for key, one in fields.items() if _is_price(one.value, language)}
    if not dishes:
        return

    def dish(paragraph: Paragraph) -> str:
        return dishes.get(id(paragraph), "")

    def is_bare_line(paragraph: Paragraph) -> bool:
        line = paragraph.sentences[0]
        if line.structure or len(paragraph.sentences) > 1 or patterns["of_all"].match(line.text):
            return False
        return _is_fragment(line, language)

    for priced, extra in pairwise(section):
        if dish(extra)[:1].islower() and dish(priced)[:1].isupper():  # "add cream: 40p"
            extra.sentences[0] = _with_subject(extra.sentences[0], dish(priced))

    lines = [(a, b) for a, b in pairwise(section) if id(a) in fields and is_bare_line(b)]
    pairs = [(a, b) for a, b in lines if dish(a)]
    # One line may be a note on the whole list, and lines above the prices are their names.
    is_regular = len(pairs) > 1 and 2 * len(pairs) > sum(bool(dish(p)) for p in section)
    last = [p for p in section if dish(p)][-1]
    is_regular = is_regular and pairs[-1][0] is last
    for priced, paragraph in lines if is_regular else pairs:
        line, label = paragraph.sentences[0], fields[id(priced)].label
        # Amid the prices, a line that can be no name or subheading is a description.
        is_amid = priced is not last and (
            bare(first_word(line.text)) in language.linking - language.articles
            or patterns["subjectless"].match(line.text)
            or patterns["phrasal"].match(line.text)
        )
        is_subheading = line.text.rstrip(".").istitle() and len(pairs) < len(dishes)
        is_own = (is_regular and not is_subheading) or is_amid
        is_own = is_own or (line.text[0].islower() and paragraph is not section[-1])
        if is_own and (dish(priced) or not patterns["label"].fullmatch(label)):
            paragraph.sentences[0] = _with_subject(line, label)


def _is_price(value: str, language: Conventions) -> bool:
    """Or what stands for one: "Free", or "4.50" with no sign."""
    patterns = language.patterns
    return bool(patterns["currency"].search(value) or patterns["unpriced"].fullmatch(value))


def _is_fragment(sentence: CorpusSentence, language: Conventions) -> bool:
    """Whether it lacks a subject or a verb of its own. No list holds every verb."""
    text, patterns = sentence.text, language.patterns
    if text.endswith(("?", ":")) or _FORMULA.search(text):
        return False
    if patterns["subjectless"].match(text):
        return True
    words = text.split(maxsplit=_MOST_FRAGMENT_WORDS)
    # The last dot may be an abbreviation's: "18 in."
    is_stopped = has_full_stop(text) and not re.search(r"\d\W? ?[a-z.]{1,4}\.$", text)
    is_phrase = len(words) <= _MOST_PHRASE_WORDS and (
        patterns["phrasal"].match(text) or patterns["day"].match(text)
    )
    return (
        len(words) <= _MOST_FRAGMENT_WORDS
        and (not is_stopped or bool(is_phrase))
        and language.verbs.isdisjoint(map(bare, words))
    )


def _with_subject(sentence: CorpusSentence, subject: str) -> CorpusSentence:
    mark = "," if ": " in sentence.text else ":"
    text = with_full_stop(f"{subject}{mark} {sentence.text}")
    return replace(sentence, text=text, subject=subject)


class _Needs:
    """Finds the sentences that lean on a heading. What a document repeats shows some of them."""

    def __init__(self, paragraphs: list[Paragraph], language: Conventions) -> None:
        self._language, self._patterns = language, language.patterns
        self._last = paragraphs[-1].outline
        self._has_parts = len({paragraph.outline for paragraph in paragraphs}) > 1
        # Taken now, before any sentence is given its subject.
        self._written = [(s, p.outline) for p in paragraphs for s in p.sentences]

    @cached_property
    def _places(self) -> dict[str, set[Headings]]:
        places: defaultdict[str, set[Headings]] = defaultdict(set)
        for sentence, outline in self._written:
            places[self._opening(sentence)].add(outline)
        return places

    def of(self, section: list[Paragraph]) -> Iterator[tuple[Paragraph, int, Headings]]:
        """The place of each such sentence under one heading, and the headings that it leans on."""
        prose = [s for p in section for s in p.sentences if not s.structure]
        words = sum(s.text.count(" ") + 1 for s in prose)
        is_notice = words <= _MOST_NOTICE_WORDS
        is_offered = 0 < words <= _MOST_OFFER_WORDS and is_offer(section, self._language)
        first = is_notice and next((s for s in prose if not _is_fragment(s, self._language)), None)
        # Nothing shows which of several loose prices goes with which loose word.
        are_loose = (
            sum(len(s.text) < 40 and is_bare_figure(s.text, self._language) for s in prose) > 1
        )
        outline, is_apart = section[0].outline, False
        for paragraph in section:
            for index, sentence in enumerate(paragraph.sentences):
                over = outline
                if sentence.structure:
                    is_needy = self._is_bare_entry(sentence, is_notice)
                    is_needy = is_needy and not self._is_note(sentence, outline)
                    is_apart = is_apart or self._ends_with_list(outline)
                elif sentence.text.endswith("?") or (are_loose and sentence.text.count(" ") < 2):
                    is_needy = False
                elif self._is_practical(sentence) and (not is_apart or self._is_repeated(sentence)):
                    is_needy = True
                elif is_offered and not self._patterns["bygone"].search(sentence.text):
                    is_needy = True
                    over = offer_over_notes(section, self._language) if is_apart else outline
                elif not is_notice:
                    is_line = len(paragraph.sentences) == 1 and not sentence.text[0].islower()
                    is_needy = is_line and _is_fragment(sentence, self._language)
                else:
                    is_needy = (
                        paragraph.is_in_panel
                        or _is_fragment(sentence, self._language)
                        or (sentence is first and self._leans(sentence, section))
                        or (not is_apart and self._is_repeated(sentence))
                    )
                if is_needy and not sentence.subject:
                    yield paragraph, index, over

    def _ends_with_list(self, outline: Headings) -> bool:
        """A remark after the last of several tables is about them all. One after a ban is none."""
        is_last = len(outline) > 1 and outline == self._last
        return is_last or any(map(self._patterns["ruling"].search, outline[-1:]))

    def _is_note(self, sentence: CorpusSentence, outline: Headings) -> bool:
        """A list has been given a heading such as "Winter" unless it holds in every season."""
        structure = sentence.structure
        if not (structure and structure.lead_in and structure.items and outline):
            return False
        return limits(outline[-1], self._language) and not any(
            word.lower() in sentence.text.lower()
            for word in self._patterns["limiting"].findall(outline[-1])
        )

    def _is_bare_entry(self, sentence: CorpusSentence, is_notice: bool) -> bool:
        structure, text = sentence.structure, sentence.text
        assert structure
        if self._patterns["sitewide"].match(text):
            return self._is_repeated(sentence)
        if structure.fields or self._is_repeated(sentence):
            return True
        if self._patterns["subjectless"].match(text):
            return True
        if self._patterns["wants_verb"].search(structure.lead_in or ""):
            return False
        if self._language.verbs.isdisjoint(map(bare, text.split())):
            return is_notice or not has_full_stop(structure.items[0])
        return self._is_practical(sentence)

    def _leans(self, first: CorpusSentence, section: list[Paragraph]) -> bool:
        """Whether a notice opens with a brief remark, or an "It" that its heading may stand for."""
        if first.text.startswith(QUOTES):
            return False
        if bare(first_word(first.text)) in self._language.pronouns:
            return not any(map(self._patterns["limiting"].match, section[0].outline[-1:]))
        words = [bare(word) for word in first.text.split()]
        is_brief = len(words) <= _MOST_PHRASE_WORDS and self._language.verbs.isdisjoint(words)
        return self._has_parts and is_brief and first is section[0].sentences[0]

    def _is_practical(self, sentence: CorpusSentence) -> bool:
        """Under "Boat trips", "Tickets cost £3" and "Dogs are welcome" are not so everywhere."""
        text = sentence.text
        return text.count(" ") < _MOST_ADVICE_WORDS and bool(
            self._patterns["practical"].search(text)
        )

    def _is_repeated(self, sentence: CorpusSentence) -> bool:
        """Whether another part of the document speaks of the same: "Dogs are ..."."""
        return len(self._places[self._opening(sentence)]) > 1

    def _opening(self, sentence: CorpusSentence) -> str:
        if sentence.structure and sentence.structure.lead_in:
            return sentence.structure.lead_in
        words = map(bare, sentence.text.split(maxsplit=4)[:4])
        return next((word for word in words if word not in self._language.openers), sentence.text)
