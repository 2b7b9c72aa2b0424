"""The stage of training that makes the topics, each sentence's mixture, and the planner."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass

import numpy as np

from odnlg_ros.model.draft import Draft
from odnlg_ros.networks.encoder import Encoded
from odnlg_ros.planning.topics import TopicModel
from odnlg_ros.training.corpus import TrainingCorpus
from odnlg_ros.training.earlier import Earlier
from odnlg_ros.training.settings import TrainingSettings
from odnlg_ros.training.split import split_scenes
from odnlg_ros.training.topics import estimate_topics, suitable_topic_count, write_topics

FILES = ("topics.json", "topic_likelihoods.npy", "planner.safetensors", "planner_curve.json")
# Topics and planner are kept until this share of the scenes has changed since they were made.
MOST_DRIFT = 0.1
SCENE_PRIOR = 4  # A sentence's mixture leans on its scene's by this many words.


@dataclass(frozen=True)
class TopicStage:
    text: TrainingCorpus
    openings: list[str]
    terms: list[list[str]]
    speakable: np.ndarray  # The numbers of the sentences that can be asked about.

    def run(
        self,
        settings: TrainingSettings,
        encode: Callable[[list[str]], Iterable[Encoded]],
        draft: Draft,
        earlier: Earlier | None,
    ) -> np.ndarray:
        """Write the topic model and its planner, and return each sentence's mixture."""
        text = self.text
        documents = [[term for row in self.terms[span] for term in row] for span in text.spans]
        draft.info["topic_recipe"] = recipe = {
            "scenes": asdict(settings.scenes),
            "topics": settings.topics,
            "alpha": settings.alpha,
            "seed": settings.seed,
            "holds_out": settings.has_parts,
        }
        if (
            earlier
            and earlier.folder.info["topic_recipe"] == recipe
            and (drift := earlier.drift(text.scenes)) <= MOST_DRIFT
        ):
            earlier.copy(FILES, draft)
            draft.info["drift"] = drift
            return self._mixtures(TopicModel.load(draft.folder), documents)

        # Imported here because torch takes seconds to load, which a small retraining is spared.
        from odnlg_ros.training.default_planner import train_default_planner

        # The paper's parts are measured on scenes that the topics and planner never saw.
        held_out = split_scenes(text.corpus.scenes).held_out if settings.has_parts else frozenset()
        topical = [
            document
            for number, document in enumerate(documents)
            if document and text.corpus.scenes[number].topical and number not in held_out
        ] or documents
        count = settings.topics or suitable_topic_count(topical)
        spelling = text.vocabulary.display_words()
        topics, _ = estimate_topics(topical, count, settings.alpha, settings.seed, spelling)
        write_topics(topics, draft)
        draft.info["drift"] = 0.0
        mixtures = self._mixtures(topics, documents)
        unseen = {row for n in held_out for row in range(len(mixtures))[text.spans[n]]}
        rows = [row for row in self.speakable if row not in unseen] or list(self.speakable)
        sentences = [self.openings[row] for row in rows]
        train_default_planner(sentences, mixtures[rows], text.analyser, encode, draft, settings)
        return mixtures

    def _mixtures(self, topics: TopicModel, documents: list[list[str]]) -> np.ndarray:
        mixtures = np.empty((len(self.terms), len(topics)), np.float16)
        for document, span in zip(documents, self.text.spans, strict=True):
            prior = SCENE_PRIOR * topics.infer(document)
            mixtures[span] = [topics.infer(row, prior) for row in self.terms[span]]
        return mixtures
