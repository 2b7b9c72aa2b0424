"""Training a narrator: files in, a model folder out."""

import os
import shutil
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits
from tqdm import tqdm

from odnlg_ros.corpus.reader import read_corpus
from odnlg_ros.corpus.scene import Corpus
from odnlg_ros.errors import OdnlgError
from odnlg_ros.language import load_language
from odnlg_ros.planning.coefficients import coefficients_path, load_coefficients
from odnlg_ros.planning.networks import Networks
from odnlg_ros.planning.ragged import starts_of
from odnlg_ros.planning.terms import Analyser
from odnlg_ros.planning.topics import TopicModel
from odnlg_ros.training import indexing, pretrained
from odnlg_ros.training.draft import Draft, check_destination, drafting
from odnlg_ros.training.earlier import MOST_DRIFT, Earlier
from odnlg_ros.training.editing import tidy
from odnlg_ros.training.encoding import EncodedScene, SceneEncoder, TidyScene, fit_projection
from odnlg_ros.training.referents import find_verbs
from odnlg_ros.training.settings import TrainingSettings
from odnlg_ros.training.topics import estimate_topics, suitable_topic_count, write_topics
from odnlg_ros.training.traits import find_traits
from odnlg_ros.training.vocabulary import Vocabulary

# Raise it when a change to encoding or editing means that older models' vectors can't be reused.
RECIPE_VERSION = 1
SCENE_PRIOR = 4  # A sentence's mixture leans on its scene's by this many words.
TOPIC_FILES = ("topics.json", "topic_likelihoods.npy", "planner.safetensors", "planner_curve.json")


@dataclass(frozen=True)
class Summary:
    files: int
    words: int
    scenes: int
    sentences: int
    speakable: int
    topics: int
    reused_scenes: int
    notes: tuple[str, ...]


def train_narrator(
    paths: Sequence[Path], out: Path, settings: TrainingSettings | None = None, fresh: bool = False
) -> Summary:
    """Unless `fresh`, scenes that the model at `out` already holds are not encoded again."""
    settings = settings or TrainingSettings()
    check_destination(out, "narrator")
    corpus = read_corpus(paths, settings.scenes)
    recipe: dict[str, object] = {"version": RECIPE_VERSION, "scenes": asdict(settings.scenes)}
    recipe |= {"topics": settings.topics, "alpha": settings.alpha, "seed": settings.seed}
    with drafting(out, "narrator") as draft, threadpool_limits(1, "blas"):
        earlier = None if fresh else Earlier.find(out, recipe)
        summary = _Training(corpus, settings, draft, earlier).run()
        if settings.planners or settings.realisers:
            from odnlg_ros.training.paper.parts import train_parts

            train_parts(corpus, settings, draft)
        draft.info |= {
            "language": settings.scenes.language,
            "recipe": recipe,
            "summary": asdict(summary),
        }
    return summary


