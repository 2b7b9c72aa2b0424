"""The kinds of reader, by the names that network sets use."""

from odnlg_ros.errors import OdnlgError
from odnlg_ros.networks.cross_encoder import CrossEncoder
from odnlg_ros.networks.extractor import Extractor
from odnlg_ros.networks.reader import Reader

READERS: dict[str, type[Reader]] = {"cross-encoder": CrossEncoder, "extractor": Extractor}


def reader_class(kind: str) -> type[Reader]:
    if kind not in READERS:
        raise OdnlgError(
            f"there is no reader of kind {kind!r}; networks/readers.py names {', '.join(READERS)}"
        )
    return READERS[kind]
