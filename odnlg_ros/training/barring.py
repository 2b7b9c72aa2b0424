"""What is never said, whatever is asked."""

import re
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from odnlg_ros.corpus.scene import CorpusSentence
from odnlg_ros.language.pack import Language
from odnlg_ros.language.terms import words
from odnlg_ros.model.index import CLEAN_FILE_FLUENCIES

# The least propriety that is spoken, by the mean fluency of the file. Where nearly all is clean
# prose, a low score is more likely the classifier's mistake than a bad sentence.
LEAST_IN_SPEECH, LEAST_IN_DOCUMENTS = (0.35, 0.1), (0.2, 0.0)
STUMBLE_ALLOWANCE = 3  # A sentence that only stumbles is barred at this much lower a score.
PRIOR_SENTENCES = 5  # A file of a few sentences is given the benefit of the doubt.
SURE_PROPRIETY = 0.8  # A document may well be about a course or a blackboard.
FEWEST_WORDS, MOST_WORDS = 3, 110
LONGEST_ECHO = 10
_DAMAGE = re.compile("…|-->")  # A lost word, or a piece of a time line.
_ENDS_IN_QUESTION = re.compile(r"\?[\"”’')]*$")


def matching(pattern: re.Pattern[str], texts: Sequence[str]) -> np.ndarray:
    return np.array([bool(pattern.search(text)) for text in texts])


class Bars:
    def __init__(
        self, sentences: Sequence[CorpusSentence], tidy: Sequence[str], language: Language
    ) -> None:
        self._sentences, self._tidy, self._patterns = sentences, tidy, language.patterns
        self._original = [sentence.text for sentence in sentences]
        self._lengths = np.array([len(words(text)) for text in tidy])
        self.is_speech = np.array([sentence.source.start_s is not None for sentence in sentences])
        self._continues = np.array(
            [False, *(a.source.file == b.source.file for a, b in pairwise(sentences))]
        )
        self._files = np.cumsum(~self._continues) - 1
        self._sets_up = matching(_ENDS_IN_QUESTION, tidy) | self._is_not_meant()

    def after_set_up(self) -> np.ndarray:
        """Whether the sentence before poses a question, or states a mistake."""
        return self._after(self._sets_up)

    def reasons(self, fluency: np.ndarray, propriety: np.ndarray) -> np.ndarray:
        """Why each sentence is barred, or "".

        `propriety` is the chance that a sentence is no pointing, algebra or personal talk.
        """
        patterns, files = self._patterns, self._files
        means = (np.bincount(files, fluency) + PRIOR_SENTENCES) / (
            np.bincount(files) + PRIOR_SENTENCES
        )
        least = np.where(
            self.is_speech,
            np.interp(means[files], CLEAN_FILE_FLUENCIES, LEAST_IN_SPEECH),
            np.interp(means[files], CLEAN_FILE_FLUENCIES, LEAST_IN_DOCUMENTS),
        )
        # "Monday: Closed" is whole in two words.
        is_field = np.array([bool(s.structure and s.structure.fields) for s in self._sentences])
        speakers = [sentence.speaker or "" for sentence in self._sentences]
        is_doubted = self.is_speech | (propriety < SURE_PROPRIETY)
        bars = {
            "it is a question, or a claim that the text does not make": self._sets_up,
            "somebody in the audience says it": matching(patterns["audience"], speakers),
            "it has profanity": matching(patterns["profanity"], self._original),
            "a word is lost": matching(_DAMAGE, self._original),
            "it is too short": (self._lengths < FEWEST_WORDS) & ~is_field,
            "it is too long": self._lengths > MOST_WORDS,
            "it seems to be pointing, algebra or personal talk": (propriety < least)
            | (matching(patterns["unspeakable"], self._tidy) & is_doubted),
            "it stumbles, or says nothing": STUMBLE_ALLOWANCE * fluency < least,
        }
        return np.select(list(bars.values()), list(bars), "")

    def _is_not_meant(self) -> np.ndarray:
        """Claims that are taken back, set up to be refuted, or said in somebody else's voice."""
        patterns = self._patterns
        retracted = np.roll(matching(patterns["retraction"], self._original) & self._continues, -1)
        mimics = matching(patterns["mimicry"], self._original) & self.is_speech
        # Captions have no quotation marks, so the borrowed voice may run on into a short sentence.
        runs_on = self._after(mimics) & (self._lengths <= LONGEST_ECHO)
        return np.asarray(retracted | matching(patterns["set_up"], self._tidy) | mimics | runs_on)

    def _after(self, flags: np.ndarray) -> np.ndarray:
        return np.asarray(np.roll(flags, 1) & self._continues)
