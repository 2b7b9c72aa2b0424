"""How a narrator is trained."""

from dataclasses import dataclass, field

from odnlg_ros.corpus.settings import SceneSettings
from odnlg_ros.errors import OdnlgError

MOST_TOPICS = 1000


@dataclass(frozen=True)
class TrainingSettings:
    scenes: SceneSettings = field(default_factory=SceneSettings)
    topics: int | None = None  # None suits the number to the corpus.
    alpha: float = 0.1
    seed: int = 0
    device: str = "auto"
    planners: tuple[str, ...] = ()  # To train beside the default ones.
    realisers: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.topics is not None and not 1 <= self.topics <= MOST_TOPICS:
            raise OdnlgError(f"topics is {self.topics}; it must be from 1 to {MOST_TOPICS}")
        if not 0 < self.alpha <= 100:
            raise OdnlgError(f"alpha is {self.alpha}; it must be above 0 and at most 100")
        if not 0 <= self.seed < 2**31:
            raise OdnlgError(f"seed is {self.seed}; it must be from 0 to {2**31 - 1}")
