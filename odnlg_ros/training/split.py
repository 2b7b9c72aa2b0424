"""Which scenes are held out when a model has parts from the paper."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass

from odnlg_ros.corpus.scene import Scene
from odnlg_ros.errors import OdnlgError

FEWEST_SCENES = 10
SCENES_PER_TEST, SCENES_PER_VALIDATION = 10, 20


@dataclass(frozen=True)
class Split:
    """Scene numbers. Validation stops training early, and test scenes give the figures."""

    training: list[int]
    validation: list[int]
    test: list[int]

    @property
    def held_out(self) -> frozenset[int]:
        return frozenset(self.validation + self.test)


def split_scenes(scenes: Sequence[Scene]) -> Split:
    """By a hash of the text, so that a scene stays on its side when the corpus is edited."""
    topical = [number for number, scene in enumerate(scenes) if scene.topical]
    if len(topical) < FEWEST_SCENES:
        raise OdnlgError(
            f"the paper's planners and realisers need {FEWEST_SCENES} scenes of min_words or more, "
            f"and the corpus has {len(topical)}: give more text, or train without them"
        )
    topical.sort(key=lambda number: zlib.crc32(scenes[number].text.encode()))
    test = topical[: max(2, len(topical) // SCENES_PER_TEST)]
    validation = topical[-max(1, len(topical) // SCENES_PER_VALIDATION) :]
    training = set(range(len(scenes))).difference(test, validation)
    return Split(sorted(training), sorted(validation), sorted(test))
