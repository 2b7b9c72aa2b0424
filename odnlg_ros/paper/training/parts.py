"""Adding the paper's planners and realisers to a model, with their held-out figures."""

from dataclasses import asdict
from typing import Any

from safetensors import numpy as numpy_tensors
from safetensors.torch import save_file

from odnlg_ros.corpus.scene import Corpus
from odnlg_ros.model.draft import Draft
from odnlg_ros.paper.planners.networks import NETWORKS
from odnlg_ros.paper.planners.stored import FIGURES, weights_name
from odnlg_ros.paper.realisers.models import TwoStage
from odnlg_ros.paper.realisers.token_table import FILE as TOKEN_TABLE
from odnlg_ros.paper.training.gaussian import train_gaussian_topics
from odnlg_ros.paper.training.job import Job
from odnlg_ros.paper.training.material import Material
from odnlg_ros.paper.training.microplanner import measure_microplanner
from odnlg_ros.paper.training.passages import count_tokens, make_passages, make_token_table
from odnlg_ros.paper.training.planner_figures import measure_planner, predictors_of
from odnlg_ros.paper.training.planners import make_examples, train_planner
from odnlg_ros.paper.training.realiser_figures import conditions, kneser_ney_perplexity
from odnlg_ros.paper.training.realisers import perplexity, shape_of, train_realiser
from odnlg_ros.paper.training.word_space import make_word_space
from odnlg_ros.training.settings import TrainingSettings


def train_parts(corpus: Corpus, settings: TrainingSettings, draft: Draft) -> None:
    """The default model's files must be in the draft already."""
    material = Material.of(corpus, draft.folder)
    sentences = [sentence for text in material.training for sentence in text.sentences]
    space = make_word_space(sentences, settings.parts, settings.seed, draft.checkpoints)
    job = Job(material, space, settings, draft.checkpoints)
    figures: dict[str, Any] = {
        "scenes": {
            side: len(getattr(material, side)) for side in ("training", "validation", "test")
        },
        "word_space": {"words": len(space.words), "dimensions": space.width},
    }
    if settings.planners:
        _train_planners(job, draft)
    if settings.realisers:
        figures |= _train_realisers(job, draft)
    predictors = predictors_of(draft.folder, material, settings.planners)
    figures["planners"] = {name: measure_planner(p, material) for name, p in predictors.items()}
    figures["planner_targets"] = settings.parts.planner_targets
    figures["curves"] = {name: asdict(curve) for name, curve in job.curves.items()}
    draft.write_json(FIGURES, figures)
    draft.info |= {"planners": settings.planners, "realisers": settings.realisers}


def _train_planners(job: Job, draft: Draft) -> None:
    draft.write_json("word_space.json", job.space.words)
    draft.write_arrays(word_vectors=job.space.vectors)
    examples = None
    for name in job.settings.planners:
        path = draft.data / weights_name("planner", name)
        if name in NETWORKS:
            examples = examples or make_examples(job, job.settings.parts.planner_targets)
            save_file(train_planner(job, name, examples).state_dict(), path)
        else:
            numpy_tensors.save_file(asdict(train_gaussian_topics(job)), path)


def _train_realisers(job: Job, draft: Draft) -> dict[str, Any]:
    material, token_table = job.material, make_token_table(job.material)
    draft.write_json(TOKEN_TABLE, asdict(token_table))
    draft.info["realiser_shape"] = asdict(shape_of(job, token_table))
    training = make_passages(material, token_table, material.training)
    validation = make_passages(material, token_table, material.validation)
    networks = {
        name: train_realiser(job, name, token_table, training, validation)
        for name in job.settings.realisers
    }
    # Measuring comes last, so that a resumed run goes straight back to training.
    tests = conditions(material, token_table)
    figures: dict[str, Any] = {
        "vocabulary": len(token_table),
        "test_tokens": count_tokens(tests["true"]),
        "kneser_ney": kneser_ney_perplexity(token_table, training, tests["true"]),
        "perplexities": {},
    }
    for name, network in networks.items():
        save_file(network.state_dict(), draft.data / weights_name("realiser", name))
        figures["perplexities"][name] = {k: perplexity(network, test) for k, test in tests.items()}
        if isinstance(network, TwoStage):
            figures["microplanner"] = measure_microplanner(network.microplanner, tests["true"])
    return figures
