"""The pretrained networks. Each owns its tokeniser, and gives vectors or scores."""

import odnlg_ros.offline  # noqa: F401
