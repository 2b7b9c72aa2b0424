"""The nodes' parameters. Names, types and defaults come from the settings classes."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from odnlg_ros.errors import OdnlgError
from odnlg_ros.settings import Settings
from odnlg_ros.turns.turn import TurnSettings

type Values = dict[str, Any]

PLANNER, REALISER, BRIDGE = "sentence_planner", "surface_realiser", "speech_bridge"


@dataclass(frozen=True)
class Declaration:
    nodes: tuple[str, ...]
    description: str
    default: str | bool = ""  # For those that are no field of a settings class.
    read_only: bool = False


_MODELS = (PLANNER, REALISER)
_ALL = (*_MODELS, BRIDGE)
PARAMETERS = {
    "autostart": Declaration(
        _ALL, "Configure and activate without a lifecycle manager.", True, True
    ),
    "model": Declaration(_ALL, "The model folder; empty for the demo. Setting it reloads."),
    "device": Declaration(_MODELS, "Where the paper's networks run: cpu or cuda."),
    "threads": Declaration(_MODELS, "The most CPU threads that a network may use."),
    "planner": Declaration((PLANNER,), "The sentence planner, by name."),
    "min_confidence": Declaration((PLANNER,), "Decline when less sure than this, from 0 to 1."),
    "context_timeout_s": Declaration((PLANNER,), "Forget the conversation after this silence."),
    "corrections": Declaration(
        _ALL, "The curator's corrections; empty for those in the model folder."
    ),
    "log": Declaration((PLANNER,), "A file in which to log visitors' questions; empty for none."),
    "log_max_kib": Declaration((PLANNER,), "The most that the log may take up."),
    "phrases": Declaration((REALISER,), "A YAML file that replaces the robot's fixed phrases."),
    "realiser": Declaration((REALISER,), "grounded, flat, hierarchical or two-stage."),
    "act_model": Declaration((REALISER,), "The dialogue-act model folder; empty for none."),
    "asr": Declaration((BRIDGE,), "The recogniser's preset.", "string", True),
    "tts": Declaration((BRIDGE,), "The TTS's preset.", "string", True),
    "asr_topic": Declaration((BRIDGE,), "Replaces the asr preset's topic or action.", "", True),
    "tts_topic": Declaration((BRIDGE,), "Replaces the tts preset's topic or action.", "", True),
    "stacks": Declaration((BRIDGE,), "A YAML file of further presets.", "", True),
    "speaking_topic": Declaration(
        (BRIDGE,), "Where to say whether the robot is speaking.", "odnlg/speaking", True
    ),
    "words_per_minute": Declaration((BRIDGE,), "The TTS's pace, for estimating a sentence's end."),
    "answer_timeout_s": Declaration((BRIDGE,), "Give up on a reply, or on the TTS, after this."),
    "join_window_s": Declaration((BRIDGE,), "A question's second piece may follow within this."),
    "echo_window_s": Declaration((BRIDGE,), "An echo is recognised for this long; 0 for never."),
    "echo_delay_s": Declaration((BRIDGE,), "The same for up to three words, or badly garbled."),
    "wake_phrase": Declaration((BRIDGE,), "Answer only what includes this; empty for everything."),
}

_FIELDS = {field.name: field for kind in (Settings, TurnSettings) for field in fields(kind)}
_KINDS = {bool: "true or false", int: "a whole number", float: "a number", str: "text"}


def default_of(name: str) -> Any:
    default = _FIELDS[name].default if name in _FIELDS else PARAMETERS[name].default
    return "" if default is None else default


def checked(name: str, value: Any) -> Any:
    """ROS would refuse 60 where it expects 60.0, so types are checked here."""
    kind = type(default_of(name))
    if kind is float and type(value) is int:
        return float(value)
    if type(value) is not kind:
        raise OdnlgError(f"{name} is {value!r}; it must be {_KINDS[kind]}")
    return value


def path_or_none(value: str) -> Path | None:
    return Path(value).expanduser() if value else None


def settings_from[T: (Settings, TurnSettings)](kind: type[T], values: Values) -> T:
    given: Values = {
        field.name: path_or_none(values[field.name])
        if field.default is None
        else values[field.name]
        for field in fields(kind)
        if field.name in values
    }
    return kind(**given)
