"""The one loop that trains every network."""

import hashlib
import json
import math
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from tqdm import tqdm

from odnlg_ros.errors import OdnlgError


@dataclass(frozen=True)
class Schedule:
    max_epochs: int
    learning_rate: float = 1e-3
    weight_decay: float = 0.0
    patience: int = 3  # Epochs without a better validation loss; each one halves the rate.
    max_gradient_norm: float = 5.0
    seed: int = 0


@dataclass(frozen=True)
class Task[Batch]:
    """What to learn. `loss` moves its own batch to the network's device."""

    name: str
    batches: Callable[[int], Sequence[Batch]]  # Given the epoch; the loop shuffles their order.
    validation: Sequence[Batch]
    loss: Callable[[Batch], torch.Tensor]
    fingerprint: str = ""  # Identifies the data, so that only the same job resumes a checkpoint.


@dataclass
class Curve:
    """Mean loss per epoch."""

    training: list[float] = field(default_factory=list)
    validation: list[float] = field(default_factory=list)

    @property
    def epochs_since_best(self) -> int:
        losses = self.validation
        return len(losses) - 1 - losses.index(min(losses)) if losses else 0


def choose_device(name: str = "auto") -> torch.device:
    if name == "auto":
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")
    if name == "cuda" and not torch.cuda.is_available():
        raise OdnlgError("device is 'cuda', but torch finds no GPU")
    return torch.device(name)


def fit[Batch](
    network: torch.nn.Module,
    task: Task[Batch],
    schedule: Schedule,
    device: torch.device,
    checkpoints: Path | None = None,
) -> Curve:
    """Train with early stopping; leave the best weights in `network`, on the CPU, in eval mode."""
    network.to(device)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=schedule.weight_decay)
    curve, best = Curve(), _weights(network)
    checkpoint = _checkpoint_path(checkpoints, network, task, schedule)
    if checkpoint and checkpoint.exists():
        curve, best = _resume(checkpoint, network, optimiser)
    done = len(curve.training)
    with tqdm(desc=task.name, total=schedule.max_epochs, initial=done, unit="epoch") as progress:
        for epoch in range(done, schedule.max_epochs):
            if curve.epochs_since_best >= schedule.patience:
                break
            # Seeded per epoch, so that a resumed run ends exactly where an unbroken one does.
            torch.manual_seed(schedule.seed * 100_003 + epoch)
            optimiser.param_groups[0]["lr"] = schedule.learning_rate / 2 ** _setbacks(curve)
            curve.training.append(_train_epoch(network, task, epoch, optimiser, schedule, device))
            curve.validation.append(_validate(network, task, device))
            if not math.isfinite(curve.validation[-1]):
                raise OdnlgError(f"training {task.name} diverged in epoch {epoch + 1}")
            if curve.epochs_since_best == 0:
                best = _weights(network)
            if checkpoint:
                _save(checkpoint, network, optimiser, curve, best)
            progress.set_postfix(loss=f"{curve.validation[-1]:.3f}", refresh=False)
            progress.update()
        progress.total = progress.n
    network.cpu().load_state_dict(best)
    network.eval()
    return curve


def _setbacks(curve: Curve) -> int:
    losses = curve.validation
    return sum(loss >= min(losses[:epoch]) for epoch, loss in enumerate(losses) if epoch)


def _mixed_precision(device: torch.device) -> torch.autocast:
    enabled = device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.autocast(device.type, torch.bfloat16, enabled=enabled)


def _train_epoch[Batch](
    network: torch.nn.Module,
    task: Task[Batch],
    epoch: int,
    optimiser: torch.optim.Optimizer,
    schedule: Schedule,
    device: torch.device,
) -> float:
    network.train()
    batches, total = task.batches(epoch), 0.0
    for index in torch.randperm(len(batches)).tolist():
        with _mixed_precision(device):
            loss = task.loss(batches[index])
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(network.parameters(), schedule.max_gradient_norm)
        optimiser.step()
        total += loss.item()
    return total / len(batches)


def _validate[Batch](network: torch.nn.Module, task: Task[Batch], device: torch.device) -> float:
    network.eval()
    with torch.no_grad(), _mixed_precision(device):
        return sum(task.loss(batch).item() for batch in task.validation) / len(task.validation)


def _weights(network: torch.nn.Module) -> dict[str, torch.Tensor]:
    return {name: value.detach().cpu().clone() for name, value in network.state_dict().items()}


def _checkpoint_path[Batch](
    folder: Path | None, network: torch.nn.Module, task: Task[Batch], schedule: Schedule
) -> Path | None:
    job = repr((task.name, task.fingerprint, schedule, network))
    return folder and folder / f"{hashlib.sha256(job.encode()).hexdigest()[:16]}.safetensors"


def _save(
    path: Path,
    network: torch.nn.Module,
    optimiser: torch.optim.Optimizer,
    curve: Curve,
    best: dict[str, torch.Tensor],
) -> None:
    tensors = {f"best/{name}": value for name, value in best.items()}
    tensors |= {f"last/{name}": value for name, value in _weights(network).items()}
    for number, state in optimiser.state_dict()["state"].items():
        tensors |= {f"{number}/{name}": value.cpu() for name, value in state.items()}
    unfinished = path.with_suffix(".part")
    save_file(tensors, unfinished, {"curve": json.dumps(asdict(curve))})
    unfinished.replace(path)


def _resume(
    path: Path, network: torch.nn.Module, optimiser: torch.optim.Optimizer
) -> tuple[Curve, dict[str, torch.Tensor]]:
    groups: dict[str, dict[str, torch.Tensor]] = {}
    for key, value in load_file(path).items():
        group, name = key.split("/", 1)
        groups.setdefault(group, {})[name] = value
    network.load_state_dict(groups.pop("last"))
    best = groups.pop("best")
    state = {int(number): values for number, values in groups.items()}
    optimiser.load_state_dict(optimiser.state_dict() | {"state": state})
    with safe_open(path, "pt") as file:
        return Curve(**json.loads(file.metadata()["curve"])), best
