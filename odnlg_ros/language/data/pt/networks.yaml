# The pretrained networks for Portuguese, and the coefficients that are fitted to them.
encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
reranker: cross-encoder/mmarco-mMiniLMv2-L12-H384-v1
coefficients: multilingual
