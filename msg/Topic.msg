# One of the leading topics of a question.

int32 id
float64 weight    # Its share of the mixture, from 0 to 1.
string[] words    # Its most telling words.
