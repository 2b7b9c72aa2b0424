# `python -m fitting --networks multilingual` fits multilingual.json to these.
encoder:
  model: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
  # The same vocabulary as its own. It takes 250 MiB, and identical files are loaded once.
  tokenizer: cross-encoder/mmarco-mMiniLMv2-L12-H384-v1
readers:
  - {kind: cross-encoder, model: cross-encoder/mmarco-mMiniLMv2-L12-H384-v1}
