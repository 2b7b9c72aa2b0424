# What became of something that was heard or requested. Every turn ends exactly once, as ignored,
# finished or cancelled.

string IGNORED="ignored"        # Nothing was said, and the conversation is as it was.
string SPEAKING="speaking"      # Sent as each sentence starts.
string FINISHED="finished"
string CANCELLED="cancelled"

builtin_interfaces/Time stamp
string turn_id
string question
string state
string reason              # Why it was ignored or cancelled: echo, remark, stop, superseded, ...
uint32 sentences_spoken    # How many were spoken to their end.
bool declined
bool generated
Sentence[] sentences       # The whole reply, once it has begun.
