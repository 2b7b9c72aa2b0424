# How visitors ask in English.

# How a subject takes the place of each named group of the `anaphor` pattern.
referent_forms: {own: "{}'s", place: "in {}"}

# Regular expressions, matched without regard to case. Line breaks are ignored.
patterns:
  # In a question, a word that stands for something said before.
  anaphor: |-
    \b(?:(?P<own>its|their|his|her(?= \w))|it|they|them|he|him|she|her|one of (?:those|these|them)|th(?:at|is) one|
    (?:that|this|those|these|one)(?=\W*$| (?:is|are|was|were|do|does|happen|work|mean|like|come|made|used|matter|so|for|from|in|to|called)\b)|
    (?<=\bis )th(?:at|is)|(?<=\bdoes )th(?:at|is)|(?<=\bdid )th(?:at|is)|(?<=\bare )th(?:ose|ese)|(?P<place>(?<!\bis )(?<!\bare )(?<!\bwas )(?<!\bwere )there(?=\W*$)))\b
  # A question that only swaps the subject of the one before; the rest of it is the new subject.
  ellipsis: ^(?:(?:and |but |ok |okay )?(?:what|how) about|and)(?! (?:what|why|how|when|where|who|which|is|are|was|were|do|does|did|can|could|will|would|if)\b)\W+
  # The frame of a question that does nothing but name its subject.
  about: |-
    ^(?:tell (?:me|us) about|(?:what|who)(?:['’]?s| is| are| was| were))[ ]
    (?=(?:an? |the )?[\w'’-]+(?: [\w'’-]+)?(?: of (?-i:[A-Z])\w+)?(?<!ed)(?<! for)(?<! of)(?<! like)\W*$)
  # In a question, a word that its place shows to be a verb.
  verb: |-
    (?<=^who )\w+|(?<=^what )(?:cause|make|happen|keep|hold)\w*|(?<=\bto )\w+(?= \w)(?<!to the)|
    \b(?:\w{3,}[^e\W]ed|work|mean|happen)(?=\W*$)
  # Asks for more on the subject that follows.
  more_about: |-
    ^.{0,20}?\b(?:more|else)(?: \w+){0,4} about\W+
  pleasantry: |-
    ^(?:(?:hello|hi|hey|good (?:morning|afternoon|evening)|thanks|thank you|excuse me|ok|okay|um+|uh+)(?: there)?(?:,? robot)?(?:[,.!]* |[,.!]+$)|
    (?:(?:(?:can|could|would) you )?(?:please )?(?:tell|explain to) (?:me|us)|do you know|i (?:was wondering|wonder|(?:want|would like) to know)),?[ ]
    (?=(?:what|why|how|when|where|who|which) ))+
  # Around a request, these change nothing.
  courtesy: |-
    \b(?:please|robot|ok|okay|oh|um+|uh+|well|so|and|wow|cool|great|nice|awesome|just|now|then|
    excuse me|(?:can|could|would|will) you|i(?: d| would) like(?: you)? to|i want(?: you)? to)\b
  # In a question, a word that an answer about anything else would contradict.
  extreme: first|last|latest|most|least|best|worst|only|main|(?!inter|harv|for|prot|cont|sugg|requ|inv|dig|earn|hon|mod|temp)\w{3,}est

# What visitors say that is no question about the corpus. Each must match all that is left of the
# words, in lower case, once courtesies and punctuation are gone.
requests:
  more: |-
    (?:yes |yeah )?(?:(?:tell (?:me|us)|say|explain|know|hear|learn|give me|is there) )?(?:some |a bit |a little |even |any )?more(?: details?| information| info)?
    (?: (?:about|on) (?:it|that|this|them|those|him|her)| to (?:it|say|tell))?|
    go on|go ahead|carry on|continue|keep (?:going|talking)|elaborate(?: on that)?|what else(?: do you know)?(?: about (?:it|that))?|
    (?:is there )?anything else|what happened(?: next)?|go into more detail|explain(?: that)? further|what next
  repeat: |-
    (?:sorry )?(?:what |pardon )?(?:(?:say|tell me) (?:that|it|this)? ?(?:again|one more time|once more)|
    repeat(?: that| it| this| yourself| what you said| the last \w+| your answer)?(?: again| for me| one more time)?|
    what did you say|what was that(?: again)?|come again|pardon(?: me)?|sorry|what|again|one more time|once more|
    i (?:didn t|didnt|did not|couldn t|could not|can t) (?:quite )?(?:hear|catch|get)(?: that| you| it| what you said)?(?: (?:say|repeat) (?:that|it)(?: again)?)?)
  cite: |-
    where (?:did|do) you (?:learn|get|hear|read|find|know) (?:all )?(?:that|this|it)(?: information| fact)?(?: from| out)?|
    how do you know(?: that| this)?|(?:what(?: is| s|s| are| was)|tell me|cite|give me) (?:your|the) sources?(?: for (?:that|this))?|sources?|
    says who|who (?:told you|said|says) (?:that|this)|where(?: is| s| does| did) (?:that|this)(?: information)?(?: come)? from
  list_subjects: |-
    what (?:else )?(?:(?:do you )?(?:tell (?:me|us)|talk|know|teach me|explain|help(?: me)?|do)(?: about| with)?|
    (?:questions |things )?(?:can|should|could) (?:i|we) (?:ask|talk|learn)(?: you)?(?: about)?|(?:is|s) (?:this|all this)(?: all)? about)|
    (?:what|which) (?:kinds? of |sorts? of |other )?(?:subjects|topics|things|questions|stuff) (?:do you |are you |can i |are )?
    (?:know|cover|talk|tell me|have|answer|ask|ask you|there|familiar|explain)(?: about| with)?|help(?: me)?
  interesting: |-
    (?:(?:tell|teach|give) (?:me|us) |say |share |do you (?:know|have) |know |hear |got )?
    (?:(?:something|anything)(?: else| really)?(?: interesting| fun| new| amazing| surprising| random| i don t know)?|
    (?:an?|another|any|some)(?: interesting| fun| random)? facts?|(?:fun|interesting) facts?|some trivia)|surprise me
  greet: |-
    (?:hello|hi|hey|hiya|howdy|greetings|good (?:morning|afternoon|evening|day))(?: there| again)?(?: how are you(?: doing| today)?)?
  welcome: |-
    (?:that s \w+ |that was \w+ |i see |got it |perfect |interesting )?(?:(?:many )?thanks(?: a lot| a million)?|thank you|cheers|i appreciate (?:it|that))
    (?: very much| much)?(?: for (?:that|the \w+|your \w+|explaining|telling me)(?: that)?)?(?: that (?:s|was|is)(?: very| really)?(?: \w+)?)?
  farewell: |-
    (?:thanks |thank you )?(?:good ?bye|bye(?: bye)?|see you(?: later| soon)?|good night|farewell)(?: for)?

# Frames for the questions that the sentence planner is trained on.
question_frames: ["what is {}", "What are {}?", "tell me about {}", "Why {}?", "how does {} work", "How {}?", "{}"]

# What a question asks for. The first that matches counts.
question_kinds:
  quantity: |-
    \bhow (?:many|much|long|far|big|large|small|old|hot|cold|fast|high|tall|deep|heavy|wide|thick|often|massive|strong|close|bright|dense|quickly)\b|
    \bwhat(?:'s| is| was)? (?:the )?(?:\w+ )?(?:percent|percentage|fraction|number|temperature|speed|size|distance|age|mass|population|half-life|value|amount)\b
  time: ^when\b|\bwhen (?:was|did|were|is|will)\b|\b(?:what|which) (?:year|date|day|month|decade|century)\b
  person: \bwho(?:m|se)?\b
  place: \bwhere\b|\b(?:what|which) (?:country|city|place|state|town)\b
  cause: \bwhy\b|\bhow come\b|\bwhat (?:causes|caused|makes)\b|\breason\b
  name: \b(?:called|name|named|term|known as)\b
  definition: |-
    ^(?:so |and )?what(?:'s|s| is| are| exactly is| exactly are| was) (?:an? |the )?[\w'-]+(?: [\w'-]+){0,2}\W*$|
    ^what (?:an? |the )?[\w'-]+(?: [\w'-]+){0,2} (?:is|are|means)\W*$|
    \bwhat (?:does|do) .{1,40} mean\b|\b(?:tell me about|define|meant by|explain)\b
  manner: \bhow\b
  polar: ^(?:is|are|was|were|do|does|did|can|could|will|would|has|have)\b
