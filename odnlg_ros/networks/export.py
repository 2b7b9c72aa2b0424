"""Fetching the pretrained networks, and putting them in a model folder."""

import json
import shutil
from pathlib import Path

import onnx
from safetensors.numpy import load_file

from odnlg_ros.errors import OdnlgError
from odnlg_ros.hub import download
from odnlg_ros.networks import encoder
from odnlg_ros.networks.bert_graph import BertGraph
from odnlg_ros.networks.network_set import NetworkSet
from odnlg_ros.networks.readers import reader_class
from odnlg_ros.networks.runtime import Network, file_names

ARCHITECTURES = ("bert", "roberta", "xlm-roberta")  # Those whose layers BertGraph writes out.


def open_network(model: str, layers: int | None = None) -> Network:
    """A pretrained network, run from memory: its first `layers`, or all with the head for spans."""
    graph = _checkpoint(model).states(layers) if layers else _checkpoint(model).spans()
    return Network(graph.SerializeToString(), download(model, "tokenizer.json").read_bytes())


def open_encoder(networks: NetworkSet) -> encoder.Encoder:
    """The encoder that a model folder would hold, for fitting without such a folder."""
    spec, graph = networks.encoder, _checkpoint(networks.encoder.model).states()
    tokenizer = download(spec.tokenizer or spec.model, "tokenizer.json").read_bytes()
    return encoder.Encoder(Network(graph.SerializeToString(), tokenizer), spec)


def export_networks(networks: NetworkSet, data: Path) -> None:
    spec = networks.encoder
    _save(_checkpoint(spec.model).states(), spec.tokenizer or spec.model, data, encoder.FILE)
    for reader in networks.readers:
        kind = reader_class(reader.kind)
        _save(kind.graph(_checkpoint(reader.model)), reader.model, data, kind.FILE)


def network_files(networks: NetworkSet) -> list[str]:
    stems = [encoder.FILE, *(reader_class(reader.kind).FILE for reader in networks.readers)]
    return [name for stem in stems for name in file_names(stem)]


def _save(graph: onnx.ModelProto, tokenizer_of: str, data: Path, stem: str) -> None:
    graph_name, weights, tokenizer = file_names(stem)
    onnx.save(graph, data / graph_name, save_as_external_data=True, location=weights)
    shutil.copyfile(download(tokenizer_of, "tokenizer.json"), data / tokenizer)


def _checkpoint(model: str) -> BertGraph:
    config = json.loads(download(model, "config.json").read_bytes())
    if config.get("model_type") not in ARCHITECTURES:
        raise OdnlgError(
            f"the model_type of {model} is {config.get('model_type')!r}; "
            f"networks/bert_graph.py builds only {', '.join(ARCHITECTURES)}"
        )
    tensors = load_file(download(model, "model.safetensors"))
    weights = {_as_in_bert(name): tensor for name, tensor in tensors.items()}
    if config["model_type"].endswith("roberta"):  # It counts positions from after its padding id.
        positions = "embeddings.position_embeddings.weight"
        weights[positions] = weights[positions][config["pad_token_id"] + 1 :]
    return BertGraph(weights, config)


def _as_in_bert(key: str) -> str:
    key = key.removeprefix("bert.").removeprefix("roberta.")
    return key.replace("classifier.dense", "pooler.dense").replace(".out_proj", "")
