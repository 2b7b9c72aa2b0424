"""A reader that was trained to judge whether a passage is relevant to a question."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from odnlg_ros.linear import Features
from odnlg_ros.networks.reader import Budget, Passage, Reader

if TYPE_CHECKING:
    import onnx

    from odnlg_ros.networks.bert_graph import BertGraph


class CrossEncoder(Reader):
    FILE = "reranker"
    FEATURES = ("relevance_logit",)
    BUDGET = Budget(probability=0.99, words=145, passages=8, with_context=True)

    @staticmethod
    def graph(checkpoint: BertGraph) -> onnx.ModelProto:
        return checkpoint.classifier()

    def read(self, question: str, passages: Sequence[Passage]) -> Features:
        texts = [passage.context + passage.text for passage in passages]
        # The longest go first, so that the threads end together.
        runs = {
            text: self.threads.submit(self.network.run, question, text)
            for text in sorted(set(texts), key=len, reverse=True)
        }
        return {"relevance_logit": np.array([runs[text].result().values.item() for text in texts])}
