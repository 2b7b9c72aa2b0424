"""Refits the coefficients in odnlg_ros/networks/sets. docs/answering.md says how."""
