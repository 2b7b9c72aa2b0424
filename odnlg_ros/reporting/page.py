"""Gathering what the report shows, and filling its template."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

import jinja2
import numpy as np

from odnlg_ros.language.question import Question
from odnlg_ros.model.index import Index
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.paper.planners.stored import FIGURES
from odnlg_ros.planning.planner import Planner
from odnlg_ros.planning.topics import TopicModel
from odnlg_ros.reporting import charts
from odnlg_ros.reporting.samples import sample_answers
from odnlg_ros.reporting.topic_quality import coherences, most_shared, top_terms
from odnlg_ros.settings import Settings
from odnlg_ros.source import Source
from odnlg_ros.training.questions import synthesise_question
from odnlg_ros.vectors import unit

SCENES_SHOWN, EXAMPLES, QUESTIONS = 40, 2, 200


@dataclass(frozen=True)
class Quote:
    text: str
    source: Source
    title: str = ""


@dataclass(frozen=True)
class TopicSummary:
    id: int
    share: float
    coherence: float
    words: list[str]
    examples: list[Quote]


def report_page(folder: ModelFolder) -> str:
    planner = Planner(folder, Settings())
    index, tops = Index(folder), top_terms(planner.topics)
    figures = folder.read_json(FIGURES) if FIGURES in folder.files else {}
    losses = {
        "default planner": folder.read_json("planner_curve.json"),
        **figures.get("curves", {}),
    }
    scenes = [range(*pair) for pair in pairwise(index.scene_starts.tolist())]
    return fill(
        "page.html",
        title=f"Model report: {folder.path.resolve().name}",
        folder=folder,
        figures=figures,
        scene_charts=_scene_charts(index, scenes),
        files=Counter(index.source(scene[0]).file for scene in scenes),
        scenes=_some_scenes(index, scenes),
        topics=_topics(index, planner.topics, tops),
        most_shared=most_shared(tops),
        planner_charts=_planner_charts(planner, index, figures),
        curves=[charts.curves(name, curve) for name, curve in losses.items()],
        samples=sample_answers(planner),
    )


def fill(template: str, **values: object) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template(template).render(values)


def _scene_charts(index: Index, scenes: list[range]) -> list[charts.Chart]:
    words = [sum(len(index.text_in_sequence(row).split()) for row in scene) for scene in scenes]
    times = [(index.source(scene[0]).start_s, index.source(scene[-1]).end_s) for scene in scenes]
    durations = [end - start for start, end in times if start is not None and end is not None]
    measures: dict[str, Sequence[float]] = {
        "words": words,
        "sentences": list(map(len, scenes)),
        "seconds": durations,
    }
    return [
        charts.histogram(f"{name.capitalize()} in a scene", values, name)
        for name, values in measures.items()
        if values
    ]


def _some_scenes(index: Index, scenes: list[range]) -> list[Quote]:
    numbers = np.unique(np.linspace(0, len(scenes) - 1, SCENES_SHOWN).astype(int))
    return [
        Quote(
            " ".join(map(index.text_in_sequence, scenes[number])),
            index.source(scenes[number][0]),
            index.subjects[number],
        )
        for number in numbers
    ]


def _topics(index: Index, topics: TopicModel, tops: list[list[str]]) -> list[TopicSummary]:
    terms = list(index.term_ids)
    bounds = pairwise(index.terms.starts[index.scene_starts])
    documents = [{terms[term] for term in index.terms.values[start:end]} for start, end in bounds]
    speakable, summaries = np.flatnonzero(index.speakable), []
    for topic, coherence in enumerate(coherences(tops, documents)):
        weights = index.mixtures[:, topic].astype(np.float32)
        rows = speakable[np.argsort(-weights[speakable], kind="stable")[:EXAMPLES]]
        examples = [Quote(index.texts[row], index.source(row)) for row in rows]
        words = topics.words[topic]
        summaries.append(TopicSummary(topic, float(weights.mean()), coherence, words, examples))
    return sorted(summaries, key=lambda summary: -summary.share)


def _planner_charts(
    planner: Planner, index: Index, figures: Mapping[str, Any]
) -> list[charts.Chart]:
    if figures:
        cosines = {name: found["cosines"] for name, found in figures["planners"].items()}
        del cosines["LDA inference"]  # It is what the others are compared with.
    else:
        cosines = _cosines_on_own_sentences(planner, index)
    return [charts.histogram(name, values, "cosine", end=1) for name, values in cosines.items()]


def _cosines_on_own_sentences(planner: Planner, index: Index) -> dict[str, list[float]]:
    """A model without the paper's parts holds nothing out, so this is the best to be had."""
    analyser, rng = planner.vocabulary.analyser, random.Random(0)
    speakable = np.flatnonzero(index.speakable).tolist()
    rows = rng.sample(speakable, min(QUESTIONS, len(speakable)))
    questions = [synthesise_question(index.texts[row], analyser, rng) for row in rows]
    predicted = {
        "default": np.array(
            [planner.mixture(Question(question, analyser)) for question in questions]
        ),
        "mean mixture": index.mixtures.mean(axis=0, dtype=np.float32),
    }
    truths = unit(index.mixtures[rows].astype(np.float32))
    return {name: (unit(found) * truths).sum(axis=1).tolist() for name, found in predicted.items()}
