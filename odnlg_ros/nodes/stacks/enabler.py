"""Keeping a recogniser's voice detection on, through its SetBool service."""

import time
from collections.abc import Callable
from typing import Any

from std_srvs.srv import SetBool

ENABLE_S = 0.5
DISCOVERY_S = 3.0


class Enabler:
    """Calls the service regularly, because a recogniser does not say when it switches off.

    It never sends false: other nodes may be listening to the same recogniser.
    """

    def __init__(self, node: Any, service: str, expected: Callable[[], bool]) -> None:
        """`expected` says whether the service's absence is worth a warning of its own."""
        self._node = node
        self._expected = expected
        self._client = node.create_client(SetBool, service)
        self._call: Any = None
        self._absent_since = 0.0
        self._timer = node.every(ENABLE_S, self._enable)
        self._timer.cancel()

    def start(self) -> None:
        self._absent_since = time.monotonic()
        self._timer.reset()
        self._enable()

    def stop(self) -> None:
        self._timer.cancel()

    def _enable(self) -> None:
        ready = self._client.service_is_ready()
        if ready:
            # Calls to a server that has hung would otherwise be kept for ever.
            self._client.remove_pending_request(self._call)
            self._call = self._client.call_async(SetBool.Request(data=True))
        if ready or not self._expected():
            self._absent_since = time.monotonic()
        elif time.monotonic() - self._absent_since > DISCOVERY_S:
            self._node.complain(
                f"waiting for the recogniser's service {self._client.srv_name}: "
                "its voice detection may be off"
            )
