"""An approved answer as the sentences that someone reading it aloud would say."""

import re
from itertools import groupby

from odnlg_ros.corpus.boundaries import sentence_spans
from odnlg_ros.corpus.conventions import conventions_of
from odnlg_ros.curating.corrections import tidy
from odnlg_ros.curating.lines import has_stop, unwrapped
from odnlg_ros.curating.markup import without_markup
from odnlg_ros.language.pack import Language

# A line break as a program's export writes it, unlike the one in "C:\new".
_ESCAPED_BREAK = re.compile(r"(?:\\r)?\\n(?![a-z])|(?<=[.!?,\s])\\n|(?<=\\n)\\n")
_BULLET = re.compile(r"[•◦▪‣●·]\s*|[-–*+] ")
_NUMBER = re.compile(r"(\d{1,2})[.)] ")
_HEADING_OR_QUOTE = re.compile(r"^(?:#{1,6}|>) (?=[^\W\d])")


def split_sentences(text: str, language: Language) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text, conventions_of(language.code))]


def spoken_sentences(typed: str, language: Language) -> list[str]:
    """Each line ends a sentence, and a list is one sentence with the line that leads into it."""
    lines = _lines(typed)
    if len(lines) == 1:
        return split_sentences(lines[0][1], language)
    sentences: list[str] = []
    lead = ""
    for is_list, group in groupby(lines, key=lambda line: line[0]):
        texts = [text for _, text in group]
        if is_list and lead:
            sentences.append(_listed(lead, texts))
            lead = ""
            continue
        if not is_list:
            texts, lead = _with_lead_apart(unwrapped(texts, language), language)
        sentences += [said for text in texts for said in split_sentences(_ended(text), language)]
    return [*sentences, _ended(lead)] if lead else sentences


def _lines(typed: str) -> list[tuple[bool, str]]:
    """Whether each line is an item of a list, and its words."""
    lines, number = [], 1
    shown = without_markup(_ESCAPED_BREAK.sub("\n", typed)).splitlines()
    for line in shown:
        text = ", ".join(filter(None, map(tidy, line.split("\t"))))
        mark = _BULLET.match(text) if len(shown) > 1 else None
        # Only a count from 1 is a list's: "3. Oktober" is a date.
        if (count := _NUMBER.match(text)) and int(count[1]) == number and len(shown) > 1:
            mark, number = count, number + 1
        text = text[mark.end() :].lstrip(", ") if mark else _HEADING_OR_QUOTE.sub("", text)
        if any(map(str.isalnum, text)):
            lines.append((bool(mark), text))
    return lines


def _with_lead_apart(texts: list[str], language: Language) -> tuple[list[str], str]:
    """Split off the last sentence if it has no full stop, since it may lead into a list."""
    groups: list[list[str]] = []
    for text in texts:  # What follows a colon is a list, though it has no bullets.
        if groups and groups[-1][0].endswith(":") and not text.endswith(":"):
            groups[-1].append(text)
        else:
            groups.append([text])
    texts = [_listed(lead, items) if items else lead for lead, *items in groups]
    if has_stop(texts[-1]):
        return texts, ""
    *whole, lead = split_sentences(texts[-1], language)
    return [*texts[:-1], *whole], lead


def _listed(lead: str, items: list[str]) -> str:
    """Join a lead-in and its items into one sentence.

    Said apart from a lead-in such as "Please do not:", an item would mean its opposite.
    """
    joined = "; ".join([*(item.rstrip(".,;") for item in items[:-1]), *items[-1:]])
    return _ended(f"{lead.rstrip(':')}: {joined}".strip())


def _ended(text: str) -> str:
    return text if has_stop(text) else f"{text.rstrip(',;:')}."
