"""A second opinion on a rewrite, from a network that was trained on entailment."""

from collections.abc import Sequence
from functools import cached_property
from itertools import batched
from typing import Any

from odnlg_ros import hub

MODEL = "cross-encoder/nli-deberta-v3-small"
BATCH = 16


class Entailment:
    edition = f"{MODEL}@{hub.REVISIONS[MODEL]}"

    def __init__(self, device: str = "cpu") -> None:
        self._device = device

    def probabilities(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        """That each pair's second text follows from its first."""
        import torch

        tokenizer, model = self._network
        found = []
        for batch in batched(pairs, BATCH, strict=False):
            inputs = tokenizer(
                *map(list, zip(*batch, strict=True)),
                padding=True,
                truncation=True,
                return_tensors="pt",
            )
            with torch.inference_mode():
                verdicts = model(**inputs.to(self._device)).logits.softmax(dim=1)
            found += verdicts[:, model.config.label2id["entailment"]].tolist()
        return found

    @cached_property
    def _network(self) -> tuple[Any, Any]:
        from transformers import AutoModelForSequenceClassification, AutoTokenizer

        hub.quieten_transformers()
        folder = hub.download_transformer(MODEL)
        model = AutoModelForSequenceClassification.from_pretrained(folder)
        return AutoTokenizer.from_pretrained(folder), model.to(self._device)
