"""One file's passages to scenes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from odnlg_ros.corpus.attributions import with_attributions
from odnlg_ros.corpus.bullets import with_items
from odnlg_ros.corpus.columns import with_fields
from odnlg_ros.corpus.conventions import Conventions, conventions_of
from odnlg_ros.corpus.editorial import as_spoken
from odnlg_ros.corpus.footnotes import with_starred_notes
from odnlg_ros.corpus.keys import with_keys_spelled
from odnlg_ros.corpus.labels import mark_field_titles
from odnlg_ros.corpus.lists import with_lead_ins
from odnlg_ros.corpus.offers import mark_date_lines
from odnlg_ros.corpus.outline import Outline, Paragraph, with_outer_headings
from odnlg_ros.corpus.passage import Passage, Piece, sentences_of
from odnlg_ros.corpus.scene import CorpusSentence, Scene
from odnlg_ros.corpus.scope import in_scope, states_fact
from odnlg_ros.corpus.settings import SceneSettings
from odnlg_ros.corpus.spoken_lists import SpokenLists
from odnlg_ros.corpus.stacked import with_stacked_fields
from odnlg_ros.corpus.subjects import split_by_subject
from odnlg_ros.corpus.text import bare, first_word, with_full_stop
from odnlg_ros.corpus.timelines import with_years


def paragraphs_of(passages: list[Passage], language: Conventions) -> Iterator[Paragraph]:
    is_timed = bool(passages) and passages[0].pieces[0].source.start_s is not None
    if not is_timed:
        passages = with_attributions(list(with_outer_headings(passages)), language)
        mark_date_lines(passages, language)
        passages = with_keys_spelled(with_starred_notes(passages, language), language)
        passages = list(with_years(list(with_items(passages, language))))
        passages = list(with_fields(list(as_spoken(passages, language)), language))
        passages = list(with_stacked_fields(passages, language))
        mark_field_titles(passages, language)
        passages = with_lead_ins(passages, language)
    outline, spoken_lists = Outline(), SpokenLists(language)
    heading, follows_heading = None, False
    for index, passage in enumerate(passages):
        # Words would be lost if a statement, or a heading with nothing under it, were no sentence.
        heads_text = passage.is_heading and not all(
            p.is_heading for p in passages[index : index + 4]
        )
        if heads_text and not (passage.text.endswith(".") and passage.text.count(" ") > 2):
            heading = f"{heading}: {passage.text}" if follows_heading else passage.text
            follows_heading = True
            outline.enter(passage)
            if is_timed or not states_fact(passage.text, language):
                continue
            passage.pieces = [Piece(with_full_stop(passage.text), passage.pieces[0].source)]
        follows_heading = False
        if heading and not is_timed:
            passage.pieces = [Piece(p.text, p.source.under(heading)) for p in passage.pieces]
        sentences = list(sentences_of(passage, language))
        if is_timed:
            sentences = [item for sentence in sentences for item in spoken_lists.worded(sentence)]
        else:
            sentences = [in_scope(sentence, outline.headings, language) for sentence in sentences]
        if sentences:
            yield Paragraph(sentences, heading, outline.headings, outline.is_in_panel)


def scenes_of(paragraphs: list[Paragraph], settings: SceneSettings) -> Iterator[Scene]:
    is_timed = any(p.sentences[0].source.start_s is not None for p in paragraphs)
    outermost = {paragraph.outline[:1] for paragraph in paragraphs}
    title = next(iter(outermost.pop()), None) if len(outermost) == 1 else None
    for run in _by_gaps(paragraphs, settings) if is_timed else _by_size(paragraphs, settings):
        for part in split_by_subject(run.sentences, settings):
            duration_s = (part[-1].source.end_s or 0) - (part[0].source.start_s or 0)
            is_brief = is_timed and duration_s < settings.min_duration_s
            topical = not is_brief and _words(part) >= settings.min_words
            yield Scene(tuple(part), run.heading, topical, run.outline, title)


def _words(sentences: Sequence[CorpusSentence]) -> int:
    return sum(sentence.text.count(" ") + 1 for sentence in sentences)


def _by_gaps(paragraphs: list[Paragraph], settings: SceneSettings) -> list[Paragraph]:
    runs: list[Paragraph] = []
    ended_s = 0.0
    for paragraph in paragraphs:
        for sentence in paragraph.sentences:
            gap_ms = round(1000 * ((sentence.source.start_s or 0) - ended_s))
            if not runs or gap_ms > settings.gap_ms or paragraph.heading != runs[-1].heading:
                runs.append(replace(paragraph, sentences=[]))
            runs[-1].sentences.append(sentence)
            ended_s = sentence.source.end_s or 0
    return runs


def _by_size(paragraphs: list[Paragraph], settings: SceneSettings) -> list[Paragraph]:
    """Each paragraph, with tiny ones joined to the neighbour that they belong to."""
    language = conventions_of(settings.language)
    runs: list[Paragraph] = []
    run_words, in_list = 0, False
    for paragraph, following in zip(paragraphs, [*paragraphs[1:], None], strict=False):
        words, opening = _words(paragraph.sentences), first_word(paragraph.sentences[0].text)
        leads_on = paragraph.sentences[-1].text.endswith(("?", ":"))
        is_last = following is None or following.heading != paragraph.heading
        leans_back = in_list or is_last or opening.islower() or bare(opening) in language.pronouns
        is_introduced = bool(runs) and runs[-1].sentences[-1].text.endswith(":")
        if words < settings.min_words and leads_on:
            joins = is_introduced
        else:
            is_tiny = words < settings.min_words
            joins = is_introduced or run_words < settings.min_words or (is_tiny and leans_back)
        if not (joins and runs and paragraph.heading == runs[-1].heading):
            runs.append(replace(paragraph, sentences=[]))
            run_words, in_list = 0, False
        runs[-1].sentences += paragraph.sentences
        run_words += words
        in_list = ((in_list or leads_on) and words < settings.min_words) or leads_on
    return runs
