"""One reader for each kind of file. `reader.py` lists them by suffix."""
