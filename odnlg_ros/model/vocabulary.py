"""What a model knows of its corpus's words."""

from dataclasses import replace
from itertools import pairwise

from odnlg_ros.language.pack import Language, load_language
from odnlg_ros.language.question import Question
from odnlg_ros.language.spelling import Speller
from odnlg_ros.language.terms import Analyser
from odnlg_ros.model.index import Index
from odnlg_ros.model.store import ModelFolder

MENTIONS_READ = 50


def language_of(folder: ModelFolder) -> Language:
    """With the stemmer that the model's index was made with."""
    return replace(load_language(folder.info["language"]), stemmer=folder.info["stemmer"])


class Vocabulary:
    def __init__(self, folder: ModelFolder, index: Index) -> None:
        stored = folder.read_json("vocabulary.json")
        self._index = index
        self.language = language_of(folder)
        self.analyser = Analyser(self.language)
        self.nouns = frozenset(stored["nouns"])
        self.names = frozenset(name.lower() for name in stored["names"])
        # The language's words that the corpus lacks.
        self.other_words = frozenset(stored["real_words"])
        self.topic_subjects = {int(topic): name for topic, name in stored["subjects"].items()}
        self.speller = Speller(
            stored["spellings"], set(stored["names"]), self.other_words, self.has
        )

    def analyse(self, text: str) -> Question:
        return Question.heard(text, self.analyser)

    def has(self, word: str) -> bool:
        """Whether the corpus has the word in some inflection. It has every stop word."""
        return all(term in self._index.term_ids for term in self.analyser.terms(word))

    def is_noun(self, word: str) -> bool:
        """A word that the corpus lacks is taken for a name."""
        return word.rpartition("-")[2] in self.nouns or any(
            term not in self._index.term_ids or not term.isalpha()
            for term in self.analyser.terms(word)
        )

    def idf(self, text: str) -> list[float]:
        """The inverse document frequency of each content word."""
        bm25, ids = self._index.by_sentence, self._ids(text)
        return [bm25.unknown_idf if term < 0 else float(bm25.idf[term]) for term in ids]

    def is_set_phrase(self, pair: str) -> bool:
        """Whether most mentions of the first word, and at least two, go on with the second."""
        index, ids = self._index, tuple(self._ids(pair))
        if len(ids) != 2 or -1 in ids:
            return False
        mentions = index.by_sentence.postings[ids[0]][:MENTIONS_READ]
        together = sum(ids in pairwise(index.terms[sentence].tolist()) for sentence in mentions)
        return together >= max(2, len(mentions) / 2)

    def _ids(self, text: str) -> list[int]:
        return [self._index.term_ids.get(term, -1) for term in self.analyser.terms(text)]
