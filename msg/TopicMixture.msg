# What to say: the sentence planner's decision. It is complete in itself, so the surface realiser
# can run on another host.

builtin_interfaces/Time stamp
string turn_id
string question
string understood_as   # The question respelt, and with what its pronouns stand for.
string move            # What the reply is to do: answer, more, repeat, cite, greet, decline, ...
float64 confidence     # The probability that the answer is right.
string model_id
string language
Topic[] topics         # The leading topics.
Evidence[] evidence    # Best first.
string[] subjects      # What the robot can offer to talk about.
float64[] mixture      # The weight of every topic.
