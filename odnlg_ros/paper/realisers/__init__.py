"""The realisers from the paper, which make their sentences up from a topic mixture."""
