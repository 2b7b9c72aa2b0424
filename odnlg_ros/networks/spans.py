"""Marking the words of a passage that answer a question, with the whole of the extractor."""

from dataclasses import dataclass

import numpy as np

from odnlg_ros.networks.extractor import as_written
from odnlg_ros.networks.runtime import Network

LONGEST_SPAN = 25  # In tokens.


@dataclass(frozen=True)
class Span:
    text: str
    odds: float  # Log odds that there is an answer, against there being none.
    certainty: float  # The probability that it is exactly this text, if there is.


def find_span(network: Network, question: str, passage: str, end: int) -> Span:
    """The likeliest answer before the passage's character `end`."""
    output = network.run(as_written(question), passage)
    logits, places = output.values.astype(float), np.array(output.tokens.offsets)
    own = (np.array(output.tokens.sequence_ids) == 1) & (places[:, 1] <= end)
    if not own.any():
        return Span("", -np.inf, 0.0)
    scores = logits[own, :1] + logits[own, 1] - logits[0].sum()
    weights = np.tril(np.triu(np.exp(scores)), LONGEST_SPAN - 1)
    first, last = np.unravel_index(weights.argmax(), weights.shape)
    text = passage[places[own][first, 0] : places[own][last, 1]]
    return Span(text, float(np.log(weights.sum())), float(weights.max() / weights.sum()))
