"""Removes what a file holds for those who make it: codes, credits, controls and notes."""

import re
from dataclasses import replace
from textwrap import shorten

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.document import Document
from odnlg_ros.corpus.passage import Passage, Piece
from odnlg_ros.corpus.text import GAP, HOLE, bare, has_full_stop, is_unfinished

_LONGEST_LINE = 160
_EDGE_CUES = 8  # Credits open or close a recording.
_DIRECTIVE = re.compile(
    r"\{\{.{0,200}?\}\}|\{[%!#].{0,200}?[%!#]\}|<[%?].{0,200}?[%?]>|\$\{[\w.]+\}|\*\|\w+\|\*"
    r"|\[(?:/[a-z][\w-]+|[a-z][\w-]+ [\w-]+=[^\[\]]{1,200})\]"
)
_BRACKETS = re.compile(r"\[[^\[\]]{3,200}\]|\([\w ]{2,20}:[^()]{1,200}\)")
_CUE = re.compile(r"\[[^\W\d]+(?:,? [^\W\d]+){1,5}\]")  # A script's "[Gulls cry]".
_SIGN = re.compile(r"[{[<|(]")
_PARTS = re.compile(rf" [|·•–—/-] |{GAP}|(?<=\w{{4}}[.!;]) ")
_COUNTER = re.compile(
    r"[‹<«←]? ?\d{1,3} ?[/|] ?\d{1,3} ?[›>»→]?|-+ ?\d{1,3} ?-+|0?0:00(?: / \d+:\d\d)?|1 2 3(?: \d)*"
)
# No line for visitors has one of these, unless it is worded as a sentence.
_MACHINE = re.compile(
    r"(?<![\w./:@-])(?!www\.|https?:|[\w.-]+\.(?:com|org|net|edu|gov|[a-z]{2})/)[\w./~-]*\w\."
    r"(?i:mdx?|docx?|pdf|indd|psd|eps|jpe?g|png|tiff?|svg|html?|php|jsx?|txt|xlsx?|pptx?|mp[34]|wav|"
    r"mov|srt|vtt|ya?ml)\b|\b[A-Z]:\\|\\\\\w+\\|file://|^(?:©|-+8<-+|[!#@](?i:include)\b|\\[a-z]{4,}$)"
    r"|^(?:import .* from ['\"]|export (?:const|default) )|^(?:IMG|DSC)[_ -]?\d"
)
# "B-17" and "DC-3" are names, and a code with a year in it is an object's number.
_CODE = re.compile(
    r"(?<![\w./-])(?![A-Z-]+(?:1[89]|20)\d\d[./-]\d)[A-Z]{2,}(?:[-_/][A-Z]+)*[-_/][A-Z]?\d\w*(?:[-_/]\w+)*"
    r"|\b[A-Z]{2,} ?0\d{2,3}\b(?![ .-]?\d{3})|\b[A-Z]{2,}\d\d+ (?=[01]?\d/\d\d\b)"
)
_SURE_CODE = re.compile(r"\D0|[-_/].*[-_/]|\d $")
_VERSION = re.compile(
    r"\b(?:v\d[\d.]*\b|(?i:rev)\.?:? ?(?:\d|[A-Z]\b(?!\.))|CMYK|PMS ?\d|\d+ ?(?:gsm|dpi)\b)"
)
_DETAIL = re.compile(r"\b(?:\d\d?[/.](?:20)?\d\d\b|20\d\d\b|\d[\d.\"]* ?[x×] ?\d|A[0-6]\b)")


def without_production(passages: list[Passage], document: Document) -> list[Passage]:
    language = document.language
    kept: list[Passage] = []
    dropped: list[Piece] = []
    for index, passage in enumerate(passages):
        source, left = passage.pieces[-1].source, len(passages) - index
        pieces = [new for piece in passage.pieces if (new := _without_directives(piece, language))]
        if source.start_s is not None:
            is_edge = min(index, left) < _EDGE_CUES
            said = _without_credits(pieces, language) if is_edge else pieces
        elif said := _without_notes(pieces, language):
            is_value = bool(kept) and _is_label(kept[-1], language)
            is_edge = (
                not kept or left <= 2 or passages[index + 1].pieces[0].source.page != source.page
            )
            passage.pieces = said
            is_edge = is_edge and not (passage.is_item or is_value)
            said = _without_lines(passage, is_edge, is_value, language)
        if len(said) < len(pieces):
            ids = set(map(id, said))
            dropped += [piece for piece in pieces if id(piece) not in ids]
        if said:
            passage.pieces = said
            kept.append(passage)
        elif kept and passage.closes is not None:
            kept[-1].closes = passage.closes
    if dropped:
        opening = shorten(dropped[0].text, 70, placeholder="...")
        more = f" and {len(dropped) - 1} more" * (len(dropped) > 1)
        document.note(f'skipped as not meant for visitors: "{opening}"{more}')
    return kept


