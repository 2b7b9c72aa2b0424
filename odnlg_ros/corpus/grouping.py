"""One file's passages to scenes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from odnlg_ros.corpus.language import Language
from odnlg_ros.corpus.passage import Passage, Piece, sentences_of
from odnlg_ros.corpus.prose import without_citations
from odnlg_ros.corpus.scene import CorpusSentence, Scene
from odnlg_ros.corpus.settings import SceneSettings
from odnlg_ros.corpus.subjects import split_by_subject


@dataclass(slots=True)
class Paragraph:
    sentences: list[CorpusSentence]
    heading: str | None


def paragraphs_of(passages: list[Passage], language: Language) -> Iterator[Paragraph]:
    heading = None
    for index, passage in enumerate(passages):
        is_timed = passage.pieces[0].source.start_s is not None
        if not is_timed:
            passage.pieces = [Piece(without_citations(p.text), p.source) for p in passage.pieces]
        # A heading with nothing under it is kept as a sentence, or its words would be lost.
        if passage.is_heading and not all(p.is_heading for p in passages[index + 1 : index + 4]):
            follows_heading = index > 0 and passages[index - 1].is_heading and heading
            heading = f"{heading}: {passage.text}" if follows_heading else passage.text
            continue
        if heading and not is_timed:
            passage.pieces = [
                Piece(p.text, replace(p.source, heading=heading)) for p in passage.pieces
            ]
        passage.pieces = [piece for piece in passage.pieces if piece.text]
        passage.is_heading = False
        if sentences := list(sentences_of(passage, language)):
            yield Paragraph(sentences, heading)


def scenes_of(paragraphs: list[Paragraph], settings: SceneSettings) -> Iterator[Scene]:
    is_timed = any(p.sentences[0].source.start_s is not None for p in paragraphs)
    for run in _by_gaps(paragraphs, settings) if is_timed else _by_size(paragraphs, settings):
        for part in split_by_subject(run.sentences, settings):
            duration_s = (part[-1].source.end_s or 0) - (part[0].source.start_s or 0)
            is_brief = is_timed and duration_s < settings.min_duration_s
            topical = not is_brief and _words(part) >= settings.min_words
            yield Scene(tuple(part), run.heading, topical)


def _words(sentences: Sequence[CorpusSentence]) -> int:
    return sum(sentence.text.count(" ") + 1 for sentence in sentences)


def _by_gaps(paragraphs: list[Paragraph], settings: SceneSettings) -> list[Paragraph]:
    runs: list[Paragraph] = []
    ended_s = 0.0
    for paragraph in paragraphs:
        for sentence in paragraph.sentences:
            gap_ms = round(1000 * ((sentence.source.start_s or 0) - ended_s))
            if not runs or gap_ms > settings.gap_ms or paragraph.heading != runs[-1].heading:
                runs.append(Paragraph([], paragraph.heading))
            runs[-1].sentences.append(sentence)
            ended_s = sentence.source.end_s or 0
    return runs


def _by_size(paragraphs: list[Paragraph], settings: SceneSettings) -> list[Paragraph]:
    """Each paragraph, with tiny ones and list items joined to what stands before them."""
    runs: list[Paragraph] = []
    run_words = 0
    for paragraph in paragraphs:
        words = _words(paragraph.sentences)
        joins = (
            runs
            and paragraph.heading == runs[-1].heading
            and (
                min(words, run_words) < settings.min_words or runs[-1].sentences[-1].text[-1] == ":"
            )
        )
        if not joins:
            runs.append(Paragraph([], paragraph.heading))
            run_words = 0
        runs[-1].sentences += paragraph.sentences
        run_words += words
    return runs
