"""The kinds of reader, by the names that network sets use."""

from odnlg_ros.networks.cross_encoder import CrossEncoder
from odnlg_ros.networks.extractor import Extractor
from odnlg_ros.networks.reader import Reader

READERS: dict[str, type[Reader]] = {"cross-encoder": CrossEncoder, "extractor": Extractor}
