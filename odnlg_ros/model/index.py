"""The evidence index: what training worked out about each sentence."""

from typing import Any

import numpy as np

from odnlg_ros.model.bm25 import Bm25
from odnlg_ros.model.ragged import Ragged
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.model.stored_rows import StoredRows
from odnlg_ros.source import Source
from odnlg_ros.vectors import unit

CLEAN_FILE_FLUENCIES = (0.55, 0.8)  # A file's mean, from a lecture's to clean prose's.
TOKEN_WIDTH = 128
TOKEN_SCALE = 254  # Stored as int8; components of a unit vector this wide stay under a half.


def project_tokens(states: np.ndarray, projection: np.ndarray) -> np.ndarray:
    """The first row of `projection` is the mean to take away; the rest are the axes."""
    return unit((unit(states) - projection[0]) @ projection[1:].T)


class Index:
    def __init__(self, folder: ModelFolder) -> None:
        array = folder.read_array
        sentences = folder.read_json("sentences.json")
        self.texts: list[str] = sentences["texts"]
        self._in_sequence: list[str | None] = sentences["texts_in_sequence"]
        self._searched: list[str | None] = sentences["texts_searched"]
        self._has_guess = np.array([guess is not None for guess in self._searched])
        self._sources: dict[str, list[Any]] = sentences["sources"]
        scenes = folder.read_json("scenes.json")
        self.titles: list[str] = scenes["titles"]
        self.subjects: list[str] = scenes["subjects"]
        self.scene_keys: list[str] = scenes["keys"]
        self.traits = dict(zip(sentences["traits"], array("traits"), strict=True))
        self.speakable = self.traits["speakable"] > 0
        # Sentences that open with a word for something said before, and that have one further on.
        unmarked = np.zeros(len(self.texts))  # As in format 1.
        self.leans = self.traits.get("leans", unmarked) > 0
        self.points_back = self.traits.get("points_back", unmarked) > 0
        self.scene_starts = array("scene_starts")
        self.scene_of = np.repeat(np.arange(len(self.titles)), np.diff(self.scene_starts))
        self.file_of = array("file_of")
        # In a file of clean prose, a middling fluency is more likely the classifier's mistake.
        means = np.bincount(self.file_of, self.traits["fluency"]) / np.bincount(self.file_of)
        leniency = np.interp(means, CLEAN_FILE_FLUENCIES, (1, 0.4))[self.file_of]
        self.fluency = self.traits["fluency"] ** leniency

        self.term_ids: dict[str, int] = {t: i for i, t in enumerate(folder.read_json("terms.json"))}
        self.terms = Ragged(array("terms"), array("term_starts"))
        size = len(self.term_ids)
        self.by_sentence = Bm25(self.terms, size)
        self.by_scene = Bm25(Ragged(self.terms.values, self.terms.starts[self.scene_starts]), size)
        self.by_title = Bm25(Ragged(array("title_terms"), array("title_term_starts")), size)

        self.search_vectors = array("search_vectors")
        self.centre = self.search_vectors.mean(axis=0)
        self.sentence_vectors = StoredRows.of_npy(folder.private_copy("sentence_vectors.npy"))
        self.context_vectors = StoredRows.of_npy(folder.private_copy("context_vectors.npy"))
        self.verdicts = array("verdicts")
        self.scene_vectors = array("scene_vectors")
        self.mixtures = array("mixtures")
        self.projection = array("projection")
        self.token_idf = array("token_idf")
        self._token_starts = array("token_starts")
        self._tokens = StoredRows(
            folder.private_copy("tokens.bin"), np.dtype((np.int8, TOKEN_WIDTH))
        )

    def __len__(self) -> int:
        return len(self.texts)

    def text_in_sequence(self, sentence: int) -> str:
        return self._in_sequence[sentence] or self.texts[sentence]

    def text_searched(self, sentence: int) -> str:
        """With a guess at what its pronouns stand for."""
        return self._searched[sentence] or self.texts[sentence]

    def answerable(self, allowed: np.ndarray) -> np.ndarray:
        """Those allowed that stand alone, follow one which does, or have a likely referent."""
        opens = allowed & ~self.leans
        follows = np.r_[False, opens[:-1] & (np.diff(self.file_of) == 0)]
        return opens | (allowed & (follows | self._has_guess))

    def source(self, sentence: int) -> Source:
        return Source(**{name: column[sentence] for name, column in self._sources.items()})

    def tokens(self, sentence: int) -> np.ndarray:
        return self._tokens.span(*self._token_starts[sentence : sentence + 2].tolist())

    def shifted(self, sentences: np.ndarray, by: int) -> tuple[np.ndarray, np.ndarray]:
        """The neighbours at a distance, and whether each is in the same scene."""
        neighbours = np.clip(sentences + by, 0, len(self) - 1)
        same_scene = self.scene_of[neighbours] == self.scene_of[sentences]
        return neighbours, same_scene & (neighbours != sentences)
