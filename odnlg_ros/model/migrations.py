"""Seeing a model of an older format as one of this release's. Each step rises by one version.

A step changes only the manifest's `info` and the table of which file has which name. So an old
model opens as it is, and `odnlg upgrade` only has to copy what it sees.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from odnlg_ros.resources import PACKAGE

type Step = Callable[[dict[str, Any], dict[str, Path]], None]


def _narrator_from_1(info: dict[str, Any], files: dict[str, Path]) -> None:
    """Format 1 left its stemmer to the installed language, shared one tokeniser, and had
    coefficients for features that are gone. The new ones are fitted to the same networks."""
    old = info["recipe"]["networks"]
    stemmers = {"en": "english", "de": "german", "es": "spanish", "pt": "portuguese"}
    readers = {"cross-encoder": old["reranker"], "extractor": old["extractor"]}
    info["stemmer"] = stemmers[info["language"]]
    info["networks"] = {
        "encoder": {
            "model": old["encoder"],
            "question_prefix": old["question_prefix"],
            "passage_prefix": old["passage_prefix"],
            "tokenizer": old["reranker"],
        },
        "readers": [{"kind": kind, "model": model} for kind, model in readers.items() if model],
        "grammar": old["extractor"],
    }
    files["encoder_tokenizer.json"] = files["reranker_tokenizer.json"] = files.pop("tokenizer.json")
    files["sentence_vectors.npy"] = files.pop("vectors_alone.npy")
    files["context_vectors.npy"] = files.pop("vectors_in_context.npy")
    files["coefficients.json"] = PACKAGE / "networks/sets" / f"{old['coefficients']}.json"


# By the kind of model and the version that a step starts from. With no step, nothing changed.
STEPS: dict[tuple[str, int], Step] = {("narrator", 1): _narrator_from_1}
