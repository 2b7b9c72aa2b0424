"""Keeps a question with an answer that means nothing alone, as on a page of common questions."""

from collections.abc import Iterable
from dataclasses import replace

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.outline import Paragraph
from odnlg_ros.corpus.scene import CorpusSentence
from odnlg_ros.corpus.text import bare, with_full_stop

_MOST_QUESTION_WORDS = 20
_MOST_PHRASE_WORDS = 7


def with_questions(paragraphs: Iterable[Paragraph], language: Conventions) -> list[Paragraph]:
    """The question is a heading, a paragraph of its own, or the opening of its answer's."""
    kept: list[Paragraph] = []
    for paragraph in paragraphs:
        sentences = paragraph.sentences
        is_first = not kept or kept[-1].outline != paragraph.outline
        before = paragraph.outline[-1:] if is_first else [s.text for s in kept[-1].sentences[:2]]
        if len(before) == 1 and (reply := _reply(before[0], sentences[0], language)):
            sentences[0] = reply
            if not is_first:
                kept.pop()
        elif len(sentences) > 1 and (reply := _reply(sentences[0].text, sentences[1], language)):
            sentences[:2] = [reply]
        kept.append(paragraph)
    return kept


def _reply(question: str, answer: CorpusSentence, language: Conventions) -> CorpusSentence | None:
    """None unless `question` is one, and the answer needs it: "No." or "Only in the yard"."""
    if not question.endswith("?") or question.count(" ") >= _MOST_QUESTION_WORDS:
        return None
    text, patterns = answer.text, language.patterns
    if answer.structure or answer.source.start_s is not None or text.endswith(("?", ":")):
        return None
    words = text.split()
    is_phrase = (
        len(words) <= _MOST_PHRASE_WORDS
        and patterns["phrasal"].match(text)
        and language.verbs.isdisjoint(map(bare, words))
    )
    if not (is_phrase or patterns["replying"].match(text)):
        return None
    return replace(answer, text=f"{question} {with_full_stop(text)}")
