"""Reading a preset: where a speech stack listens or speaks, in what type, and in which field."""

from dataclasses import dataclass
from functools import reduce
from importlib import import_module
from pathlib import Path
from posixpath import basename, dirname, join
from typing import Any

import yaml
from rclpy.exceptions import InvalidServiceNameException
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from rclpy.validate_topic_name import validate_topic_name

from odnlg_ros.errors import OdnlgError
from odnlg_ros.language.pack import read_yaml

BUILT_IN = Path(__file__).with_name("presets.yaml")
_KEYS = {"topic", "action", "type", "field", "values", "qos"}
_EXTRA_KEYS = {
    "asr": {"ids", "tracked", "enable_service"},
    "tts": {"replace", "language_field", "error_field", "stop", "can_stop"},
}


@dataclass(frozen=True)
class Preset:
    name: str
    is_action: bool
    type: Any
    field: str
    values: dict[str, Any]
    qos: Any
    ids: tuple[str, ...]
    tracked: Preset | None
    enable_service: str
    replace: dict[str, str]
    language_field: str
    error_fields: tuple[str, ...]
    stop: Preset | None
    can_stop: bool

    def message(self, values: dict[str, Any] | None = None) -> Any:
        """A message, or a goal, with the preset's own values and these."""
        message = self.type.Goal() if self.is_action else self.type()
        for path, value in (self.values | (values or {})).items():
            parent, _, name = path.rpartition(".")
            # Only older distributions check types here; the newer ones crash on sending.
            kind = type(read_field(message, path))
            if not isinstance(value, kind) and (kind, type(value)) != (float, int):
                raise TypeError(f"{path} must be of type {kind.__name__}")
            holder = read_field(message, parent)
            # Unchecked, a number that is too large for its field would wrap round on sending.
            type(holder)(check_fields=True, **{name: kind(value)})
            setattr(holder, name, kind(value))
        return message


def read_field(message: Any, path: str) -> Any:
    """Follows a path such as `transcription.text` or `transcript.0`; past a list's end is ""."""
    try:
        return reduce(
            lambda value, step: value[int(step)] if step.isdigit() else getattr(value, step),
            filter(None, path.split(".")),
            message,
        )
    except IndexError:
        return ""


def load_preset(role: str, name: str, topic: str = "", file: Path | None = None) -> Preset:
    entries = _read(BUILT_IN, role) | (_read(file, role) if file else {})
    if name not in entries:
        raise OdnlgError(f"{role} is {name!r}; it must be one of {', '.join(map(str, entries))}")
    try:
        preset = _parse(entries[name], _KEYS | _EXTRA_KEYS[role], topic)
        _check_fields(role, preset)
    except KeyError as error:
        raise OdnlgError(f"the {role} preset {name!r} lacks or misspells {error}") from None
    except (OdnlgError, AssertionError, AttributeError, TypeError, ValueError) as error:
        raise OdnlgError(f"the {role} preset {name!r} cannot be used: {error}") from None
    return preset


def _read(file: Path, role: str) -> dict[str, Any]:
    try:
        content = read_yaml(file) or {}
    except (OSError, yaml.YAMLError) as error:
        raise OdnlgError(f"{file} cannot be read: {' '.join(str(error).split())}") from None
    is_mapping = isinstance(content, dict) and isinstance(content.get(role) or {}, dict)
    if not is_mapping or content.keys() - _EXTRA_KEYS.keys():
        raise OdnlgError(f"{file} must hold only 'asr:' and 'tts:', each with presets by name")
    return content.get(role) or {}


def _parse(entry: dict[str, Any], keys: set[str], topic: str = "") -> Preset:
    if unknown := entry.keys() - keys:
        raise OdnlgError(f"it has {sorted(unknown)}; the keys are {', '.join(sorted(keys))}")
    is_action = "action" in entry
    name = topic or entry["action" if is_action else "topic"]
    return Preset(
        name=name,
        is_action=is_action,
        type=_import_type(_listed(entry["type"]), "action" if is_action else "msg"),
        field=entry.get("field", ""),
        values=dict(entry.get("values", {})),
        qos=_qos(**entry.get("qos", {})),
        ids=tuple(entry.get("ids", ())),
        tracked=_parse(entry["tracked"], _KEYS) if "tracked" in entry else None,
        enable_service=_enable_service(entry, name),
        replace={str(old): str(new) for old, new in entry.get("replace", {}).items()},
        language_field=entry.get("language_field", ""),
        error_fields=_listed(entry.get("error_field") or []),
        stop=_parse(entry["stop"], _KEYS) if "stop" in entry else None,
        can_stop=bool(entry.get("can_stop", is_action or "stop" in entry)),
    )


def _listed(names: str | list[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)


def _enable_service(entry: dict[str, Any], name: str) -> str:
    """A service beside the preset's topic or action moves with it, when that is renamed."""
    service = entry.get("enable_service")
    if service is None:
        return ""
    try:
        validate_topic_name(service, is_service=True)
    except InvalidServiceNameException, TypeError:
        raise OdnlgError(f"its enable_service is {service!r}; it must be a ROS name") from None
    if dirname(service) == dirname(entry.get("action") or entry.get("topic") or name):
        return join(dirname(name), basename(service))
    return str(service)


def _qos(depth: int = 10, reliability: str = "reliable", durability: str = "volatile") -> Any:
    return QoSProfile(
        depth=depth,
        reliability=ReliabilityPolicy[reliability.upper()],
        durability=DurabilityPolicy[durability.upper()],
    )


def _import_type(names: tuple[str, ...], kind: str) -> Any:
    """Of several names the first that is installed wins, for types that have moved."""
    for name in names:
        parts = name.split("/")
        if len(parts) != 3 or parts[1] != kind:
            raise OdnlgError(f"its type is {name!r}; it must be like package/{kind}/Name")
        try:
            return getattr(import_module(f"{parts[0]}.{kind}"), parts[2])
        except ImportError, AttributeError:
            continue
    raise OdnlgError(
        f"{names[0]} was not found: install and source the {names[0].split('/')[0]} package "
        "that defines it"
    )


def _check_fields(role: str, preset: Preset) -> None:
    """A wrong path is found now, and not when the first visitor speaks."""
    incoming = preset.type.Result() if preset.is_action else preset.type()
    holder = preset.message() if role == "tts" else incoming
    if not isinstance(read_field(holder, preset.field), str):
        raise OdnlgError(f"its field is {preset.field!r}; it must be the path of a string")
    preset.message({preset.language_field: "en"} if preset.language_field else {})
    for field in preset.error_fields:
        read_field(incoming, field)
    if preset.tracked:
        read_field(preset.tracked.type(), preset.tracked.field)
    if preset.stop:
        preset.stop.message()
