"""Training a narrator: files in, a model folder out."""

import os
import shutil
import sys
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits
from tqdm import tqdm

from odnlg_ros.corpus.reader import read_corpus
from odnlg_ros.errors import OdnlgError
from odnlg_ros.language.pack import Language, load_language
from odnlg_ros.model.draft import Draft, check_destination, drafting
from odnlg_ros.planning.coefficients import coefficients_path, load_coefficients
from odnlg_ros.planning.networks import Networks
from odnlg_ros.planning.topics import TopicModel
from odnlg_ros.training import indexing, pretrained
from odnlg_ros.training.earlier import Earlier
from odnlg_ros.training.encoding import EncodedScene, SceneEncoder, fit_projection
from odnlg_ros.training.judging import Judge, judge_digest
from odnlg_ros.training.prepared import Prepared
from odnlg_ros.training.referents import Referents
from odnlg_ros.training.settings import TrainingSettings
from odnlg_ros.training.subjects import scene_subjects, topic_subjects
from odnlg_ros.training.topic_stage import TopicStage
from odnlg_ros.training.traits import find_traits

# Raise it when a change to encoding or editing means that older models' vectors can't be reused.
RECIPE_VERSION = 1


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
    paths: Sequence[Path],
    out: Path,
    settings: TrainingSettings | None = None,
    fresh: bool = False,
    language: Language | None = None,
) -> Summary:
    """Unless `fresh`, scenes that the model at `out` already holds are not encoded again.

    `language` stands in for the one that the settings name.
    """
    settings = settings or TrainingSettings()
    if settings.has_parts and not find_spec("gensim"):
        raise OdnlgError(
            f"the paper's parts need gensim: run {sys.executable} -m odnlg_ros.paper.install_gensim"
        )
    check_destination(out, "narrator")
    language = language or load_language(settings.scenes.language)
    text = Prepared(read_corpus(paths, settings.scenes), language)
    recipe = {
        "version": RECIPE_VERSION,
        "networks": asdict(language.pretrained),
        "judge": judge_digest(load_coefficients(coefficients_path(language).read_bytes())),
        "scenes": asdict(settings.scenes),
        "topics": settings.topics,
        "alpha": settings.alpha,
        "seed": settings.seed,
        "holds_out": settings.has_parts,
    }
    with drafting(out, "narrator") as draft, threadpool_limits(1, "blas"):
        kept = draft.checkpoints / "default"
        earlier = None if fresh else Earlier.find(kept, recipe) or Earlier.find(out, recipe)
        if earlier:
            earlier.copy(pretrained.network_files(earlier.folder.data), draft)
        else:
            pretrained.export_networks(language.pretrained, draft.data)
        networks = Networks(draft.folder, language, os.process_cpu_count() or 1)
        try:
            summary = _write_model(text, settings, networks, draft, earlier)
        finally:  # Or Ctrl-C would wait for every queued scene.
            networks.pool.shutdown(cancel_futures=True)
        draft.info |= {"language": language.code, "recipe": recipe, "summary": asdict(summary)}
        if settings.has_parts:
            from odnlg_ros.paper.training.parts import train_parts

            # The parts take minutes, and a run killed among them should not encode it all again.
            with drafting(kept, "narrator") as copy:
                shutil.copytree(draft.data, copy.data, dirs_exist_ok=True)
                copy.info |= draft.info
            train_parts(text.corpus, settings, draft)
    return summary


def _write_model(
    text: Prepared,
    settings: TrainingSettings,
    networks: Networks,
    draft: Draft,
    earlier: Earlier | None,
) -> Summary:
    corpus, analyser = text.corpus, text.analyser
    shutil.copyfile(coefficients_path(text.language), draft.data / "coefficients.json")
    encoded, reused = _encode(text, networks, draft, earlier)
    openings = [opening for scene in encoded for opening in scene.openings]
    searched = [sentence for scene in encoded for sentence in scene.searched]
    terms = [analyser.terms(sentence) for sentence in searched]
    verdicts = np.concatenate([scene.verdicts for scene in encoded])
    traits = find_traits(corpus.scenes, text.texts, openings, verdicts, text.language)
    speakable = np.flatnonzero(traits["speakable"] & np.array([bool(row) for row in terms]))
    if not len(speakable):
        others = " and the other files" if len(corpus.read) > 1 else ""
        raise OdnlgError(f"no statement in {corpus.read[0]}{others} is fit to be spoken")
    mixtures = TopicStage(text, openings, terms, speakable).run(settings, networks, draft, earlier)
    subjects = scene_subjects(text, networks.tokenizer)
    offers = topic_subjects(text, subjects, mixtures * traits["speakable"][:, None])

    indexing.write_sentences(draft, corpus.scenes, text.texts, openings, searched, traits)
    indexing.write_scenes(draft, text.scenes, subjects)
    indexing.write_terms(draft, terms, [analyser.terms(scene.title) for scene in text.scenes])
    indexing.write_vectors(draft, encoded, traits["after_question"])
    indexing.write_token_idf(draft, openings, networks)
    draft.write_arrays(mixtures=mixtures, verdicts=verdicts)
    vocabulary = {
        "spellings": text.vocabulary.spellings(),
        "names": text.vocabulary.names(),
        "real_words": text.vocabulary.real_words(),
        "nouns": text.vocabulary.nouns(),
        "subjects": offers or {0: TopicModel.load(draft.folder).words[0][0]},
    }
    draft.write_json("vocabulary.json", vocabulary)
    return Summary(
        files=len(corpus.read),
        words=sum(len(scene.text.split()) for scene in corpus.scenes),
        scenes=len(corpus.scenes),
        sentences=len(openings),
        speakable=int(traits["speakable"].sum()),
        topics=mixtures.shape[1],
        reused_scenes=reused,
        notes=corpus.notes,
    )


def _encode(
    text: Prepared, networks: Networks, draft: Draft, earlier: Earlier | None
) -> tuple[list[EncodedScene], int]:
    """Every scene's vectors, and how many scenes' were taken from the earlier model."""
    reused = earlier.encoded(text.scenes) if earlier else {}
    if earlier and 2 * len(reused) > len(text.scenes):
        projection = earlier.index.projection
    else:
        reused, projection = {}, fit_projection(text.scenes, networks)
    draft.write_arrays(projection=projection)
    language, models = (
        text.language,
        load_coefficients(draft.folder.read_bytes("coefficients.json")),
    )
    referents, grammar = None, None
    if name := language.pretrained.extractor:
        names = frozenset(text.vocabulary.names())
        referents = Referents(pretrained.open_network(name), text.verbs, names, language)
        grammar = pretrained.open_network(name, pretrained.GRAMMAR_LAYERS)
    encoder = SceneEncoder(
        networks, language, projection, referents, Judge(models, grammar, language)
    )
    results = networks.pool.map(lambda s: reused.get(s.key) or encoder.encode(s), text.scenes)
    return list(tqdm(results, "encoding", len(text.scenes), unit="scene")), len(reused)
