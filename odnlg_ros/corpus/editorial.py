"""Removes the marks in written documents that nobody reads aloud."""

import re
from collections.abc import Iterator
from dataclasses import replace

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.passage import Passage, Piece
from odnlg_ros.corpus.speakers import has_role_label, is_role, speaker_names, turns
from odnlg_ros.corpus.symbols import LOST, with_level_figures
from odnlg_ros.corpus.table_headings import is_figure
from odnlg_ros.corpus.text import HOLE, has_full_stop

# Reference marks, such as "[3]", ":247" and "[citation needed]", hide the ends of sentences.
_CITATION = re.compile(
    r"(?<=[^\W\d]{2}[.,;:!?\"”)])(?:\[(?:\d{1,3}(?:[,–-] ?\d{1,3})*|[a-z]|n(?:ote)? \d+)\]"
    r"|:\d{1,4}(?:–\d{1,4})?(?= |$|:|\[))+"
    r"|(?:(?<=\d[.,;\"”)])|(?<=[.!?][\"”)])|(?<=[\"”)]\.)|(?<=[a-z]{4}))(?:\[(?:n )?\d{1,3}\])+"
    r"|(?:(?<=\d\.)|(?<=[.!?][\"”)]))(?::\d{1,4}(?:–\d{1,4})?)+(?= |$)"
    r"| ?\[(?:[a-z]+ needed|[a-z ]{3,30}\?|update|vague|edit)\]"
)
_PAGE_MARK = re.compile(r":\d")
_BRIEF_FIELD = re.compile(r"[^:]{1,30}:(?: \S+){1,4}(?<=\w)")
_QUESTION_OR_ANSWER = re.compile(
    r"^(?:[QAFPR]|Question|Answer|Frage|Antwort|Pregunta|Pergunta|Respuesta|Resposta): "
)


def _is_priced(text: str, language: Conventions) -> bool:
    value = text.partition(": ")[2]
    is_reply = value[:1].isalpha() and has_full_stop(value)  # "VISITOR: Yes."
    return value.count(" ") < 6 and not is_reply and is_figure(value, language)


def _speakers(lines: list[str], language: Conventions) -> frozenset[str]:
    """None outside a transcript, where labels such as "Material:" are part of what is said."""
    if not any(map(has_role_label, lines)):
        return frozenset()
    # "Students: £7" is a price, and not something that students say.
    lines = [text for text in lines if not _is_priced(text, language)]
    # Nor is a field, such as "Guide: Ann Reed", which is too short to be a turn without its stop.
    names = speaker_names([text for text in lines if not _BRIEF_FIELD.fullmatch(text)])
    return names if any(map(is_role, names)) else frozenset()


def as_spoken(passages: list[Passage], language: Conventions) -> Iterator[Passage]:
    names = _speakers([p.pieces[0].text for p in passages if not p.structure], language)
    speaker = None
    for passage in passages:
        pieces: list[Piece] = []
        is_turn = names and not passage.structure and not _is_priced(passage.text, language)
        for piece in passage.pieces:
            text = (
                piece.text
                if pieces or passage.structure
                else _QUESTION_OR_ANSWER.sub("", piece.text)
            )
            text = with_level_figures(text, language)
            if "[" in text or (":" in text and _PAGE_MARK.search(text)):
                text = _CITATION.sub("", text).replace(LOST, HOLE)
            for name, _, said in turns(text, names) if is_turn else [(None, False, text)]:
                if name and pieces:
                    yield replace(passage, pieces=pieces, speaker=speaker)
                    pieces = []
                speaker = name or speaker
                if said.strip():
                    pieces.append(Piece(said.strip(), piece.source))
        if pieces:
            passage.pieces, passage.speaker = pieces, speaker
            yield passage
