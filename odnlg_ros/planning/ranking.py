"""Ranking a corpus's sentences as answers: retrieve, then read and calibrate with each reader."""

from collections.abc import Sequence

import numpy as np

from odnlg_ros.model.index import Index
from odnlg_ros.networks.network_set import Coefficients
from odnlg_ros.networks.reader import Reader
from odnlg_ros.planning.calibration import Calibrator
from odnlg_ros.planning.candidates import Ranking
from odnlg_ros.planning.query import Query
from odnlg_ros.planning.reading import ReadingStage
from odnlg_ros.planning.retrieval import Retriever


class Ranker:
    def __init__(
        self, retriever: Retriever, readers: Sequence[Reader], index: Index, fitted: Coefficients
    ) -> None:
        """It uses as many of the readers as have coefficients, so that fitting can add each."""
        self.retriever, self._fitted = retriever, fitted
        self.calibrator = Calibrator(fitted.chat, readers[0].FEATURES[0])
        self.stages: list[ReadingStage] = []
        for number, reader in enumerate(readers):
            earlier = self.stages[-1].schema if self.stages else retriever.schema
            self.stages.append(ReadingStage(reader, index, number, earlier))
        retriever.schema.check(fitted.retrieval)
        for stage, fit in zip(self.stages, fitted.stages, strict=False):
            stage.schema.check(fit.rank)
            stage.schema.check(fit.answer)
            self.calibrator.schema(stage.schema).check(fit.confidence)

    def rank(self, query: Query, allowed: np.ndarray) -> Ranking:
        """`allowed` is a mask of sentences, and must include one that can open an answer."""
        ranking = self.retriever.retrieve(query, allowed).ranked(self._fitted.retrieval)
        for stage, fit in zip(self.stages, self._fitted.stages, strict=False):
            if stage.is_needed(ranking):
                ranking = self.calibrator.calibrate(stage.read(ranking).ranked(fit.rank), fit)
        return ranking
