"""Figures 7 to 9, and the three-way split."""

from dataclasses import replace
from typing import Any

from benchmarks.paper.bench import SETTINGS, Bench, table
from odnlg_ros.paper.planners.networks import NETWORKS
from odnlg_ros.paper.planners.neural import predict_mixture
from odnlg_ros.paper.training.job import Job
from odnlg_ros.paper.training.material import Material
from odnlg_ros.paper.training.planner_figures import Predictor, baselines, measure_planner
from odnlg_ros.paper.training.planners import Examples, make_examples, train_planner
from odnlg_ros.reporting.charts import histogram
from odnlg_ros.training.topics import estimate_topics


def run(bench: Bench) -> None:
    material = bench.material
    results: dict[str, Any] = {
        f"{name}, on inference" if name in NETWORKS else name: found
        for name, found in bench.figures["planners"].items()
    }
    results |= _measure(bench.job(material), "estimate", "on the estimate")
    _show("Planners", results)
    del results["LDA inference"]
    charts = [histogram(name, found["cosines"], "cosine", end=1) for name, found in results.items()]
    bench.draw("figures-7-to-9", "Cosine to LDA inference on held-out scenes", charts)

    # Both planners learn from as many scenes, so only whether LDA has seen them differs.
    seen, unseen = material.training[0::2], material.training[1::2]
    halved = with_own_topics(replace(material, training=seen))
    results = _measure(bench.job(halved), "inference", "on LDA's own half")
    results |= _measure(
        bench.job(replace(halved, training=unseen)), "inference", "on the other half"
    )
    results["mean mixture"] = measure_planner(baselines(halved)["mean mixture"], halved)
    _show("The three-way split: LDA is estimated on half of the training scenes", results)


def with_own_topics(material: Material) -> Material:
    documents = [text.document for text in material.training if text.document]
    topics, _ = estimate_topics(documents, len(material.topics), SETTINGS.alpha, SETTINGS.seed, {})
    return replace(material, topics=topics)


def trained(job: Job, name: str, examples: Examples) -> Predictor:
    network, read = train_planner(job, name, examples), job.material.analyser.content_words
    return lambda text: predict_mixture(network, job.space, job.material.topics.alpha, read(text))


def _measure(job: Job, targets: str, label: str) -> dict[str, Any]:
    examples = make_examples(job, targets)
    return {
        f"{name}, {label}": measure_planner(trained(job, name, examples), job.material)
        for name in NETWORKS
    }


def _show(title: str, results: dict[str, Any]) -> None:
    rows = ((name, found["median_cosine"], found["topic_found"]) for name, found in results.items())
    table(title, ("planner", "median cosine", "topic found"), rows)
