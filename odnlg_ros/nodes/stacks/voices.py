"""Sending a sentence to a TTS, over a topic or an action."""

from collections.abc import Callable
from typing import Any

from action_msgs.msg import GoalStatus

from odnlg_ros.nodes.stacks.goals import Goal, GoalSender
from odnlg_ros.nodes.stacks.presets import Preset, read_field


class Voice:
    reports_end = False

    def __init__(self, node: Any, preset: Preset) -> None:
        self.language = "en"
        self.can_stop = preset.can_stop
        self._preset = preset
        if stop := preset.stop:
            self._stops = node.create_publisher(stop.type, stop.name, stop.qos)

    def ready(self) -> bool:
        return True

    def start(self, text: str, done: Callable[[bool], None]) -> None:
        raise NotImplementedError

    def stop(self) -> None:
        if self._preset.stop:
            self._stops.publish(self._preset.stop.message())

    def _message(self, text: str) -> Any:
        for old, new in self._preset.replace.items():
            text = text.replace(old, new)
        values = {self._preset.field: text}
        if self._preset.language_field:
            values[self._preset.language_field] = self.language
        return self._preset.message(values)


class TopicVoice(Voice):
    def __init__(self, node: Any, preset: Preset) -> None:
        super().__init__(node, preset)
        self._sentences = node.create_publisher(preset.type, preset.name, preset.qos)

    def start(self, text: str, done: Callable[[bool], None]) -> None:
        self._sentences.publish(self._message(text))


class ActionVoice(Voice):
    reports_end = True

    def __init__(self, node: Any, preset: Preset) -> None:
        super().__init__(node, preset)
        self._sender = GoalSender(node, preset)
        self._goal: Goal | None = None

    def ready(self) -> bool:
        return self._sender.ready()

    def start(self, text: str, done: Callable[[bool], None]) -> None:
        def ended(status: int, result: Any) -> None:
            errors = (read_field(result, field) for field in self._preset.error_fields)
            done(status == GoalStatus.STATUS_SUCCEEDED and not any(errors))

        self._goal = self._sender.send(self._message(text), ended)

    def stop(self) -> None:
        if self._goal:
            self._goal.cancel()
        super().stop()


def connect_voice(node: Any, preset: Preset) -> Voice:
    return (ActionVoice if preset.is_action else TopicVoice)(node, preset)
