"""Training the default planner: an embedded question to a topic mixture."""

import hashlib
import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict

import numpy as np
import torch
from safetensors.torch import save_file
from threadpoolctl import threadpool_limits
from tqdm import tqdm

from odnlg_ros.language.terms import Analyser
from odnlg_ros.model.draft import Draft
from odnlg_ros.networks.encoder import Encoded
from odnlg_ros.training.loop import Schedule, Task, choose_device, fit
from odnlg_ros.training.questions import synthesise_question
from odnlg_ros.training.settings import TrainingSettings

FEWEST_QUESTIONS, MOST_QUESTIONS, QUESTIONS_A_SENTENCE = 40, 6000, 3
HIDDEN, BATCH = 256, 64


class MixtureNetwork(torch.nn.Module):
    mean: torch.Tensor
    spread: torch.Tensor

    def __init__(self, vectors: torch.Tensor, topics: int) -> None:
        super().__init__()
        self.register_buffer("mean", vectors.mean(dim=0))
        self.register_buffer("spread", vectors.std(dim=0) + 1e-4)
        self.hidden = torch.nn.Linear(vectors.shape[1], HIDDEN)
        self.dropout = torch.nn.Dropout(0.3)
        self.output = torch.nn.Linear(HIDDEN, topics)

    def forward(self, vectors: torch.Tensor) -> torch.Tensor:
        return self.output(self.dropout(self.hidden((vectors - self.mean) / self.spread).relu()))


def train_default_planner(
    sentences: Sequence[str],
    mixtures: np.ndarray,
    analyser: Analyser,
    encode: Callable[[list[str]], Iterable[Encoded]],
    draft: Draft,
    settings: TrainingSettings,
) -> None:
    """Each question's target is the mixture of the sentence it was made from."""
    seed = settings.seed
    rng, device = random.Random(seed), choose_device(settings.device)
    count = min(MOST_QUESTIONS, max(FEWEST_QUESTIONS, QUESTIONS_A_SENTENCE * len(sentences)))
    rows = sorted(rng.choices(range(len(sentences)), k=count))
    questions = [synthesise_question(sentences[row], analyser, rng) for row in rows]
    encoded = tqdm(encode(questions), "questions", count, unit="question")
    vectors = torch.from_numpy(np.array([question.vector for question in encoded]))
    targets = torch.from_numpy(mixtures[rows].astype(np.float32))
    torch.manual_seed(seed)
    network = MixtureNetwork(vectors, mixtures.shape[1])
    order = torch.randperm(count)
    validation, training = order[: count // 10], order[count // 10 :]

    def loss(batch: torch.Tensor) -> torch.Tensor:
        logits = network(vectors[batch].to(device))
        return torch.nn.functional.cross_entropy(logits, targets[batch].to(device))

    task = Task(
        name="planner",
        batches=lambda _: training[torch.randperm(len(training))].split(BATCH),
        validation=[validation],
        loss=loss,
        fingerprint=hashlib.sha256(
            vectors.numpy().tobytes() + targets.numpy().tobytes()
        ).hexdigest(),
    )
    schedule = Schedule(max_epochs=25, weight_decay=0.1, seed=seed)
    # A second thread gains nothing on so small a network, and spins when the machine is busy.
    with threadpool_limits(1):
        curve = fit(network, task, schedule, device, draft.checkpoints)
    save_file(network.state_dict(), draft.data / "planner.safetensors")
    draft.write_json("planner_curve.json", asdict(curve))