class _Training:
    def __init__(
        self, corpus: Corpus, settings: TrainingSettings, draft: Draft, earlier: Earlier | None
    ) -> None:
        self.corpus, self.settings, self.draft, self.earlier = corpus, settings, draft, earlier
        self.language = load_language(settings.scenes.language)
        self.analyser = Analyser(self.language)
        texts = [[tidy(s.text, self.language) for s in scene.sentences] for scene in corpus.scenes]
        self.texts = [text for scene in texts for text in scene]
        self.spans = [slice(*pair) for pair in pairwise(starts_of([len(scene) for scene in texts]))]
        self.verbs = find_verbs(self.texts, self.language)
        self.vocabulary = Vocabulary(texts, self.verbs, self.analyser)
        titles = map(self.vocabulary.title, corpus.scenes)
        self.scenes = [TidyScene(*pair) for pair in zip(titles, texts, strict=True)]
        if earlier:
            earlier.copy(pretrained.FILES, draft)
        else:
            pretrained.export_networks(self.language.pretrained, draft.data)
        self.networks = Networks(draft.data, self.language, "cpu", os.cpu_count() or 1)

    def run(self) -> Summary:
        try:
            return self._run()
        finally:  # Or Ctrl-C would wait for every queued scene.
            self.networks.pool.shutdown(cancel_futures=True)

    def _run(self) -> Summary:
        draft = self.draft
        reused = self.earlier.encoded(self.scenes) if self.earlier else {}
        encoded = self._encode(reused)
        openings = [text for scene in encoded for text in scene.openings]
        terms = [self.analyser.terms(text) for text in openings]
        shutil.copyfile(coefficients_path(self.language), draft.data / "coefficients.json")
        models = load_coefficients(draft.data / "coefficients.json")
        alone = np.concatenate([scene.alone for scene in encoded])
        traits = find_traits(self.corpus.scenes, self.texts, openings, alone, self.language, models)
        speakable = np.flatnonzero(traits["speakable"] & np.array([bool(row) for row in terms]))
        if not len(speakable):
            raise OdnlgError(
                f"{self.corpus.read[0]} and any other files hold no statement that is fit to be spoken"
            )
        mixtures = self._topics(terms, openings, speakable)
        subjects = self.vocabulary.scene_subjects()
        indexing.write_sentences(draft, self.corpus.scenes, self.texts, openings, traits)
        indexing.write_scenes(draft, self.scenes, subjects)
        indexing.write_terms(
            draft, terms, [self.analyser.terms(scene.title) for scene in self.scenes]
        )
        indexing.write_vectors(draft, encoded, traits["after_question"])
        indexing.write_token_idf(draft, openings, self.networks)
        draft.write_arrays(mixtures=mixtures)
        vocabulary = {
            "spellings": self.vocabulary.spellings(),
            "nouns": self.vocabulary.nouns(),
            "subjects": self._topic_subjects(subjects, mixtures * traits["speakable"][:, None]),
        }
        draft.write_json("vocabulary.json", vocabulary)
        return Summary(
            files=len(self.corpus.read),
            words=sum(len(scene.text.split()) for scene in self.corpus.scenes),
            scenes=len(self.scenes),
            sentences=len(openings),
            speakable=int(traits["speakable"].sum()),
            topics=mixtures.shape[1],
            reused_scenes=len(reused),
            notes=self.corpus.notes,
        )

    def _encode(self, reused: dict[str, EncodedScene]) -> list[EncodedScene]:
        if self.earlier and 2 * len(reused) > len(self.scenes):
            projection = self.earlier.index.projection
        else:
            reused.clear()
            projection = fit_projection(self.scenes, self.networks)
        self.draft.write_arrays(projection=projection)
        encoder = SceneEncoder(self.networks, self.language, projection, self.verbs)
        results = self.networks.pool.map(
            lambda s: reused.get(s.key) or encoder.encode(s), self.scenes
        )
        return list(tqdm(results, "encoding", len(self.scenes), unit="scene"))

    def _topics(
        self, terms: list[list[str]], openings: list[str], speakable: np.ndarray
    ) -> np.ndarray:
        """Write the topic model and its planner, and return each sentence's mixture."""
        settings, draft = self.settings, self.draft
        documents = [[term for row in terms[span] for term in row] for span in self.spans]
        if self.earlier and (drift := self.earlier.drift(self.scenes)) <= MOST_DRIFT:
            self.earlier.copy(TOPIC_FILES, draft)
            draft.info["drift"] = drift
            return self._sentence_mixtures(TopicModel.load(draft.data), documents, terms)

        # Imported here because torch takes seconds to load, which a small retraining is spared.
        from odnlg_ros.training.default_planner import train_default_planner

        topical = [
            d for d, scene in zip(documents, self.corpus.scenes, strict=True) if d and scene.topical
        ]
        training = topical or documents
        count = settings.topics or suitable_topic_count(training)
        spelling = self.vocabulary.display_words()
        topics, _ = estimate_topics(training, count, settings.alpha, settings.seed, spelling)
        write_topics(topics, draft)
        draft.info["drift"] = 0.0
        mixtures = self._sentence_mixtures(topics, documents, terms)
        sentences = [openings[row] for row in speakable]
        train_default_planner(
            sentences,
            mixtures[speakable],
            self.analyser,
            self.networks,
            draft,
            settings.seed,
            settings.device,
        )
        return mixtures

    def _sentence_mixtures(
        self, topics: TopicModel, documents: list[list[str]], terms: list[list[str]]
    ) -> np.ndarray:
        mixtures = np.empty((len(terms), len(topics)), np.float16)
        for document, span in zip(documents, self.spans, strict=True):
            prior = SCENE_PRIOR * topics.infer(document)
            mixtures[span] = [topics.infer(row, prior) for row in terms[span]]
        return mixtures

    def _topic_subjects(self, subjects: list[str], mixtures: np.ndarray) -> list[str]:
        """The commonest subject of each topic's scenes; those with most to say come first."""
        votes: Counter[tuple[int, str]] = Counter()
        for subject, span in zip(subjects, self.spans, strict=True):
            mass = mixtures[span].sum(axis=0, dtype=np.float32)
            if subject and mass.any():
                votes[int(mass.argmax()), subject] += float(mass.max())  # type: ignore[assignment]
        best: dict[int, str] = {}
        for (topic, subject), _ in votes.most_common():
            best.setdefault(topic, subject)
        return list(dict.fromkeys(best.values()))
