"""Scenes to vectors. This is most of the training time."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from odnlg_ros.model.index import TOKEN_SCALE, TOKEN_WIDTH, Index, project_tokens
from odnlg_ros.model.ragged import starts_of
from odnlg_ros.networks.encoder import Encoded, Encoder
from odnlg_ros.script.statements import Statement
from odnlg_ros.training.judging import Judge
from odnlg_ros.vectors import unit

WINDOW_CHARACTERS = 900
PROJECTION_SAMPLE = 100


@dataclass(frozen=True)
class TidyScene:
    title: str
    texts: list[str]
    is_speech: bool
    statements: Sequence[Statement] = ()  # One for each text, once the script is written.

    @property
    def key(self) -> str:
        return hashlib.sha256(repr(self).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class EncodedScene:
    verdicts: np.ndarray
    sentence_vectors: np.ndarray
    context_vectors: np.ndarray  # Of each sentence, as read among its neighbours.
    vector: np.ndarray
    tokens: list[np.ndarray]

    @classmethod
    def from_index(cls, index: Index, scene: int) -> EncodedScene:
        rows = slice(*index.scene_starts[scene : scene + 2])
        sentences = range(rows.start, rows.stop)
        return cls(
            verdicts=index.verdicts[rows],
            sentence_vectors=index.sentence_vectors.span(rows.start, rows.stop),
            context_vectors=index.context_vectors.span(rows.start, rows.stop),
            vector=index.scene_vectors[scene],
            tokens=[index.tokens(sentence) for sentence in sentences],
        )


def fit_projection(scenes: Sequence[TidyScene], encoder: Encoder) -> np.ndarray:
    """The mean and principal axes of the token vectors: a third of the size, and no worse."""
    sample = [" ".join(scene.texts) for scene in scenes[:: len(scenes) // PROJECTION_SAMPLE + 1]]
    states = unit(np.concatenate([e.states for e in map(encoder.encode_passage, sample)]))
    centred = states - states.mean(axis=0)
    axes = np.linalg.eigh(centred.T @ centred)[1][:, -TOKEN_WIDTH:].T
    return np.vstack([states.mean(axis=0), axes]).astype(np.float32)


@dataclass(frozen=True)
class SceneEncoder:
    encoder: Encoder
    projection: np.ndarray
    judge: Judge

    def encode(self, scene: TidyScene) -> EncodedScene:
        """Each sentence is read twice: by itself, and among its neighbours under the title."""
        pairs = zip(scene.statements, scene.texts, strict=True)
        texts = [own.searched if own.rewritten or own.guess else text for own, text in pairs]
        parts = [part for window in _windows(texts) for part in self._read(scene.title, window)]
        tokens = [project_tokens(part.states, self.projection) for part in parts]
        alone = np.array([self.encoder.encode_passage(s.searched).vector for s in scene.statements])
        return EncodedScene(
            verdicts=self.judge.verdicts([own.text for own in scene.statements], alone),
            sentence_vectors=alone.astype(np.float16),
            context_vectors=np.array(
                [unit(part.states.mean(axis=0)) for part in parts], np.float16
            ),
            vector=unit(np.mean([part.vector for part in parts], axis=0)).astype(np.float16),
            tokens=[np.clip(np.round(t * TOKEN_SCALE), -127, 127).astype(np.int8) for t in tokens],
        )

    def _read(self, title: str, texts: list[str]) -> list[Encoded]:
        """Each sentence's share of one reading, with the vector of the whole."""
        pieces = [f"{title}. " if title else "", *(f"{text} " for text in texts)]
        whole = self.encoder.encode_passage("".join(pieces))
        starts = starts_of([len(piece) for piece in pieces])
        parts = []
        for text, start, end in zip(texts, starts[1:], starts[2:], strict=False):
            own = (whole.places >= start) & (whole.places < end)
            if own.any():
                parts.append(
                    Encoded(
                        whole.vector, whole.states[own], whole.ids[own], whole.places[own] - start
                    )
                )
            else:  # Past the encoder's limit, or in characters that it drops.
                parts.append(self.encoder.encode_passage(f"{text} ."))
        return parts


def _windows(texts: list[str]) -> list[list[str]]:
    windows: list[list[str]] = [[]]
    for text in texts:
        if windows[-1] and sum(map(len, windows[-1])) + len(text) > WINDOW_CHARACTERS:
            windows.append([])
        windows[-1].append(text)
    return windows
