"""A curator's corrections, and the log of what visitors asked."""
