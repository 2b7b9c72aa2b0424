"""Training the parts from the paper, and measuring them on held-out scenes."""
