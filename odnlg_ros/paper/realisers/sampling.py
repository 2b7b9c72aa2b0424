"""Overgeneration: drawing many candidates for one sentence, side by side."""

from dataclasses import dataclass

import torch
from torch import Tensor

from odnlg_ros.paper.realisers.decoder import WordDecoder
from odnlg_ros.paper.realisers.models import Opening, RealiserNetwork
from odnlg_ros.paper.realisers.token_table import END, LISTING, MARKS, SLOT, WORDING

CANDIDATES = 16
SHORTLIST, CHOICES, TEMPERATURE = 900, 12, 0.75
FEWEST_TOKENS, MOST_TOKENS = 7, 28
FEWEST_LISTED, MOST_LISTED = 4, 10
BANNED = -1e9


@dataclass(frozen=True)
class Hypothesis:
    tokens: list[int]
    log_probability: float


class Sampler:
    """Draws from the words that suit the mixture best, which is quicker than from all."""

    def __init__(
        self,
        network: RealiserNetwork,
        opening: Opening,
        is_sayable: Tensor,
        is_content: Tensor,
        generator: torch.Generator,
    ) -> None:
        self._decoder: WordDecoder = network.decoder
        self._lists_content, self._opening = network.lists_content, opening
        self._generator = generator
        decoder, device = self._decoder, is_content.device
        merit = decoder.bias + (opening.mixture @ decoder.affinity).log()
        best = merit.masked_fill(~is_sayable, BANNED).topk(min(SHORTLIST, int(is_sayable.sum())))
        # The marks come first, so that each one's column is its id.
        self._words = torch.cat([torch.arange(len(MARKS), device=device), best.indices])
        self._is_content = is_content[self._words]
        self._lift = decoder.lift(opening.mixture[None], self._words)
        self._vectors, self._bias = decoder.embedding.weight[self._words], decoder.bias[self._words]
        self._rows = torch.arange(CANDIDATES, device=device)

    def draw(self) -> list[Hypothesis]:
        """Those that came to an end in time."""
        self._states = self._read_prefix()
        self._scores = self._bias.new_zeros(CANDIDATES)
        return self._draw_around_list() if self._lists_content else self._draw_in_order()

    def _draw_in_order(self) -> list[Hypothesis]:
        anything = torch.ones_like(self._is_content)
        rows = self._draw_until(END, anything, FEWEST_TOKENS, MOST_TOKENS)
        return self._finished(rows, (rows == END).any(dim=1))

    def _draw_around_list(self) -> list[Hypothesis]:
        listed = self._draw_until(WORDING, self._is_content, FEWEST_LISTED, MOST_LISTED, LISTING)
        was_closed = (listed == WORDING).any(dim=1)
        listed = listed.masked_fill(listed == WORDING, END)
        listed = torch.nn.functional.pad(listed, (0, 1), value=END)
        allowed = (~self._is_content).repeat(CANDIDATES, 1)
        allowed[:, : len(MARKS)] = False
        token, used = torch.full_like(self._rows, WORDING), torch.zeros_like(self._rows)
        is_open, drawn = was_closed.clone(), []
        for _ in range(MOST_TOKENS):
            owed = listed[self._rows, used]
            allowed[:, SLOT], allowed[:, END] = owed != END, owed == END
            column = self._choose(torch.stack([token, owed], dim=1), allowed, is_open)
            token = torch.where(column == SLOT, owed, self._words[column])
            used = used + (column == SLOT)
            is_open = is_open & (token != END)
            drawn.append(token)
            if not is_open.any():
                break
        return self._finished(torch.stack(drawn, dim=1), was_closed & ~is_open)

    def _draw_until(self, last: int, allowed: Tensor, fewest: int, most: int, *mark: int) -> Tensor:
        """Rows of tokens, filled out with `last`. No content word comes twice, so none loops."""
        allowed = allowed.repeat(CANDIDATES, 1)
        allowed[:, : len(MARKS)] = False
        read = torch.tensor([END, *mark], device=allowed.device).repeat(CANDIDATES, 1)
        is_open, drawn = torch.ones_like(self._rows, dtype=torch.bool), []
        for place in range(most + 1):
            allowed[:, last] = place >= fewest
            column = self._choose(read, allowed, is_open)
            allowed[self._rows, column] = ~self._is_content[column]
            drawn.append(self._words[column].masked_fill(~is_open, last))
            read[:, 0] = drawn[-1]
            is_open = is_open & (column != last)
            if not is_open.any():
                break
        return torch.stack(drawn, dim=1)

    def _choose(self, read: Tensor, allowed: Tensor, is_open: Tensor) -> Tensor:
        """One step: a column of the shortlist for each row. Closed rows keep their state."""
        top, states = self._decoder.step(read, self._opening.context[None], self._states)
        if self._states:
            pairs = zip(states, self._states, strict=True)
            states = [torch.where(is_open[:, None], new, old) for new, old in pairs]
        self._states = states
        logs = self._decoder.logits(top, self._lift, self._vectors, self._bias).log_softmax(dim=1)
        best = logs.masked_fill(~allowed, BANNED).topk(min(CHOICES, logs.shape[1]))
        chances = (best.values / TEMPERATURE).softmax(dim=1)
        picks = torch.multinomial(chances, 1, generator=self._generator)
        self._scores = self._scores + best.values.gather(1, picks)[:, 0] * is_open
        return best.indices.gather(1, picks)[:, 0]

    def _read_prefix(self) -> list[Tensor] | None:
        states = None
        for token in self._opening.prefix:
            read = self._rows.new_tensor([[token]])
            _, states = self._decoder.step(read, self._opening.context[None], states)
        return states and [state.expand(CANDIDATES, -1) for state in states]

    def _finished(self, rows: Tensor, ended: Tensor) -> list[Hypothesis]:
        return [
            Hypothesis(row[: row.index(END)], score)
            for row, score in zip(rows[ended].tolist(), self._scores[ended].tolist(), strict=True)
            if score > BANNED / 2  # A tiny vocabulary can leave a row no allowed word.
        ]
