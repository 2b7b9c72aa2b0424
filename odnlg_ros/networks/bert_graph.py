"""A BERT checkpoint as an int8 ONNX graph for one unpadded sequence.

The graph is written out rather than traced. Tracing takes ten times as long, and whether ONNX
Runtime then finds its fused kernels, which the answer time depends on, varies with the release
of torch and transformers.
"""

from collections.abc import Mapping
from functools import reduce
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

FUSED = "com.microsoft"
# Without VNNI, x86 sums pairs of 8-bit products in 16 bits; 7-bit weights cannot overflow that.
WEIGHT_LIMIT = 63


def _quantised(matrix: np.ndarray, limit: int) -> tuple[np.ndarray, np.ndarray]:
    """Whole numbers up to `limit`, and a column of the scale of each row."""
    scale = np.maximum(np.abs(matrix).max(axis=1, keepdims=True), 1e-9) / np.float32(limit)
    return np.round(matrix / scale).astype(np.int8), scale


class BertGraph:
    def __init__(self, weights: Mapping[str, np.ndarray], config: Mapping[str, Any]) -> None:
        self._weights, self._config = weights, config
        self._depth = config["num_hidden_layers"]
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def classifier(self) -> onnx.ModelProto:
        """Gives the logit of a sequence classifier."""
        state = self._layer(self._layers(self._depth - 1), self._depth - 1, first_token_only=True)
        pooled = self._op("Tanh", self._exact_linear(state, "pooler.dense"))
        return self._model(self._exact_linear(pooled, "classifier"))

    def states(self, layers: int | None = None) -> onnx.ModelProto:
        """Gives a vector for each token, after the first so many layers or all of them."""
        return self._model(self._layers(layers or self._depth))

    def spans(self) -> onnx.ModelProto:
        """For a question and passage, gives each token's logits of starting and ending a span."""
        return self._model(self._exact_linear(self._layers(self._depth), "qa_outputs"))

    def _layers(self, count: int) -> str:
        return reduce(self._layer, range(count), self._embeddings())

    def _layer(self, state: str, number: int, first_token_only: bool = False) -> str:
        layer = f"encoder.layer.{number}"
        attended = self._attention(state, f"{layer}.attention.self")
        if first_token_only:
            attended, state = self._first_token(attended), self._first_token(state)
        state = self._output(attended, state, f"{layer}.attention.output")
        inner = self._linear(state, f"{layer}.intermediate.dense")
        return self._output(self._op("Gelu", inner, domain=FUSED), state, f"{layer}.output")

    def _embeddings(self) -> str:
        def look_up(table: str, ids: str) -> str:
            rounded, scale = _quantised(self._weights[f"embeddings.{table}_embeddings.weight"], 127)
            rows = self._op("Cast", self._op("Gather", rounded, ids), to=TensorProto.FLOAT)
            return self._op("Mul", rows, self._op("Gather", scale, ids))

        places = self._op("Add", look_up("position", "positions"), look_up("token_type", "types"))
        return self._add_and_normalise(look_up("word", "ids"), places, "embeddings")

    def _attention(self, state: str, name: str) -> str:
        parts = [f"{name}.{part}" for part in ("query", "key", "value")]
        split = [f"{part}.out" for part in parts]
        self._nodes.append(helper.make_node("Split", [self._linear(state, *parts)], split, axis=2))
        heads = self._config["num_attention_heads"]
        return self._op("MultiHeadAttention", *split, num_heads=heads, domain=FUSED)

    def _output(self, inner: str, residual: str, name: str) -> str:
        return self._add_and_normalise(self._linear(inner, f"{name}.dense"), residual, name)

    def _add_and_normalise(self, left: str, right: str, name: str) -> str:
        scale, bias = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        epsilon = self._config["layer_norm_eps"]
        total = self._op("Add", left, right)
        return self._op("LayerNormalization", total, scale, bias, epsilon=epsilon)

    def _linear(self, state: str, *names: str) -> str:
        matrix = np.concatenate([self._weights[f"{name}.weight"] for name in names])
        bias = np.concatenate([self._weights[f"{name}.bias"] for name in names])
        rounded, scale = _quantised(matrix, WEIGHT_LIMIT)
        return self._op(
            "DynamicQuantizeMatMul", state, rounded.T, scale.ravel(), "", bias, domain=FUSED
        )

    def _exact_linear(self, state: str, name: str) -> str:
        product = self._op("MatMul", state, self._weights[f"{name}.weight"].T)
        return self._op("Add", product, self._weights[f"{name}.bias"])

    def _first_token(self, state: str) -> str:
        return self._op("Gather", state, np.array([0]), axis=1)

    def _op(self, kind: str, *inputs: str | np.ndarray, **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        output = f"{kind}.{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def _constant(self, value: np.ndarray) -> str:
        name = f"constant.{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.ascontiguousarray(value), name))
        return name

    def _model(self, output: str) -> onnx.ModelProto:
        inputs = [
            helper.make_tensor_value_info(name, TensorProto.INT64, [1, "tokens"])
            for name in ("ids", "types", "positions")
        ]
        results = [helper.make_tensor_value_info(output, TensorProto.FLOAT, None)]
        graph = helper.make_graph(self._nodes, "bert", inputs, results, self._constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=8)
