"""Figure 1 and Tables I and II: how the gap that ends a scene shapes the corpus and its topics."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np

from benchmarks.paper.bench import SETTINGS, Bench, table
from odnlg_ros.corpus.reader import read_corpus
from odnlg_ros.corpus.scene import Scene
from odnlg_ros.corpus.settings import SceneSettings
from odnlg_ros.language.pack import load_language
from odnlg_ros.language.terms import Analyser
from odnlg_ros.reporting.charts import histogram
from odnlg_ros.reporting.topic_quality import coherences, most_shared, top_terms
from odnlg_ros.training.topics import estimate_topics

LECTURES = ("biology", "mechanics", "nuclear", "quantum")  # Topics are estimated on the first.
GAPS_MS, CUTOFF_S, TOPIC_COUNTS = range(100, 1000, 100), 100, (50, 100, 200)


def run(bench: Bench) -> None:
    ends = (GAPS_MS[0], GAPS_MS[-1])
    counts = ((name, *(len(_scenes(bench, name, gap)) for gap in ends)) for name in LECTURES)
    table("Scenes at each end of the sweep", ("lectures", *(f"{gap} ms" for gap in ends)), counts)
    terms = cache(Analyser(load_language("en")).terms)
    rows, charts = [], []
    for gap_ms in GAPS_MS:
        scenes = _scenes(bench, LECTURES[0], gap_ms)
        durations = list(map(_duration_s, scenes))
        charts.append(histogram(f"{gap_ms} ms", durations, "seconds", end=CUTOFF_S))
        for cutoff_s, mark in ((math.inf, ""), (CUTOFF_S, " *")):
            kept = [scene for scene in scenes if _duration_s(scene) <= cutoff_s]
            documents = tuple(tuple(t for s in k.sentences for t in terms(s.text)) for k in kept)
            vocabulary = len({term for document in documents for term in document})
            median_s = f"{np.median(list(map(_duration_s, kept))):.0f}"
            rows.append([f"{gap_ms}{mark}", len(kept), vocabulary, median_s, *_quality(documents)])
    header = ["gap (ms)", "scenes", "terms", "median (s)"]
    header += [f"{name}, {count}" for name in ("overlap", "NPMI") for count in TOPIC_COUNTS]
    table(f"Scenes and topics by gap (* drops scenes over {CUTOFF_S} s)", header, rows)
    bench.draw("figure-1", "Scene durations by gap; the last bar holds all longer ones", charts)


def _scenes(bench: Bench, lectures: str, gap_ms: int) -> list[Scene]:
    """By the paper's rule alone: a long scene is not split."""
    settings = SceneSettings(gap_ms=gap_ms, max_duration_s=math.inf, max_words=10**9)
    corpus = read_corpus([bench.shared / "data/lectures" / lectures], settings)
    return [scene for scene in corpus.scenes if scene.topical]


def _duration_s(scene: Scene) -> float:
    return (scene.sentences[-1].source.end_s or 0) - (scene.sentences[0].source.start_s or 0)


@cache
def _quality(documents: Sequence[Sequence[str]]) -> list[float]:
    models = (estimate_topics(documents, count, SETTINGS.alpha, 0, {})[0] for count in TOPIC_COUNTS)
    tops = list(map(top_terms, models))
    return [*map(most_shared, tops), *(float(np.mean(coherences(top, documents))) for top in tops)]
