"""Getting final text from a recogniser: one topic, a topic for each voice, or an action."""

import time
from collections.abc import Callable
from typing import Any

from action_msgs.msg import GoalStatus
from rclpy.exceptions import InvalidTopicNameException

from odnlg_ros.nodes.managed import LATCHED
from odnlg_ros.nodes.stacks.enabler import Enabler
from odnlg_ros.nodes.stacks.goals import Goal, GoalSender
from odnlg_ros.nodes.stacks.presets import Preset, read_field

MAX_VOICES = 32
# A voice may be dropped as it falls silent, before its words have been recognised.
VOICE_KEPT_S = 10.0
RETRY_S = 0.25
ACCEPTANCE_S = 2.0


class Recogniser:
    def __init__(self, node: Any, preset: Preset, heard: Callable[[str], None]) -> None:
        self._node = node
        self._preset = preset
        self._heard = heard
        service = preset.enable_service
        self._enabler = Enabler(node, service, self._expects_service) if service else None
        self._connect()

    def listen(self, listening: bool) -> None:
        """Topics flow regardless; the turn taker ignores them."""
        if self._enabler and listening:
            self._enabler.start()
        elif self._enabler:
            self._enabler.stop()

    def _expects_service(self) -> bool:
        """False while the whole recogniser is being reported as absent."""
        return True

    def _connect(self) -> None:
        self._subscribe(self._preset.name)

    def _subscribe(self, topic: str) -> Any:
        preset = self._preset
        return self._node.create_subscription(preset.type, topic, self._deliver, preset.qos)

    def _deliver(self, message: Any) -> None:
        # Partial results and silences leave the field empty.
        if text := read_field(message, self._preset.field):
            self._heard(text)


class VoicesRecogniser(Recogniser):
    def _connect(self) -> None:
        self._voices: dict[str, Any] = {}
        self._gone_at: dict[str, float] = {}
        self._follow(())
        if tracked := self._preset.tracked:
            # Publishers differ in durability, and neither kind of subscription suits them all.
            for qos in (tracked.qos, LATCHED):
                self._node.create_subscription(
                    tracked.type,
                    tracked.name,
                    lambda message: self._follow(tuple(read_field(message, tracked.field))),
                    qos,
                )
            self._node.every(1.0, self._forget)

    def _follow(self, tracked: tuple[str, ...]) -> None:
        present = (*self._preset.ids, *tracked)[:MAX_VOICES]
        now = time.monotonic()
        self._gone_at = {v: self._gone_at.get(v, now) for v in self._voices if v not in present}
        for voice in set(present) - self._voices.keys():
            try:
                self._voices[voice] = self._subscribe(self._preset.name.replace("{id}", voice))
            except InvalidTopicNameException:
                self._node.complain(f"the voice id {voice!r} cannot be part of a topic's name")
        self._forget()

    def _forget(self) -> None:
        for voice, gone_at in sorted(self._gone_at.items(), key=lambda gone: gone[1]):
            if time.monotonic() - gone_at > VOICE_KEPT_S or len(self._voices) > MAX_VOICES:
                self._node.destroy_subscription(self._voices.pop(voice))
                del self._gone_at[voice]


class ActionRecogniser(Recogniser):
    """One goal gives one utterance, so there is always a goal open while listening."""

    def _connect(self) -> None:
        self._sender = GoalSender(self._node, self._preset)
        self._goal: Goal | None = None
        self._sent_at = 0.0
        self._listening = False
        self._node.every(RETRY_S, self._keep_listening)

    def listen(self, listening: bool) -> None:
        super().listen(listening)
        self._listening = listening
        if self._goal and not listening:
            self._goal.cancel()
        self._keep_listening()

    def _expects_service(self) -> bool:
        return self._sender.ready()

    def _keep_listening(self) -> None:
        if self._goal and not self._goal.over:
            if self._goal.accepted or time.monotonic() - self._sent_at < ACCEPTANCE_S:
                return
            self._goal.cancel()
        if not self._listening:
            return
        if self._sender.ready():
            self._sent_at = time.monotonic()
            self._goal = self._sender.send(self._preset.message(), self._ended)
        else:
            self._node.complain(f"waiting for the recogniser's action {self._preset.name}")

    def _ended(self, status: int, result: Any) -> None:
        # After anything but words the timer retries, so that a failing server is not hammered.
        if status == GoalStatus.STATUS_SUCCEEDED and read_field(result, self._preset.field):
            self._deliver(result)
            self._keep_listening()


def connect_recogniser(node: Any, preset: Preset, heard: Callable[[str], None]) -> Recogniser:
    if preset.is_action:
        return ActionRecogniser(node, preset, heard)
    return (VoicesRecogniser if "{id}" in preset.name else Recogniser)(node, preset, heard)
