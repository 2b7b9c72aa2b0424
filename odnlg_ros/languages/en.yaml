# What the planner and the editor know of English. The robot's own words are in phrases.yaml.
stemmer: english

pretrained:
  encoder: intfloat/e5-small-v2
  reranker: cross-encoder/ms-marco-MiniLM-L6-v2
  extractor: deepset/tinyroberta-squad2
  coefficients: english
  question_prefix: "query: "
  passage_prefix: "passage: "

# Lists of single words, in lower case.
words:
  demonstrative: such that then these this those
  and: and
  stop: >-
    arent cant didnt doesnt dont hows im isnt theres wasnt wheres whos whys wont
    a about actually again all also am an and any anybody anyone are aren as at basically be been
    being but by can could d describe did didn do does doesn doing don else ever exactly explain
    for from get gets getting got had has have having he her here hers him his how i if in into is
    isn it its just know let like ll m many may me might much must my of oh ok okay on onto or our
    out please re really robot s say shall she should so some something t tell than that the their
    them then there these they thing things this those to uh um up us ve very was wasn we well were
    what whats when where which while who whom whose why will with would yeah you your
  # Searched for, yet never part of a subject's name.
  function: >-
    above across after against almost along already although always among another around away back
    because before behind below between beyond both called come comes down due during each either
    enough even every example fact far few first going however kind last later least less lot made
    make makes more most near neither never next no none nor not now off often once one ones only
    other others over own part per quite rather rest result same second several since sort still
    such therefore though three through throughout thus time times today together too toward
    towards two under unless until upon used using way ways whether within without yet
  # Words by which a speaker points, works sums or runs a class.
  talk: >-
    case stuff assume blackboard board book call chapter class course cosine delta demonstration discuss discussed
    divided draw equal equals equation exam figure go gonna guys homework idea left lecture look looks
    mean minus omega page picture plus point problem put question read remember right said saw see
    semester show shown shows side sine slide squared suppose table take talk talked talking term theta
    think told try want watch week write written zero
  # A noun phrase is looked for after these.
  before_noun: the a an of about
  negation: no not never none nothing nobody neither nor cannot without t
  hedge: >-
    about almost apparently approximately believed could estimated generally if likely may maybe
    might most mostly nearly often perhaps possibly probably roughly seem seems some sometimes
    thought typically unless usually
  restriction: although but except least only or though until when
  # Said twice running, these are a stutter; "that that" and "very very" may be meant.
  stutter: a an and but for i if it of the they this to we when you
  # No clause ends in one of these, so a speaker who breaks off there has stated nothing.
  unfinished: a an and because but if its m my of or our re s the their we your
  determiner: the a an our
  auxiliary: >-
    is are was were has have had does do did can could will would may might must should became
    becomes
  # A clause that opens with one of these cannot be said apart from the one before.
  subordinator: although and because nor or otherwise though unless whereas which while who with
  clause: because but if it so that then they this when where which while who
  # The word after one of these is taken for a verb.
  before_verb: it he she they which who
  # A subject with one of these is not something a later pronoun stands for as it is.
  vague: each every no none some many most few several one both another other such all any
  article: the

# Sentence-opening pronouns that can give way to their referent.
pronouns:
  it: {plural: false, person: false, form: "{}", asks: what}
  it's: {plural: false, person: false, form: "{} is", asks: what is}
  its: {plural: false, person: false, form: "{}'s", asks: whose}
  they: {plural: true, person: false, form: "{}", asks: what}
  they're: {plural: true, person: false, form: "{} are", asks: what are}
  he: {plural: false, person: true, form: "{}", asks: who}
  she: {plural: false, person: true, form: "{}", asks: who}
  his: {plural: false, person: true, form: "{}'s", asks: whose}
  her: {plural: false, person: true, form: "{}'s", asks: whose}

# How a subject takes the place of each named group of the `anaphor` pattern.
referent_forms: {own: "{}'s", place: "in {}"}

