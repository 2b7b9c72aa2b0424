"""Lopes's planners and realisers, with their training."""
