import msgspec
import numpy as np
import pytest

from odnlg_ros.errors import OdnlgError
from odnlg_ros.linear import Linear
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.networks.network_set import SETS, Coefficients, networks_of
from odnlg_ros.planning.pipeline import Pipeline
from odnlg_ros.settings import Settings

QUESTION = "what causes the tides in the sea"
ANSWERED_IN_ONE_FILE = [
    QUESTION,
    "why do we have seasons",
    "how does a battery work",
    "what do astronauts eat",
    "why is the sky blue",
    "what is a solar eclipse",
    "how does a laser work",
    "why do ships float",
    "what causes earthquakes",
    "who suggested the name of pluto",
]


@pytest.fixture(scope="module")
def folder(demo_model):
    return ModelFolder.open(demo_model)


@pytest.fixture(scope="module")
def pipeline(folder):
    return Pipeline(folder, Settings(threads=1))


def query_of(pipeline, text):
    return pipeline.queries.encode(pipeline.vocabulary.analyse(text))


def ranked(pipeline, question, allowed=None):
    allowed = pipeline.index.speakable if allowed is None else allowed
    return pipeline.ranker.rank(query_of(pipeline, question), allowed)


def test_a_weight_varies_with_the_questions_length_and_kind():
    model = Linear(1.0, {"a": 2.0, "b": -1.0}, {"a": 1.0}, {"cause": {"b": 3.0}})
    features = {"a": np.array([1.0, 0.0]), "b": np.array([0.0, 1.0])}
    assert model(features).tolist() == [3.0, 0.0]
    assert model(features, length=0.5, kind="cause").tolist() == [3.5, 3.0]


def test_the_retriever_computes_exactly_the_features_of_its_schema(pipeline):
    retriever, query = pipeline.ranker.retriever, query_of(pipeline, QUESTION)
    candidates = retriever.retrieve(query, pipeline.index.speakable)
    assert sorted(candidates.features) == sorted(retriever.schema.features)
    assert all(np.isfinite(values).all() for values in candidates.features.values())


def test_a_weight_for_an_unknown_feature_is_refused_on_loading(folder):
    fitted = Coefficients.parse(folder.read_bytes("coefficients.json"))
    fitted.stages[0].confidence.by_kind["cause"]["phase_of_moon"] = 1.0
    with pytest.raises(OdnlgError, match="phase_of_moon"):
        Pipeline(folder, Settings(threads=1), fitted)


@pytest.mark.parametrize("file", sorted(SETS.glob("*.json")), ids=lambda file: file.stem)
def test_each_set_of_networks_has_a_stage_fitted_for_each_reader(file):
    readers = msgspec.yaml.decode(file.with_suffix(".yaml").read_bytes())["readers"]
    assert len(Coefficients.parse(file.read_bytes()).stages) == len(readers)


def test_a_model_takes_its_prefix_and_stemmer_from_its_own_manifest(demo_model, pipeline):
    folder = ModelFolder.open(demo_model)
    folder.info["stemmer"] = "porter"
    folder.info["networks"]["encoder"]["question_prefix"] = "banana: "
    changed = Pipeline(folder, Settings(threads=1))
    assert networks_of(folder).encoder.question_prefix == "banana: "
    assert [p.vocabulary.analyser.stem("skies") for p in (pipeline, changed)] == ["sky", "ski"]
    assert query_of(changed, QUESTION).vector @ query_of(pipeline, QUESTION).vector < 0.99


def test_the_answer_ranks_first_and_only_allowed_sentences_are_candidates(pipeline):
    ranking = ranked(pipeline, QUESTION)
    best = ranking.candidates.sentences[0]
    assert "Moon" in pipeline.index.texts[best]
    assert ranking.probabilities.tolist() == sorted(ranking.probabilities, reverse=True)
    assert ranking.relevance.sum() == pytest.approx(1)
    allowed = pipeline.index.speakable.copy()
    allowed[best] = False
    assert allowed[ranked(pipeline, QUESTION, allowed).candidates.sentences].all()


def test_confidence_falls_when_the_answer_is_taken_away(pipeline):
    index, confidences = pipeline.index, []
    for question in ANSWERED_IN_ONE_FILE:
        ranking = ranked(pipeline, question)
        own_file = index.file_of == index.file_of[ranking.candidates.sentences[0]]
        without = ranked(pipeline, question, index.speakable & ~own_file)
        assert ranking.confidence > max(0.5, without.confidence), question
        confidences.append(without.confidence)
    assert np.mean(confidences) < 0.5


@pytest.mark.parametrize("question", ["who won the cup final in 1966", "set an alarm for six"])
def test_a_question_on_another_subject_gets_a_low_confidence(pipeline, question):
    assert ranked(pipeline, question).confidence < 0.2
