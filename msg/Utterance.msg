# How to say it: the surface realiser's reply, in its written form.

# The `move` of a reply that words a DialogueAct. The speech bridge speaks it when it is next free.
string MOVE_ACT="act"

builtin_interfaces/Time stamp
string turn_id
string question       # Or the dialogue act.
string move           # As in TopicMixture.
string text           # The sentences, joined.
bool declined
bool generated        # True when a neural network made the words up.
float64 confidence    # The probability that the answer is right.
Topic[] topics
Sentence[] sentences
