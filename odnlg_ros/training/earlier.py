"""What a retraining can take over from the model that it replaces."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from odnlg_ros.errors import OdnlgError
from odnlg_ros.model.draft import Draft
from odnlg_ros.model.index import Index
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.training.encoding import EncodedScene, TidyScene


@dataclass(frozen=True)
class Earlier:
    folder: ModelFolder
    index: Index

    @classmethod
    def find(cls, out: Path, recipe: dict[str, Any]) -> Earlier | None:
        """The model at `out`, if it is whole and was made in the same way."""
        try:
            folder = ModelFolder.open(out)
        except OdnlgError:
            return None
        return cls(folder, Index(folder)) if folder.info["recipe"] == recipe else None

    def encoded(self, scenes: Sequence[TidyScene]) -> dict[str, EncodedScene]:
        wanted = {scene.key for scene in scenes}
        keys = enumerate(self.index.scene_keys)
        return {key: EncodedScene.from_index(self.index, row) for row, key in keys if key in wanted}

    def drift(self, scenes: Sequence[TidyScene]) -> float:
        old, new = set(self.index.scene_keys), {scene.key for scene in scenes}
        return float(self.folder.info["drift"] + max(len(new - old), len(old - new)) / len(new))

    def copy(self, names: Sequence[str], draft: Draft) -> None:
        for name in names:
            shutil.copyfile(self.folder.files[name], draft.data / name)
