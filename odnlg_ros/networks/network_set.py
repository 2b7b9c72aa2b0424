"""Which pretrained networks a model uses, and the coefficients that are fitted to them."""

from pathlib import Path

import msgspec

from odnlg_ros.errors import OdnlgError
from odnlg_ros.linear import Linear
from odnlg_ros.model.store import ModelFolder

SETS = Path(__file__).with_name("sets")


class EncoderSpec(msgspec.Struct, forbid_unknown_fields=True):
    model: str
    question_prefix: str = ""
    passage_prefix: str = ""
    tokenizer: str = ""  # Another model whose tokeniser it takes.


class ReaderSpec(msgspec.Struct, forbid_unknown_fields=True):
    kind: str
    model: str


class NetworkSet(msgspec.Struct, forbid_unknown_fields=True):
    encoder: EncoderSpec
    readers: list[ReaderSpec]
    grammar: str = ""  # A question-answering network by which training judges sentences.


class StageFit(msgspec.Struct, forbid_unknown_fields=True):
    """The models that follow one reader."""

    rank: Linear  # Which candidate is the best?
    answer: Linear  # Is this candidate an answer at all?
    confidence: Linear  # Will the reply be right?


class Coefficients(msgspec.Struct, forbid_unknown_fields=True):
    sentences: dict[str, Linear]  # Training's classifiers of faults in a sentence.
    evidence: dict[str, Linear]  # Whether a sentence is understood, and worth adding.
    chat: Linear  # Small talk, from the question's vector.
    heads: dict[str, Linear]  # The last layer of each kind of reader that has a fitted one.
    retrieval: Linear
    stages: list[StageFit]

    @classmethod
    def parse(cls, text: bytes) -> Coefficients:
        try:
            return msgspec.json.decode(text, type=cls)
        except msgspec.DecodeError as error:
            raise OdnlgError(f"the model's coefficients cannot be read: {error}") from None


def load_network_set(name: str) -> NetworkSet:
    return msgspec.yaml.decode((SETS / f"{name}.yaml").read_bytes(), type=NetworkSet)


def coefficients_path(name: str) -> Path:
    return SETS / f"{name}.json"


def networks_of(folder: ModelFolder) -> NetworkSet:
    """Those that a model was made with, whatever is installed now."""
    return msgspec.convert(folder.info["networks"], NetworkSet)
