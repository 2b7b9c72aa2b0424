"""Synthesising questions from sentences, for the planners to learn from."""

import random

from odnlg_ros.language.terms import Analyser


def synthesise_question(sentence: str, analyser: Analyser, rng: random.Random) -> str:
    """A few neighbouring content words of the sentence, in the frame of a question."""
    content = analyser.content_words(sentence)
    length = rng.choice((1, 2, 2, 3, 3, 4, 6))
    start = rng.randrange(max(1, len(content) - length + 1))
    return rng.choice(analyser.language.question_frames).format(
        " ".join(content[start : start + length])
    )
