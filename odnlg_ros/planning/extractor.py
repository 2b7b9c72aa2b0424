"""The lower layers of a network that was trained to mark the answer in a passage.

A probe on their states, fitted on visitors' questions too, stands in for its last layer and head.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from odnlg_ros.model.ragged import starts_of
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.planning.networks import TokenStates, load_session, open_tokenizer, run


class Extractor:
    def __init__(self, folder: ModelFolder) -> None:
        self._session = load_session(folder, "extractor.onnx")
        self._tokenizer = open_tokenizer(folder.read_bytes("extractor_tokenizer.json"))

    def read(self, question: str, texts: Sequence[str]) -> list[TokenStates]:
        """The texts are read as one passage, so that the question is read only once."""
        tokens = self._tokenizer.encode(as_written(question), " ".join(texts))
        states = run(self._session, tokens)[0][0]
        places = np.where(
            np.array(tokens.sequence_ids) == 1, np.array(tokens.offsets)[:, 1] - 1, -1
        )
        starts = starts_of([len(text) + 1 for text in texts])
        masks = {start: (places >= start) & (places < end) for start, end in pairwise(starts)}
        return [TokenStates(states[own], places[own] - start) for start, own in masks.items()]


def as_written(question: str) -> str:
    """The network learnt from written questions, and a recogniser gives no capital or mark."""
    return f"{question[:1].upper()}{question[1:].rstrip('?.! ')}?"
