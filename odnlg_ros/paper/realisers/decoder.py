"""The word decoder that all three realisers end in."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from odnlg_ros.paper.realisers.cell import ConditionalGru

HIDDEN = 256
INPUT_DROPOUT, OUTPUT_DROPOUT, CONTEXT_DROPOUT = 0.2, 0.3, 0.3


@dataclass(frozen=True)
class Shape:
    words: int
    width: int  # Of a word vector.
    topics: int
    depth: int


class WordDecoder(nn.Module):
    """Conditional GRUs under a softmax that shares the input's word vectors.

    A small corpus cannot teach a network which words each topic favours, and LDA already knows.
    So the log of the mixture's `affinity` for each word is added to its logit, through a gate.
    """

    affinity: Tensor  # P(word | topic) / P(word), a row for each topic.

    def __init__(self, shape: Shape, context: int, tokens_a_step: int = 1) -> None:
        super().__init__()
        self.embedding = nn.Embedding(shape.words, shape.width)
        self.bias = nn.Parameter(torch.zeros(shape.words))
        self.register_buffer("affinity", torch.ones(shape.topics, shape.words))
        widths = [tokens_a_step * shape.width] + [HIDDEN] * (shape.depth - 1)
        self.layers = nn.ModuleList(ConditionalGru(width, context, HIDDEN) for width in widths)
        self.projection = nn.Linear(HIDDEN, shape.width)
        self.gate = nn.Linear(HIDDEN, 1)
        self._input_scale = shape.width**0.5 / 2

    def read(self, tokens: Tensor, rows: Tensor, contexts: Tensor, sizes: list[int]) -> Tensor:
        """The top states of a packed batch. `rows` gives each step's row of `contexts`."""
        states = self._dropped(self._embed(tokens), INPUT_DROPOUT)
        contexts = self._dropped(contexts, CONTEXT_DROPOUT)
        for depth, layer in enumerate(self._layers()):
            found = layer.run(layer.w(states) + layer.c(contexts).index_select(0, rows), sizes)
            found = self._dropped(found, OUTPUT_DROPOUT)
            states = states + found if depth else found  # Residual, so that depth is trainable.
        return states

    def step(
        self, tokens: Tensor, context: Tensor, before: list[Tensor] | None
    ) -> tuple[Tensor, list[Tensor]]:
        """One step of `read`: the top state, and each layer's own for the next step."""
        states, after = self._embed(tokens), []
        for depth, layer in enumerate(self._layers()):
            after.append(
                layer(layer.w(states) + layer.c(context), before[depth] if before else None)
            )
            states = states + after[-1] if depth else after[-1]
        return states, after

    def lift(self, mixtures: Tensor, words: Tensor) -> Tensor:
        return (mixtures @ self.affinity.index_select(1, words)).log()

    def logits(self, states: Tensor, lift: Tensor, vectors: Tensor, bias: Tensor) -> Tensor:
        """Over any choice of words: `lift`, `vectors` and `bias` hold only theirs."""
        plain = nn.functional.linear(self.projection(states), vectors, bias)
        return plain + 1.5 * self.gate(states).sigmoid() * lift

    def _layers(self) -> list[ConditionalGru]:
        return [layer for layer in self.layers if isinstance(layer, ConditionalGru)]

    def _embed(self, tokens: Tensor) -> Tensor:
        return self._input_scale * self.embedding(tokens).flatten(1)

    def _dropped(self, values: Tensor, share: float) -> Tensor:
        return nn.functional.dropout(values, share, self.training)
