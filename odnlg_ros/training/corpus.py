"""A corpus made ready for training: checked for its language, tidied and titled."""

from dataclasses import replace
from itertools import pairwise

import py3langid

from odnlg_ros.corpus.scene import Corpus
from odnlg_ros.errors import OdnlgError
from odnlg_ros.language.pack import Language, language_codes
from odnlg_ros.language.terms import Analyser
from odnlg_ros.model.ragged import starts_of
from odnlg_ros.script.statements import Statement
from odnlg_ros.training.editing import in_clauses, tidy
from odnlg_ros.training.encoding import TidyScene
from odnlg_ros.training.vocabulary import WordCounts, find_verbs

SAMPLE_SENTENCES = 300
FEWEST_WORDS_TO_TELL = 20


class TrainingCorpus:
    def __init__(self, corpus: Corpus, language: Language) -> None:
        _check_language(corpus, language.code)
        self.corpus = in_clauses(corpus, language)
        self.language, self.analyser = language, Analyser(language)
        is_speech = [scene.sentences[0].source.start_s is not None for scene in self.corpus.scenes]
        texts = [
            [tidy(s.text, language, is_speech=timed) for s in scene.sentences]
            for scene, timed in zip(self.corpus.scenes, is_speech, strict=True)
        ]
        self.texts = [text for scene in texts for text in scene]
        starts = starts_of([len(scene) for scene in texts])
        self.spans = [slice(*pair) for pair in pairwise(starts)]  # Each scene's place in `texts`.
        self.vocabulary = WordCounts(texts, find_verbs(self.texts, language), self.analyser)
        titles = map(self.vocabulary.title, self.corpus.scenes)
        self.scenes = [TidyScene(*parts) for parts in zip(titles, texts, is_speech, strict=True)]

    def set_statements(self, statements: list[Statement]) -> None:
        pairs = zip(self.scenes, self.spans, strict=True)
        self.scenes = [replace(scene, statements=statements[span]) for scene, span in pairs]


def _check_language(corpus: Corpus, code: str) -> None:
    texts = [sentence.text for scene in corpus.scenes for sentence in scene.sentences]
    sample = " ".join(text[:200] for text in texts[:: len(texts) // SAMPLE_SENTENCES + 1])
    if len(sample.split()) < FEWEST_WORDS_TO_TELL:
        return
    found, _ = py3langid.classify(sample.lower())
    if found != code:
        codes = language_codes()
        remedy = f"add --language {found}" if found in codes else f"only {', '.join(codes)} work"
        raise OdnlgError(f"the corpus seems to be in language {found!r}, not {code!r}: {remedy}")
