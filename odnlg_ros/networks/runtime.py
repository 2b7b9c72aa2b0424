"""Running a transformer on ONNX Runtime."""

import mmap
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import onnxruntime
from tokenizers import Encoding, Tokenizer

from odnlg_ros.model.store import ModelFolder

MAX_TOKENS = 384


@dataclass(frozen=True)
class Output:
    tokens: Encoding
    values: np.ndarray  # The graph's first output.

    def last_characters(self, text: int = 0) -> np.ndarray:
        """Where each token ends in the first or second text; -1 for the other tokens."""
        is_own = np.array(self.tokens.sequence_ids) == text
        return np.where(is_own, np.array(self.tokens.offsets)[:, 1] - 1, -1)


class Network:
    """A graph and its tokeniser.

    Each run takes one thread. Running sequences side by side is faster than sharing one out, needs
    no padding, and leaves no thread spinning while the robot is idle. It is always on the CPU,
    since CUDA has no kernel for the 8-bit DynamicQuantizeMatMul.
    """

    def __init__(
        self, graph: bytes, tokenizer: bytes, weights: Sequence[tuple[str, mmap.mmap]] = ()
    ) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False
        # Higher levels fuse Add with LayerNormalization, into a kernel that is a third slower.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.add_session_config_entry(
            "session.use_external_initializer_file_buffers_directly", "1"
        )
        for name, data in weights:
            options.add_external_initializers_from_files_in_memory([name], [data], [len(data)])
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
        self._weights = weights  # The session reads them for as long as it lives.
        self.tokenizer = _tokenizer(tokenizer)

    @classmethod
    def load(cls, folder: ModelFolder, name: str) -> Network:
        """The weights stay mapped, so the words that are never met take no memory."""
        graph, weights, tokenizer = file_names(name)
        with folder.private_copy(weights) as file:
            data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        network = cls(folder.read_bytes(graph), folder.read_bytes(tokenizer), [(weights, data)])
        data.madvise(mmap.MADV_DONTNEED)  # The matrices have been repacked elsewhere.
        return network

    def run(self, text: str, second_text: str | None = None) -> Output:
        tokens = self.tokenizer.encode(text, second_text)
        rows = {"ids": tokens.ids, "types": tokens.type_ids, "positions": range(len(tokens))}
        inputs = {name: np.array([row], np.int64) for name, row in rows.items()}
        return Output(tokens, self._session.run(None, inputs)[0][0])


def file_names(name: str) -> tuple[str, str, str]:
    """A network's graph, weights and tokeniser in a model folder."""
    return f"{name}.onnx", f"{name}.onnx.data", f"{name}_tokenizer.json"


@lru_cache(maxsize=1)  # Two networks may have the same file, and a multilingual one is large.
def _tokenizer(definition: bytes) -> Tokenizer:
    tokenizer = Tokenizer.from_buffer(definition)
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_TOKENS)
    return tokenizer
