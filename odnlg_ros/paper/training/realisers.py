"""Training the neural realisers, by cross-entropy under a softmax."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pack_sequence

from odnlg_ros.language.terms import words
from odnlg_ros.paper.realisers.decoder import Shape, WordDecoder
from odnlg_ros.paper.realisers.models import NETWORKS, Passage, RealiserNetwork, TwoStage
from odnlg_ros.paper.realisers.token_table import MARKS, TokenTable
from odnlg_ros.paper.training.job import Job, cpu_mixed_precision
from odnlg_ros.paper.training.microplanner import train_microplanner
from odnlg_ros.paper.training.passages import count_tokens, in_batches
from odnlg_ros.training.loop import Schedule

BATCH_TOKENS, BATCH_GROWTH = 800, 6
TOKENS_TO_READ, FEWEST_EPOCHS, MOST_EPOCHS = 2_400_000, 4, 25
SAMPLED_WORDS = 1200  # About how many the softmax is estimated from while training.
TRUSTED_USES = 6  # A word used this often gets half of the affinity that LDA gives it.
LEAST_AFFINITY = 0.1


@dataclass(frozen=True)
class _Batch:
    passages: list[Passage]
    own_share: float = 0.0


def shape_of(job: Job, token_table: TokenTable) -> Shape:
    return Shape(
        len(token_table), job.space.width, len(job.material.topics), job.settings.parts.depth
    )


def train_realiser(
    job: Job, name: str, token_table: TokenTable, training: list[Passage], validation: list[Passage]
) -> RealiserNetwork:
    torch.manual_seed(job.settings.seed)
    network = NETWORKS[name](shape_of(job, token_table), token_table)
    if isinstance(network, TwoStage):
        train_microplanner(job, network.microplanner, training, validation)
    uses = _count_uses(network, training)
    _initialise(network.decoder, job, token_table, uses)
    chances = (SAMPLED_WORDS * uses.sqrt() / uses.sqrt().sum()).clamp(max=1).to(job.device)
    suitable = min(max(TOKENS_TO_READ // count_tokens(training), FEWEST_EPOCHS), MOST_EPOCHS)
    epochs = job.epochs(suitable)

    def batches(epoch: int) -> list[_Batch]:
        # Sampling takes a second pass, so a small share is gathered into a few batches.
        share = job.settings.parts.scheduled_sampling * (epoch + 1) / epochs
        within = max(share, 0.2)
        # Growing batches settle the weights as a falling rate would, in less time.
        tokens = round(BATCH_TOKENS * BATCH_GROWTH ** (epoch / epochs) ** 2)
        return [
            _Batch(passages, within if torch.rand(()) < share / within else 0.0)
            for passages in in_batches(training, tokens, shuffle=True)
        ]

    def loss(batch: _Batch) -> Tensor:
        with cpu_mixed_precision(job.device):
            sampled = chances if network.training else None
            total = surprise(network, batch.passages, sampled, batch.own_share)
        return total / count_tokens(batch.passages)

    checks = [_Batch(passages) for passages in in_batches(validation, BATCH_TOKENS)]
    schedule = Schedule(epochs, learning_rate=3e-3, weight_decay=0.1, max_gradient_norm=1.0)
    job.fit(network, name, batches, checks, loss, schedule)
    return network


def surprise(
    network: RealiserNetwork,
    passages: Sequence[Passage],
    chances: Tensor | None = None,
    own_share: float = 0.0,
) -> Tensor:
    """The passages' negative log probability.

    With `chances`, the softmax's sum is estimated from the targets and a sample of other words.
    For `own_share` of the steps the decoder reads a word of its own: scheduled sampling.
    """
    decoder, sequences = network.decoder, network.sequences(passages)
    tables = [np.insert(steps, 0, row, axis=1) for row, steps in enumerate(sequences.steps)]
    packed = pack_sequence([torch.from_numpy(table) for table in tables], enforce_sorted=False)
    table, sizes = packed.data.to(decoder.bias.device).long(), packed.batch_sizes.tolist()
    rows, targets, read = table[:, 0], table[:, 1], table[:, 2:]
    chances = torch.ones_like(decoder.bias) if chances is None else chances
    chances = chances.index_fill(0, targets, 1.0)
    chosen = (torch.rand_like(chances) < chances).nonzero()[:, 0]
    vectors, bias = decoder.embedding(chosen), (decoder.bias - chances.log())[chosen]
    lift = decoder.lift(sequences.mixtures, chosen).index_select(0, rows)

    def logits(tokens: Tensor) -> Tensor:
        states = decoder.read(tokens, rows, sequences.contexts, sizes)
        return decoder.logits(states, lift, vectors, bias)

    if own_share:
        read = _with_own_words(read, logits(read).detach(), chosen, sizes, own_share)
    columns = torch.searchsorted(chosen, targets.contiguous())
    return torch.nn.functional.cross_entropy(logits(read), columns, reduction="sum")


def perplexity(network: RealiserNetwork, passages: Sequence[Passage]) -> float:
    with torch.no_grad():
        total = sum(surprise(network, batch).item() for batch in in_batches(passages, BATCH_TOKENS))
    return math.exp(total / count_tokens(passages))


def _with_own_words(
    read: Tensor, logits: Tensor, chosen: Tensor, sizes: list[int], share: float
) -> Tensor:
    # In a packed batch, a step's predecessor lies the size of the step before further back.
    back = torch.tensor([0, *sizes[:-1]]).repeat_interleave(torch.tensor(sizes)).to(read.device)
    places = ((torch.rand(len(read), device=read.device) < share) & (back > 0)).nonzero()[:, 0]
    chances = logits[places - back[places]].float().softmax(dim=1)
    own = chosen[torch.multinomial(chances, 1)[:, 0]]
    are_words = (own >= len(MARKS)) & (read[places, 0] >= len(MARKS))
    read = read.clone()
    read[places[are_words], 0] = own[are_words]
    return read


def _count_uses(network: RealiserNetwork, passages: Sequence[Passage]) -> Tensor:
    with torch.no_grad():
        batches = (network.sequences(batch) for batch in in_batches(passages, 20 * BATCH_TOKENS))
        targets = [step[0] for batch in batches for steps in batch.steps for step in steps]
    return torch.bincount(torch.tensor(targets), minlength=len(network.token_table)) + 0.1


@torch.no_grad()
def _initialise(decoder: WordDecoder, job: Job, token_table: TokenTable, uses: Tensor) -> None:
    """Start from what is known already: word vectors, word frequencies and LDA's topics."""
    material, topics = job.material, job.material.topics
    decoder.bias.copy_((uses / uses.sum()).log())
    decoder.embedding.weight.normal_(std=job.space.width**-0.5)
    for number, spelling in enumerate(token_table.spellings[len(MARKS) :], len(MARKS)):
        vectors = job.space.embed(words(spelling))
        if len(vectors):
            decoder.embedding.weight[number] = torch.from_numpy(vectors.mean(axis=0))
        terms = [
            topics.term_ids[t] for t in material.analyser.terms(spelling) if t in topics.term_ids
        ]
        if terms:
            likelihoods = topics.likelihoods[terms[0]]
            ratio = torch.from_numpy(likelihoods / (likelihoods @ material.mean_mixture))
            trust = (1 - LEAST_AFFINITY) * uses[number] / (uses[number] + TRUSTED_USES)
            decoder.affinity[:, number] = trust * ratio + 1 - trust
