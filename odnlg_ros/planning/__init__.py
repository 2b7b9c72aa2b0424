"""A question to a plan: topic mixture, evidence and confidence."""

import odnlg_ros.offline  # noqa: F401
