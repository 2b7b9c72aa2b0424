import numpy as np
import pytest
import torch

from odnlg_ros.errors import OdnlgError
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.networks import export, extractor
from odnlg_ros.networks.network_set import load_network_set
from odnlg_ros.networks.reader import Passage
from odnlg_ros.planning.pipeline import Pipeline
from odnlg_ros.settings import Settings
from odnlg_ros.vectors import unit

ENGLISH = load_network_set("english")
QUESTION = "why is the sky blue"
TEXTS = ["Air scatters blue light more than red.", "A wombat digs with its claws."]


@pytest.fixture(scope="module")
def networks(demo_model):
    return Pipeline(ModelFolder.open(demo_model), Settings(threads=1))


@pytest.fixture(scope="module")
def transformers():
    return pytest.importorskip("transformers", reason="it is the reference for these graphs")


def reference(transformers, kind, name, *texts):
    tokens = transformers.AutoTokenizer.from_pretrained(name)(*texts, return_tensors="pt")
    with torch.no_grad():
        return kind.from_pretrained(name)(**tokens)[0][0].numpy()


def test_the_encoder_agrees_with_its_checkpoint(transformers, networks):
    states = reference(
        transformers, transformers.AutoModel, ENGLISH.encoder.model, f"passage: {TEXTS[0]}"
    )
    encoded = networks.encoder.encode_passage(TEXTS[0])
    assert encoded.vector @ unit(states.mean(axis=0)) > 0.99
    assert np.min(np.sum(unit(encoded.states) * unit(states[3:-1]), axis=1)) > 0.97


@pytest.mark.parametrize("text", TEXTS)
def test_the_reranker_agrees_with_its_checkpoint(transformers, networks, text):
    kind = transformers.AutoModelForSequenceClassification
    logit = reference(transformers, kind, ENGLISH.readers[0].model, QUESTION, text).item()
    scores = networks.readers[0].read(QUESTION, [Passage(0, text)])
    assert scores["relevance_logit"][0] == pytest.approx(logit, abs=0.5)


def test_the_extractor_agrees_with_its_checkpoint(transformers, networks):
    name = ENGLISH.readers[1].model
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    tokens = tokenizer("Why is the sky blue?", TEXTS[0], return_tensors="pt")
    with torch.no_grad():
        model = transformers.AutoModelForQuestionAnswering.from_pretrained(name)
        layers = model(**tokens, output_hidden_states=True).hidden_states
    states = layers[extractor.LAYERS][0].numpy()[np.array(tokens.sequence_ids()) == 1]
    parts = networks.readers[1].token_states(
        QUESTION, [Passage(*pair) for pair in enumerate(TEXTS)]
    )
    assert [part.places[-1] for part in parts] == [len(text) - 1 for text in TEXTS]
    assert np.min(np.sum(unit(parts[0].states) * unit(states), axis=1)) > 0.97


def test_another_architecture_is_refused_before_its_weights_are_fetched(tmp_path, monkeypatch):
    (tmp_path / "config.json").write_text('{"model_type": "electra"}')
    monkeypatch.setattr(export, "download", lambda model, file: tmp_path / file)
    with pytest.raises(OdnlgError, match=r"some/network is 'electra'.*roberta"):
        export.open_network("some/network", layers=1)


def test_an_unknown_kind_of_reader_is_refused_with_the_known_ones():
    networks = load_network_set("english")
    networks.readers[1].kind = "oracle"
    with pytest.raises(OdnlgError, match=r"'oracle'.*cross-encoder, extractor"):
        export.network_files(networks)
