"""A plan to sentences."""
