"""The corpus as the paper's parts see it: tidy scenes, split three ways, and the model's topics."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from odnlg_ros.corpus.scene import Corpus
from odnlg_ros.language.terms import Analyser
from odnlg_ros.model.index import Index
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.model.vocabulary import language_of
from odnlg_ros.planning.topics import TopicModel
from odnlg_ros.training.split import split_scenes


@dataclass(frozen=True)
class Text:
    """One scene."""

    number: int
    sentences: list[str]
    sentence_words: list[list[str]]  # Content words.
    document: list[str]  # The terms that topic training would count; none if it is not topical.

    @cached_property
    def words(self) -> list[str]:
        return [word for sentence in self.sentence_words for word in sentence]


@dataclass(frozen=True)
class Material:
    training: list[Text]
    validation: list[Text]
    test: list[Text]
    topics: TopicModel
    analyser: Analyser

    @classmethod
    def of(cls, corpus: Corpus, folder: ModelFolder) -> Material:
        """`folder` holds a model of this corpus."""
        index, analyser = Index(folder), Analyser(language_of(folder))
        terms, texts = list(index.term_ids), []
        for number, (start, end) in enumerate(pairwise(index.scene_starts.tolist())):
            sentences = [index.text_in_sequence(row) for row in range(start, end)]
            ids = index.terms.values[index.terms.starts[start] : index.terms.starts[end]]
            document = [terms[term] for term in ids] if corpus.scenes[number].topical else []
            words = [analyser.content_words(sentence) for sentence in sentences]
            texts.append(Text(number, sentences, words, document))
        split = split_scenes(corpus.scenes)
        training, validation, test = (
            [texts[number] for number in side]
            for side in (split.training, split.validation, split.test)
        )
        return cls(training, validation, test, TopicModel.load(folder), analyser)

    def terms(self, words: Sequence[str]) -> list[str]:
        return [self.analyser.stem(word) for word in words]

    def infer(self, words: Sequence[str], prior: np.ndarray | None = None) -> np.ndarray:
        return self.topics.infer(self.terms(words), prior)

    @cached_property
    def mean_mixture(self) -> np.ndarray:
        return np.asarray(np.mean([self.infer(text.words) for text in self.training], axis=0))

    @cached_property
    def fingerprint(self) -> str:
        texts = [[text.sentences for text in side] for side in (self.training, self.validation)]
        return fingerprint(texts, self.topics.likelihoods, self.topics.alpha)


def fingerprint(*things: object) -> str:
    digest = hashlib.sha256()
    for thing in things:
        digest.update(thing.tobytes() if isinstance(thing, np.ndarray) else repr(thing).encode())
    return digest.hexdigest()[:16]
