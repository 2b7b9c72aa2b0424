"""Writing sentences for a topic mixture: sample many from a network, and keep the best."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from odnlg_ros.language.pack import Language
from odnlg_ros.language.terms import words
from odnlg_ros.paper.realisers.microplanner import focus
from odnlg_ros.paper.realisers.models import RealiserNetwork
from odnlg_ros.paper.realisers.sampling import Hypothesis, Sampler
from odnlg_ros.paper.realisers.token_table import MARKS

SHARPNESS = 1.5  # A planner spreads its doubt over many topics, and a reply should keep to few.
TOPIC_WEIGHT, ECHO_WEIGHT = 0.5, 1.5
ATTEMPTS = 3
PUNCTUATION = ",.%"  # Brackets and quotes would be left open, and the rest is not spoken.


@dataclass(frozen=True)
class Writing:
    sentences: list[str]  # Empty if the network produced nothing fit to say.
    outline: np.ndarray  # The mixture that each sentence was asked for.


class Writer:
    def __init__(self, network: RealiserNetwork, language: Language) -> None:
        self._network, self._token_table = network, network.token_table
        self._profanity = language.patterns["profanity"]
        self._device = network.topic_vectors.device
        sayable = [
            (word[0].isalnum() or word in PUNCTUATION) and not self._profanity.search(word)
            for word in self._token_table.spellings[len(MARKS) :]
        ]
        self._is_sayable = torch.tensor([False] * len(MARKS) + sayable, device=self._device)
        self._is_content = torch.tensor(self._token_table.is_content, device=self._device)

    def write(self, mixture: Tensor, seed: int) -> Writing:
        generator = torch.Generator(self._device).manual_seed(seed)
        mixture = focus(focus(mixture.to(self._device)) ** SHARPNESS)
        lifts = (mixture @ self._network.decoder.affinity).log().tolist()
        outline = self._network.outline(mixture, generator)
        said: list[list[int]] = []
        for wanted in outline:
            opening = self._network.opening(wanted, said)
            sampler = Sampler(self._network, opening, self._is_sayable, self._is_content, generator)
            for _ in range(ATTEMPTS):
                fit = [c for c in sampler.draw() if c.tokens not in said and self._is_fit(c.tokens)]
                if fit:
                    said.append(max(fit, key=lambda c: self._merit(c, lifts, said)).tokens)
                    break
        return Writing([self._token_table.decode(tokens) for tokens in said], outline.cpu().numpy())

    def _is_fit(self, tokens: list[int]) -> bool:
        spelt = [self._token_table.spellings[token] for token in tokens]
        is_one_sentence = spelt[-1] == "." and "." not in spelt[:-1] and spelt[0][0].isalnum()
        text = self._token_table.decode(tokens)
        # A listener hears no commas, so a loop counts with them or without.
        loops = has_loop(spelt) or has_loop(words(text))
        # Some profanity takes more than one word.
        return is_one_sentence and not loops and not self._profanity.search(text)

    def _merit(self, candidate: Hypothesis, lifts: list[float], said: list[list[int]]) -> float:
        """Fluent, on the topic, and unlike what has been said."""
        content = [token for token in candidate.tokens if self._token_table.is_content[token]]
        earlier = {token for sentence in said for token in sentence}
        worth = sum(
            TOPIC_WEIGHT * lifts[token] - ECHO_WEIGHT * (token in earlier) for token in content
        )
        return candidate.log_probability / (len(candidate.tokens) + 1) + worth / max(
            len(content), 4
        )


def has_loop(said: list[str]) -> bool:
    """Whether a word or a pair follows itself, or any three words come twice."""
    triples = list(zip(said, said[1:], said[2:], strict=False))
    stutters = any(
        said[start : start + size] == said[start + size : start + 2 * size]
        for size in (1, 2)
        for start in range(len(said))
    )
    return stutters or len(set(triples)) < len(triples)
