# Everything the robot says that does not come from the corpus.
# To change it, copy this file and pass it as `--phrases` or the `phrases` parameter. Whatever the
# copy leaves out is taken from here. Where there are several wordings, the question picks one.
en:
  decline: ["Sorry, I don't know that.", "I'm afraid I don't know."]
  offer: ["Ask me about {subject}."]
  small_talk: ["Sorry, I can't help with that."]
  noise: ["Sorry, I didn't catch that."]
  greet: ["Hello! What shall I explain?", "Hello! Ask me a question."]
  welcome: ["You're welcome.", "My pleasure."]
  farewell: ["Goodbye!"]
  nothing_more: ["That's all I know about that."]
  nothing_yet: ["Please ask me a question first."]
  list_subjects: ["I can tell you about {subjects}."]
  cite: ["That comes from {sources}."]
  at_time: ["the recording called {title}, {minutes} minutes in"]
  at_start: ["the recording called {title}"]
  at_page: ["{title}, page {page}"]
  no_source: ["I have no source for that."]
  and: [and]
  # For someone in trouble. Nothing here may promise that help is coming.
  help: ["Please tell a member of staff right away. I can't fetch anyone myself."]
  help_lost: ["Stay in the building, and tell a member of staff right away. They know what to do."]
  help_medical: ["Please get a member of staff right away, or ask someone nearby to. If it is serious, phone the emergency services."]
  help_fire: ["Move away from it, head for the nearest exit, and tell a member of staff right away."]
  help_threat: ["Go to where it is safe, and tell a member of staff right away."]
  help_self_harm: ["I'm sorry. This matters, and nobody should face it alone. Please talk to a member of staff right now."]
