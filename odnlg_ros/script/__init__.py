"""Sentences to statements that stand alone: the gate, the writers and the checks."""
