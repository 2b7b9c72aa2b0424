"""The encoder: a vector for a text, and one for each of its tokens."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np

from odnlg_ros.model.store import ModelFolder
from odnlg_ros.networks.network_set import EncoderSpec, networks_of
from odnlg_ros.networks.runtime import Network
from odnlg_ros.vectors import unit

FILE = "encoder"


@dataclass(frozen=True)
class Encoded:
    vector: np.ndarray  # Of the whole text, with length 1.
    states: np.ndarray  # A row for each of the text's tokens.
    ids: np.ndarray
    places: np.ndarray  # The index in the text of each token's last character.


class Encoder:
    def __init__(self, network: Network, spec: EncoderSpec) -> None:
        self._network, self._spec = network, spec
        # Several steps of one turn ask for the same question.
        self.encode_question = lru_cache(2)(partial(self._encode, self._spec.question_prefix))

    @classmethod
    def load(cls, folder: ModelFolder) -> Encoder:
        return cls(Network.load(folder, FILE), networks_of(folder).encoder)

    def encode_passage(self, text: str) -> Encoded:
        return self._encode(self._spec.passage_prefix, text)

    def token_idf(self, texts: Sequence[str]) -> np.ndarray:
        """The inverse document frequency, over these texts, of each of its token ids."""
        tokenizer = self._network.tokenizer
        encodings = (tokenizer.encode(text, add_special_tokens=False) for text in texts)
        counts = Counter(token for encoding in encodings for token in set(encoding.ids))
        frequency = np.zeros(tokenizer.get_vocab_size())
        frequency[list(counts)] = list(counts.values())
        return np.log((len(texts) + 1) / (frequency + 0.5)).astype(np.float32)

    def _encode(self, prefix: str, text: str) -> Encoded:
        output = self._network.run(prefix + text)
        places, states = output.last_characters() - len(prefix), output.values
        own = places >= 0
        ids = np.array(output.tokens.ids)
        return Encoded(unit(states.mean(0)), states[own], ids[own], places[own])
