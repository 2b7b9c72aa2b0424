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
