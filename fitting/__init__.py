"""Refits the coefficients in odnlg_ros/planning/fitted. docs/answering.md says how."""
