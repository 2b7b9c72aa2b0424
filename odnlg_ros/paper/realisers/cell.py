"""The conditional GRU of the paper's equations 13 to 16."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn


class ConditionalGru(nn.Module):
    """torch's own GRU has no context, and applies the reset gate after U rather than before."""

    def __init__(self, inputs: int, context: int, hidden: int) -> None:
        super().__init__()
        self.hidden = hidden
        self.w = nn.Linear(inputs, 3 * hidden)
        self.c = nn.Linear(context, 3 * hidden, bias=False)
        bound = hidden**-0.5
        self.u_gates = nn.Parameter(torch.empty(hidden, 2 * hidden).uniform_(-bound, bound))
        self.u = nn.Parameter(torch.empty(hidden, hidden).uniform_(-bound, bound))

    def forward(self, drive: Tensor, state: Tensor | None) -> Tensor:
        """One step. `drive` is `w(input) + c(context)`, which needs no state and so no loop."""
        state = drive.new_zeros(len(drive), self.hidden) if state is None else state
        for_gates, for_candidate = drive.split([2 * self.hidden, self.hidden], dim=1)
        update, reset = torch.addmm(for_gates, state, self.u_gates).sigmoid().chunk(2, dim=1)
        candidate = torch.addmm(for_candidate, reset * state, self.u).tanh()
        return torch.lerp(state, candidate, update)

    def run(self, drives: Tensor, batch_sizes: Sequence[int]) -> Tensor:
        """Every state of a packed batch of sequences."""
        states: list[Tensor] = []
        for drive in drives.split(list(batch_sizes)):
            states.append(self(drive, states[-1][: len(drive)] if states else None))
        return torch.cat(states)
