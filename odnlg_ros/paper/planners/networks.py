"""The paper's three networks from word vectors to topics.

Each predicts the share of the words that falls to each topic, with a last share for words that
count towards none. LDA's prior is added afterwards, so one network fits texts of any length.
"""

import torch
from torch import Tensor, nn

HIDDEN, DROPOUT = 384, 0.1
SUM_FILTERS, SEQUENCE_FILTERS = 4, 256


class PlannerNetwork(nn.Module):
    def __init__(self, features: nn.Module, feature_width: int, topics: int) -> None:
        super().__init__()
        self.features = features
        self.head = nn.Sequential(
            nn.Linear(feature_width + 1, HIDDEN),
            nn.ReLU(),
            nn.Dropout(DROPOUT),
            nn.Linear(HIDDEN, topics + 1),
        )

    def forward(self, vectors: Tensor, lengths: Tensor) -> Tensor:
        """`vectors` is texts by words by width, padded with zeros. Returns logits."""
        lengths = lengths[:, None].clamp(min=1).float()
        features = self.summarise(vectors, lengths, scale=vectors.shape[2] ** 0.5)
        return self.head(torch.cat([features, lengths.log() - 2], dim=1))

    def summarise(self, vectors: Tensor, lengths: Tensor, scale: float) -> Tensor:
        total = vectors.sum(dim=1)
        return self.features(scale * nn.functional.normalize(total, dim=1))


class FeedForward(PlannerNetwork):
    def __init__(self, width: int, topics: int) -> None:
        layer = nn.Sequential(nn.Linear(width, HIDDEN), nn.ReLU(), nn.Dropout(DROPOUT))
        super().__init__(layer, HIDDEN, topics)


class SummedCnn(PlannerNetwork):
    """Convolves along the dimensions of the summed vector."""

    def __init__(self, width: int, topics: int) -> None:
        layer = nn.Sequential(
            nn.Unflatten(1, (1, width)),
            nn.Conv1d(1, SUM_FILTERS, kernel_size=5, stride=2, padding=2),
            nn.ReLU(),
            nn.Flatten(),
            nn.Dropout(DROPOUT),
        )
        super().__init__(layer, SUM_FILTERS * ((width + 1) // 2), topics)


class SequenceCnn(PlannerNetwork):
    """Convolves along the words, and averages over them."""

    def __init__(self, width: int, topics: int) -> None:
        layer = nn.Sequential(nn.Conv1d(width, SEQUENCE_FILTERS, 3, padding=1), nn.ReLU())
        super().__init__(layer, SEQUENCE_FILTERS, topics)

    def summarise(self, vectors: Tensor, lengths: Tensor, scale: float) -> Tensor:
        is_word = torch.arange(vectors.shape[1], device=vectors.device) < lengths
        found = self.features(scale * vectors.transpose(1, 2)) * is_word[:, None]
        return found.sum(dim=2) / lengths


NETWORKS = {"feed-forward": FeedForward, "summed-cnn": SummedCnn, "sequence-cnn": SequenceCnn}
