"""One tokeniser, speller and question analysis. data/<code>/ holds the lists of a language."""
