import json
import math
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from odnlg_ros.errors import OdnlgError
from odnlg_ros.language.pack import load_language
from odnlg_ros.script.excerpt import Excerpt
from odnlg_ros.script.server import KEY_VARIABLE, ServerWriter

ENGLISH = load_language("en")
HERONS = Excerpt("Herons", "Grey herons nest in tall trees.", "They lay four eggs each spring.")


@pytest.fixture
def server():
    """Gives its `reply` to every request, and keeps the last."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            mock.headers = self.headers
            mock.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            status, text = mock.reply
            self.send_response(status)
            self.end_headers()
            self.wfile.write(text.encode())

        do_POST = do_GET

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as mock:
        mock.url = f"http://127.0.0.1:{mock.server_port}/v1"
        threading.Thread(target=mock.serve_forever, args=(0.01,)).start()
        yield mock
        mock.shutdown()


def completion(text, logprobs):
    choice = {"message": {"content": text}, "logprobs": logprobs}
    return 200, json.dumps({"choices": [choice]})


def test_the_key_and_the_model_are_sent(server, monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, "sesame")
    server.reply = completion("Herons\nlay. ", {"content": [{"logprob": math.log(0.5)}] * 2})
    (rewrite,) = ServerWriter(server.url, "large", ENGLISH).write([HERONS])
    assert (rewrite.text, rewrite.probability) == ("Herons lay.", pytest.approx(0.25))
    assert server.headers["Authorization"] == "Bearer sesame"
    assert json.loads(server.body)["model"] == "large"


@pytest.mark.parametrize(
    ("model", "reply", "cause"),
    [
        ("large", (401, "wrong key"), "401 wrong key"),
        ("large", (200, "<html>"), "cannot use the writer"),
        ("large", completion("Herons lay.", None), "log probabilities"),
        (None, (200, '{"data": [{"id": "a"}, {"id": "b"}]}'), "--writer-model"),
    ],
)
def test_a_reply_that_cannot_be_used_is_named(server, model, reply, cause):
    server.reply = reply
    with pytest.raises(OdnlgError, match=cause):
        ServerWriter(server.url, model, ENGLISH).write([HERONS])


def test_an_address_without_a_scheme_is_named():
    with pytest.raises(OdnlgError, match="http://"):
        ServerWriter("writer", None, ENGLISH)
