"""Gives a prohibition's lead-in to each of its items, where subtitles show them one by one."""

import re
from collections.abc import Iterator
from dataclasses import replace

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.lead_ins import Wording
from odnlg_ros.corpus.scene import CorpusSentence, Structure
from odnlg_ros.corpus.text import has_full_stop

_MOST_WORDS = 12
_LONG_PAUSE_S = 2.0
_BULLET = re.compile(r"(?:^| )[-–•] ")


class SpokenLists:
    """For one file, whose sentences it is given in order."""

    def __init__(self, language: Conventions) -> None:
        self._patterns, self._wording = language.patterns, Wording([], language)
        self._lead_in, self._ended_s = "", 0.0

    def worded(self, sentence: CorpusSentence) -> Iterator[CorpusSentence]:
        patterns, text = self._patterns, sentence.text
        pause_s = (sentence.source.start_s or 0) - self._ended_s
        self._ended_s = sentence.source.end_s or 0
        opening, colon, rest = text.partition(":")
        is_open = colon and (
            patterns["wants_verb"].search(opening) or patterns["bare_rule"].fullmatch(opening)
        )
        if is_open and patterns["denial"].search(opening):
            self._lead_in, text = opening, rest
        elif not self._lead_in or pause_s >= _LONG_PAUSE_S or not self._is_item(text):
            self._lead_in = ""
            yield sentence
            return
        for item in filter(None, map(str.strip, _BULLET.split(text))):
            structure = Structure("item", items=(item,), lead_in=self._lead_in)
            said = self._wording.item(self._lead_in, item, "", is_field=False)
            yield replace(sentence, text=said, structure=structure)
            if item[0].islower() and has_full_stop(item):  # The lead-in's own sentence has ended.
                self._lead_in = ""

    def _is_item(self, text: str) -> bool:
        is_statement = self._patterns["statement"].search(text) or text.endswith(("?", "!"))
        return text.count(" ") < _MOST_WORDS and not is_statement
