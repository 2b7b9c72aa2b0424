"""Training the recurrent generators. acts/methods/recurrent.py runs their `matrices`."""

import hashlib
import itertools
import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from odnlg_ros.acts.coverage import Coverage
from odnlg_ros.acts.domain import LARGE_CORPUS
from odnlg_ros.acts.lexicon import Lexicon
from odnlg_ros.acts.methods.recurrent import Symbols
from odnlg_ros.acts.tokens import END, START, is_placeholder
from odnlg_ros.acts.training.delexicalise import Sample
from odnlg_ros.training.loop import Schedule, Task, choose_device, fit

EMBEDDING, HIDDEN, DROPOUT = 64, 128, 0.25
PADDING = -100  # Cross-entropy ignores this target.


class Batch(NamedTuple):
    words: Tensor  # Step, sentence.
    targets: Tensor
    unsaid: Tensor  # Step, sentence, feature.
    whole: Tensor  # Sentence, feature.


class _Network(nn.Module):
    def __init__(self, symbols: Symbols) -> None:
        super().__init__()
        self.embedding = nn.Embedding(len(symbols.words), EMBEDDING)
        self.dropout = nn.Dropout(DROPOUT)
        self.output = nn.Linear(HIDDEN, len(symbols.words))

    def word_loss(self, hidden: Tensor, targets: Tensor) -> Tensor:
        real = targets != PADDING
        logits = self.output(self.dropout(hidden[real]))
        return nn.functional.cross_entropy(logits, targets[real], reduction="sum") / real.shape[1]

    def matrices(self) -> dict[str, Tensor]:
        return {"output": self.output.weight.T, "output_bias": self.output.bias}


class GatedNetwork(_Network):
    def __init__(self, symbols: Symbols) -> None:
        super().__init__(symbols)
        self.act = nn.Linear(len(symbols.features), EMBEDDING, bias=False)
        self.unsaid = nn.Linear(len(symbols.features), EMBEDDING, bias=False)
        nn.init.normal_(self.unsaid.weight, std=0.5)
        self.lstm = nn.LSTM(2 * EMBEDDING, HIDDEN)

    def forward(self, batch: Batch) -> Tensor:
        context = self.act(batch.whole) + self.unsaid(batch.unsaid)
        hidden, _ = self.lstm(torch.cat([self.dropout(self.embedding(batch.words)), context], 2))
        return self.word_loss(hidden, batch.targets)

    def matrices(self) -> dict[str, Tensor]:
        lstm = self.lstm.state_dict()
        for_word, for_context = lstm["weight_ih_l0"].T.split(EMBEDDING)
        return super().matrices() | {
            "word": self.embedding.weight @ for_word + lstm["bias_ih_l0"] + lstm["bias_hh_l0"],
            "act": self.act.weight.T @ for_context,
            "unsaid": self.unsaid.weight.T @ for_context,
            "hidden": lstm["weight_hh_l0"].T,
        }


class SemanticNetwork(_Network):
    def __init__(self, symbols: Symbols) -> None:
        super().__init__(symbols)
        features = len(symbols.features)
        gates = 4 * HIDDEN + features  # The reading gate follows the usual four.
        self.word = nn.Linear(EMBEDDING, gates)
        nn.init.constant_(self.word.bias[4 * HIDDEN :], 3.0)  # At first, keep every slot.
        self.act = nn.Linear(features, gates, bias=False)
        self.recurrent = nn.Linear(HIDDEN + features, gates, bias=False)
        self.slots_to_cell = nn.Linear(features, HIDDEN, bias=False)

    def forward(self, batch: Batch) -> Tensor:
        inputs = self.word(self.dropout(self.embedding(batch.words))) + self.act(batch.whole)
        hidden = cell = inputs.new_zeros(inputs.shape[1], HIDDEN)
        outputs, slots = [], [batch.unsaid[0]]
        for step in inputs:
            gates = step + self.recurrent(torch.cat([hidden, slots[-1]], 1))
            enter, keep, proposed, output, read = gates.tensor_split(
                [HIDDEN * n for n in (1, 2, 3, 4)], 1
            )
            slots.append(slots[-1] * read.sigmoid())
            cell = keep.sigmoid() * cell + enter.sigmoid() * proposed.tanh()
            cell = cell + self.slots_to_cell(slots[-1]).tanh()
            hidden = output.sigmoid() * cell.tanh()
            outputs.append(hidden)
        # The paper's two penalties: slots left at the end, and several used up in one step.
        history, real = torch.stack(slots), batch.targets != PADDING
        left = history[real.sum(0), torch.arange(real.shape[1])].sum()
        hurry = 1e-4 * 100 ** (history[:-1] - history[1:]).norm(dim=2)[real]
        penalty = (left + hurry.sum()) / real.shape[1]
        return self.word_loss(torch.stack(outputs), batch.targets) + penalty

    def matrices(self) -> dict[str, Tensor]:
        return super().matrices() | {
            "word": self.word(self.embedding.weight),
            "act": self.act.weight.T,
            "hidden": self.recurrent.weight.T[:HIDDEN],
            "unsaid": self.recurrent.weight.T[HIDDEN:],
            "slots_to_cell": self.slots_to_cell.weight.T,
        }


