"""How a narrator is trained."""

from dataclasses import dataclass, field
from pathlib import Path

from odnlg_ros.corpus.settings import SceneSettings
from odnlg_ros.errors import OdnlgError
from odnlg_ros.planning.mixtures import PAPER_PLANNERS
from odnlg_ros.realising.registry import NEURAL_REALISERS

MOST_TOPICS = 1000
MOST_DEPTH, MOST_DIMENSIONS = 8, 1000
PLANNER_TARGETS = ("inference", "estimate")
BUILT_IN_WRITER, NO_WRITER = "built-in", "none"


@dataclass(frozen=True)
class PartSettings:
    """For the paper's planners and realisers, and the word space that they share."""

    word_text: tuple[Path, ...] = ()  # Skip-gram reads these as well as the corpus.
    ngram_counts: tuple[Path, ...] = ()
    word_vectors: Path | None = None  # Loaded in place of training skip-gram.
    dimensions: int = 200
    planner_targets: str = "inference"
    depth: int = 1  # Layers of a realiser's word decoder.
    scheduled_sampling: float = 0.03  # The share of its own words that it reads by the last epoch.
    max_epochs: int | None = None  # None suits the number to the corpus.

    def __post_init__(self) -> None:
        for name, least, most in (
            ("dimensions", 2, MOST_DIMENSIONS),
            ("depth", 1, MOST_DEPTH),
            ("scheduled_sampling", 0, 1),
        ):
            if not least <= (value := getattr(self, name)) <= most:
                raise OdnlgError(f"{name} is {value}; it must be from {least} to {most}")
        if self.max_epochs is not None and self.max_epochs < 1:
            raise OdnlgError(f"max_epochs is {self.max_epochs}; it must be at least 1")
        _check_names("planner_targets", (self.planner_targets,), PLANNER_TARGETS)
        if self.word_vectors and (self.word_text or self.ngram_counts):
            raise OdnlgError("word_vectors are loaded, not trained: give no text or counts as well")
        for path in filter(None, (*self.word_text, *self.ngram_counts, self.word_vectors)):
            if not path.exists():
                raise OdnlgError(f"{path}: no such file or folder")


@dataclass(frozen=True)
class TrainingSettings:
    scenes: SceneSettings = field(default_factory=SceneSettings)
    topics: int | None = None  # None suits the number to the corpus.
    alpha: float = 0.1
    seed: int = 0
    device: str = "auto"
    writer: str = BUILT_IN_WRITER  # Or NO_WRITER, or the URL of an OpenAI-compatible server.
    writer_model: str | None = None  # Which of the server's models, if it has several.
    planners: tuple[str, ...] = ()  # To train beside the default ones.
    realisers: tuple[str, ...] = ()
    parts: PartSettings = field(default_factory=PartSettings)

    def __post_init__(self) -> None:
        if self.topics is not None and not 1 <= self.topics <= MOST_TOPICS:
            raise OdnlgError(f"topics is {self.topics}; it must be from 1 to {MOST_TOPICS}")
        if not 0 < self.alpha <= 100:
            raise OdnlgError(f"alpha is {self.alpha}; it must be above 0 and at most 100")
        if not 0 <= self.seed < 2**31:
            raise OdnlgError(f"seed is {self.seed}; it must be from 0 to {2**31 - 1}")
        if not self.has_server and self.writer not in (BUILT_IN_WRITER, NO_WRITER):
            raise OdnlgError(
                f"writer is {self.writer!r}; it must be {BUILT_IN_WRITER}, {NO_WRITER}, or a URL "
                "such as http://localhost:8080/v1"
            )
        if self.writer_model and not self.has_server:
            raise OdnlgError("writer_model names a server's model: give the server as --writer")
        _check_names("planner", self.planners, tuple(PAPER_PLANNERS))
        _check_names("realiser", self.realisers, tuple(NEURAL_REALISERS))
        if not self.has_parts and self.parts != PartSettings():
            raise OdnlgError(
                "the options for the paper's parts need --preset paper, --planner or --realiser"
            )

    @property
    def has_server(self) -> bool:
        return self.writer.startswith(("http://", "https://"))

    @property
    def has_parts(self) -> bool:
        return bool(self.planners or self.realisers)


def _check_names(role: str, names: tuple[str, ...], choices: tuple[str, ...]) -> None:
    for name in names:
        if name not in choices:
            raise OdnlgError(f"{role} is {name!r}; it must be one of {', '.join(choices)}")


PRESETS = {
    "paper": TrainingSettings(
        SceneSettings(gap_ms=300),
        topics=100,
        alpha=0.3,
        planners=tuple(PAPER_PLANNERS),
        realisers=tuple(NEURAL_REALISERS),
        parts=PartSettings(dimensions=200),
    )
}
