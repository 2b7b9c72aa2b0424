from dataclasses import replace

import msgspec
import numpy as np
import pytest

from fitting.cases import FOLDS, collect_cases
from fitting.linear import Table, listwise, logistic, terms_of
from fitting.ranking import fit_ranker
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.networks.network_set import Coefficients
from odnlg_ros.planning.pipeline import Pipeline
from odnlg_ros.settings import Settings
from odnlg_ros.vectors import sigmoid


@pytest.fixture
def features():
    rng = np.random.default_rng(0)
    return {"useful": rng.normal(5, 2, 6000), "noise": rng.normal(size=6000)}


def test_a_logistic_fit_recovers_the_weights_that_made_the_labels(features):
    right = np.random.default_rng(1).random(6000) < sigmoid(0.8 * features["useful"] - 4)
    model, scores = Table(terms_of(features, 1e-6)).fit(logistic(right, np.ones(6000)))
    assert model.weights == pytest.approx({"useful": 0.8, "noise": 0}, abs=0.08)
    assert model(features) == pytest.approx(scores, abs=0.01)


def test_a_listwise_fit_recovers_the_weights_that_chose_the_winners(features):
    noisy = 0.8 * features["useful"] + np.random.default_rng(1).gumbel(size=6000)
    right = (noisy.reshape(-1, 3) == noisy.reshape(-1, 3).max(axis=1, keepdims=True)).ravel()
    model = Table(terms_of(features, 1e-6)).fit(listwise(right, np.ones(6000), [3] * 2000))[0]
    assert model.weights == pytest.approx({"useful": 0.8, "noise": 0}, abs=0.08)


def test_the_product_ranks_as_the_fitting_did(demo_model):
    folder = ModelFolder.open(demo_model)
    cases = collect_cases(None, {"demo": Pipeline(folder, Settings())})
    # The model that is kept is the one that a fold beyond the last is held out from.
    cases = [replace(case, fold=FOLDS) if row % 5 == 0 else case for row, case in enumerate(cases)]
    fit = fit_ranker(cases, without=["bm25"])
    assert "bm25" not in fit.retrieval.weights

    stored = Coefficients.parse(folder.read_bytes("coefficients.json"))
    fitted = msgspec.structs.replace(stored, retrieval=fit.retrieval, stages=fit.stages)
    product = Pipeline(folder, Settings(), fitted)
    for case, expected in zip(cases[::5], fit.held_out[::5], strict=True):
        ranking = product.ranker.rank(case.query, product.index.speakable)
        assert ranking.candidates.sentences.tolist() == expected.candidates.sentences.tolist()
        assert ranking.confidence == pytest.approx(expected.confidence)
    answered = [
        case.is_answered(r) for case, r in zip(cases, fit.held_out, strict=True) if case.covered
    ]
    assert np.mean(answered) > 0.7
