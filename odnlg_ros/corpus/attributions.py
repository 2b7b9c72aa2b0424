"""Keeps a quotation's source with it. Alone under a heading, it would pass for a fact of that."""

import re
from dataclasses import replace

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.passage import Passage
from odnlg_ros.corpus.text import GAP, QUOTES, has_full_stop

_DASHES = ("—", "―", "–", "-", "~")
_SOURCE = rf"(—|―|--|[–~-]) ?([A-ZÀ-Þ][^{GAP}:?!—“”\"]{{2,100}}?)\.?"
_LINE = re.compile(_SOURCE)
_ENDING = re.compile(rf"(?<=[.!?][\"”“’»]) ?{_SOURCE}$")
_DATED = re.compile(rf"[A-ZÀ-Þ][^{GAP}:?!]{{2,60}}, [\w. ]{{0,14}}[12]\d{{3}}$")
_QUOTE_END = re.compile(r"(?:[^\W\d]|[.!?])[\"”“’»]\.?$")
_STOP = re.compile(r"(?<!\.)\.(?=[\"”“’»]?$)")


def with_attributions(passages: list[Passage], language: Conventions) -> list[Passage]:
    kept: list[Passage] = []
    for passage, following in zip(passages, [*passages[1:], None], strict=False):
        *earlier, last = passage.pieces
        quote = passage if earlier else kept[-1] if kept else None
        if ending := _ENDING.search(last.text, max(0, len(last.text) - 110)):
            if _names(ending[2], language):
                passage.pieces[-1] = replace(last, text=last.text[: ending.start()])
                _cite(passage, ending[2])
        elif quote and (last.text.startswith(_DASHES) or last.text[-1].isdecimal()):
            said = replace(passage, pieces=earlier) if earlier else quote
            is_apart = passage.opens_block and not earlier and passage.indent <= quote.indent
            source = _source(said, last.text, is_apart, following)
            if source and not passage.is_heading and _names(source, language):
                passage.pieces = earlier
                _cite(quote, source)
        if passage.pieces:
            kept.append(passage)
    return kept


def _source(quote: Passage, line: str, is_apart: bool, following: Passage | None) -> str:
    """The name in a line, if it is that of whoever said the passage before."""
    said, after = quote.text, following.text if following else ""
    # A dash beside another is a bullet.
    if quote.is_heading or quote.structure or said.startswith(_DASHES) or after.startswith(_DASHES):
        return ""
    is_quoted = _QUOTE_END.search(said[-4:])
    if dashed := _LINE.fullmatch(line):
        is_long = dashed[1] in ("—", "―", "--") and has_full_stop(said) and line[-1] != "."
        return dashed[2] if is_quoted or is_long else ""
    # Set apart with text under it, a name and a date may be the next label's title.
    is_last = not following or following.is_heading or after.startswith(QUOTES)
    return line if (is_last or not is_apart) and may_sign(said, line) else ""


def may_sign(said: str, line: str) -> bool:
    """Whether a line with no dash is a name and a date under a whole quotation."""
    return bool(said.startswith(QUOTES) and _QUOTE_END.search(said[-4:]) and _DATED.match(line))


def _names(text: str, language: Conventions) -> bool:
    return language.verbs.isdisjoint(text.split()) and not language.patterns["currency"].search(
        text
    )


def _cite(quote: Passage, source: str) -> None:
    last = quote.pieces[-1]
    said = _STOP.sub("", last.text)
    # After "!" or "?", a bracket would open a sentence of its own.
    text = f"{said}, {source}." if has_full_stop(said) else f"{said} ({source})."
    quote.pieces[-1] = replace(last, text=text)
