"""Where a model keeps the parts from the paper."""

from odnlg_ros.errors import OdnlgError
from odnlg_ros.model.store import ModelFolder

FIGURES = "figures.json"  # Training curves, and what was measured on the held-out scenes.


def weights_name(role: str, name: str) -> str:
    return f"{role}_{name}.safetensors"


def read_weights(folder: ModelFolder, role: str, name: str) -> bytes:
    if weights_name(role, name) not in folder.files:
        raise OdnlgError(
            f"{folder.path} has no {role} {name!r}: make a model that has with "
            f"`odnlg train PATH... --out DIR --{role} {name}`, or with `--preset paper`"
        )
    return folder.read_bytes(weights_name(role, name))
