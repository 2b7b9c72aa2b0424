"""Fetching the pretrained networks and putting them in a model folder."""

import shutil
from dataclasses import dataclass
from pathlib import Path

import onnx
from onnxruntime import InferenceSession
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from odnlg_ros.hub import download
from odnlg_ros.language.pack import Pretrained
from odnlg_ros.model.store import read_json
from odnlg_ros.planning.networks import open_session, open_tokenizer
from odnlg_ros.training.bert_graph import BertGraph

EXTRACTOR_LAYERS = 5
# The encoder's vector holds what a sentence is about, and these layers hold how it is put.
GRAMMAR_LAYERS = 3


@dataclass(frozen=True)
class Network:
    session: InferenceSession
    tokenizer: Tokenizer


def open_network(name: str, layers: int | None = None) -> Network:
    """One that only training needs: its first layers, or all of it with the head for spans."""
    graph = _graph(name).states(layers) if layers else _graph(name).spans()
    session = open_session(graph.SerializeToString())
    return Network(session, open_tokenizer(download(name, "tokenizer.json").read_bytes()))


def export_networks(pretrained: Pretrained, data: Path) -> None:
    _save(_graph(pretrained.encoder).encoder(), data / "encoder.onnx")
    _save(_graph(pretrained.reranker).reranker(), data / "reranker.onnx")
    shutil.copyfile(download(pretrained.reranker, "tokenizer.json"), data / "tokenizer.json")
    if name := pretrained.extractor:
        _save(_graph(name).states(EXTRACTOR_LAYERS), data / "extractor.onnx")
        shutil.copyfile(download(name, "tokenizer.json"), data / "extractor_tokenizer.json")


def network_files(data: Path) -> list[str]:
    return [path.name for kind in ("*.onnx*", "*tokenizer.json") for path in data.glob(kind)]


def _save(model: onnx.ModelProto, path: Path) -> None:
    """ONNX Runtime maps weights that are kept apart, so the words never met take no memory."""
    onnx.save(model, path, save_as_external_data=True, location=f"{path.name}.data")


def _graph(name: str) -> BertGraph:
    config = read_json(download(name, "config.json"))
    weights = {_as_in_bert(k): v for k, v in load_file(download(name, "model.safetensors")).items()}
    if config["model_type"].endswith("roberta"):  # It counts positions from after its padding id.
        positions = "embeddings.position_embeddings.weight"
        weights[positions] = weights[positions][config["pad_token_id"] + 1 :]
    return BertGraph(weights, config)


def _as_in_bert(key: str) -> str:
    key = key.removeprefix("bert.").removeprefix("roberta.")
    return key.replace("classifier.dense", "pooler.dense").replace(".out_proj", "")
