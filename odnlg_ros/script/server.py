"""A writer that is the user's own model, behind an OpenAI-compatible server."""

import hashlib
import math
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import httpx2

from odnlg_ros.errors import OdnlgError
from odnlg_ros.language.pack import Language, language_data
from odnlg_ros.script.excerpt import Excerpt
from odnlg_ros.script.writer import Rewrite

KEY_VARIABLE = "ODNLG_WRITER_KEY"
MOST_TOKENS, TIMEOUT_S, AT_ONCE = 200, 600, 4


class ServerWriter:
    def __init__(self, url: str, model: str | None, language: Language) -> None:
        """`url` is the API's base, as in http://localhost:8080/v1."""
        self._url = url.rstrip("/")
        key = os.environ.get(KEY_VARIABLE)
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._model = model or self._only_model()
        data = language_data(language.code, "script")
        self._messages = [_message("system", data["instructions"])]
        for *excerpt, target in data["examples"]:
            self._messages += [_asking(Excerpt(*excerpt)), _message("assistant", target)]
        job = repr((self._url, self._model, self._messages))
        self.edition = hashlib.sha256(job.encode()).hexdigest()[:16]

    def write(self, excerpts: Sequence[Excerpt]) -> list[Rewrite]:
        threads = ThreadPoolExecutor(AT_ONCE)
        try:
            return list(threads.map(self._rewrite, excerpts))
        finally:
            threads.shutdown(wait=False, cancel_futures=True)

    def _rewrite(self, excerpt: Excerpt) -> Rewrite:
        request = {
            "model": self._model,
            "messages": [*self._messages, _asking(excerpt)],
            "temperature": 0,
            "max_tokens": MOST_TOKENS,
            "logprobs": True,
        }
        match self._call("POST", "chat/completions", request):
            case {
                "choices": [{"message": {"content": str(text)}, "logprobs": {"content": [*tokens]}}]
            }:
                return Rewrite(
                    " ".join(text.split()), math.exp(sum(token["logprob"] for token in tokens))
                )
        raise OdnlgError(f"the writer at {self._url} gave no text with log probabilities")

    def _only_model(self) -> str:
        match self._call("GET", "models"):
            case {"data": [{"id": str(model)}]}:
                return model
        raise OdnlgError(
            f"the writer at {self._url} does not list exactly one model: add --writer-model NAME"
        )

    def _call(self, method: str, path: str, body: Any = None) -> Any:
        url = f"{self._url}/{path}"
        try:
            response = httpx2.request(
                method, url, json=body, headers=self._headers, timeout=TIMEOUT_S
            )
            if not response.is_success:
                cause = f"{response.status_code} {response.text[:200]}"
                raise OdnlgError(f"the writer at {url} answered {cause}")
            return response.json()
        except (httpx2.RequestError, httpx2.InvalidURL, ValueError) as error:
            raise OdnlgError(f"cannot use the writer at {url}: {error}") from None


def _message(role: str, content: str) -> dict[str, str]:
    return {"role": role, "content": content}


def _asking(excerpt: Excerpt) -> dict[str, str]:
    content = f"Title: {excerpt.title}\nText before: {excerpt.before}\nSentence: {excerpt.sentence}"
    return _message("user", content)
