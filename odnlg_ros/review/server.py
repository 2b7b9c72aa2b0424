"""The review page's HTTP server. It serves only this computer, and refuses other sites' calls."""

import json
import secrets
import threading
from collections.abc import Callable
from dataclasses import asdict
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from odnlg_ros.curating.editor import ConflictError
from odnlg_ros.curating.edits import Edit
from odnlg_ros.errors import OdnlgError
from odnlg_ros.review.desk import Desk, Json

PAGE = Path(__file__).with_name("page")
MAX_REQUEST_KIB = 64
FILES = {
    "/": ("index.html", "text/html"),
    "/page.css": ("page.css", "text/css"),
    **{f"/{file.name}": (file.name, "text/javascript") for file in PAGE.glob("*.js")},
}
HEADERS = {
    # Trusted types make the browser itself refuse to turn any text into markup.
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
EDIT = {"role": str, "texts": [str], "value": str | None, "place": str, "version": str}
# Each is a method of Desk, and the types of its arguments.
ACTIONS: dict[str, dict[str, Any]] = {
    "corrections": {},
    "ask": {"question": str},
    "visitors": {"answered": bool},
    "change": {"edits": [EDIT]},
    "restore_file": {},
}


class ReviewServer(ThreadingHTTPServer):
    def __init__(self, desk: Desk, port: int = 0) -> None:
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except (OSError, OverflowError) as error:
            raise OdnlgError(f"port {port} cannot be used ({error}); choose another") from None
        self.desk, self.lock, self.token = desk, threading.Lock(), secrets.token_urlsafe(24)
        self.hosts = {f"{name}:{self.server_port}" for name in ("127.0.0.1", "localhost")}

    @property
    def url(self) -> str:
        """A browser sends what follows the # to nobody, and only this page can read it."""
        return f"http://127.0.0.1:{self.server_port}/#{self.token}"


class _RefusalError(Exception):
    def __init__(self, status: HTTPStatus, message: str) -> None:
        super().__init__(message)
        self.status = status


class _Handler(BaseHTTPRequestHandler):
    server: ReviewServer
    timeout = 30

    def do_GET(self) -> None:
        self._reply(self._file)

    def do_POST(self) -> None:
        self._reply(self._action)

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is kept for what the curator needs to know."""

    def _reply(self, make: Callable[[], tuple[bytes, str]]) -> None:
        status = HTTPStatus.OK
        try:
            self._check_sender()
            body, kind = make()
        except ConflictError as error:
            status, overruling = HTTPStatus.CONFLICT, list(map(asdict, error.overruling))
            body, kind = _as_json({"error": str(error), "overruling": overruling})
        except (_RefusalError, OdnlgError, OSError) as error:
            status = getattr(error, "status", HTTPStatus.UNPROCESSABLE_ENTITY)
            body, kind = _as_json({"error": str(error)})
        try:
            self.send_response(status)
            own = {"Content-Type": f"{kind}; charset=utf-8", "Content-Length": str(len(body))}
            for name, value in (HEADERS | own).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)
        except ConnectionError:  # The page was closed or reloaded meanwhile.
            pass

    def _check_sender(self) -> None:
        """Another site can point its own name at this address, but cannot forge these headers."""
        host = self.headers.get("Host", "")
        own = f"http://{host}"
        if host not in self.server.hosts or self.headers.get("Origin", own) != own:
            raise _RefusalError(HTTPStatus.FORBIDDEN, "only the review page itself may ask this")

    def _file(self) -> tuple[bytes, str]:
        if self.path not in FILES:
            raise _RefusalError(HTTPStatus.NOT_FOUND, "there is no such page")
        name, kind = FILES[self.path]
        return (PAGE / name).read_bytes(), kind

    def _action(self) -> tuple[bytes, str]:
        token = self.headers.get("X-Token", "").encode(errors="replace")
        if not secrets.compare_digest(token, self.server.token.encode()):
            raise _RefusalError(
                HTTPStatus.FORBIDDEN, "open the whole address that odnlg review printed last"
            )
        name = self.path.removeprefix("/api/")
        if name not in ACTIONS:
            raise _RefusalError(HTTPStatus.NOT_FOUND, "there is no such action")
        arguments = self._arguments(ACTIONS[name])
        if "edits" in arguments:
            arguments["edits"] = [Edit(**edit) for edit in arguments["edits"]]
        with self.server.lock:
            return _as_json(getattr(self.server.desk, name)(**arguments))

    def _arguments(self, types: dict[str, Any]) -> Json:
        try:
            length = int(self.headers.get("Content-Length", ""))
            if not 0 <= length <= MAX_REQUEST_KIB << 10:
                raise _RefusalError(
                    HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
                    f"the text is over the limit of {MAX_REQUEST_KIB} KiB",
                )
            given = json.loads(self.rfile.read(length))
        except ValueError, RecursionError:
            given = None
        if not _fits(given, types):
            wanted = ", ".join(types) or "nothing"
            raise _RefusalError(HTTPStatus.BAD_REQUEST, f"send a JSON object with {wanted}")
        return given


def _fits(value: Any, shape: Any) -> bool:
    """A shape is a type, a list of one shape, or a dictionary of shapes."""
    if isinstance(shape, dict):
        has_keys = isinstance(value, dict) and value.keys() == shape.keys()
        return has_keys and all(_fits(value[name], shape[name]) for name in shape)
    if isinstance(shape, list):
        return isinstance(value, list) and all(_fits(item, shape[0]) for item in value)
    return isinstance(value, shape)


def _as_json(value: Json) -> tuple[bytes, str]:
    return json.dumps(value).encode(), "application/json"
