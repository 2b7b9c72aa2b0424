"""Training the paper's planners to map word vectors to LDA's mixtures."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import batched

import numpy as np
import torch
from torch.nn.utils.rnn import pad_sequence

from odnlg_ros.errors import OdnlgError
from odnlg_ros.paper.planners.networks import NETWORKS, PlannerNetwork
from odnlg_ros.paper.training.job import Job, cpu_mixed_precision
from odnlg_ros.paper.training.material import Text
from odnlg_ros.training.loop import Schedule
from odnlg_ros.training.topics import estimate_topics

# Beside each whole scene, a planner reads runs of its words as short as a question.
RUN_LENGTHS = (1, 2, 3, 5, 8, 13, 21, 34)
MOST_EXAMPLES, BATCH, EPOCHS = 60_000, 128, 12


@dataclass(frozen=True)
class Example:
    rows: torch.Tensor  # In the word space.
    shares: torch.Tensor  # Of the words, for each topic and then for none.


@dataclass(frozen=True)
class Examples:
    targets: str
    training: list[Example]
    validation: list[Example]


def make_examples(job: Job, targets: str) -> Examples:
    """With `estimate`, a run's target is its scene's mixture as LDA left it at the end of
    training. With `inference`, it is LDA's inference from that run."""
    material, rng = job.material, random.Random(job.settings.seed)
    texts = [text for text in material.training if text.document]
    if targets == "inference":
        training = [e for text in texts for e in _examples(job, text, None, rng)]
        validation = [e for text in material.validation for e in _examples(job, text, None, rng)]
    else:
        pairs = zip(texts, _estimates(job, texts), strict=True)
        scenes = [_examples(job, text, estimate, rng) for text, estimate in pairs]
        # Only the scenes that LDA was trained on have an estimate, so a tenth of them validate.
        training = [e for number, scene in enumerate(scenes) if number % 10 for e in scene]
        validation = [e for scene in scenes[::10] for e in scene]
    if not training or not validation:
        raise OdnlgError("the word vectors cover none of the corpus's words: give others")
    return Examples(targets, rng.sample(training, min(len(training), MOST_EXAMPLES)), validation)


def train_planner(job: Job, name: str, examples: Examples) -> PlannerNetwork:
    torch.manual_seed(job.settings.seed)
    network, device = NETWORKS[name](job.space.width, len(job.material.topics)), job.device
    padding = np.zeros((1, job.space.width), np.float32)
    vectors = torch.from_numpy(np.concatenate([job.space.vectors, padding])).to(device)

    def loss(batch: Sequence[Example]) -> torch.Tensor:
        rows = pad_sequence([e.rows for e in batch], True, len(vectors) - 1).to(device)
        lengths = torch.tensor([len(e.rows) for e in batch], device=device)
        with cpu_mixed_precision(device):
            logits = network(torch.nn.functional.embedding(rows, vectors), lengths)
        shares = torch.stack([e.shares for e in batch]).to(device)
        return torch.nn.functional.cross_entropy(logits.float(), shares)

    def batches(_: int) -> list[list[Example]]:
        order = torch.randperm(len(examples.training)).tolist()
        return _by_length([examples.training[number] for number in order])

    schedule = Schedule(job.epochs(EPOCHS), learning_rate=2e-3, weight_decay=0.05, patience=2)
    title = f"{name} on {examples.targets}"
    job.fit(network, title, batches, _by_length(examples.validation), loss, schedule)
    return network


def _by_length(examples: list[Example]) -> list[list[Example]]:
    ordered = sorted(examples, key=lambda example: len(example.rows))
    return [list(batch) for batch in batched(ordered, BATCH, strict=False)]


def _examples(
    job: Job, text: Text, estimate: np.ndarray | None, rng: random.Random
) -> list[Example]:
    words = [word for word in text.words if word in job.space.ids]
    if not words:
        return []
    starts = {size: rng.randrange(len(words) - size) for size in RUN_LENGTHS if size < len(words)}
    examples = []
    for run in [words, *(words[start : start + size] for size, start in starts.items())]:
        if estimate is None:
            shares = _shares(job, job.material.infer(run), job.material.terms(run))
        else:
            shares = _shares(job, estimate, text.document)
        examples.append(Example(torch.tensor(job.space.rows(run)), shares))
    return examples


def _shares(job: Job, mixture: np.ndarray, terms: Sequence[str]) -> torch.Tensor:
    """A mixture with LDA's prior taken out again."""
    topics = job.material.topics
    counted = sum(term in topics.term_ids for term in terms)
    counts = np.maximum(mixture * (len(topics) * topics.alpha + counted) - topics.alpha, 0)
    return torch.tensor(np.r_[counts, len(terms) - counted] / len(terms), dtype=torch.float32)


def _estimates(job: Job, texts: Sequence[Text]) -> np.ndarray:
    """A model keeps no estimates, but the same seed samples the same again."""
    topics, documents = job.material.topics, [text.document for text in texts]
    again, estimates = estimate_topics(documents, len(topics), topics.alpha, job.settings.seed, {})
    if not np.array_equal(again.likelihoods, topics.likelihoods):
        raise OdnlgError(
            "the topics were kept from an earlier corpus, so these scenes have no estimate: "
            "train with --fresh"
        )
    return estimates
