"""A question as the search needs it: the corpus's term ids, vectors and a topic mixture."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from odnlg_ros.language.question import Question
from odnlg_ros.language.terms import with_digits
from odnlg_ros.model.index import Index, project_tokens
from odnlg_ros.model.vocabulary import Vocabulary
from odnlg_ros.networks.encoder import Encoder
from odnlg_ros.planning.mixtures import MixturePlanner


@dataclass(frozen=True)
class Query:
    text: str
    kind: str
    respelt: bool
    words: list[str]  # The content words, in order.
    terms: np.ndarray  # The ids of those that the corpus has.
    weights: np.ndarray  # Their shares of the IDF of all the words, so unknown ones leave a gap.
    specifics: dict[str, np.ndarray]  # The ids of its names, numbers and extremes; -1 if unknown.
    mentions: int  # How many sentences have the rarest of its words.
    pairs: set[tuple[int, int]]
    vector: np.ndarray
    tokens: np.ndarray
    token_weights: np.ndarray
    mixture: np.ndarray

    @property
    def length(self) -> float:
        """From -1 to 1. A long question repeats its answer's words, and a short one, as visitors
        ask them, is matched by meaning; so the features' weights vary with this."""
        return max(-1.0, min(1.0, (len(self.words) - 4) / 4))


class QueryEncoder:
    def __init__(
        self, index: Index, vocabulary: Vocabulary, encoder: Encoder, mixtures: MixturePlanner
    ) -> None:
        self._index, self._speller = index, vocabulary.speller
        self._encoder, self._mixtures = encoder, mixtures
        self._specifics: dict[str, Callable[[str], object]] = {
            "name": vocabulary.names.__contains__,
            "number": str.isdigit,
            "extreme": vocabulary.language.patterns["extreme"].fullmatch,
        }

    def encode(self, question: Question) -> Query:
        index, written = self._index, with_digits(question.text, question.language, above=10)
        question = question.reworded(self._speller.respell(written))
        text, words, stems = question.text, question.content_words, question.stems
        id_of = {stem: index.term_ids.get(stem, -1) for stem in stems}
        ids = list(id_of.values())
        terms = np.array([term for term in ids if term >= 0], np.int64)
        idf = index.by_sentence.idf[terms]
        encoded = self._encoder.encode_question(text)
        token_idf = index.token_idf[encoded.ids]
        return Query(
            text=text,
            kind=question.kind,
            respelt=text != written,
            words=words,
            terms=terms,
            weights=idf / max(idf.sum() + ids.count(-1) * index.by_sentence.unknown_idf, 1e-9),
            specifics={
                name: np.array(
                    [id_of[stem] for word, stem in zip(words, stems, strict=True) if test(word)],
                    int,
                )
                for name, test in self._specifics.items()
            },
            mentions=min(
                (len(index.by_sentence.postings[i]) if i >= 0 else 0 for i in ids), default=0
            ),
            pairs=set(pairwise(ids)),
            vector=encoded.vector,
            tokens=project_tokens(encoded.states, index.projection),
            token_weights=token_idf / max(token_idf.sum(), 1e-9),
            mixture=self._mixtures.mixture(text, encoded.vector),
        )
