"""The sentence planner: holds a model, and finds what to say."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from threadpoolctl import ThreadpoolController

from odnlg_ros.language.pack import Language, load_language
from odnlg_ros.language.terms import Analyser
from odnlg_ros.model.index import Index
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.planning.coefficients import load_coefficients
from odnlg_ros.planning.confidence import chat_logit
from odnlg_ros.planning.evidence import EvidenceCollector
from odnlg_ros.planning.extractor import Extractor
from odnlg_ros.planning.mixtures import load_mixture_planner
from odnlg_ros.planning.networks import Networks
from odnlg_ros.planning.query import Query, QueryReader
from odnlg_ros.planning.ranking import Ranker, Ranking
from odnlg_ros.planning.reading import CloseReader
from odnlg_ros.planning.topics import TopicModel
from odnlg_ros.settings import Settings


class Planner:
    """Knows nothing of any conversation, so several can share one."""

    def __init__(
        self, folder: ModelFolder, settings: Settings, language: Language | None = None
    ) -> None:
        """`language` stands in for the one that the model names."""
        self.folder = folder
        self.language = language or load_language(folder.info["language"])
        self.analyser = Analyser(self.language)
        mixtures = load_mixture_planner(folder, settings)
        self.networks = Networks(folder, self.language, settings.threads)
        self.index = Index(folder)
        self.topics = TopicModel.load(folder)
        vocabulary = folder.read_json("vocabulary.json")
        self.nouns = frozenset(vocabulary["nouns"])
        self.names = frozenset(name.lower() for name in vocabulary["names"])
        self._topic_subjects = {int(topic): name for topic, name in vocabulary["subjects"].items()}
        self.subjects: list[str] = list(dict.fromkeys(self._topic_subjects.values()))
        self.models = load_coefficients(folder.read_bytes("coefficients.json"))
        self.reader = QueryReader(self.index, self.analyser, self.networks, mixtures, vocabulary)
        has_extractor = self.language.pretrained.extractor
        extractor = Extractor(folder) if has_extractor else None
        self.close_reader = CloseReader(self.index, self.networks, extractor)
        self.ranker = Ranker(self.index, self.close_reader, self.language, self.models)
        self.evidence = EvidenceCollector(self.index, self.language, self.models)
        self._lock, self._blas = threading.RLock(), ThreadpoolController()

    @contextmanager
    def working(self) -> Iterator[None]:
        """One question at a time, and NumPy on one thread: its own would ignore the cap."""
        with self._lock, self._blas.limit(limits=1, user_api="blas"):
            yield

    def search(self, question: str, allowed: np.ndarray) -> Ranking:
        """At least one sentence must be allowed."""
        with self.working():
            return self.ranker.rank(self.reader.read(question), allowed)

    def near_subject(self, query: Query) -> str | None:
        """The subject of the question's likeliest topic, unless that is all that was asked."""
        for topic in sorted(self._topic_subjects, key=lambda topic: -query.mixture[topic]):
            subject = self._topic_subjects[topic]
            if set(self.analyser.terms(subject)) != set(map(self.analyser.stem, query.words)):
                return subject
        return None

    def is_chat(self, query: Query) -> bool:
        return chat_logit(query, self.models["chat"]) > 0
