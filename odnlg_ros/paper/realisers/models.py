"""The three realisers' networks, which differ in what the word decoder is told and spells."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import batched, pairwise

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from odnlg_ros.paper.realisers.cell import ConditionalGru
from odnlg_ros.paper.realisers.decoder import Shape, WordDecoder
from odnlg_ros.paper.realisers.microplanner import Microplanner
from odnlg_ros.paper.realisers.token_table import END, LISTING, SLOT, WORDING, TokenTable

SENTENCES = 3  # In a reply.
TOPIC_WIDTH, SENTENCE_HIDDEN = 48, 64

type Step = tuple[int, ...]  # The token to predict, then the tokens read in order to predict it.


@dataclass(frozen=True)
class Passage:
    mixture: Tensor
    sentences: list[list[int]]
    sentence_mixtures: Tensor


@dataclass(frozen=True)
class Sequences:
    """What the word decoder is to spell, with a mixture and a context for each sequence."""

    steps: list[list[Step]]
    mixtures: Tensor
    contexts: Tensor


@dataclass(frozen=True)
class Opening:
    """Where the next sentence of a reply starts from."""

    mixture: Tensor
    context: Tensor
    prefix: Sequence[int] = ()


class RealiserNetwork(nn.Module):
    lists_content = False

    def __init__(self, shape: Shape, token_table: TokenTable, further_context: int = 0) -> None:
        super().__init__()
        self.token_table = token_table
        self.topic_vectors = nn.Parameter(torch.randn(shape.topics, TOPIC_WIDTH))
        self.decoder = WordDecoder(shape, TOPIC_WIDTH + further_context, 1 + self.lists_content)

    def sequences(self, passages: Sequence[Passage]) -> Sequences:
        raise NotImplementedError

    def outline(self, mixture: Tensor, generator: torch.Generator) -> Tensor:
        """The mixture that each sentence of a reply starts from."""
        return mixture.expand(SENTENCES, -1)

    def opening(self, mixture: Tensor, said: list[list[int]]) -> Opening:
        return Opening(mixture, mixture @ self.topic_vectors)

    def _scene_mixtures(self, passages: Sequence[Passage]) -> Tensor:
        return torch.stack([passage.mixture for passage in passages]).to(self.topic_vectors.device)


class Flat(RealiserNetwork):
    """One sequence of words for a whole reply, under one mixture."""

    def sequences(self, passages: Sequence[Passage]) -> Sequences:
        replies = [
            (number, _spelt(sentences))
            for number, passage in enumerate(passages)
            for sentences in batched(passage.sentences, SENTENCES, strict=False)
        ]
        mixtures = self._scene_mixtures(passages)[[number for number, _ in replies]]
        return Sequences([steps for _, steps in replies], mixtures, mixtures @ self.topic_vectors)

    def opening(self, mixture: Tensor, said: list[list[int]]) -> Opening:
        prefix = [read for _, read in _spelt(said)]
        return Opening(mixture, mixture @ self.topic_vectors, prefix)


class Hierarchical(RealiserNetwork):
    """A sentence decoder, trained through the word decoder. Its attention over the mixture's
    topics is static: worked out once for a sentence, and held for all of its words."""

    def __init__(self, shape: Shape, token_table: TokenTable) -> None:
        super().__init__(shape, token_table, SENTENCE_HIDDEN)
        self.sentence_decoder = ConditionalGru(shape.width, TOPIC_WIDTH, SENTENCE_HIDDEN)
        self.query = nn.Linear(SENTENCE_HIDDEN, TOPIC_WIDTH)

    def sequences(self, passages: Sequence[Passage]) -> Sequences:
        scenes = [passage.sentences for passage in passages]
        mixtures, contexts = self._attend(self._scene_mixtures(passages), scenes)
        return Sequences([_spelt([s]) for scene in scenes for s in scene], mixtures, contexts)

    def opening(self, mixture: Tensor, said: list[list[int]]) -> Opening:
        mixtures, contexts = self._attend(mixture[None], [[*said, []]])
        return Opening(mixtures[-1], contexts[-1])

    def _attend(self, mixtures: Tensor, scenes: list[list[list[int]]]) -> tuple[Tensor, Tensor]:
        cell, device = self.sentence_decoder, mixtures.device
        lengths = [len(scene) for scene in scenes]
        before = [[END, *sentence] for scene in scenes for sentence in [[], *scene[:-1]]]
        tokens = torch.tensor([token for sentence in before for token in sentence], device=device)
        starts = torch.tensor([0, *map(len, before[:-1])], device=device).cumsum(dim=0)
        means = nn.functional.embedding_bag(tokens, self.decoder.embedding.weight, starts)
        summaries = nn.functional.layer_norm(means, means.shape[1:])
        summaries = nn.functional.dropout(summaries, 0.3, self.training)
        drives = cell.w(pad_sequence(list(summaries.split(lengths))))
        drives = drives + cell.c(mixtures @ self.topic_vectors)
        states = cell.run(drives.flatten(0, 1), [len(scenes)] * len(drives))
        states = states.unflatten(0, drives.shape[:2]).transpose(0, 1)
        scores = self.query(states) @ self.topic_vectors.T / TOPIC_WIDTH**0.5
        attention = (mixtures.log()[:, None] + scores).softmax(dim=2)
        contexts = torch.cat([attention @ self.topic_vectors, states], dim=2)
        return unpadded(attention, lengths), unpadded(contexts, lengths)


class TwoStage(RealiserNetwork):
    """A microplanner, trained first and apart; then for each of its mixtures a list of content
    words; then the sentence that holds them."""

    lists_content = True

    def __init__(self, shape: Shape, token_table: TokenTable) -> None:
        super().__init__(shape, token_table)
        self.microplanner = Microplanner(shape.topics)

    def sequences(self, passages: Sequence[Passage]) -> Sequences:
        # The planned mixture and not the sentence's own, which would give its words away.
        with torch.no_grad():
            mixtures = plan_passages(self.microplanner.eval(), passages)
        steps = [self._listed_then_worded(s) for passage in passages for s in passage.sentences]
        return Sequences(steps, mixtures, mixtures @ self.topic_vectors)

    def outline(self, mixture: Tensor, generator: torch.Generator) -> Tensor:
        return self.microplanner.outline(mixture, SENTENCES, generator)

    def _listed_then_worded(self, sentence: list[int]) -> list[Step]:
        is_content = self.token_table.is_content
        content = [token for token in sentence if is_content[token]]
        steps: list[Step] = [(b, a, LISTING) for a, b in pairwise([END, *content, WORDING])]
        owed = [END, *reversed(content)]
        for read, token in pairwise([WORDING, *sentence, END]):
            steps.append((SLOT, read, owed.pop()) if is_content[token] else (token, read, owed[-1]))
        return steps


def plan_passages(
    microplanner: Microplanner, passages: Sequence[Passage], own_share: float = 0.0
) -> Tensor:
    """Each sentence's mixture, predicted from those before it. For `own_share` of those, the
    microplanner reads its own prediction in place of the truth."""
    device = microplanner.order.weight.device
    lengths = [len(passage.sentences) for passage in passages]
    scenes = torch.stack([passage.mixture for passage in passages]).to(device)
    truth = pad_sequence([passage.sentence_mixtures for passage in passages]).to(device)

    def said(place: int, predicted: Tensor) -> Tensor:
        is_own = torch.rand(len(scenes), 1, device=device) < own_share
        return torch.where(is_own, predicted, truth[place])

    return unpadded(microplanner(scenes, torch.tensor(lengths, device=device), said), lengths)


def unpadded(rows: Tensor, lengths: Sequence[int]) -> Tensor:
    return torch.cat([row[:length] for row, length in zip(rows, lengths, strict=True)])


def _spelt(sentences: Sequence[list[int]]) -> list[Step]:
    tokens = [END, *(token for sentence in sentences for token in (*sentence, END))]
    return [(token, read) for read, token in pairwise(tokens)]


NETWORKS: dict[str, type[RealiserNetwork]] = {
    "flat": Flat,
    "hierarchical": Hierarchical,
    "two-stage": TwoStage,
}
