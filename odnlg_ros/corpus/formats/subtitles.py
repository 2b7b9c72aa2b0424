"""Cues to passages: what was said, by whom, with title cards set apart."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.document import Document
from odnlg_ros.corpus.formats.cues import Cue, parse_cues
from odnlg_ros.corpus.formats.sounds import without_sounds
from odnlg_ros.corpus.passage import Passage, Piece
from odnlg_ros.corpus.speakers import UNNAMED, is_role, speaker_names, turns
from odnlg_ros.corpus.symbols import raised
from odnlg_ros.corpus.text import (
    bare,
    capitalised_share,
    could_be_title,
    first_word,
    has_full_stop,
    is_unfinished,
    opens_sentence,
    tidy,
)
from odnlg_ros.source import Source

# Only known tags, so that "x < 2 and y > 5" and "a<b and c>d" survive.
_MARKUP = re.compile(
    r"(?i)<rt>[^<]*</rt>|</?(?:[ibusc]|em|strong|ruby|rt|sub|sup|p|v|lang|font|span)(?:\.[\w.-]*)?>"
    r"|<(?:font|span|lang|p) [^<>]{0,200}>|<[\d:.]{5,14}>|\{\\[^{}]*\}|\{/?[ibu]\}|\{[yc]:[^{}]*\}"
)
_RAISED = re.compile(r"(?i)<sup>([^<>]{1,20})</sup>")
_VOICE = re.compile(r"<v(?:\.[\w.-]*)?\s+([^<>]{1,80})>")
_BREAK = re.compile(r"(?i)<br ?/?>|\[br\]|\\N(?![a-z]{3})|\\h\b")
_ENTITY = re.compile(r"&#?\w{1,10};")
_LONG_PAUSE_S = 2.0
_SLOWEST_WORDS_A_SECOND = 2.0


@dataclass(slots=True)
class _Line:
    """What one speaker says in one cue."""

    piece: Piece
    speaker: str | None
    opens_turn: bool
    is_italic: bool
    pause_s: float  # Since the line before.


def read_subtitles(document: Document) -> list[Passage]:
    return subtitle_passages(document.text(), document)


def subtitle_passages(text: str, document: Document) -> list[Passage]:
    lines = list(_lines(parse_cues(text, document), document))
    language = document.language
    passages: list[Passage] = []
    is_punctuated = sum(has_full_stop(line.piece.text) for line in lines) > len(lines) / 20
    is_open = False
    for index, line in enumerate(lines):
        following = lines[index + 1] if index + 1 < len(lines) else None
        begins = not is_open or line.opens_turn or has_full_stop(lines[index - 1].piece.text)
        ends = (
            following is None
            or (not is_punctuated and following.pause_s >= _LONG_PAUSE_S)
            or _stops_unmarked(line, following, begins, language)
        )
        if begins and ends and _is_title_card(line, language):
            passages.append(Passage([line.piece], line.speaker, is_heading=True))
        elif is_open and not line.opens_turn:
            _continue(passages[-1].pieces, line.piece)
        else:
            passages.append(Passage([line.piece], line.speaker))
        is_open = not ends
    return passages


def _continue(pieces: list[Piece], piece: Piece) -> None:
    """Dots at the end of one cue and the start of the next only show that a sentence goes on."""
    ending, opening = pieces[-1].text.removesuffix("...").rstrip(), piece.text.lstrip(". ")
    if pieces[-1].text.endswith("...") and piece.text.startswith("...") and ending and opening:
        pieces[-1], piece = Piece(ending, pieces[-1].source), Piece(opening, piece.source)
    pieces.append(piece)


def _lines(cues: list[Cue], document: Document) -> Iterator[_Line]:
    for cue in cues:
        cue.lines = [_with_raised(line, document.language) for line in cue.lines]
    voiced = list(_without_repeats([part for cue in cues for part in _by_voice(cue)]))
    names = speaker_names([text for _, text in voiced])
    speaker, opens_turn, mid_sentence, ended_s = None, False, False, 0.0
    was_italic = False
    for cue, text in voiced:
        source = Source(document.name, cue.start_s, cue.end_s)
        is_italic = cue.lines[0].startswith("<i>") and cue.lines[-1].endswith("</i>")
        for name, is_marked, said in turns(text, names):
            # A dash, or a change to or from italics, shows that the name may no longer hold.
            is_other = is_marked or (is_italic != was_italic and not mid_sentence)
            is_unknown = is_other and said.strip() and speaker and not is_role(speaker)
            name = name or cue.speaker or (UNNAMED if is_unknown else speaker)
            opens_turn |= is_marked or name != speaker
            speaker, cue.speaker, was_italic = name, None, is_italic
            said = " ".join(said.split())
            said = without_sounds(said, mid_sentence and not opens_turn, document.language)
            if said:
                yield _Line(
                    Piece(said, source), speaker, opens_turn, is_italic, cue.start_s - ended_s
                )
                opens_turn, mid_sentence, ended_s = False, not has_full_stop(said), cue.end_s


def _with_raised(line: str, language: Conventions) -> str:
    def read(sup: re.Match[str]) -> str:
        return raised(line[: sup.start()][-20:], sup[1], line[sup.end() :][:20], language)

    return _RAISED.sub(read, line) if "<" in line else line


def _by_voice(cue: Cue) -> Iterator[Cue]:
    first, *rest = _VOICE.split(_BREAK.sub("\n", "\n".join(cue.lines)))
    for speaker, text in [(cue.speaker, first), *zip(rest[::2], rest[1::2], strict=True)]:
        if text.strip():
            yield Cue(cue.start_s, cue.end_s, text.strip().split("\n"), speaker and _plain(speaker))


def _plain(line: str) -> str:
    return tidy(_ENTITY.sub(lambda entity: html.unescape(entity[0]), _MARKUP.sub("", line)))


def _without_repeats(cues: list[Cue]) -> Iterator[tuple[Cue, str]]:
    """Each cue with its new text. Rolling captions repeat lines, or lengthen the last one."""
    shown: list[str] = []
    last: Cue | None = None
    for cue in cues:
        lines = [line for line in map(_plain, cue.lines) if line]
        new = lines
        if last and cue.start_s - last.end_s < 0.1 and cue.speaker in (None, last.speaker):
            new = _new_lines(shown, lines)
        if new:
            yield cue, "\n".join(new)
        shown, last = lines, cue


def _new_lines(shown: list[str], lines: list[str]) -> list[str]:
    for count in range(min(len(shown), len(lines), 4), 0, -1):
        if shown[-count:] == lines[:count]:
            return lines[count:]
        grown, old = lines[count - 1], shown[-1]
        is_whole_cue = count == len(shown) and shown[:-1] == lines[: count - 1]
        if is_whole_cue and grown.startswith(f"{old} "):
            return [grown[len(old) + 1 :], *lines[count:]]
    return lines


def _stops_unmarked(line: _Line, following: _Line, begins: bool, language: Conventions) -> bool:
    """Whether a sentence or title ends with this line, though no full stop says so."""
    text, after = line.piece.text, following.piece.text
    last, word = text.rpartition(" ")[2], first_word(after)
    if (
        has_full_stop(text)
        or text.endswith((":", ";", "'s", "’s"))
        or is_unfinished(text, language)
    ):
        return False
    if last in language.verbs or last in language.connectives or last == "I":
        return False
    if word[:1].islower():
        # Labels on a picture come in italics, one after another.
        are_labels = line.is_italic and following.is_italic and not has_full_stop(after)
        return begins and are_labels and after.count(" ") < 2
    if text.isupper() and after.isupper():
        return False
    if begins and word[:1].isupper() and _is_shown_apart(line, following, language):
        return True
    if bare(word).partition("'")[0] in ("i", "a"):
        return following.pause_s >= _LONG_PAUSE_S and len(text) > 25
    return opens_sentence(after, language)


def _is_shown_apart(line: _Line, following: _Line, language: Conventions) -> bool:
    """Tell a caption on the picture from a sentence that goes on with a name."""
    text, source = line.piece.text, line.piece.source
    is_card = _is_title_card(line, language)
    if (line.is_italic and (is_card or not following.is_italic)) or (
        is_card and _is_title_card(following, language)
    ):
        return True
    lingers = len(text.split()) < _SLOWEST_WORDS_A_SECOND * (
        (source.end_s or 0) - (source.start_s or 0)
    )
    return following.pause_s >= _LONG_PAUSE_S or (is_card and (lingers or following.pause_s >= 1))


def _is_title_card(line: _Line, language: Conventions) -> bool:
    text = line.piece.text
    words = [bare(word) for word in text.split()]
    return (
        len(text) > 2
        and could_be_title(text, language)
        and not line.opens_turn
        and capitalised_share(text, language) >= (0.5 if line.is_italic else 1)
        and not language.openers.issuperset(words)
        # "Then Isaac" and "In 1969 Neil" wait for a surname.
        and words[0] not in (language.connectives | language.linking) - language.articles
        and words[0] not in language.pronouns - language.articles
    )