# Regular expressions, matched without regard to case. Line breaks are ignored.
patterns:
  filler: |-
    ,? \b(?:u+m+|u+h+|e+r+m+|hmm+)\b(?![-/]),?(?= )|
    , (?:you know|I mean|like|well|you see|OK|okay|all right|of course|by the way|basically|actually|remember|again|now|indeed),(?= )|
    , (?:as (?:we|you|I) (?:have |will |shall |just |may )*(?:saw|seen?|said|mentioned|discussed|learned|recall)\b[^,.]{0,40}|as (?:we|you)['’]ll (?:see|explore|discuss)\b[^,.]{0,40}|we should note),(?= )|
    , (?:right|OK|okay|all right|yeah|you know|you see|guys|folks|by the way|of course|actually|basically|remember|there you go)(?=[.?]$)
  # Said for the sake of the talk, and dropped wherever the sentence stands.
  preamble: |-
    (?:u+m+|u+h+|oh|ah|OK|okay|all right|alright|right|well|yeah|yep|yes|anyway|again|once again|
    you know|I mean|you see|see|look|remember|notice|now|by the way|of course|good|exactly|let's see|like|boy|wow|
    oh yeah|really|to begin(?: with)?|at any rate|in any case|like I (?:said|mentioned)(?: before)?|if you (?:remember|recall|notice)),|
    (?:OK|okay|all right|alright)(?= so\b)|and\b,?|basically,|
    so,|so(?! (?:many|much|far|long|few|little|great|strong|that(?!'s|’s| is| was| means)|as|is|are|was|were|do|does|did|too)\b)|
    now(?= (?:the|an?|if|when|in|there)\b)|
    (?:recall|remember|note|notice|bear in mind|keep in mind|you may recall|you'll notice|you will see|you should know) that(?= (?:the|an?|in|when|if|all|there|this|these|it|they|as|for)\b)|
    (?:it )?turns out(?: that|,(?![^,]{1,40}, that\b)|(?= (?:the|an?|there|it|if|when|you|they)\b))|as it turns out,|(?:simply|briefly) (?:put|stated),|put simply,|
    as (?:will be |was )?(?:discussed|described|mentioned|noted|explained) (?:in [^,.]{1,70}|earlier|above|before|previously),|
    as (?:we|you|I) (?:have |will |shall |just |already |may )*(?:saw|seen?|said|mentioned|discussed|learned|noted|recall|know)\b[^,.]{0,70},
  # Ties a sentence to the one before, and is dropped when that one is not said.
  connective: |-
    (?:but|yet)\b,?|
    (?:thus|therefore|hence|moreover|furthermore|nevertheless|nonetheless|consequently)\b,?|
    (?:however|also|additionally|similarly|likewise|indeed|in fact|in addition|as a result|
    as a consequence|for example|for instance|in other words|that is|in contrast|by contrast|
    on the other hand|interestingly|surprisingly|still|in short|in summary|after all|actually|
    conversely|meanwhile|specifically|in particular)[,:]|
    (?:what )?th(?:at|is) means(?: is)?(?: that(?= (?:the|an?|if|when|in|there|you|we|it|they)\b)|,)
  inner_connective: ', (?:however|therefore|for example|for instance|on the other hand|in contrast|by contrast|in fact|then|though|too),(?= )'
  cross_reference: |-
    \s?\((?:see|more on this|(?:which|that) (?:we|is|are) (?:\w+ )?discuss(?:ed)?|as (?:we|you|shown|discussed|described)|pronounced|figure|fig\.|table|chapter|appendix)\b[^()]*\)|
    —see [^.]*(?=\.$)|
    \[(?:\d+|[a-z]|note \d+|citation needed|[a-z ]+ needed)\](?::\d[\d–-]*)?
  # After "it", these show that it stands for nothing, or that its "'s" may be "has".
  empty_it: |-
    ^it(?:'s|’s| is| was| would be| will be| may be| can be| has (?:\w+ )?been| had been| became| becomes)\b.*\b(?:that|to|whether|how|why|if|when|until|who)\b|
    ^it(?:'s|’s| is| was)(?: \w+){0,2} (?:clear|obvious|true|worth|possible|impossible|hard|easy)\b|
    ^it['’]s (?:got|had|done|gone|become|(?!called|named|based|located|used)\w+e[dn])\b|
    ^it (?:\w+ )?(?:takes?|took|seems?|seemed|appears?|turns?|turned|follows|makes|helps|depends|means|happens|rains|matters?|matter|looks)\b
  profanity: |-
    \b(?:\w*fuck\w*|\w*shit(?:s|ty|ting|load)?|bitch\w*|bastards?|ass(?:es|holes?)?|(?:bad|dumb|jack|kick)-?ass|arse\w*|
    cunts?|piss\w*|crap(?:py|load)?|(?:god)?damn(?:ed|it)?|dickhead|bollocks|wank\w*|twats?|sluts?|whores?|
    nigg(?:er|a)s?|faggots?|retards|bleep\w*|frick?in'?g?|freakin'?g?|screw(?:ed|ing)? (?:up|you)|
    (?:the|as|like|to|bloody) hell|hell of a|helluva|(?:it|that|this|which) sucks(?=\W*$))\b|\b[a-z]\*{2,}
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
  unspeakable: |-
    \b(?:you guys|let(?:'|’)s|let us|let me|(?:black|white|chalk)board|on the board|(?:this|next|last|previous|these|my|two) slides?|
    (?:we|I)(?:'ll| will|'re going to|'m going to| are going to| want to)(?: be)? (?:talk|discuss|look|get (?:in)?to|go over|show|cover|come back|see (?:later|that))\w*|
    blah|we (?:come to|looked at|talked about|went over|spent|discussed last)|this department|you (?:all )?remember|if you remember|
    problem sets?|psets?|homework|office hours|(?:this|next|last|today(?:'|’)s|previous) (?:lecture|class|course|semester|chapter)|
    (?:the|this|next|your|final) (?:exam|quiz|midterm)|from last time|(?:right|over|up|down) here|(?:figure|fig\.|table) \d|
    my (?:wife|husband|kids?|son|daughter|mom|mother|dad|father|friends?|colleagues?|students?|lab|office|thesis|advisor)|when I was)\b
  # In a question, a word that an answer about anything else would contradict.
  extreme: first|last|latest|most|least|best|worst|only|main|(?!inter|harv|for|prot|cont|sugg|requ|inv|dig|earn|hon|mod|temp)\w{3,}est
  audience: audience|student|visitor|caller|question
  # The speaker takes back the sentence before, or is about to in this one.
  retraction: |-
    ^(?:but |well,? |however,? )?(?:no[,.!]|nope|wrong\b|not (?:so|true|quite|really|at all)\b|
    (?:this|that|it|they)(?:'s|’s| is| was| are| were| turns out to be| turned out to be) (?:\w+ly |just |dead )?
    (?:not (?:true|the case|so|right|correct)|wrong|false|incorrect|a myth|a (?:common )?misconception|nonsense|mistaken)\b)
  # Speaks of the text or its pictures, which a listener does not have.
  self_reference: |-
    \b(?:(?:discussed|described|mentioned|shown|covered|explored) (?:in (?:detail|more|the (?:next|previous|following))|above|below|earlier|later|here)|
    just (?:described|discussed|mentioned)|as shown|in (?:the|this) (?:text|textbook|section|chapter)\b|(?:this|that|these|the following) (?:equation|formula|example|figure|graph|diagram)s?|
    we will (?:discuss|see|explore)|we have (?:seen|discussed))\b
  # The speaker slips into somebody else's voice.
  mimicry: \b(?:think|thinks|thinking|say|says|saying|said|go|goes|like),? (?:yeah|oh|hey|wow|gee|aha|whoa|well|no|OK|all right),
  set_up: |-
    \b(?:folks|people|everyone|everybody) (?:were saying|used to (?:think|believe|say))\b|\b(?:article|website|blog|headline)s? (?:says?|claims?)\b|
    \b(?:(?:many|most|some) (?:people|students)|people (?:often|sometimes|commonly)|you (?:might|may|would|probably)|one might)(?: \w+){0,2}? (?:think|believe|guess|expect|assume|suppose|imagine)\b|
    \bit (?:might|may) seem\b|\bit is tempting to\b|^(?:assume|suppose|pretend)\b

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

# What a sentence offers.
sentence_roles:
  cause: \b(?:because|due to|caused?|causes|causing|reason|why|results? (?:of|from|in)|since|explains?|so that|responsible|leads? to)\b
  naming: \b(?:called|call|calls|known as|named|termed|refers? to|referred to|defined|means|stands for)\b
  quantity: \d|\b(?:two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|hundreds?|thousands?|millions?|billions?|half|twice|third|quarter|percent)\b
  time: \b(?:1\d{3}|20\d\d)s?\b|\b(?:century|centuries|ago|BCE?|January|February|March|April|June|July|August|September|October|November|December)\b
  manner: \b(?:by \w+ing|when|through|using|process|as)\b
  preview: \b(?:we|I)(?:'ll|'re going|'m going| will| shall| are going| am going| want)\b|\b(?:let's|let us|let me|chapter|section|lecture)\b

# How a sentence defines the term that stands in for TERM.
defining:
  before: |-
    \bTERM\W{1,4}(?:\([^)]*\) ?)?(?:is|are|was|were|means|refers|which is|which are|that's|occurs|happens)\b
  after: |-
    \b(?:called|call(?: \w+){0,3}?|known as|named|termed|referred to as|definition of|defined? as|is|are|or) (?:the |an? )?\W?TERM\b
