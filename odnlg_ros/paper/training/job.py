"""What every network of one training run shares."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import torch

from odnlg_ros.paper.planners.word_space import WordSpace
from odnlg_ros.paper.training.material import Material, fingerprint
from odnlg_ros.training.loop import Curve, Schedule, Task, choose_device, fit
from odnlg_ros.training.settings import TrainingSettings


@dataclass(frozen=True)
class Job:
    material: Material
    space: WordSpace
    settings: TrainingSettings
    checkpoints: Path | None = None
    curves: dict[str, Curve] = field(default_factory=dict)

    @property
    def device(self) -> torch.device:
        return choose_device(self.settings.device)

    def epochs(self, suitable: int) -> int:
        return self.settings.parts.max_epochs or suitable

    def fit[Batch](
        self,
        network: torch.nn.Module,
        name: str,
        batches: Callable[[int], Sequence[Batch]],
        validation: Sequence[Batch],
        loss: Callable[[Batch], torch.Tensor],
        schedule: Schedule,
    ) -> None:
        data = fingerprint(self.material.fingerprint, self.space.vectors, self.settings.parts)
        task = Task(name, batches, validation, loss, data)
        schedule = replace(schedule, seed=self.settings.seed)
        self.curves[name] = fit(network, task, schedule, self.device, self.checkpoints)


def cpu_mixed_precision(device: torch.device) -> torch.autocast:
    """bfloat16 where the CPU has it built in. On a GPU the loop sees to it."""
    is_quick = device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()
    return torch.autocast("cpu", torch.bfloat16, enabled=is_quick)
