"""Training a narrator: files in, a model folder out."""

import hashlib
import os
import shutil
import sys
from collections.abc import Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import asdict, dataclass
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import msgspec
import numpy as np
from threadpoolctl import threadpool_limits
from tqdm import tqdm

from odnlg_ros.corpus.reader import read_corpus
from odnlg_ros.errors import OdnlgError
from odnlg_ros.language.pack import Language, load_language
from odnlg_ros.model.draft import Draft, check_destination, drafting
from odnlg_ros.networks.encoder import Encoder
from odnlg_ros.networks.export import export_networks, network_files, open_network
from odnlg_ros.networks.network_set import (
    Coefficients,
    coefficients_path,
    load_network_set,
    networks_of,
)
from odnlg_ros.planning.topics import TopicModel
from odnlg_ros.resources import code_digest
from odnlg_ros.training import indexing
from odnlg_ros.training.corpus import TrainingCorpus
from odnlg_ros.training.earlier import Earlier
from odnlg_ros.training.encoding import EncodedScene, SceneEncoder, fit_projection
from odnlg_ros.training.judging import GRAMMAR_LAYERS, Judge
from odnlg_ros.training.settings import TrainingSettings
from odnlg_ros.training.subjects import scene_subjects, topic_subjects
from odnlg_ros.training.topic_stage import TopicStage
from odnlg_ros.training.traits import find_traits
from odnlg_ros.training.writing import write_script


@dataclass(frozen=True)
class Summary:
    files: int
    words: int
    scenes: int
    sentences: int
    speakable: int
    rewritten: int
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
    text = TrainingCorpus(read_corpus(paths, settings.scenes), language)
    text.set_statements(write_script(text, settings))
    networks = load_network_set(language.networks)
    fitted = Coefficients.parse(coefficients_path(language.networks).read_bytes())
    # All that a scene's vectors depend on, apart from its text.
    recipe = {
        "code": code_digest(),
        "networks": language.networks,
        "judge": hashlib.sha256(msgspec.json.encode(fitted.sentences)).hexdigest()[:16],
    }
    with drafting(out, "narrator") as draft, threadpool_limits(1, "blas"):
        draft.info |= {"language": language.code, "stemmer": language.stemmer, "recipe": recipe}
        draft.info["networks"] = msgspec.to_builtins(networks)
        kept = draft.checkpoints / "default"
        earlier = None if fresh else Earlier.find(kept, recipe) or Earlier.find(out, recipe)
        if earlier:
            earlier.copy(network_files(networks), draft)
        else:
            export_networks(networks, draft.data)
        shutil.copyfile(coefficients_path(language.networks), draft.data / "coefficients.json")
        threads = ThreadPoolExecutor(os.process_cpu_count())
        try:
            summary = _write_model(text, settings, threads, draft, earlier)
        finally:  # Or Ctrl-C would wait for every queued scene.
            threads.shutdown(cancel_futures=True)
        draft.info["summary"] = asdict(summary)
        if settings.has_parts:
            from odnlg_ros.paper.training.parts import train_parts

            # The parts take minutes, and a run killed among them should not encode it all again.
            with drafting(kept, "narrator") as copy:
                shutil.copytree(draft.data, copy.data, dirs_exist_ok=True)
                copy.info |= draft.info
            train_parts(text.corpus, settings, draft)
    return summary


def _write_model(
    text: TrainingCorpus,
    settings: TrainingSettings,
    threads: Executor,
    draft: Draft,
    earlier: Earlier | None,
) -> Summary:
    corpus, analyser = text.corpus, text.analyser
    encoder = Encoder.load(draft.folder)
    encoded, reused = _encode(text, encoder, threads, draft, earlier)
    statements = [statement for scene in text.scenes for statement in scene.statements]
    openings = [statement.text for statement in statements]
    terms = [analyser.terms(statement.searched) for statement in statements]
    verdicts = np.concatenate([scene.verdicts for scene in encoded])
    traits, bars = find_traits(corpus.scenes, text.texts, statements, verdicts, text.language)
    speakable = np.flatnonzero(traits["speakable"] & np.array([bool(row) for row in terms]))
    if not len(speakable):
        others = " and the other files" if len(corpus.read) > 1 else ""
        raise OdnlgError(f"no statement in {corpus.read[0]}{others} is fit to be spoken")
    encode = partial(threads.map, encoder.encode_question)
    mixtures = TopicStage(text, openings, terms, speakable).run(settings, encode, draft, earlier)
    subjects = scene_subjects(text)
    offers = topic_subjects(text, subjects, mixtures * traits["speakable"][:, None])

    indexing.write_sentences(draft, corpus.scenes, text.texts, statements, traits)
    indexing.write_notes(draft, corpus.scenes, statements, bars)
    indexing.write_scenes(draft, text.scenes, subjects)
    indexing.write_terms(draft, terms, [analyser.terms(scene.title) for scene in text.scenes])
    indexing.write_vectors(draft, encoded, traits["after_question"])
    draft.write_arrays(mixtures=mixtures, verdicts=verdicts, token_idf=encoder.token_idf(openings))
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
        rewritten=sum(statements[number].rewritten for number in speakable),
        topics=mixtures.shape[1],
        reused_scenes=reused,
        notes=corpus.notes,
    )


def _encode(
    text: TrainingCorpus, encoder: Encoder, threads: Executor, draft: Draft, earlier: Earlier | None
) -> tuple[list[EncodedScene], int]:
    """Every scene's vectors, and how many scenes' were taken from the earlier model."""
    reused = earlier.encoded(text.scenes) if earlier else {}
    if earlier and 2 * len(reused) > len(text.scenes):
        projection = earlier.index.projection
    else:
        reused, projection = {}, fit_projection(text.scenes, encoder)
    draft.write_arrays(projection=projection)
    model = networks_of(draft.folder).grammar
    grammar = open_network(model, GRAMMAR_LAYERS) if model else None
    fitted = Coefficients.parse(draft.folder.read_bytes("coefficients.json"))
    scenes = SceneEncoder(encoder, projection, Judge(fitted.sentences, grammar, text.language))
    results = threads.map(lambda s: reused.get(s.key) or scenes.encode(s), text.scenes)
    return list(tqdm(results, "encoding", len(text.scenes), unit="scene")), len(reused)
