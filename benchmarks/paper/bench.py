"""What the experiments share: one `--preset paper` model, and a way to print tables."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from odnlg_ros.corpus.reader import read_corpus
from odnlg_ros.language.pack import load_language
from odnlg_ros.model.store import MANIFEST, ModelFolder
from odnlg_ros.paper.planners.stored import FIGURES
from odnlg_ros.paper.planners.word_space import WordSpace
from odnlg_ros.paper.training.job import Job
from odnlg_ros.paper.training.material import Material
from odnlg_ros.reporting.charts import Chart
from odnlg_ros.reporting.page import fill
from odnlg_ros.training.editing import in_clauses
from odnlg_ros.training.narrator import train_narrator
from odnlg_ros.training.settings import PRESETS

SETTINGS = PRESETS["paper"]


@dataclass(frozen=True)
class Bench:
    shared: Path
    out: Path

    @property
    def book(self) -> Path:
        return self.shared / "data/books/astronomy"

    @cached_property
    def folder(self) -> ModelFolder:
        """Trained only if it is not there already."""
        path = self.out / "model"
        if not (path / MANIFEST).exists():
            train_narrator([self.book], path, SETTINGS)
        return ModelFolder.open(path)

    @cached_property
    def figures(self) -> dict[str, Any]:
        return dict(self.folder.read_json(FIGURES))

    @cached_property
    def material(self) -> Material:
        corpus = in_clauses(read_corpus([self.book], SETTINGS.scenes), load_language("en"))
        return Material.of(corpus, self.folder)

    @cached_property
    def checkpoints(self) -> Path:
        (self.out / "checkpoints").mkdir(exist_ok=True)
        return self.out / "checkpoints"

    def job(self, material: Material, space: WordSpace | None = None) -> Job:
        return Job(material, space or WordSpace.load(self.folder), SETTINGS, self.checkpoints)

    def questions(self, count: int) -> list[str]:
        lines = (self.shared / "bench/suites/astronomy.jsonl").read_bytes().splitlines()
        cases = [json.loads(line) for line in lines]
        return [case["question"] for case in cases if case["kind"] == "covered"][:count]

    def draw(self, name: str, title: str, charts: Sequence[Chart]) -> None:
        page = fill("charts.html", title=title, charts=charts)
        (self.out / f"{name}.html").write_text(page, encoding="utf-8")


def table(title: str, header: Sequence[object], rows: Iterable[Sequence[object]]) -> None:
    def line(cells: Sequence[object]) -> str:
        texts = (f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in cells)
        return f"| {' | '.join(texts)} |"

    lines = [line(header), "|---" * len(header) + "|", *map(line, rows)]
    print(f"\n### {title}\n", *lines, sep="\n", flush=True)
