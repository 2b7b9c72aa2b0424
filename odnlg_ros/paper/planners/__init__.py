"""The planners from the paper, which read a question as word vectors."""
