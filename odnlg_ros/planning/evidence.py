"""Choosing the sentences that the realiser may build an answer from."""

from dataclasses import dataclass

import numpy as np

from odnlg_ros.language.pack import Language
from odnlg_ros.linear import Linear
from odnlg_ros.model.index import Index
from odnlg_ros.plan import Evidence
from odnlg_ros.planning.coherence import SCHEMAS, keeps_to_subject, pair_features, sentence_features
from odnlg_ros.planning.query import Query
from odnlg_ros.vectors import sigmoid

RIVALS = 4
POSSIBLE_ANSWER = 0.2  # The relevance from which a sentence is worth saying on another subject.
POINTING_BACK = 0.3  # What is left of the chance of being understood alone.
QUOTED_WORDS = 3
SAME_STATEMENT = 0.965


@dataclass(frozen=True)
class EvidenceCollector:
    index: Index
    language: Language
    models: dict[str, Linear]

    def __post_init__(self) -> None:
        for name, schema in SCHEMAS.items():
            schema.check(self.models[name])

    def collect(
        self, leaders: np.ndarray, relevance: np.ndarray, allowed: np.ndarray, query: Query | None
    ) -> tuple[Evidence, ...]:
        index, models = self.index, self.models
        sentences = _without_restatements(index, _with_neighbours(index, leaders, allowed))
        lead = int(sentences[0])
        chances = dict(zip(leaders.tolist(), relevance.tolist(), strict=True))
        own = sentence_features(index, self.language, sentences, query)
        pair = own | pair_features(index, lead, sentences)
        runs_on = (sentences > lead) & (sentences <= lead + 3)
        coherence = sigmoid(np.where(runs_on, models["sequel"](pair), models["rival"](pair)))
        if query:
            may_answer = np.isin(sentences, leaders[relevance >= POSSIBLE_ANSWER])
            coherence *= may_answer | keeps_to_subject(index, lead, sentences, query)
        coherence[0] = 1
        independence = sigmoid(models["understood"](own)).clip(min=0.01)
        independence[index.points_back[sentences]] *= POINTING_BACK
        is_explained = _is_explained(index, sentences, query, own["referent_asked"])
        independence[index.leans[sentences] & ~is_explained] = 0
        return tuple(
            Evidence(
                id=sentence,
                text=index.texts[sentence],
                text_in_sequence=index.text_in_sequence(sentence),
                source=index.source(sentence),
                relevance=round(chances.get(sentence, 0.0), 4),
                coherence=round(float(coherence[row]), 4),
                independence=round(float(independence[row]), 4),
                fluency=round(float(index.fluency[sentence]), 4),
            )
            for row, sentence in enumerate(sentences.tolist())
        )


def restates(index: Index, sentences: np.ndarray, said: list[int]) -> np.ndarray:
    """Whether each sentence says again what one of `said` does."""
    return np.asarray(_are_alike(index, sentences, np.array(said, int)).any(axis=1))


def _is_explained(
    index: Index, sentences: np.ndarray, query: Query | None, referent_asked: np.ndarray
) -> np.ndarray:
    """Whether the question makes an opening "it" clear.

    A listener takes it for what they asked about. That is right if the sentence, with the guessed
    referent, has all of the question's words, or if the question all but quotes the sentence.
    """
    if not query:
        return np.zeros(len(sentences), bool)
    held = index.by_sentence.holds(query.terms, sentences)
    return np.asarray(referent_asked & held.all(axis=1) | (held.sum(axis=1) >= QUOTED_WORDS))


def _are_alike(index: Index, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    likeness = (
        index.sentence_vectors[rows].astype(np.float32)
        @ index.sentence_vectors[columns].astype(np.float32).T
    )
    return np.asarray(likeness > SAME_STATEMENT)


def _with_neighbours(index: Index, leaders: np.ndarray, allowed: np.ndarray) -> np.ndarray:
    """The leaders, the sentence before each, and those that run on after the first."""
    chosen = leaders[:RIVALS].tolist()
    for rank, leader in enumerate(chosen[:]):
        steps = (-1,) if rank else (-1, 1, 2, 3)
        near = [leader + step for step in steps if 0 <= leader + step < len(index)]
        chosen += [s for s in near if allowed[s] and index.file_of[s] == index.file_of[leader]]
    return np.array(list(dict.fromkeys(chosen)))


def _without_restatements(index: Index, sentences: np.ndarray) -> np.ndarray:
    return np.asarray(sentences[~np.tril(_are_alike(index, sentences, sentences), -1).any(axis=1)])
