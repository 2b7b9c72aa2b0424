"""The sentence classifiers: one for each fault in speech, and one for standing alone."""

from collections import Counter
from pathlib import Path

import numpy as np

from fitting.labels import SENTENCE_LABELS, corpus_path, digest
from fitting.linear import Table, cross_fit, logistic
from odnlg_ros.corpus.reader import read_corpus
from odnlg_ros.language.pack import Language
from odnlg_ros.planning.coefficients import Linear, Signals
from odnlg_ros.planning.networks import Networks
from odnlg_ros.training.editing import as_opening, clauses, tidy
from odnlg_ros.training.judging import chance_of_none, cue_words, sentence_signals
from odnlg_ros.training.pretrained import GRAMMAR_LAYERS, open_network

GOOD, DEPENDENT = "G", "D"
FAULT_LABELS = {"personal": "CL", "visual": "PA", "stumbling": "S", "empty": "X"}
LEAST_CUE_COUNT = 20


def fit_sentence_models(
    data: Path, language: Language, networks: Networks, with_cues: bool
) -> dict[str, Linear]:
    texts, marks = _labelled(data, language)
    labels, read_for_stumbles = np.char.upper(marks), np.char.isupper(marks)
    vectors = np.array([e.vector for e in networks.pool.map(networks.encode_passage, texts)])
    name = language.pretrained.extractor
    grammar = open_network(name, GRAMMAR_LAYERS) if name else None
    signals = sentence_signals(texts, vectors, grammar, language)
    table = Table([signals | (_cues(texts, language) if with_cues else {})])
    fit = np.isin(labels, (GOOD, DEPENDENT))
    tasks = {"independence": (labels == GOOD, fit)}
    for name, letters in FAULT_LABELS.items():
        has_it = np.isin(labels, list(letters))
        tasks[name] = has_it, (has_it | fit) & (read_for_stumbles | (name != "stumbling"))
    models, scores = {}, {}
    for name, (right, counted) in tasks.items():
        models[name], scores[name] = cross_fit(
            table,
            lambda mask, right=right, counted=counted: logistic(right, mask & counted),
            np.arange(len(texts)) % 3,
            lambda signal: 0.015 if signal.endswith("vector") else 0.0005,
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


def _cues(texts: list[str], language: Language) -> Signals:
    """Only function words, so that what is learnt is how a sentence talks, not what about."""
    plain = {"0"}.union(*(language.words[name] for name in ("stop", "function", "vague", "talk")))
    cues = [cue_words(text) for text in texts]
    counts = Counter(cue for own in cues for cue in own if set(cue.lstrip("^~").split()) <= plain)
    return {
        f"={cue}": np.array([cue in own for own in cues])
        for cue, count in counts.items()
        if count >= LEAST_CUE_COUNT
    }
