"""The mixture demultiplexer: a scene's mixture to one mixture for each of its sentences."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from odnlg_ros.paper.realisers.cell import ConditionalGru

HIDDEN, TOPIC_HIDDEN, TOPIC_FEATURES = 48, 24, 7
FLOOR = 1e-4
# A sentence's mixture is inferred from its words and this many more, drawn from its scene's.
PRIOR_WORDS, WORDS_A_SENTENCE = 4, 8


def focus(mixture: Tensor) -> Tensor:
    """Without the even share of LDA's prior, which would swamp the mixture of a short text."""
    above = mixture - mixture.amin(dim=-1, keepdim=True) + 1e-9
    above = above / above.sum(dim=-1, keepdim=True) + FLOOR
    return above / above.sum(dim=-1, keepdim=True)


class Microplanner(nn.Module):
    """It predicts a correction to the log of the scene's mixture, so it cannot give every scene
    the same plan. A GRU learns which topics follow which; a small network that all topics share
    learns how what has been said, and what is still owed, bears on the next sentence."""

    def __init__(self, topics: int) -> None:
        super().__init__()
        self.cell = ConditionalGru(topics, topics, HIDDEN)
        self.order = nn.Linear(HIDDEN, topics)
        nn.init.zeros_(self.order.weight)
        self.balance = nn.Sequential(
            nn.Linear(TOPIC_FEATURES, TOPIC_HIDDEN), nn.Tanh(), nn.Linear(TOPIC_HIDDEN, 1)
        )

    def forward(
        self, scenes: Tensor, lengths: Tensor, said: Callable[[int, Tensor], Tensor]
    ) -> Tensor:
        """Scenes by sentences by topics. `said(place, predicted)` is what each sentence became."""
        previous, total = torch.zeros_like(scenes), torch.zeros_like(scenes)
        context, state, predictions = self.cell.c(scenes.sqrt()), None, []
        for place in range(int(lengths.max())):
            state = self.cell(self.cell.w(previous.sqrt()) + context, state)
            left = (lengths[:, None] - place).clamp(min=1)
            owed = ((lengths[:, None] * scenes - total) / left).clamp(min=0)
            shares = [scenes, previous, total / max(place, 1), owed]
            features = [(share + FLOOR).log() / 3 + 1 for share in shares]
            features += [1 / left, 1 / lengths[:, None], torch.full_like(scenes, place == 0)]
            balance = self.balance(torch.stack(torch.broadcast_tensors(*features), dim=2))[..., 0]
            order = self.order(nn.functional.dropout(state, 0.3, self.training))
            predictions.append((scenes.log() + balance + order).float().softmax(dim=1))
            previous = said(place, predictions[-1].detach())
            total = total + previous
        return torch.stack(predictions, dim=1)

    def outline(self, mixture: Tensor, sentences: int, generator: torch.Generator) -> Tensor:
        """A mixture for each sentence. Each is a draw, as a real sentence's is: the mean of all
        that could be said would be much the same every time."""
        drawn: list[Tensor] = []

        def draw(_: int, predicted: Tensor) -> Tensor:
            topics = torch.multinomial(predicted, WORDS_A_SENTENCE, True, generator=generator)
            ones = torch.ones_like(topics, dtype=predicted.dtype)
            counts = (PRIOR_WORDS * predicted).scatter_add(1, topics, ones)
            drawn.append(counts / counts.sum())
            return drawn[-1]

        self(mixture[None], torch.tensor([sentences], device=mixture.device), draw)
        return torch.cat(drawn)
