"""The model folder: opening it, writing it, and the index in it."""
