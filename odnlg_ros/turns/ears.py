"""From a recogniser's text to what a visitor said: no echo, no wake phrase, pieces joined."""

import re
from dataclasses import replace
from itertools import pairwise

from rapidfuzz import fuzz

from odnlg_ros.language.terms import folded_words
from odnlg_ros.speech.speakable import speakable
from odnlg_ros.turns.own_voice import (
    CLOSE_LIKENESS,
    FRAGMENT_WORDS,
    STATEMENT_LIKENESS,
    OwnVoice,
)
from odnlg_ros.turns.sorting import Heard, Join, Kind, join_of, question_opener, sort
from odnlg_ros.turns.turn import TurnSettings
from odnlg_ros.turns.word_lists import load_word_lists


class Ears:
    def __init__(self, own_voice: OwnVoice) -> None:
        self._own_voice = own_voice
        self.language = "en"

    def sort(self, text: str) -> Heard:
        return sort(text, load_word_lists(self.language))

    def without_echo(
        self, heard: Heard, now: float, settings: TurnSettings, just_begun: bool
    ) -> Heard | None:
        """The part that a visitor said, if any. One transcript may hold both voices."""

        def is_echo(part: Heard, likeness: int) -> bool:
            return self._own_voice.is_echo(self._aloud(part), now, settings, just_begun, likeness)

        parts = [self.sort(part) for part in self._split(heard.text)]
        # Cutting a clause from a real question would change it, so a part must match closely.
        echoes = [part for part in parts if len(parts) > 1 and is_echo(part, CLOSE_LIKENESS)]
        if all(len(part.words) < FRAGMENT_WORDS for part in echoes):
            return None if is_echo(heard, STATEMENT_LIKENESS) else heard
        for before, part in pairwise(parts):
            if before in echoes and self._own_voice.carries_on(
                self._aloud(before).words, folded_words(part.text)
            ):
                echoes.append(part)
        # Any other leftover is more likely a badly garbled piece of the echo.
        meant = [p.text for p in parts if p not in echoes and (p.opener or p.kind is Kind.STOP)]
        return self.sort(" ".join(meant)) if meant else None

    def after_wake_phrase(self, heard: Heard, phrase: str) -> Heard | None:
        """The text without the phrase, or None if the phrase is not in it."""
        wanted, tokens = "".join(folded_words(phrase)), heard.text.split()
        # A recogniser may split or join the words of a name.
        spans = [
            (fuzz.ratio(wanted, "".join(folded_words(" ".join(tokens[start:end])))), start, end)
            for start in range(len(tokens))
            for end in range(start + 1, min(len(tokens), start + len(phrase.split()) + 1) + 1)
        ]
        likeness, start, end = max(spans, key=lambda span: span[0], default=(0, 0, 0))
        if likeness < CLOSE_LIKENESS:
            return None
        return self.sort(" ".join(tokens[:start] + tokens[end:]))

    def besides_own_words(self, heard: Heard, now: float, settings: TurnSettings) -> str:
        """What is left of an echo that may be a visitor's. Empty if the robot said it all."""
        tokens = self._aloud(heard).text.replace("-", " ").split()
        words = tuple("".join(folded_words(token)) for token in tokens)
        rest = self._own_voice.unspoken(words, now - settings.echo_window_s)
        return heard.text if len(rest) == len(tokens) else " ".join(tokens[i] for i in rest)

    def is_no_echo(self, heard: Heard, now: float, settings: TurnSettings) -> bool:
        """Whether it is long enough, and new enough, to rule out even a garbled echo."""
        words, since = self._aloud(heard).words, now - settings.echo_window_s
        return len(words) > FRAGMENT_WORDS and self._own_voice.mostly_new(words, since)

    def join(self, first: Heard, second: Heard) -> tuple[Join | None, Heard]:
        joined = self.sort(f"{first.text.rstrip('.,?!…- ')} {second.text.lstrip('.…- ')}")
        join = join_of(first, second, load_word_lists(self.language))
        return join, replace(joined, kind=Kind.QUESTION)

    def _aloud(self, heard: Heard) -> Heard:
        """The robot says "twenty-three", and the recogniser writes "23"."""
        text = speakable(heard.text, self.language)
        return heard if text == heard.text else self.sort(text)

    def _split(self, text: str) -> list[str]:
        """Cuts where the voice may change: at a sentence's end, a question's start or a "stop"."""
        lists = load_word_lists(self.language)
        tokens = text.split()
        words = [next(iter(folded_words(token)), "") for token in tokens]
        parts: list[list[str]] = [[]]
        for index, token in enumerate(tokens):
            rest = tuple(words[index:])
            opens = question_opener(rest, lists) > 1 and not lists.connectives.opening(rest)
            if len(parts[-1]) >= FRAGMENT_WORDS and (opens or rest in lists.stops):
                parts.append([])
            parts[-1].append(token)
            if re.search(r"[.?!]\W*$", token):
                parts.append([])
        return [" ".join(part) for part in parts if part]
