# A sentence that may be said.

int64 id                   # Neighbours in a source have consecutive ids. -1: a fixed phrase.
string text                # Worded to open an answer.
string text_in_sequence    # Worded to follow the sentence before it in the source.
Source source
float64 relevance          # The probability that it answers the question.
float64 coherence          # How close its subject is to that of the first evidence, from 0 to 1.
float64 independence       # The probability that `text` is understood with nothing before it.
float64 fluency            # The probability that it is fit to be spoken.
