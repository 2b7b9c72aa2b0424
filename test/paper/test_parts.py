import argparse
import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
import torch
from torch.optim.optimizer import register_optimizer_step_post_hook

from odnlg_ros.cli import train
from odnlg_ros.corpus.reader import read_corpus
from odnlg_ros.errors import OdnlgError
from odnlg_ros.language.pack import load_language
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.narrator import Narrator
from odnlg_ros.paper.training.material import Material
from odnlg_ros.paper.training.planner_figures import predictors_of, topic_found
from odnlg_ros.planning.mixtures import PAPER_PLANNERS, load_mixture_planner
from odnlg_ros.realising.registry import NEURAL_REALISERS
from odnlg_ros.resources import demo_sources
from odnlg_ros.settings import Settings
from odnlg_ros.training.editing import in_clauses
from odnlg_ros.training.narrator import train_narrator
from odnlg_ros.training.questions import synthesise_question
from odnlg_ros.training.settings import PRESETS, PartSettings, TrainingSettings
from odnlg_ros.training.topics import estimate_topics

QUESTIONS = ["What causes the tides?", "Why is the sky blue?", "What is a black hole?"]
# The topics differ from one processor to another, so any two questions may share their first.
VARIED = [*QUESTIONS, "How hot is the Sun?", "What is an atom?", "Which planet has rings?"]


def parsed(*arguments):
    parser = argparse.ArgumentParser()
    train.configure(parser)
    return train.training_settings(parser.parse_args(["corpus", "--out", "model", *arguments]))


def test_the_preset_is_the_papers_and_options_override_it():
    paper = parsed("--preset", "paper")
    assert paper == PRESETS["paper"]
    assert (paper.scenes.gap_ms, paper.topics, paper.alpha, paper.parts.dimensions) == (
        300,
        100,
        0.3,
        200,
    )
    assert paper.realisers == ("flat", "hierarchical", "two-stage")
    changed = parsed("--preset", "paper", "--topics", "50", "--realiser", "flat", "--depth", "2")
    assert (changed.topics, changed.realisers, changed.parts.depth) == (50, ("flat",), 2)
    assert parsed() == parsed("--realiser", "grounded") == TrainingSettings()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--depth", "2"], "need --preset paper"),
        (["--preset", "paper", "--depth", "0"], "depth is 0"),
        (["--preset", "paper", "--scheduled-sampling", "nan"], "scheduled_sampling is nan"),
        (["--preset", "paper", "--word-vectors", "absent.bin"], "absent.bin: no such file"),
    ],
)
def test_bad_options_are_refused_before_training(arguments, message):
    with pytest.raises(OdnlgError, match=message):
        parsed(*arguments)


def test_a_corpus_too_small_to_hold_scenes_out_is_refused(tmp_path):
    (tmp_path / "one.txt").write_text("The Moon pulls on the sea, and so the tide rises.")
    with pytest.raises(OdnlgError, match="need 10 scenes"):
        train_narrator([tmp_path / "one.txt"], tmp_path / "model", PRESETS["paper"])
    assert not (tmp_path / "model").exists()


@pytest.mark.parametrize("choice", [{"planner": "summed-cnn"}, {"realiser": "two-stage"}])
def test_a_part_that_the_model_lacks_says_how_to_train_it(demo_model, choice):
    [(role, name)] = choice.items()
    with pytest.raises(OdnlgError, match=f"odnlg train .* --{role} {name}"):
        Narrator.load(demo_model, Settings(**choice))


def test_each_estimate_belongs_to_its_own_document():
    sea, sky = ["tide", "wave"] * 10, ["star", "comet"] * 10
    documents = [sea, [], sky, sky, sea, sky]
    topics, estimates = estimate_topics(documents, 2, 0.1, 0, {})
    assert np.allclose(estimates, [topics.infer(document) for document in documents], atol=0.1)


@pytest.fixture(scope="module")
def material(paper_model):
    return Material.of(in_clauses(read_corpus([demo_sources()]), load_language("en")), paper_model)


def test_nothing_is_learnt_from_the_held_out_scenes(paper_model, material):
    taught = " ".join(s for text in material.training for s in text.sentences).lower()
    counted = {term for text in material.training for term in text.document}
    assert {term for text in material.test for term in text.document} - counted
    assert set(material.topics.terms) <= counted
    assert all(word in taught for word in paper_model.read_json("word_space.json"))


