"""The sentence planner: holds a model, and finds what to say."""

import threading
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import wraps
from typing import Concatenate

import numpy as np
from threadpoolctl import ThreadpoolController

from odnlg_ros.language.question import Question
from odnlg_ros.model.statements import Statements
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.networks.reader import Passage
from odnlg_ros.plan import Evidence
from odnlg_ros.planning import sequels
from odnlg_ros.planning.candidates import Ranking
from odnlg_ros.planning.pipeline import Pipeline
from odnlg_ros.planning.query import Query
from odnlg_ros.planning.topics import TopicModel
from odnlg_ros.settings import Settings


@dataclass(frozen=True)
class Continuation:
    """Something to say when there is no question to answer."""

    evidence: tuple[Evidence, ...]
    mixture: np.ndarray
    subject: str


def _one_at_a_time[**P, R](
    method: Callable[Concatenate[Planner, P], R],
) -> Callable[Concatenate[Planner, P], R]:
    """Run the method under the planner's lock, with BLAS on one thread.

    BLAS's own thread pool would ignore the `threads` setting.
    """

    @wraps(method)
    def locked(self: Planner, /, *args: P.args, **kwargs: P.kwargs) -> R:
        with self._lock, self._blas.limit(limits=1, user_api="blas"):
            return method(self, *args, **kwargs)

    return locked


class Planner:
    """Knows nothing of any conversation, so several can share one, from any thread.

    Sentences are named by number. `excluded` are those that must not be said.
    """

    def __init__(self, folder: ModelFolder, settings: Settings) -> None:
        self._parts = Pipeline(folder, settings)
        self._lock, self._blas = threading.Lock(), ThreadpoolController()
        self.folder, self.topics = folder, TopicModel.load(folder)
        self.vocabulary, self.statements = self._parts.vocabulary, Statements(self._parts.index)
        self.language = self.vocabulary.language
        self.subjects = list(dict.fromkeys(self.vocabulary.topic_subjects.values()))

    def has_more(self, excluded: Collection[int]) -> bool:
        return bool(self._parts.index.answerable(self._allowed(excluded)).any())

    @_one_at_a_time
    def search(self, question: Question, excluded: Collection[int]) -> Ranking:
        """Rank the sentences as answers to the question. Call it only if `has_more` is true."""
        query = self._parts.queries.encode(question)
        return self._parts.ranker.rank(query, self._allowed(excluded))

    @_one_at_a_time
    def evidence(self, ranking: Ranking, excluded: Collection[int]) -> tuple[Evidence, ...]:
        """The best candidates, and those of their neighbours that are not excluded."""
        return self._parts.evidence.collect(
            ranking.candidates.sentences, ranking.relevance, self._allowed(excluded), ranking.query
        )

    @_one_at_a_time
    def sequel(
        self, lead: int, last_said: int | None, said: Collection[int], excluded: Collection[int]
    ) -> Continuation | None:
        """More on the subject of the sentence `lead`."""
        allowed = self._allowed(excluded)
        found = sequels.sequel(self._parts.index, lead, last_said, sorted(said), allowed)
        return self._continuation(found, allowed)

    @_one_at_a_time
    def interesting(self, turn: int, excluded: Collection[int]) -> Continuation | None:
        allowed = self._allowed(excluded)
        found = sequels.interesting_sentence(self._parts.index, allowed, turn)
        return self._continuation(found, allowed)

    @_one_at_a_time
    def embed(self, text: str) -> np.ndarray:
        """A question's meaning, as a vector of length 1."""
        return self._parts.encoder.encode_question(text).vector

    @_one_at_a_time
    def mixture(self, question: Question) -> np.ndarray:
        return self._parts.queries.encode(question).mixture

    @_one_at_a_time
    def relevance(self, question: str, text: str) -> float:
        """The first reader's score for any text as an answer."""
        reader = self._parts.readers[0]
        return float(reader.read(question, [Passage(0, text)])[reader.FEATURES[0]][0])

    def near_subject(self, query: Query) -> str | None:
        """The subject of the question's likeliest topic, unless that is all that was asked."""
        subjects, analyser = self.vocabulary.topic_subjects, self.vocabulary.analyser
        asked = set(map(analyser.stem, query.words))
        likeliest = (subjects[topic] for topic in sorted(subjects, key=lambda t: -query.mixture[t]))
        return next((name for name in likeliest if set(analyser.terms(name)) != asked), None)

    def is_chat(self, query: Query) -> bool:
        return self._parts.ranker.calibrator.chat_logit(query) > 0

    def _allowed(self, excluded: Collection[int]) -> np.ndarray:
        allowed = self._parts.index.speakable.copy()
        allowed[list(excluded)] = False
        return allowed

    def _continuation(self, sentence: int | None, allowed: np.ndarray) -> Continuation | None:
        if sentence is None:
            return None
        index = self._parts.index
        evidence = self._parts.evidence.collect(np.array([sentence]), np.ones(1), allowed, None)
        subject = index.subjects[index.scene_of[sentence]] or index.texts[sentence]
        return Continuation(evidence, index.mixtures[sentence], subject)
