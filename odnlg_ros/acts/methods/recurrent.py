"""Running the two recurrent generators in NumPy, so that a robot needs no torch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from odnlg_ros.acts.act import Act

type State = tuple[np.ndarray, ...]


@dataclass(frozen=True)
class Symbols:
    """What the rows of a network's matrices stand for."""

    words: list[str]
    features: list[str]

    @cached_property
    def word_ids(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.words)}

    @cached_property
    def _feature_ids(self) -> dict[str, int]:
        return {feature: number for number, feature in enumerate(self.features)}

    def vector(self, features: Sequence[str]) -> np.ndarray:
        vector = np.zeros(len(self.features), np.float32)
        vector[[self._feature_ids[name] for name in features if name in self._feature_ids]] = 1
        return vector

    def whole(self, act: Act) -> np.ndarray:
        return self.vector(act.signature.split())

    def unsaid(self, act: Act, bits: int = -1) -> np.ndarray:
        return self.vector([slot.feature for i, slot in enumerate(act.slots) if bits >> i & 1])


def _sigmoid(x: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(0.5 * x)


def _cell(gates: np.ndarray, cell: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The new cell and the output gate. Gates are in torch's order."""
    size = cell.shape[1]
    opened = _sigmoid(gates)
    proposed = np.tanh(gates[:, 2 * size : 3 * size])
    return opened[:, size : 2 * size] * cell + opened[:, :size] * proposed, opened[:, 3 * size :]


class GatedLstm:
    """The RNN language model of Wen et al. (2015a): a rule switches off each slot once said."""

    def __init__(self, symbols: Symbols, weights: Mapping[str, np.ndarray]) -> None:
        self.symbols = symbols
        self._weights = weights

    def start(self, act: Act) -> State:
        zeros = np.zeros((1, len(self._weights["hidden"])), np.float32)
        return zeros, zeros

    def context(self, act: Act, unsaid: int) -> np.ndarray:
        """The part of the gates' input that depends only on the act and on what has been said."""
        weights, symbols = self._weights, self.symbols
        return symbols.whole(act) @ weights["act"] + symbols.unsaid(act, unsaid) @ weights["unsaid"]

    def step(self, words: np.ndarray, contexts: np.ndarray, state: State) -> State:
        hidden, cell = state
        gates = self._weights["word"][words] + contexts + hidden @ self._weights["hidden"]
        cell, output = _cell(gates, cell)
        return output * np.tanh(cell), cell

    def log_probabilities(self, state: State) -> np.ndarray:
        logits = state[0] @ self._weights["output"] + self._weights["output_bias"]
        logits -= logits.max(axis=1, keepdims=True)
        return logits - np.log(np.exp(logits).sum(axis=1, keepdims=True))


class SemanticLstm(GatedLstm):
    """The SC-LSTM of Wen et al. (2015b): a learned reading gate uses up the act's slots."""

    def start(self, act: Act) -> State:
        return *super().start(act), self.symbols.unsaid(act)[None]

    def context(self, act: Act, unsaid: int) -> np.ndarray:
        return self.symbols.whole(act) @ self._weights["act"]

    def step(self, words: np.ndarray, contexts: np.ndarray, state: State) -> State:
        hidden, cell, slots = state
        weights, split = self._weights, 4 * hidden.shape[1]
        gates = weights["word"][words] + contexts + hidden @ weights["hidden"]
        gates += slots @ weights["unsaid"]
        slots = slots * _sigmoid(gates[:, split:])
        cell, output = _cell(gates[:, :split], cell)
        cell += np.tanh(slots @ weights["slots_to_cell"])
        return output * np.tanh(cell), cell, slots

    def alignment(self, act: Act, tokens: Sequence[str]) -> np.ndarray:
        """How much of each of the act's slots is left after each token."""
        state, context, rows = self.start(act), self.context(act, -1), []
        for token in tokens:
            state = self.step(np.array([self.symbols.word_ids.get(token, 0)]), context, state)
            rows.append([state[2][0] @ self.symbols.vector([slot.feature]) for slot in act.slots])
        return np.array(rows)
