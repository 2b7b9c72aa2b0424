"""Removes the notices that open or close many files."""

import re
from collections import Counter
from dataclasses import replace
from functools import lru_cache
from textwrap import shorten

from odnlg_ros.corpus.outline import Paragraph
from odnlg_ros.corpus.scene import CorpusSentence

_EDGE = 6  # Sentences at each end of a file.
_NOTICE = re.compile(
    r"(?i)©|\(c\) \d{4}|under an? creative commons|all rights reserved|copyright \d|your support|"
    r"make a donation|(?:^|please |and |forget to )subscribe\b|for (?:watching|listening)\b|"
    r"brought to you|(?:^|(?:video|episode|program|programme|podcast) (?:is|was) )sponsored by|"
    r"^(?:\w+,? ){0,3}welcome (?:back )?to|see you (?:next|in the next)|we use cookies|"
    r"^(?:subtitles|captions|captioning|transcribed|translated) (?:\w+ )?by|"
    r"derechos reservados|suscríb[ea]|^subtítulos|gracias por ver|bienvenid[oa]s a|"
    r"rechte vorbehalten|abonnier[et]\b|^untertitel|fürs zuschauen|willkommen (?:bei|zu)|"
    r"direitos reservados|inscreva|^legendas|obrigad[oa] por assistir|bem-vind[oa]s a"
)
_ADDRESS = re.compile(r"www\.|https?:|\w\.(?:com|org|edu|net|gov)\b")


def without_boilerplate(files: list[list[Paragraph]], notes: list[str]) -> list[list[Paragraph]]:
    """Repetition alone proves nothing, since facts are repeated too.

    A sentence at an end of several files goes if it is worded as a notice. It is kept once if it
    gives a web address, or is long and opens or closes most of a series of recordings.
    """
    edges = [_edges(paragraphs) for paragraphs in files]
    counts = Counter(key for edge in edges for key in set(map(_key, edge)))
    most = max(5, len(files) // 2)
    earlier: set[str] = set()
    removed: dict[str, list[CorpusSentence]] = {}

    def is_boilerplate(sentence: CorpusSentence) -> bool:
        key, text = _key(sentence), sentence.text
        if counts[key] > 1 and _NOTICE.search(text):
            return True
        is_refrain = (
            counts[key] >= most and sentence.source.start_s is not None and text.count(" ") >= 7
        )
        return key in earlier and (is_refrain or bool(_ADDRESS.search(text)))

    cleaned = []
    for paragraphs, edge in zip(files, edges, strict=True):
        dropped = list(filter(is_boilerplate, edge))
        if dropped:  # A notice beside the others may be worded a little differently in one file.
            dropped = [s for s in edge if s in dropped or _NOTICE.search(s.text)]
        earlier.update(map(_key, edge))
        for sentence in dropped:
            removed.setdefault(_key(sentence), []).append(sentence)
        cleaned.append(_without(paragraphs, dropped))
    for first, *others in removed.values():
        where = first.source.file + (f" and {len(others)} more" if others else "")
        opening = shorten(first.text, 70, placeholder="...")
        notes.append(f'{where}: skipped as boilerplate: "{opening}"')
    return cleaned


def _without(paragraphs: list[Paragraph], dropped: list[CorpusSentence]) -> list[Paragraph]:
    if not dropped:
        return paragraphs
    ids = set(map(id, dropped))
    kept = (replace(p, sentences=[s for s in p.sentences if id(s) not in ids]) for p in paragraphs)
    return [paragraph for paragraph in kept if paragraph.sentences]


def _edges(paragraphs: list[Paragraph]) -> list[CorpusSentence]:
    sentences = [sentence for paragraph in paragraphs for sentence in paragraph.sentences]
    return sentences[:_EDGE] + sentences[_EDGE:][-_EDGE:]


def _key(sentence: CorpusSentence) -> str:
    return _letters(sentence.text)


@lru_cache(maxsize=4096)
def _letters(text: str) -> str:
    return re.sub(r"\W+", "", text.lower())
