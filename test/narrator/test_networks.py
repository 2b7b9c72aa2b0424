import numpy as np
import pytest
import torch

from odnlg_ros.language import load_language
from odnlg_ros.planning.networks import Networks, unit
from odnlg_ros.store import ModelFolder

transformers = pytest.importorskip("transformers", reason="it is the reference for these graphs")
ENGLISH = load_language("en")
QUESTION = "why is the sky blue"
TEXTS = ["Air scatters blue light more than red.", "A wombat digs with its claws."]


@pytest.fixture(scope="module")
def networks(demo_model):
    return Networks(ModelFolder.open(demo_model).data, ENGLISH, "cpu", 1)


def reference(kind, name, *texts):
    tokens = transformers.AutoTokenizer.from_pretrained(name)(*texts, return_tensors="pt")
    with torch.no_grad():
        return kind.from_pretrained(name)(**tokens)[0][0].numpy()


def test_the_encoder_agrees_with_its_checkpoint(networks):
    states = reference(transformers.AutoModel, ENGLISH.pretrained.encoder, f"passage: {TEXTS[0]}")
    encoded = networks.encode_passage(TEXTS[0])
    assert encoded.vector @ unit(states.mean(axis=0)) > 0.99
    assert np.min(np.sum(unit(encoded.states) * unit(states[3:-1]), axis=1)) > 0.97


@pytest.mark.parametrize("text", TEXTS)
def test_the_reranker_agrees_with_its_checkpoint(networks, text):
    kind = transformers.AutoModelForSequenceClassification
    logit = reference(kind, ENGLISH.pretrained.reranker, QUESTION, text).item()
    assert networks.rerank(QUESTION, "", text).logit == pytest.approx(logit, abs=0.5)
