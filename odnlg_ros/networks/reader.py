"""What a reader is: a network that scores how well each of a few passages answers a question."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from odnlg_ros.linear import Features, Linear
from odnlg_ros.networks.runtime import Network

if TYPE_CHECKING:  # Only training has onnx.
    import onnx

    from odnlg_ros.networks.bert_graph import BertGraph


@dataclass(frozen=True, order=True)
class Passage:
    position: int  # In the corpus.
    text: str
    context: str = ""  # What a reader may need first: the title, or the sentence before.


@dataclass(frozen=True)
class Budget:
    """Reading is most of an answer's time. A reader is given the leading candidates until they
    hold `probability` between them, or pass `words` or `passages`."""

    probability: float
    words: int
    passages: int
    with_context: bool


@dataclass(frozen=True)
class Reader(ABC):
    FILE: ClassVar[str]  # The stem of its files in a model folder.
    FEATURES: ClassVar[tuple[str, ...]]  # The names of its scores, the main one first.
    BUDGET: ClassVar[Budget]

    network: Network
    threads: Executor
    head: Linear  # Its entry under `heads` in the coefficients, or else an empty model.

    @staticmethod
    @abstractmethod
    def graph(checkpoint: BertGraph) -> onnx.ModelProto:
        """The ONNX graph that training saves, and that is later loaded as `self.network`.

        Return `checkpoint.classifier()` for a logit, or `checkpoint.states(n)` for token vectors.
        """

    @abstractmethod
    def read(self, question: str, passages: Sequence[Passage]) -> Features:
        """Each of FEATURES, with a score for each passage."""
