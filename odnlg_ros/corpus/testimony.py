"""Says whose words "I was a conductor" are, so that the robot does not claim them."""

from collections import Counter
from dataclasses import replace

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.outline import Paragraph
from odnlg_ros.corpus.speakers import is_role, speaks_for_museum

_FEWEST_LECTURE_WORDS = 500
_LEAST_MEMOIR_SHARE = 0.1  # Of a speaker's sentences.
_FEWEST_MEMORIES = 5
_FEWEST_WORDS = 3  # "I know" is no more worth saying with a name.


def attribute_speech(paragraphs: list[Paragraph], language: Conventions) -> None:
    """A lecturer's "I" and "we" only lead through the subject, and are left as they are."""
    spoken = [s for paragraph in paragraphs for s in paragraph.sentences if s.speaker]
    patterns, totals = language.patterns, Counter(s.speaker for s in spoken)
    witnesses = set(totals)
    if sum(s.text.count(" ") + 1 for s in spoken) >= _FEWEST_LECTURE_WORDS:
        memories = Counter(s.speaker for s in spoken if patterns["recalling"].search(s.text))
        witnesses = {
            name
            for name, count in memories.items()
            if count >= max(_FEWEST_MEMORIES, _LEAST_MEMOIR_SHARE * totals[name])
        }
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
