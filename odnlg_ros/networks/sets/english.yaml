# `python -m fitting` fits english.json to these. hub.py pins their revisions.
encoder:
  model: intfloat/e5-small-v2
  question_prefix: "query: "
  passage_prefix: "passage: "
readers: # In the order in which they read. readers.py lists the kinds.
  - {kind: cross-encoder, model: cross-encoder/ms-marco-MiniLM-L6-v2}
  - {kind: extractor, model: deepset/tinyroberta-squad2}
grammar: deepset/tinyroberta-squad2 # No reader: training's sentence classifiers are fitted to it.
