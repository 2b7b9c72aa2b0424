# Comma-separated phrases. Case, accents and apostrophes don't count.

# Mean nothing, alone or before other words.
fillers: >-
  um, umm, uh, uhh, uhm, er, erm, hm, hmm, hmmm, mm, mmm, mhm, uh huh, ah, aha, oh, ooh, eh, ha,
  haha, wow, whoa, ok, okay, so, well, yeah, right, alright, all right, cool, i see, please, like
# May come before a question or a "stop".
lead_ins: >-
  and, but, now, then, also, hey, hi, hello, excuse me, sorry, robot, yes, no, actually, just,
  great, anyway, by the way, quick question, i have a question, one more thing, sorry to interrupt,
  sorry to butt in, sorry to cut in, before you go on, another question, different question,
  new question, next question, out of interest
# What Whisper makes of silence. One word must be the whole text; a longer phrase may open it.
artefacts: >-
  you, the, i, blank_audio, silence, thanks for watching, thank you for watching, subtitles by,
  thank you so much for watching, transcribed by, please subscribe, see you next time,
  see you in the next
# Whisper makes these up too, so they count only soon after a reply.
courtesies: thank you, thank you very much, thank you so much, thanks, thanks a lot, bye, bye bye
stops: >-
  stop, stop it, stop that, stop talking, stop speaking, stop there, quiet, be quiet, shut up, shh,
  shush, hush, enough, that's enough, that is enough, never mind, nevermind, cancel, wait, hold on,
  hang on, can you stop, could you stop, you can stop, can you stop talking, pause, skip it,
  skip this, skip that, i get it, i've heard enough, i don't want to hear any more, make it stop,
  will you stop, would you stop, you can stop talking, you can stop there, can you be quiet,
  could you be quiet, be silent, quiet down, pipe down, zip it, quit it, quit talking, cut it out,
  knock it off, give it a rest, no more talking, that'll do, that will do, that's plenty,
  that's all, enough already, enough of that, enough about that, enough talking, we've heard enough,
  let's leave it there, forget it, forget that, skip, we get it, i know all this, i know all that,
  we know all this, we know all that, i already know, we already know, not interested,
  i'm not interested, we're not interested, i don't want to know, i don't want to hear it,
  let me speak, let me talk, let me finish, one moment, wait a moment, wait a minute, wait a second,
  hold on a second, hang on a second, pause for a moment, pause for a second

# These open a question.
question_words: >-
  what, what's, why, why's, how, how's, who, who's, whom, whose, which, where, where's, when, when's
# Question words that also open statements, and so need an auxiliary after them.
conjunctions: when
auxiliaries: >-
  is, are, was, were, do, does, did, can, could, will, would, should, has, have, isn't, aren't,
  doesn't, don't, didn't, can't, wouldn't, am, may, might, must
requests: >-
  tell me, tell us, explain, describe, define, name the, name a, name some, name one, list,
  talk about, teach me, give me an example, i wonder, i was wondering, i want to know,
  i want to hear, i want to learn, i'd like to know, i would like to know, i'd like to hear,
  i would like to hear, say that again, say it again, say more, repeat, pardon, come again,
  go back to, i meant, i don't understand, i'd rather hear, let's talk about, let's hear about,
  i'd love to know, i'd love to hear about, i'd like to learn, i'm curious about,
  i've always wondered, we were wondering
# Question words that, after a comma, carry on a statement.
relatives: which, who, whose, where, when
# These open like questions, but are exclamations, orders or talk between visitors.
asides: >-
  what a, what an, how cool, how nice, how lovely, how amazing, how interesting, how funny,
  how cute, how beautiful, how strange, how weird, which means, do not, don't touch, don't run,
  don't be, don't do, don't go, don't forget, don't worry, can't see, can't wait, shall we,
  should we go, can you hold, can you take, do you want, would you like, did you see, did you bring,
  did you get, are you coming, are you ready, are you hungry, are you tired, are you ok,
  are you okay, where did you put, where did you park, where's mum, where's mom, where's dad,
  isn't that, isn't it, really
# These open questions that may be for the robot or for a companion.
doubtful: >-
  can we go, can we get, can we leave, can i have, can i go, do you need, have a, have you seen,
  have you got, where did we, where is my, where's my, where are my, where is your, where's your
# A statement that ends with one of these is no question, whatever its punctuation.
tags: isn't it, aren't they, doesn't it, don't they, wasn't it, don't you think, huh, eh
# Text with one of these is a statement, and not the name of a subject.
remark_words: >-
  i, i'm, i've, i'll, i'd, me, my, we, we're, we'll, we've, us, our, you, you're, your, he, he's,
  she, she's, him, her, it, it's, they, they're, them, that, that's, this, these, those, there,
  there's, here, here's, is, are, was, were, am, has, have, had, isn't, don't, not, let's, look,
  looks, come, hurry, careful, stop, sit, mum, mom, mummy, mommy, dad, daddy, kids, guys, darling,
  honey, nice, cool, pretty, lovely, amazing, awesome, beautiful, boring, interesting, weird, cute,
  funny, great, good, very, so, really, thanks, thank

# A piece that begins with one of these, or follows one, carries on the question before it.
connectives: >-
  about, after, around, at, because, before, between, by, during, for, from, if, in, inside, into,
  near, of, on, or, than, to, when, while, with, without
# A question that ends with one of these is unfinished.
dangling: the, a, an, and, tell me, tell us, explain, can you, could you, do you know, i wonder
# A question of up to three words that begins with one of these still lacks its verb.
half_questions: how, which, what kind, what type, what sort, what colour, what color
