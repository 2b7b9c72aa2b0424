"""Training the microplanner, and measuring it against repeating the scene's mixture."""

from collections.abc import Sequence

import torch
from torch import Tensor

from odnlg_ros.paper.realisers.microplanner import Microplanner
from odnlg_ros.paper.realisers.models import Passage, plan_passages
from odnlg_ros.paper.training.job import Job
from odnlg_ros.paper.training.passages import in_batches
from odnlg_ros.training.loop import Schedule

EPOCHS, BATCH_TOKENS = 15, 3000
LAST_OWN_SHARE = 0.25  # Scheduled sampling rises from none to this.


def train_microplanner(
    job: Job, network: Microplanner, training: Sequence[Passage], validation: Sequence[Passage]
) -> None:
    epochs = job.epochs(EPOCHS)

    def batches(epoch: int) -> list[tuple[list[Passage], float]]:
        share = LAST_OWN_SHARE * (epoch + 1) / epochs
        return [(batch, share) for batch in in_batches(training, BATCH_TOKENS, shuffle=True)]

    def loss(batch: tuple[list[Passage], float]) -> Tensor:
        return _divergence(plan_passages(network, *batch), _truth(batch[0]).to(job.device))

    checks = [(batch, 0.0) for batch in in_batches(validation, BATCH_TOKENS)]
    schedule = Schedule(epochs, learning_rate=5e-3, weight_decay=0.05)
    job.fit(network, "microplanner", batches, checks, loss, schedule)


def measure_microplanner(network: Microplanner, test: Sequence[Passage]) -> dict[str, dict]:
    """How near each way of predicting comes to the sentences' own mixtures."""
    with torch.no_grad():
        predictions = {
            "given the sentences before": plan_passages(network, test),
            "given only the scene": plan_passages(network, test, own_share=1.0),
            "repeating the scene's mixture": torch.cat(
                [passage.mixture.expand(len(passage.sentences), -1) for passage in test]
            ),
        }
    truth = _truth(test)
    return {
        name: {
            "divergence": _divergence(predicted, truth).item(),
            "cosine": torch.cosine_similarity(predicted, truth).mean().item(),
        }
        for name, predicted in predictions.items()
    }


def _truth(passages: Sequence[Passage]) -> Tensor:
    return torch.cat([passage.sentence_mixtures for passage in passages])


def _divergence(predicted: Tensor, truth: Tensor) -> Tensor:
    """Kullback-Leibler, in nats a sentence."""
    return torch.nn.functional.kl_div((predicted + 1e-12).log(), truth, reduction="batchmean")
