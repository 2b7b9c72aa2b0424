"""Fetching the pretrained networks and putting them in a model folder."""

import shutil
from pathlib import Path

from huggingface_hub import hf_hub_download
from huggingface_hub.errors import HfHubHTTPError, LocalEntryNotFoundError
from safetensors.numpy import load_file

from odnlg_ros.errors import OdnlgError
from odnlg_ros.language import Pretrained
from odnlg_ros.store import read_json
from odnlg_ros.training.bert_graph import BertGraph

FILES = ("encoder.onnx", "reranker.onnx", "tokenizer.json")


def export_networks(pretrained: Pretrained, data: Path) -> None:
    (data / "encoder.onnx").write_bytes(_graph(pretrained.encoder).encoder().SerializeToString())
    (data / "reranker.onnx").write_bytes(_graph(pretrained.reranker).reranker().SerializeToString())
    shutil.copyfile(_fetch(pretrained.reranker, "tokenizer.json"), data / "tokenizer.json")


def _graph(name: str) -> BertGraph:
    config = read_json(_fetch(name, "config.json"))
    weights = {_as_in_bert(k): v for k, v in load_file(_fetch(name, "model.safetensors")).items()}
    if config["model_type"] == "xlm-roberta":  # It counts positions from after its padding id.
        positions = "embeddings.position_embeddings.weight"
        weights[positions] = weights[positions][config["pad_token_id"] + 1 :]
    return BertGraph(weights, config)


def _as_in_bert(key: str) -> str:
    key = key.removeprefix("bert.").removeprefix("roberta.")
    return key.replace("classifier.dense", "pooler.dense").replace(".out_proj", "")


def _fetch(name: str, file: str) -> Path:
    try:
        return Path(hf_hub_download(name, file))
    except (LocalEntryNotFoundError, HfHubHTTPError):
        raise OdnlgError(
            f"cannot download {name} from huggingface.co; the first training needs the network"
        ) from None
