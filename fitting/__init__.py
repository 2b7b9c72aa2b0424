"""Refits the coefficients in odnlg_ros/languages. docs/answering.md says how."""
