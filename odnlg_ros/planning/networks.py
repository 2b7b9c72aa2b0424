"""The encoder and the reranker, and how a pretrained network is run on ONNX Runtime."""

import mmap
import weakref
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
import onnxruntime
from tokenizers import Encoding, Tokenizer

from odnlg_ros.language.pack import Language
from odnlg_ros.model.store import ModelFolder

MAX_TOKENS = 384


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)


@dataclass(frozen=True)
class Encoded:
    vector: np.ndarray  # Of the whole text, with length 1.
    states: np.ndarray  # A row for each of the text's tokens.
    ids: np.ndarray
    places: np.ndarray  # The index in the text of each token's last character.


@dataclass(frozen=True)
class TokenStates:
    states: np.ndarray  # A row for each of a text's tokens.
    places: np.ndarray  # The index in the text of each token's last character.


@dataclass(frozen=True)
class Verdict:
    logit: float
    state: np.ndarray  # What the logit was read from.
    tokens: TokenStates


class Networks:
    """Each run takes one thread. Sequences side by side in `pool` are faster than one sequence
    shared out, need no padding, and leave no thread spinning while the robot is idle."""

    def __init__(self, folder: ModelFolder, language: Language, threads: int) -> None:
        self.pool = ThreadPoolExecutor(threads)
        self._pretrained = language.pretrained
        self._encoder = load_session(folder, "encoder.onnx")
        self._reranker = load_session(folder, "reranker.onnx")
        self.tokenizer = open_tokenizer(folder.read_bytes("tokenizer.json"))
        self._last_question: tuple[str, Encoded] | None = None

    def encode_question(self, text: str) -> Encoded:
        """The last one is kept, as the triage and the search both ask for it."""
        last = self._last_question
        if not last or last[0] != text:
            self._last_question = last = text, self._encode(self._pretrained.question_prefix, text)
        return last[1]

    def encode_passage(self, text: str) -> Encoded:
        return self._encode(self._pretrained.passage_prefix, text)

    def rerank(self, question: str, context: str, text: str) -> Verdict:
        tokens = self.tokenizer.encode(question, context + text)
        logit, state, states = run(self._reranker, tokens)
        places = np.array(tokens.offsets)[:, 1] - 1 - len(context)
        own = (np.array(tokens.sequence_ids) == 1) & (places >= 0)
        return Verdict(logit.item(), state.ravel(), TokenStates(states[0][own], places[own]))

    def _encode(self, prefix: str, text: str) -> Encoded:
        tokens = self.tokenizer.encode(prefix + text)
        states = run(self._encoder, tokens)[0][0]
        last_characters = np.array(tokens.offsets)[:, 1] - 1 - len(prefix)
        own = last_characters >= 0
        return Encoded(
            unit(states.mean(0)), states[own], np.array(tokens.ids)[own], last_characters[own]
        )


def open_tokenizer(definition: bytes) -> Tokenizer:
    tokenizer = Tokenizer.from_buffer(definition)
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_TOKENS)
    return tokenizer


def load_session(folder: ModelFolder, name: str) -> onnxruntime.InferenceSession:
    """The weights stay mapped, so the words that are never met take no memory."""
    with folder.private_copy(f"{name}.data") as file:
        weights = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry("session.use_external_initializer_file_buffers_directly", "1")
    options.add_external_initializers_from_files_in_memory(
        [f"{name}.data"], [weights], [len(weights)]
    )
    session = open_session(folder.read_bytes(name), options)
    weakref.finalize(session, weights.close).atexit = False
    weights.madvise(mmap.MADV_DONTNEED)  # The matrices have been repacked elsewhere.
    return session


def open_session(
    graph: bytes, options: onnxruntime.SessionOptions | None = None
) -> onnxruntime.InferenceSession:
    """Always on the CPU: CUDA has no kernel for the 8-bit DynamicQuantizeMatMul."""
    options = options or onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False
    # Higher levels fuse Add with LayerNormalization, into a kernel that adds a third to the time.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])


def run(session: onnxruntime.InferenceSession, tokens: Encoding) -> Sequence[np.ndarray]:
    inputs = {"ids": tokens.ids, "types": tokens.type_ids, "positions": range(len(tokens))}
    return session.run(None, {name: np.array([row], np.int64) for name, row in inputs.items()})
