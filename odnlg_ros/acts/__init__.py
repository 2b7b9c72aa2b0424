"""A dialogue act to a sentence."""
