# Said when bans leave nothing of a reply: the first of these that is not itself banned.
withheld:
  - Sorry, I can't talk about that.
  - Please ask me something else.
  - Try another question.
