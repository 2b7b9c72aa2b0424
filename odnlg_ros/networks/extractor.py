"""A reader that was trained to mark the words of a passage that answer a question.

Only its lower layers run. A linear head, fitted on visitors' questions too, replaces the rest.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np

from odnlg_ros.linear import Features
from odnlg_ros.model.ragged import starts_of
from odnlg_ros.networks.reader import Budget, Passage, Reader

if TYPE_CHECKING:
    import onnx

    from odnlg_ros.networks.bert_graph import BertGraph

LAYERS = 5
NO_ANSWER = -10.0  # The log odds of a passage with no tokens.


@dataclass(frozen=True)
class TokenStates:
    states: np.ndarray  # A row for each of a text's tokens.
    places: np.ndarray  # The index in the text of each token's last character.


class Extractor(Reader):
    FILE = "extractor"
    FEATURES = ("answer_token_peak", "answer_token_mass")
    BUDGET = Budget(probability=0.97, words=75, passages=4, with_context=False)

    @staticmethod
    def graph(checkpoint: BertGraph) -> onnx.ModelProto:
        return checkpoint.states(LAYERS)

    def read(self, question: str, passages: Sequence[Passage]) -> Features:
        """How much each passage's tokens look like the answer, and not only like the subject."""
        odds = [
            np.r_[self.head({"state": tokens.states}), NO_ANSWER]
            for tokens in self.token_states(question, passages)
        ]
        return {
            "answer_token_peak": np.array([own.max() for own in odds]),
            "answer_token_mass": np.array([np.logaddexp.reduce(own) for own in odds]),
        }

    def token_states(self, question: str, passages: Sequence[Passage]) -> list[TokenStates]:
        """The passages are joined into two texts of like length, which are read side by side."""
        halves: tuple[list[Passage], list[Passage]] = [], []
        for passage in passages:
            min(halves, key=lambda half: sum(len(each.text) for each in half)).append(passage)
        first, second = self.threads.map(lambda half: self._read(question, sorted(half)), halves)
        return [(first | second)[passage] for passage in passages]

    def _read(self, question: str, passages: list[Passage]) -> dict[Passage, TokenStates]:
        output = self.network.run(as_written(question), " ".join(p.text for p in passages))
        places, found = output.last_characters(1), {}
        spans = pairwise(starts_of([len(passage.text) + 1 for passage in passages]))
        for passage, (start, end) in zip(passages, spans, strict=True):
            own = (places >= start) & (places < end)
            found[passage] = TokenStates(output.values[own], places[own] - start)
        return found


def as_written(question: str) -> str:
    """The network learnt from written questions, and a recogniser gives no capital or mark."""
    return f"{question[:1].upper()}{question[1:].rstrip('?.! ')}?"
