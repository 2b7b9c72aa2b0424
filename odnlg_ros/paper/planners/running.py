"""Running torch networks on the robot."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch

from odnlg_ros.errors import OdnlgError


def running_device(name: str) -> torch.device:
    if name == "cuda" and not torch.cuda.is_available():
        raise OdnlgError("device is 'cuda', but torch finds no GPU")
    return torch.device(name)


@contextmanager
def running() -> Iterator[None]:
    """On one thread, which is within any cap: the steps are too small to gain from a second."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        with torch.inference_mode():
            yield
    finally:
        torch.set_num_threads(threads)
