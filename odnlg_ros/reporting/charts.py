"""The geometry of small charts. The page's template draws them as SVG."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

WIDTH, HEIGHT, BINS = 260, 120, 20

type Tick = tuple[float, str]  # A position along an axis, and its label.


@dataclass(frozen=True)
class Chart:
    title: str
    note: str
    x_label: str
    x_ticks: list[Tick]
    y_ticks: list[Tick]
    bars: list[tuple[float, float, float, float]] = field(default_factory=list)
    lines: dict[str, list[tuple[float, float]]] = field(default_factory=dict)
    width: int = WIDTH
    height: int = HEIGHT


def histogram(title: str, values: Sequence[float], x_label: str, end: float | None = None) -> Chart:
    """From 0 to `end`. Without one, the bins are whole numbers wide."""
    end = end or BINS * math.ceil((max(values) + 1) / BINS)
    counts, _ = np.histogram(np.clip(values, 0, end), BINS, (0, end))
    most, step = int(counts.max()), WIDTH / BINS
    heights = (HEIGHT * counts / most).round(1).tolist()
    return Chart(
        title,
        f"median {round(float(np.median(values)), 3):g}",
        x_label,
        [(WIDTH * share, f"{end * share:g}") for share in (0, 0.25, 0.5, 0.75, 1)],
        [(HEIGHT, "0"), (0, f"{most:,}")],
        bars=[(number * step, HEIGHT - h, step - 1, h) for number, h in enumerate(heights) if h],
    )


def curves(title: str, losses: Mapping[str, Sequence[float]]) -> Chart:
    """`losses` holds a training and a validation loss for each epoch."""
    every = [loss for row in losses.values() for loss in row]
    least, most, epochs = min(every), max(every), len(losses["validation"])

    def place(epoch: int, loss: float) -> tuple[float, float]:
        down = (most - loss) / ((most - least) or 1)
        return round(WIDTH * epoch / max(epochs - 1, 1), 1), round(HEIGHT * down, 1)

    best = int(np.argmin(losses["validation"]))
    return Chart(
        title,
        f"best validation loss {losses['validation'][best]:.3f}, in epoch {best + 1}",
        "epoch",
        [(place(epoch, most)[0], str(epoch + 1)) for epoch in sorted({0, epochs // 2, epochs - 1})],
        [(HEIGHT, f"{least:.2f}"), (0, f"{most:.2f}")],
        lines={name: [place(*point) for point in enumerate(row)] for name, row in losses.items()},
    )
