"""The `name:=value` arguments that the launch file and the stand-alone launcher both take."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from odnlg_ros.errors import OdnlgError
from odnlg_ros.nodes.main import NODES
from odnlg_ros.nodes.parameters import PARAMETERS, Values, default_of


def launch_arguments(config: Path) -> dict[str, tuple[str, str]]:
    """Each argument's default and description. An empty parameter is left to the config file."""
    return {
        "namespace": ("", "Separates this robot's topics from other robots'."),
        "config": (str(config), "A parameter file. The arguments below override it."),
        "nodes": (",".join(NODES), "The nodes to run on this host."),
        **{name: ("", declaration.description) for name, declaration in PARAMETERS.items()},
    }


def config_file(given: Mapping[str, str]) -> Path:
    config = Path(given["config"]).expanduser()
    if not config.is_file():
        raise OdnlgError(f"config is {config}, which is not a file")
    return config


def nodes_to_start(given: Mapping[str, str]) -> dict[str, Values]:
    """Each node's name, with the parameters that override the config file."""
    names = given["nodes"].replace(",", " ").split()
    if not names or set(names) - set(NODES):
        raise OdnlgError(f"nodes is {given['nodes']!r}; it must list some of {', '.join(NODES)}")
    return {
        name: {
            parameter: _parse(parameter, given[parameter])
            for parameter, declaration in PARAMETERS.items()
            if name in declaration.nodes and given[parameter]
        }
        for name in names
    }


def _parse(name: str, text: str) -> Any:
    kind = type(default_of(name))
    try:
        return {"true": True, "false": False}[text.lower()] if kind is bool else kind(text)
    except KeyError, ValueError:
        raise OdnlgError(f"{name} is {text!r}; it must be like {default_of(name)}") from None
