"""Says whose words "I was a conductor" are, so that the robot does not claim them."""

import re
from collections import defaultdict
from dataclasses import replace

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.outline import Paragraph
from odnlg_ros.corpus.speakers import is_role, speaks_for_museum

_FEWEST_LECTURE_WORDS = 500
_LEAST_SHARE = 0.1  # Of a speaker's sentences.
_FEWEST_TIMES = 5
_MOST_SAMPLED = 200  # Sentences of one speaker.
_FEWEST_WORDS = 3  # "I know" is no more worth saying with a name.


def attribute_speech(paragraphs: list[Paragraph], language: Conventions) -> None:
    patterns, witnesses = language.patterns, _witnesses(paragraphs, language)
    for paragraph in paragraphs if witnesses else ():
        for index, sentence in enumerate(paragraph.sentences):
            name, text = sentence.speaker, sentence.text
            if not name or name not in witnesses or len(text.split()) < _FEWEST_WORDS:
                continue
            is_own = not speaks_for_museum(name) and patterns["own"].search(text)
            if is_own or patterns["recalling"].search(text):
                name = name.title() if name.isupper() else name
                who = language.words["someone"] if is_role(name) else name
                said = f"{who} {language.words['says']}: “{text}”"
                paragraph.sentences[index] = replace(sentence, text=said)


def _witnesses(paragraphs: list[Paragraph], language: Conventions) -> set[str]:
    """Everyone, except in a lecture, where "I" and "we" mostly lead through the subject."""
    voices: defaultdict[str, list[str]] = defaultdict(list)
    for paragraph in paragraphs:
        for sentence in paragraph.sentences:
            voices[sentence.speaker or ""].append(sentence.text)
    names = set(filter(None, voices))
    if not names or not _is_lecture(max(voices.values(), key=len), language):
        return names
    return {name for name in names if _is_often(language.patterns["recalling"], voices[name])}


def _is_lecture(texts: list[str], language: Conventions) -> bool:
    """Whether the main voice speaks at length as "I" or "we", which a film's narrator does not."""
    is_long = sum(text.count(" ") + 1 for text in texts) >= _FEWEST_LECTURE_WORDS
    return is_long and _is_often(language.patterns["own"], texts)


def _is_often(pattern: re.Pattern[str], texts: list[str]) -> bool:
    sample = texts[:: 1 + len(texts) // _MOST_SAMPLED]
    count = sum(bool(pattern.search(text)) for text in sample)
    return count >= max(_FEWEST_TIMES, _LEAST_SHARE * len(sample))
