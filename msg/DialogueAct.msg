# Something for the robot to word and say when it is next free.

string act        # For example: inform(name='the red door';area=riverside)
string turn_id    # Optional. The Utterance and Turn messages that follow carry it.
