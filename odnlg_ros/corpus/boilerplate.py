"""Removes the notices that open or close many files."""

import re
from collections import Counter

from odnlg_ros.corpus.grouping import Paragraph
from odnlg_ros.corpus.scene import CorpusSentence

_EDGE = 6  # Sentences at each end of a file.
_NOTICE = re.compile(
    r"(?i)©|\(c\) \d|creative commons|all rights reserved|copyright \d|(?:provided|licen[sc]ed) under|"
    r"www\.|https?:|\w\.(?:com|org|edu|net|gov)\b|your support|make a donation|subscribe\b|"
    r"thanks?(?: you)? for (?:watching|listening)|brought to you|sponsored by|welcome (?:back )?to|"
    r"(?:subtitle|caption|transcri|translat)\w* (?:\w+ )?by|see you next|we use cookies|"
    r"derechos reservados|suscr[ií]b[ea]|subtítulos|gracias por ver|bienvenid[oa]s a|"
    r"rechte vorbehalten|abonnier|untertitel|fürs zuschauen|willkommen (?:bei|zu)|"
    r"direitos reservados|inscreva|legendas|obrigad[oa] por assistir|bem-vind[oa]s a"
)


def without_boilerplate(files: list[list[Paragraph]]) -> list[list[Paragraph]]:
    """Repetition alone proves nothing, since facts are repeated too.

    A sentence goes if it is worded as a notice and is at an end of several files. Any other long
    sentence at the same end of most files is kept once.
    """
    edges = [_edges(paragraphs) for paragraphs in files]
    counts = Counter(key for edge in edges for key in set(map(_key, edge)))
    most = max(5, len(files) // 2)
    seen: set[str] = set()
    cleaned = []
    for paragraphs, edge in zip(files, edges, strict=True):
        dropped = set()
        for sentence in edge:
            key = _key(sentence)
            is_notice = counts[key] > 1 and _NOTICE.search(sentence.text)
            is_refrain = counts[key] >= most and key in seen and sentence.text.count(" ") >= 7
            if is_notice or is_refrain:
                dropped.add(id(sentence))
        seen.update(map(_key, edge))
        kept = [
            Paragraph([s for s in p.sentences if id(s) not in dropped], p.heading)
            for p in paragraphs
        ]
        cleaned.append([paragraph for paragraph in kept if paragraph.sentences] or paragraphs)
    return cleaned


def _edges(paragraphs: list[Paragraph]) -> list[CorpusSentence]:
    sentences = [sentence for paragraph in paragraphs for sentence in paragraph.sentences]
    return sentences[:_EDGE] + sentences[_EDGE:][-_EDGE:]


def _key(sentence: CorpusSentence) -> str:
    return re.sub(r"\W", "", sentence.text.lower())