def _without_notes(lines: list[Piece], language: Conventions) -> list[Piece]:
    """A note may be wrapped over lines, and may have text for visitors straight under it."""
    kept, is_note, previous = [], False, "."
    for line in lines:
        opens = not line.text[0].islower() or previous == "."
        if opens and not is_unfinished(previous, language):
            is_note = bool(language.patterns["housekeeping"].match(line.text.lstrip("-*• ")))
        previous = line.text
        if not is_note:
            kept.append(line)
    return kept


def _is_label(line: Passage, language: Conventions) -> bool:
    text = line.pieces[-1].text
    return text.endswith(":") or (len(text) < 30 and bool(language.patterns["label"].match(text)))


def _without_credits(cues: list[Piece], language: Conventions) -> list[Piece]:
    kept: list[Piece] = []
    for index, cue in enumerate(cues):
        is_edge = min(index, len(cues) - index) < _EDGE_CUES
        opens = is_edge and (not kept or not is_unfinished(kept[-1].text, language))
        is_credit = opens and (
            (language.patterns["crediting"].match(cue.text) and not cue.text[0].islower())
            or language.patterns["housekeeping"].match(cue.text)
            or (not _is_worded(cue.text, language) and _MACHINE.search(cue.text))
        )
        if not is_credit:
            kept.append(cue)
    return kept


def _without_lines(
    passage: Passage, is_edge: bool, is_value: bool, language: Conventions
) -> list[Piece]:
    """Such a line stands alone, or follows a paragraph's last full stop."""
    *before, last = passage.pieces
    if not before or not has_full_stop(before[-1].text):
        before, text = [], passage.text
    else:
        text = last.text
    if len(text) > _LONGEST_LINE or (is_value and _COUNTER.fullmatch(text)):
        return passage.pieces
    is_title = passage.is_heading or passage.structure is not None
    return before if _is_production(text, is_edge, is_title, language) else passage.pieces


def _is_production(text: str, is_edge: bool, is_title: bool, language: Conventions) -> bool:
    patterns = language.patterns
    parts = (part.strip("<>‹›«»←→↑[]().!… ") for part in _PARTS.split(text))
    if _COUNTER.fullmatch(text) or all(map(patterns["furniture"].fullmatch, parts)):
        return not (is_title and text.isalpha())  # A section may be called "Share".
    if _is_worded(text, language) or patterns["currency"].search(text):
        return False
    if _MACHINE.search(text) or (not is_title and _CUE.fullmatch(text)):
        return "; " not in text  # A row has other cells.
    # A label has sizes, dates and materials too, so a code or a version must be among the signs.
    codes = _CODE.findall(text)
    marks = len(_VERSION.findall(text)) + len(patterns["versioning"].findall(text))
    if not (codes or marks) or patterns["visiting"].search(text):
        return False
    is_named = ": " in text and patterns["label"].match(text)
    is_sure = marks or _SURE_CODE.search(codes[0]) or text == codes[0]
    signs = len(codes) + marks + len(patterns["printing"].findall(text))
    signs += bool(is_sure and ((is_edge and not is_title) or _DETAIL.search(text)))
    return signs > 1 and not is_named


def _is_worded(text: str, language: Conventions) -> bool:
    """Whether it has a verb, or the small words that hold a sentence together."""
    words = [bare(word) for word in text.split() if word.islower()]
    small = sum(word in language.openers for word in words)
    return small > 1 or not language.verbs.isdisjoint(words)


def _without_directives(piece: Piece, language: Conventions) -> Piece | None:
    """A blank that a template or an editor was to fill is a lost word. A note is nothing."""

    def note(match: re.Match[str]) -> str:
        if language.patterns["placeholder"].match(match[0]):
            return HOLE
        return "" if language.patterns["housekeeping"].match(match[0]) else match[0]

    def directive(match: re.Match[str]) -> str:
        is_blank = match[0].startswith(("{{", "${", "*|", "<%=", "<?="))
        return HOLE * is_blank

    if not _SIGN.search(piece.text):
        return piece
    text = _BRACKETS.sub(note, _DIRECTIVE.sub(directive, piece.text))
    if text == piece.text:
        return piece
    text = re.sub(rf" (?=[ .,])|(?:^|(?<=[.!?] )){HOLE}(?= *$| +[A-Z{HOLE}])", "", text).strip()
    return replace(piece, text=text) if text else None
