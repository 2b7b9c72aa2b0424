# The speech bridge asks the sentence planner. It is sent again, unchanged, until a reply comes.

builtin_interfaces/Time stamp
string turn_id
string text
string visitor_id    # When this changes, the conversation starts afresh.
Turn[<=1] previous   # The last reply to this visitor, in case this overtakes its Turn message.
