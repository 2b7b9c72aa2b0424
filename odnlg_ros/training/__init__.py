"""Everything that makes a model."""

import odnlg_ros.offline  # noqa: F401
