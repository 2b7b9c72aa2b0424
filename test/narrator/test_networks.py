import numpy as np
import pytest
import torch

from odnlg_ros.language.pack import load_language
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.planning.extractor import Extractor
from odnlg_ros.planning.networks import Networks, unit
from odnlg_ros.training.pretrained import EXTRACTOR_LAYERS

ENGLISH = load_language("en")
QUESTION = "why is the sky blue"
TEXTS = ["Air scatters blue light more than red.", "A wombat digs with its claws."]


@pytest.fixture(scope="module")
def networks(demo_model):
    return Networks(ModelFolder.open(demo_model), ENGLISH, 1)


@pytest.fixture(scope="module")
def transformers():
    return pytest.importorskip("transformers", reason="it is the reference for these graphs")


def reference(transformers, kind, name, *texts):
    tokens = transformers.AutoTokenizer.from_pretrained(name)(*texts, return_tensors="pt")
    with torch.no_grad():
        return kind.from_pretrained(name)(**tokens)[0][0].numpy()


def test_the_encoder_agrees_with_its_checkpoint(transformers, networks):
    states = reference(
        transformers, transformers.AutoModel, ENGLISH.pretrained.encoder, f"passage: {TEXTS[0]}"
    )
    encoded = networks.encode_passage(TEXTS[0])
    assert encoded.vector @ unit(states.mean(axis=0)) > 0.99
    assert np.min(np.sum(unit(encoded.states) * unit(states[3:-1]), axis=1)) > 0.97


@pytest.mark.parametrize("text", TEXTS)
def test_the_reranker_agrees_with_its_checkpoint(transformers, networks, text):
    kind = transformers.AutoModelForSequenceClassification
    logit = reference(transformers, kind, ENGLISH.pretrained.reranker, QUESTION, text).item()
    assert networks.rerank(QUESTION, "", text).logit == pytest.approx(logit, abs=0.5)


def test_the_extractor_agrees_with_its_checkpoint(transformers, demo_model):
    name = ENGLISH.pretrained.extractor
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    tokens = tokenizer("Why is the sky blue?", " ".join(TEXTS), return_tensors="pt")
    with torch.no_grad():
        model = transformers.AutoModelForQuestionAnswering.from_pretrained(name)
        layers = model(**tokens, output_hidden_states=True).hidden_states
    states = layers[EXTRACTOR_LAYERS][0].numpy()[np.array(tokens.sequence_ids()) == 1]
    parts = Extractor(ModelFolder.open(demo_model)).read(QUESTION, TEXTS)
    assert [part.places[-1] for part in parts] == [len(text) - 1 for text in TEXTS]
    own = np.concatenate([part.states for part in parts])
    assert np.min(np.sum(unit(own) * unit(states), axis=1)) > 0.97