def test_every_planner_finds_topics_better_than_the_mean_mixture(paper_model, material):
    # The stored figure has one question a scene, which on the demo is too few to tell them apart.
    rng, asked = random.Random(0), [(t, s) for t in material.test for s in t.sentences * 5]
    questions = [synthesise_question(sentence, material.analyser, rng) for _, sentence in asked]
    truths = [material.infer(text.words) for text, _ in asked]
    found = {
        name: topic_found(predict, questions, truths)
        for name, predict in predictors_of(paper_model, material, list(PAPER_PLANNERS)).items()
    }
    assert min(found[name] for name in PAPER_PLANNERS) > found["mean mixture"], found


def test_the_parts_beat_their_baselines_on_held_out_scenes(paper_model):
    figures = paper_model.read_json("figures.json")
    planners = [figures["planners"][name] for name in PAPER_PLANNERS]
    baseline = figures["planners"]["mean mixture"]
    # The demo is too small for the networks that read a sum to match whole mixtures.
    assert max(found["median_cosine"] for found in planners) > baseline["median_cosine"]
    for name in NEURAL_REALISERS:
        assert (
            figures["perplexities"][name]["true"] < 0.9 * figures["perplexities"][name]["shuffled"]
        )
    assert min(found["true"] for found in figures["perplexities"].values()) < figures["kneser_ney"]
    divergences = {way: found["divergence"] for way, found in figures["microplanner"].items()}
    assert divergences["given the sentences before"] < divergences["repeating the scene's mixture"]


@pytest.mark.parametrize("name", PAPER_PLANNERS)
def test_planners_give_mixtures_even_for_words_they_do_not_know(paper_model, name):
    planner = load_mixture_planner(paper_model, Settings(planner=name))
    tides, *others, unknown = (planner.mixture(q, None) for q in (*VARIED, "zxqv?"))
    assert tides.sum() == pytest.approx(1)
    assert any(other.argmax() != tides.argmax() for other in others)
    assert np.allclose(unknown, 1 / 20)


@pytest.mark.parametrize("name", NEURAL_REALISERS)
def test_a_conversation_with_a_neural_realiser(paper_model, name):
    threads = torch.get_num_threads()
    narrator = Narrator.load(paper_model.path, Settings(realiser=name, planner="feed-forward"))
    turns = [*QUESTIONS, "tell me more", "tell me more", "say that again", "hello"]
    answers = [narrator.ask(turn) for turn in turns]
    *made_up, repeat, greeting = answers
    assert len({answer.text for answer in made_up}) == len(made_up)
    for answer in (*made_up, repeat):
        assert answer.generated and answer.sentences and "<" not in answer.text
        assert all(sentence.source is None for sentence in answer.sentences)
    assert repeat.text == made_up[-1].text
    assert not greeting.generated
    narrator.reset()
    assert [narrator.ask(turn) for turn in turns] == answers
    assert torch.get_num_threads() == threads


def test_the_microplan_differs_between_questions_and_between_sentences(paper_model):
    narrator = Narrator.load(paper_model.path, Settings(realiser="two-stage"))
    outlines = [narrator.realiser.write(narrator.conversation.plan(q)).outline for q in VARIED]
    assert len({outline.sum(axis=0).argmax() for outline in outlines}) >= 3
    assert not np.allclose(outlines[0][0], outlines[0][1], atol=0.01)


def test_an_interrupted_run_resumes_and_ends_as_an_unbroken_one(model_copy, paper_settings):
    parts = PartSettings(dimensions=16, max_epochs=2, depth=2, planner_targets="estimate")
    settings = replace(paper_settings, planners=("feed-forward",), realisers=("flat",), parts=parts)

    def steps_of_each_network(interrupt_at=None):
        steps = Counter()

        def count(optimiser, *_):
            steps[optimiser] += 1
            if steps.total() == interrupt_at:
                raise KeyboardInterrupt

        with register_optimizer_step_post_hook(count):
            train_narrator([demo_sources()], model_copy, settings)
        return list(steps.values())

    unbroken, model_id = steps_of_each_network(), ModelFolder.open(model_copy).id
    with pytest.raises(KeyboardInterrupt):
        steps_of_each_network(interrupt_at=sum(unbroken[-2:]))  # The realiser's very last step.
    (resumed,) = steps_of_each_network()
    assert resumed <= unbroken[-1] // 2  # Only the second epoch, whose batches are larger.
    assert ModelFolder.open(model_copy).id == model_id
