"""The two sentence classifiers: fit to be spoken, and understood alone."""

from collections import Counter
from pathlib import Path

import numpy as np

from fitting.labels import SENTENCE_LABELS, digest, read_sentences
from fitting.linear import Table, cross_fit, logistic
from odnlg_ros.language import Language
from odnlg_ros.planning.coefficients import Linear
from odnlg_ros.planning.networks import Networks
from odnlg_ros.training.editing import as_opening, tidy
from odnlg_ros.training.traits import cue_words, sentence_signals

GOOD, DEPENDENT = "G", "D"
LEAST_CUE_COUNT = 10


def fit_sentence_models(
    data: Path, language: Language, networks: Networks, with_cues: bool
) -> dict[str, Linear]:
    rows = [line.split("\t") for line in SENTENCE_LABELS.read_text().splitlines() if line[0] != "#"]
    corpora = {name for name, _, _ in rows}
    known = {digest(text): text for name in corpora for text in read_sentences(name, data)}
    texts = [as_opening(tidy(known[key], language), language) for _, key, _ in rows if key in known]
    labels = np.array([label for _, key, label in rows if key in known])
    vectors = np.array([e.vector for e in networks.pool.map(networks.encode_passage, texts)])
    cues = [cue_words(text) for text in texts]
    # Only function words, so that what is learnt is how a sentence talks, not what about.
    plain = (
        language.words["stop"]
        | language.words["function"]
        | language.words["vague"]
        | language.words["talk"]
        | {"0"}
    )
    counts = Counter(
        cue for found in cues for cue in found if set(cue.lstrip("^~").split()) <= plain
    )
    signals = sentence_signals(texts, vectors)
    signals |= {
        f"={cue}": np.array([cue in found for found in cues])
        for cue, n in counts.items()
        if n >= LEAST_CUE_COUNT and with_cues
    }
    table, fit = Table([signals]), np.isin(labels, (GOOD, DEPENDENT))
    models = {}
    for name, right, counted in (
        ("fluency", fit, np.ones_like(fit)),
        ("independence", labels == GOOD, fit),
    ):
        models[name], scores = cross_fit(
            table,
            lambda mask, right=right, counted=counted: logistic(right, mask & counted),
            np.arange(len(texts)) % 4,
            lambda signal: 0.03 if signal == "vector" else 0.001,
        )
        accuracy = ((scores > 0) == right)[counted].mean()
        print(f"{name}: {accuracy:.3f} right, of {counted.sum()} held out")
    return models
