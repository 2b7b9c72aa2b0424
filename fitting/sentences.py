"""The sentence classifiers: one for each fault in speech, and one for standing alone."""

from collections import Counter
from pathlib import Path

import numpy as np

from fitting.labels import SENTENCE_LABELS, corpus_path, digest
from fitting.linear import Table, Term, logistic, terms_of
from odnlg_ros.corpus.reader import read_corpus
from odnlg_ros.language.pack import Language
from odnlg_ros.linear import Linear
from odnlg_ros.networks.export import open_encoder, open_network
from odnlg_ros.networks.network_set import load_network_set
from odnlg_ros.training.editing import as_opening, clauses, tidy
from odnlg_ros.training.judging import GRAMMAR_LAYERS, chance_of_none, cue_words, judged_features

GOOD, DEPENDENT = "G", "D"
FAULT_LABELS = {"personal": "CL", "visual": "PA", "stumbling": "S", "empty": "X"}
LEAST_CUE_COUNT = 20


def fit_sentence_models(data: Path, language: Language) -> dict[str, Linear]:
    texts, marks = _labelled(data, language)
    labels, read_for_stumbles = np.char.upper(marks), np.char.isupper(marks)
    networks = load_network_set(language.networks)
    encoder = open_encoder(networks)
    vectors = np.array([encoder.encode_passage(text).vector for text in texts])
    grammar = open_network(networks.grammar, GRAMMAR_LAYERS) if networks.grammar else None
    terms = terms_of(judged_features(texts, vectors, grammar, language), 0.0005, 0.015)
    # The cues are English words, which networks for other languages would never meet.
    table = Table(terms + (_cues(texts, language) if grammar else []))
    fit = np.isin(labels, (GOOD, DEPENDENT))
    tasks = {"independence": (labels == GOOD, fit)}
    for name, letters in FAULT_LABELS.items():
        has_it = np.isin(labels, list(letters))
        tasks[name] = has_it, (has_it | fit) & (read_for_stumbles | (name != "stumbling"))
    models, scores = {}, {}
    for name, (right, counted) in tasks.items():
        models[name] = table.fit(logistic(right, counted))[0]
        scores[name] = table.held_out_scores(
            lambda mask, right=right, counted=counted: logistic(right, mask & counted),
            np.arange(len(texts)) % 3,
        )
    fluency = chance_of_none(np.array([scores[name] for name in FAULT_LABELS]).T)
    print(f"fit to be spoken: {((fluency > 0.5) == fit).mean():.3f} right, of {len(fit)} held out")
    print(f"independence: {((scores['independence'] > 0) == (labels == GOOD))[fit].mean():.3f}")
    return models


def _labelled(data: Path, language: Language) -> tuple[list[str], np.ndarray]:
    rows = [line.split("\t") for line in SENTENCE_LABELS.read_text().splitlines() if line[0] != "#"]
    sentences = (
        (sentence.text, sentence.source.start_s is not None)
        for name in {row[0] for row in rows}
        for scene in read_corpus([corpus_path(name, data)]).scenes
        for sentence in scene.sentences
    )
    known = {
        digest(text): (text, timed)
        for whole, timed in sorted(sentences)
        for text in clauses(whole, language)
    }
    found = [(known[key], label) for _, key, label in rows if key in known]
    texts = [
        as_opening(tidy(text, language, is_speech=timed), language, is_speech=timed)
        for (text, timed), _ in found
    ]
    return texts, np.array([label for _, label in found])


def _cues(texts: list[str], language: Language) -> list[Term]:
    """Only function words, so that what is learnt is how a sentence talks, not what about."""
    plain = {"0"}.union(*(language.words[name] for name in ("stop", "function", "vague", "talk")))
    cues = [cue_words(text) for text in texts]
    counts = Counter(cue for own in cues for cue in own if set(cue.lstrip("^~").split()) <= plain)
    return [
        Term("cues", cue, np.array([cue in own for own in cues]), 0.0005)
        for cue, count in sorted(counts.items())
        if count >= LEAST_CUE_COUNT
    ]
