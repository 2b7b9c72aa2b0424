"""The built-in writer: FLAN-T5 with our adapter. Nothing is loaded until it has to write."""

import hashlib
import math
import os
import tempfile
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from filelock import FileLock

from odnlg_ros import hub
from odnlg_ros.script import prompt
from odnlg_ros.script.cache import cache_folder
from odnlg_ros.script.excerpt import Excerpt
from odnlg_ros.script.prompt import ADAPTER, BASE_MODEL, Prompter
from odnlg_ros.script.writer import Rewrite

type Decoded = list[tuple[list[int], float]]  # Token ids, and their log probability.

MOST_TOKENS = 160
CPU_BATCH = 16


class BuiltInWriter:
    def __init__(self, device: str = "cpu") -> None:
        self._device = device
        sources = (ADAPTER / "adapter_model.safetensors", Path(prompt.__file__))
        content = b"".join([hub.REVISIONS[BASE_MODEL].encode(), *map(Path.read_bytes, sources)])
        self.edition = hashlib.sha256(content).hexdigest()[:16]

    def write(self, excerpts: Sequence[Excerpt]) -> list[Rewrite]:
        prompter = self._prompter
        decoded = self._decoder.decode([prompter.prompt(excerpt) for excerpt in excerpts])
        return [
            Rewrite(prompter.read(prompter.tokenizer.decode(ids), excerpt), math.exp(score))
            for (ids, score), excerpt in zip(decoded, excerpts, strict=True)
        ]

    @cached_property
    def _prompter(self) -> Prompter:
        return Prompter()

    @cached_property
    def _decoder(self) -> QuantisedDecoder | TorchDecoder:
        hub.quieten_transformers()
        # CTranslate2 is built for another version of CUDA than torch installs.
        if self._device == "cpu":
            return QuantisedDecoder(self._prompter, cache_folder() / f"writer-{self.edition}")
        return TorchDecoder(self._prompter, self._device)


class QuantisedDecoder:
    """Runs in CTranslate2 with 8-bit weights, which are made once and kept in `folder`."""

    def __init__(self, prompter: Prompter, folder: Path) -> None:
        import ctranslate2

        with FileLock(f"{folder}.lock"):
            if not folder.exists():
                _convert(folder)
        self._tokenizer = prompter.tokenizer
        self._translator = ctranslate2.Translator(
            str(folder), inter_threads=os.process_cpu_count(), intra_threads=1
        )

    def decode(self, prompts: list[str]) -> Decoded:
        results = self._translator.translate_batch(
            [encoding.tokens for encoding in self._tokenizer.encode_batch(prompts)],
            max_batch_size=CPU_BATCH,
            beam_size=1,
            length_penalty=0,
            max_decoding_length=MOST_TOKENS,
            return_scores=True,
        )
        ids = self._tokenizer.get_vocab()
        return [([ids[token] for token in each.hypotheses[0]], each.scores[0]) for each in results]


class TorchDecoder:
    def __init__(self, prompter: Prompter, device: str) -> None:
        self._tokenizer, self._model = prompter.tokenizer, _merged_model().to(device)

    def decode(self, prompts: list[str]) -> Decoded:
        import torch

        model, pad = self._model, self._model.config.pad_token_id
        rows = [torch.tensor(encoding.ids) for encoding in self._tokenizer.encode_batch(prompts)]
        ids = torch.nn.utils.rnn.pad_sequence(rows, True, pad).to(model.device)
        result = model.generate(
            ids,
            attention_mask=ids != pad,
            max_new_tokens=MOST_TOKENS,
            return_dict_in_generate=True,
            output_scores=True,
        )
        written = result.sequences[:, 1:]
        steps = model.compute_transition_scores(written, result.scores, normalize_logits=True)
        scores = steps.masked_fill(written == pad, 0).sum(dim=1)
        return list(zip(written.tolist(), scores.tolist(), strict=True))


def _merged_model() -> Any:
    from peft import PeftModel
    from transformers import AutoModelForSeq2SeqLM

    base = AutoModelForSeq2SeqLM.from_pretrained(hub.download_transformer(BASE_MODEL))
    base.config.tie_word_embeddings = False  # As the weights are; peft would warn of it.
    return PeftModel.from_pretrained(base, str(ADAPTER)).merge_and_unload()


def _convert(folder: Path) -> None:
    from ctranslate2.converters import TransformersConverter

    class Converter(TransformersConverter):
        def load_model(self, *args: Any, **kwargs: Any) -> Any:
            return _merged_model()

    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        made = Converter(hub.download_transformer(BASE_MODEL)).convert(
            f"{scratch}/model", quantization="int8"
        )
        Path(made).rename(folder)
