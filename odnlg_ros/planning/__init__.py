"""The sentence planner: retrieve candidates, read the best, calibrate a confidence."""
