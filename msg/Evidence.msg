# A sentence that may be said.

int64 id                   # Neighbours in a source have consecutive ids. -1: a fixed phrase.
string text                # Worded to open an answer.
string text_in_sequence    # Worded to follow the sentence before it in the source.
Source source
float64 relevance          # The probability that it answers the question.
float64 coherence          # The probability that it is worth saying after the first evidence.
float64 independence       # The probability that `text` is understood after the question alone.
float64 fluency            # The probability that it is fit to be spoken.
