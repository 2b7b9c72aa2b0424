"""Choosing a part by name, importing only the one that is chosen."""

from collections.abc import Mapping
from pkgutil import resolve_name
from typing import Any

from odnlg_ros.errors import OdnlgError


def choose(role: str, name: str, choices: Mapping[str, str]) -> Any:
    """`choices` maps each name to "module:attribute"."""
    if name not in choices:
        raise OdnlgError(f"{role} is {name!r}; it must be one of {', '.join(choices)}")
    try:
        return resolve_name(choices[name])
    except ModuleNotFoundError as error:
        raise OdnlgError(f'{role} {name!r} needs {error.name}: pip install ".[train]"') from None
