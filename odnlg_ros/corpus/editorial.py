"""Removes the marks in written documents that nobody reads aloud."""

import re
from collections.abc import Iterator

from odnlg_ros.corpus.passage import Passage, Piece
from odnlg_ros.corpus.speakers import is_role, speaker_names, turns
from odnlg_ros.corpus.text import HOLE

# Reference marks, such as "[3]", ":247" and "[citation needed]", hide the ends of sentences.
_CITATION = re.compile(
    r"(?<=[^\W\d]{2}[.,;:!?\"”)])(?:\[(?:\d{1,3}(?:[,–-] ?\d{1,3})*|[a-z]|n(?:ote)? \d+)\]"
    r"|:\d{1,4}(?:–\d{1,4})?(?= |$|:|\[))+"
    r"|(?:(?<=\d[.,;\"”)])|(?<=[.!?][\"”)])|(?<=[\"”)]\.)|(?<=[a-z]{4}))(?:\[(?:n )?\d{1,3}\])+"
    r"|(?:(?<=\d\.)|(?<=[.!?][\"”)]))(?::\d{1,4}(?:–\d{1,4})?)+(?= |$)"
    r"| ?\[(?:[a-z]+ needed|[a-z ]{3,30}\?|update|vague|edit)\]"
)
_QUESTION_OR_ANSWER = re.compile(
    r"^(?:[QAFPR]|Question|Answer|Frage|Antwort|Pregunta|Pergunta|Respuesta|Resposta): "
)


def as_spoken(passages: list[Passage]) -> Iterator[Passage]:
    names = speaker_names([piece.text for passage in passages for piece in passage.pieces[:1]])
    # Outside a transcript, labels such as "Material:" are part of what is said.
    if not any(map(is_role, names)):
        names = frozenset()
    speaker = None
    for passage in passages:
        pieces: list[Piece] = []
        for piece in passage.pieces:
            text = piece.text if pieces else _QUESTION_OR_ANSWER.sub("", piece.text)
            if "[" in text or ":" in text:
                text = _CITATION.sub("", text).replace("[...]", HOLE)
            for name, _, said in turns(text, names) if names else [(None, False, text)]:
                if name and pieces:
                    yield Passage(pieces, speaker, passage.is_heading)
                    pieces = []
                speaker = name or speaker
                if said.strip():
                    pieces.append(Piece(said.strip(), piece.source))
        if pieces:
            yield Passage(pieces, speaker, passage.is_heading)
