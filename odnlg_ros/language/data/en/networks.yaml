# The pretrained networks for English, and the coefficients that are fitted to them.
encoder: intfloat/e5-small-v2
reranker: cross-encoder/ms-marco-MiniLM-L6-v2
extractor: deepset/tinyroberta-squad2
coefficients: english
question_prefix: "query: "
passage_prefix: "passage: "
