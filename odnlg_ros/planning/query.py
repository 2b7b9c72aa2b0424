"""A question, analysed against one corpus."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from odnlg_ros.language.spelling import Speller
from odnlg_ros.language.terms import Analyser, with_digits
from odnlg_ros.model.index import Index, project_tokens
from odnlg_ros.planning.mixtures import MixturePlanner
from odnlg_ros.planning.networks import Networks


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


class QueryReader:
    def __init__(
        self,
        index: Index,
        analyser: Analyser,
        networks: Networks,
        mixtures: MixturePlanner,
        vocabulary: dict[str, list[str]],
    ) -> None:
        self._index, self._analyser = index, analyser
        self._networks, self._mixtures = networks, mixtures
        self._speller = Speller(
            vocabulary["spellings"], vocabulary["names"], vocabulary["real_words"], self._is_known
        )
        self._specifics: dict[str, Callable[[str], object]] = {
            "name": {name.lower() for name in vocabulary["names"]}.__contains__,
            "number": str.isdigit,
            "extreme": analyser.language.patterns["extreme"].fullmatch,
        }

    def read(self, question: str) -> Query:
        index, language = self._index, self._analyser.language
        written = with_digits(question, language, above=10)
        text = self._speller.respell(written)
        words = self._analyser.content_words(text)
        stems = [self._analyser.stem(word) for word in words]
        ids = [index.term_ids.get(stem, -1) for stem in dict.fromkeys(stems)]
        terms = np.array([term for term in ids if term >= 0], np.int64)
        idf = index.by_sentence.idf[terms]
        encoded = self._networks.encode_question(text)
        token_idf = index.token_idf[encoded.ids]
        return Query(
            text=text,
            kind=language.question_kind(text),
            respelt=text != written,
            words=words,
            terms=terms,
            weights=idf / max(idf.sum() + ids.count(-1) * index.by_sentence.unknown_idf, 1e-9),
            specifics={
                name: np.array(
                    [index.term_ids.get(self._analyser.stem(w), -1) for w in words if test(w)], int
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

    def _is_known(self, word: str) -> bool:
        return all(term in self._index.term_ids for term in self._analyser.terms(word))
