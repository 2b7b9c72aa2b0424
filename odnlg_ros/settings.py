"""Run-time settings, shared by the command line, the Python API and the nodes."""

from dataclasses import dataclass
from pathlib import Path

from odnlg_ros.errors import OdnlgError


@dataclass(frozen=True)
class Settings:
    min_confidence: float = 0.5
    planner: str = "default"
    realiser: str = "grounded"
    device: str = "cpu"
    threads: int = 2
    context_timeout_s: float = 60.0
    phrases: Path | None = None
    corrections: Path | None = None  # Without it, corrections.csv or .xlsx in the model folder.
    log: Path | None = None  # Without it, visitors' words are written nowhere.
    log_max_kib: int = 4096

    def __post_init__(self) -> None:
        if not 0 <= self.min_confidence <= 1:
            raise OdnlgError(f"min_confidence is {self.min_confidence}; it must be from 0 to 1")
        if self.device not in ("cpu", "cuda"):
            raise OdnlgError(f"device is {self.device!r}; it must be 'cpu' or 'cuda'")
        if self.threads < 1:
            raise OdnlgError(f"threads is {self.threads}; it must be at least 1")
        if self.log_max_kib < 32:
            raise OdnlgError(f"log_max_kib is {self.log_max_kib}; it must be at least 32")
        if not self.context_timeout_s > 0:
            raise OdnlgError(f"context_timeout_s is {self.context_timeout_s}; it must be above 0")