def symbols_of(samples: Sequence[Sample]) -> Symbols:
    counts = Counter(token for sample in samples for token in sample.tokens)
    least = 1 + min(3, len(samples) // LARGE_CORPUS)
    words = sorted(word for word, n in counts.items() if n >= least or is_placeholder(word))
    features = {feature for sample in samples for feature in sample.act.signature.split()}
    return Symbols(["<rare>", START, END, *words], sorted(features))


def encode(sample: Sample, symbols: Symbols, lexicon: Lexicon) -> Batch:
    """One sentence, without the sentence axis."""
    ids = torch.tensor([symbols.word_ids.get(word, 0) for word in (START, *sample.tokens, END)])
    coverage = Coverage(sample.act, lexicon)
    states = [coverage.start]
    for token in sample.tokens:
        states.append(coverage.after(states[-1], token))
    vectors = {state: symbols.unsaid(sample.act, state) for state in set(states)}
    unsaid = torch.from_numpy(np.array([vectors[state] for state in states]))
    return Batch(ids[:-1], ids[1:], unsaid, torch.from_numpy(symbols.whole(sample.act)))


def batched(sentences: Sequence[Batch], size: int, seed: int = 0) -> list[Batch]:
    """Sentences of like length go together, so that little is padding."""
    chance = random.Random(seed)
    ordered = sorted(sentences, key=lambda each: len(each.words) + 4 * chance.random())
    chunks = itertools.batched(ordered, size, strict=False)
    return [
        Batch(
            pad_sequence([each.words for each in chunk]),
            pad_sequence([each.targets for each in chunk], padding_value=PADDING),
            pad_sequence([each.unsaid for each in chunk]),
            torch.stack([each.whole for each in chunk]),
        )
        for chunk in chunks
    ]


def train_network(
    is_semantic: bool, samples: Sequence[Sample], lexicon: Lexicon, checkpoints: Path
) -> tuple[Symbols, dict[str, np.ndarray]]:
    symbols = symbols_of(samples)
    sentences = [encode(sample, symbols, lexicon) for sample in samples]
    random.Random(0).shuffle(sentences)
    held_out = min(400, len(sentences) // 12) if len(sentences) >= 200 else 0
    # A handful of examples cannot spare any, so it is given a fixed number of epochs.
    validation, training = sentences[:held_out] or sentences, sentences[held_out:]
    size = min(64, max(8, len(training) // 64))
    torch.manual_seed(0)
    network = SemanticNetwork(symbols) if is_semantic else GatedNetwork(symbols)
    device = choose_device()
    text = repr([(sample.act.signature, sample.tokens) for sample in samples])
    task = Task[Batch](
        name="sc-lstm" if is_semantic else "rnn",
        batches=lambda epoch: batched(training, size, epoch),
        validation=batched(validation, 64),
        loss=lambda batch: network(Batch(*(part.to(device) for part in batch))),
        fingerprint=hashlib.sha256(text.encode()).hexdigest(),
    )
    epochs = max(6, min(20, 150_000 // len(training)))
    fit(network, task, Schedule(epochs, 6e-3, weight_decay=0.1), device, checkpoints)
    matrices = network.matrices().items()
    return symbols, {name: value.detach().contiguous().numpy() for name, value in matrices}
