"""Downloading pretrained models from huggingface.co, each at a fixed revision.

Coefficients and thresholds are fitted to those exact weights. A file that is already in the cache
is found without the network.
"""

from pathlib import Path

import odnlg_ros.offline  # noqa: F401
from odnlg_ros.errors import OdnlgError

REVISIONS = {
    "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1": "1427fd652930e4ba29e8149678df786c240d8825",
    "cross-encoder/ms-marco-MiniLM-L6-v2": "233902d25c440f23af6f7d6e94d2946bac0bee0a",
    "cross-encoder/nli-deberta-v3-small": "fa2804872c3b4bd748f38c0185cc85775361e735",
    "deepset/tinyroberta-squad2": "12b287c9df677e28b07f0a023850dba68c997dbf",
    "google/flan-t5-base": "7bcac572ce56db69c1ea7c8af255c5d7c9672fc2",
    "intfloat/e5-small-v2": "ffb93f3bd4047442299a41ebb6fa998a38507c52",
    "openai/whisper-base": "e37978b90ca9030d5170a5c07aadb050351a65bb",
    "openai/whisper-tiny": "169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
    "rhasspy/piper-voices": "787e2bde51f316fdd6727dbe37b765f37c766413",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": (
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
    ),
}


def download(model: str, file: str) -> Path:
    from huggingface_hub import hf_hub_download  # Only once telemetry is off.

    try:
        return Path(hf_hub_download(model, file, revision=REVISIONS.get(model)))
    except OSError:
        raise OdnlgError(
            f"cannot download {file} of {model} from huggingface.co: either there is no network, "
            "which its first use needs, or the model has no such file"
        ) from None


def download_transformer(model: str) -> str:
    """The folder that holds the model's weights and tokeniser, for `from_pretrained`."""
    for file in ("model.safetensors", "tokenizer.json", "tokenizer_config.json"):
        download(model, file)
    return str(download(model, "config.json").parent)


def quieten_transformers() -> None:
    """Its notes and progress bars are about models that the user did not choose."""
    from transformers import logging

    logging.set_verbosity_error()
    logging.disable_progress_bar()
