"""Recognising the robot's own words when the microphone brings them back.

A statement that resembles recent speech is an echo. A visitor's question may resemble it just as
much, so a question is an echo only if the words that make it a question were the robot's too.
"""

from collections import deque
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import pairwise

from rapidfuzz import fuzz, process
from rapidfuzz.distance import LCSseq

from odnlg_ros.turns.sorting import Heard, Kind
from odnlg_ros.turns.turn import TurnSettings
from odnlg_ros.turns.word_lists import Words

REMEMBERED_SENTENCES = 12
# Up to this many words match by chance, or because the visitor picks a subject that was offered.
FRAGMENT_WORDS = 3
# Likeness, out of 100, from which text is taken for an echo.
STATEMENT_LIKENESS = 65
CLOSE_LIKENESS = 80
MISHEARD_LIKENESS = 50
# Even a badly garbled echo seldom has this share of words that the robot did not say.
NEW_SHARE = 0.85


@dataclass
class _Said:
    words: Words
    start: float
    end: float | None = None

    def time_of(self, index: int, now: float) -> float:
        if self.end is None:
            return now
        return self.start + (self.end - self.start) * (index + 1) / len(self.words)


class OwnVoice:
    def __init__(self) -> None:
        # A word that was respelt for the TTS may come back in either spelling.
        self._written: deque[_Said] = deque(maxlen=REMEMBERED_SENTENCES)
        self._respelt: deque[_Said] = deque(maxlen=REMEMBERED_SENTENCES)

    def started(self, written: Words, respelt: Words, now: float) -> None:
        self._written.append(_Said(written, now))
        self._respelt.append(_Said(respelt, now))

    def ended(self, now: float) -> None:
        self._written[-1].end = self._respelt[-1].end = now

    def is_echo(
        self, heard: Heard, now: float, settings: TurnSettings, just_begun: bool, likeness: int
    ) -> bool:
        """`just_begun` says that only the first words of a reply can have come back yet."""
        forms = [self._written] + [self._respelt] * (self._respelt != self._written)
        return any(_is_echo(heard, form, now, settings, just_begun, likeness) for form in forms)

    def unspoken(self, words: Words, since: float) -> list[int]:
        """The places of the words outside any run that the robot said, if enough are new."""
        spoken = self._spoken(since)
        blocks = SequenceMatcher(None, words, spoken, autojunk=False).get_matching_blocks()
        runs = {b.a + i for b in blocks if b.size > FRAGMENT_WORDS for i in range(b.size)}
        rest = [place for place, word in enumerate(words) if place not in runs]
        new = sum(
            not process.extractOne(word, spoken, scorer=fuzz.ratio, score_cutoff=STATEMENT_LIKENESS)
            for word in filter(None, (words[place] for place in rest))
        )
        # One new word among many is a mishearing.
        return rest if new > 1 or (new and len(rest) <= FRAGMENT_WORDS) else []

    def mostly_new(self, words: Words, since: float) -> bool:
        """Counts letters, because any two sentences share some short words."""
        spoken = set(self._spoken(since))
        new = sum(len(word) for word in words if word not in spoken)
        return new >= NEW_SHARE * sum(map(len, words))

    def carries_on(self, echo: Words, rest: Words) -> bool:
        """Whether `rest`, however garbled, is what the robot said after the words `echo`."""
        source = " ".join(word for said in self._written for word in said.words)
        match = fuzz.partial_ratio_alignment(" ".join(echo), source)
        following = source[match.dest_end - 1 :].partition(" ")[2] if match else ""
        text = " ".join(rest)
        return fuzz.ratio(text, following[: len(text) + 1]) >= MISHEARD_LIKENESS

    def _spoken(self, since: float) -> list[str]:
        recent = (s for s in (*self._written, *self._respelt) if s.end is None or s.end > since)
        return [word for said in recent for word in said.words]


def _is_echo(
    heard: Heard,
    sentences: deque[_Said],
    now: float,
    settings: TurnSettings,
    just_begun: bool,
    likeness: int,
) -> bool:
    since = now - settings.echo_window_s
    recent = [said for said in sentences if (now if said.end is None else said.end) > since]
    if not recent or not heard.words:
        return False
    if len(heard.words) <= FRAGMENT_WORDS:
        since = now - settings.echo_delay_s
        return any(_fragment_of(heard, said, since, now, just_begun) for said in recent)
    # A recogniser's segment may run from one sentence into the next.
    spoken = tuple(word for said in recent for word in said.words)
    if heard.opener:
        return _question_in(heard, spoken)
    return _likeness(heard.words, spoken) >= likeness


def _fragment_of(heard: Heard, said: _Said, since: float, now: float, just_begun: bool) -> bool:
    size, text = len(heard.words), " ".join(heard.words)
    # Mishearing must not swallow a "stop" or a short question.
    needed = 100 if heard.kind is Kind.STOP or heard.opener else CLOSE_LIKENESS
    if fuzz.ratio(text, " ".join(said.words)) >= needed:
        return True
    for start in range(1 if just_begun else len(said.words)):
        at_an_end = start == 0 or start + size >= len(said.words)
        if size == 1 and needed == 100 and not at_an_end:
            continue
        alike = fuzz.ratio(text, " ".join(said.words[start : start + size])) >= needed
        if alike and said.time_of(start + size - 1, now) > since:
            return True
    return False


def _question_in(heard: Heard, spoken: Words) -> bool:
    words, opener = heard.words, heard.opener
    for start, (first, second) in enumerate(pairwise(spoken)):
        if first == words[0]:
            there = spoken[start : start + len(words) * 3 // 2]
            if second == words[1] and _likeness(words, there) >= CLOSE_LIKENESS:
                return True
            # Words were dropped, but every one that was heard was spoken, in this order.
            if len(words) > 4 and LCSseq.similarity(words, there) == len(words):
                return True
        # The first word was misheard: "while the moon..." came back as "why the moon...".
        elif len(words) > 5 and fuzz.ratio(first, words[0]) >= MISHEARD_LIKENESS:
            there = spoken[start + 1 : start + len(words)]
            same_verb = fuzz.ratio(second, words[1]) >= MISHEARD_LIKENESS or opener == 1
            if same_verb and fuzz.ratio(" ".join(words[1:]), " ".join(there)) >= CLOSE_LIKENESS:
                return True
    return False


def _likeness(words: Words, spoken: Words) -> float:
    """By letters, which survives misheard words, or by words, which survives dropped ones."""
    text, source = " ".join(words), " ".join(spoken)
    if len(text) > len(source):
        return fuzz.ratio(text, source)
    match = fuzz.partial_ratio_alignment(text, source)
    assert match is not None
    start = source.count(" ", 0, match.dest_start)
    nearby = spoken[max(0, start - len(words) // 2) : start + 2 * len(words)]
    return max(match.score, 100 * LCSseq.similarity(words, nearby) / len(words))
