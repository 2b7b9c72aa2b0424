# How the sentences of a corpus in English are edited, barred and matched.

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

# Regular expressions, matched without regard to case. Line breaks are ignored.
patterns:
  # Opens with a word that stands for something said before.
  leaning: |-
    ^(?:(?:when|if|because|although|though|while|since|as|once|after|before) )?
    (?:(?:one|some|many|most|all|each|both|none|several|two|three) of )?
    (?:it|its|they|theirs?|them|he|his|she|her|this|these|such|that|those(?! (?:who|that|of|in|with)\b))\b
  # Removed from speech only. Nothing goes after "no": "No, well, it is" would become "No it is".
  filler: |-
    (?<!\bno)(?<!\bno,)(?:,? \b(?:u+m+|u+h+|e+r+m+|hmm+)\b(?![-/]),?(?= )|
    , (?:you know|I mean|like|well|you see|OK|okay|all right|of course|by the way|basically|actually|remember|again|now|indeed),(?= )|
    , we should note,(?= )|
    (?<!\bleft), (?:right|OK|okay|all right|yeah|you know|you see|guys|folks|by the way|of course|actually|basically|remember|there you go)(?=[.?]$))
  # Said for the sake of the talk, and removed from the start of any sentence of speech.
  preamble: |-
    (?:u+m+|u+h+|oh|ah|OK|okay|all right|alright|right|well|yeah|yep|anyway|again|once again|
    you know|I mean|you see|see|look|remember|notice|now|by the way|of course|good|exactly|let's see|like|boy|wow|
    oh yeah|really|to begin(?: with)?|at any rate|in any case|like I (?:said|mentioned)(?: before)?|if you (?:remember|recall|notice)),|
    (?:OK|okay|all right|alright)(?= so\b)|and\b,?|basically,|
    so,|so(?! (?:many|much|far|long|few|little|great|strong|called|named|that(?!'s|’s| is| was| means)|as|is|are|was|were|do|does|did|has|have|can|too|
    \w+ (?:is|are|was|were|did) (?:the|its?|his|her|their|they|he|she) [^,]{0,60}that)\b)|
    now(?= (?:the|an?|if|when|in|there)\b)|
    (?:recall|remember|note|notice|bear in mind|keep in mind|you may recall|you'll notice|you will see|you should know) that(?= (?:the|an?|in|when|if|all|there|this|these|it|they|as|for)\b)|
    (?:it )?turns out(?: that|,(?![^,]{1,40}, that\b)|(?= (?:the|an?|there|it|if|when|you|they)\b))|as it turns out,|(?:simply|briefly) (?:put|stated),|put simply,
  # Ties a sentence to the one before, and is dropped when that one is not said. Some do so only
  # before a clause: compare "So cold was it", "Thus far" and "But for the war".
  connective: |-
    but\b(?! (?:for|one)\b),?|(?:therefore|moreover|furthermore|nevertheless|nonetheless|consequently)\b,?|
    (?:and|so|yet|thus|hence),|
    (?:and|so|yet|thus|yes,)(?! (?-i:[A-Z][a-z]))(?= (?:the|an?|if|when|in|there|it|its|we|you|they|he|she|this|these|all|each|every|our|yet|so)\b)|
    (?:however|also|additionally|similarly|likewise|in the same way|indeed|in fact|in addition|as a result|
    as a consequence|for example|for instance|in other words|that is|in contrast|by contrast|
    on the other hand|interestingly|surprisingly|still|in short|in summary|after all|actually|
    conversely|meanwhile|specifically|in particular)[,:]|
    (?:what )?th(?:at|is) means(?: is)?(?: that(?= (?:the|an?|if|when|in|there|you|we|it|they)\b)|,)
  inner_connective: ', (?:however|therefore|for example|for instance|on the other hand|in contrast|by contrast|in fact|then|though|too),(?= )'
  # Points to another part of the text, and says nothing else. "(see the attendant)" is advice,
  # "(see Special Exhibitions)" may be an exception, and "(section B)" is a place.
  cross_reference: |-
    \s?\((?!(?-i:section|table) \w\w?\))(?:(?:see(?: also)?|as (?:shown|discussed|described)(?: in)?) )?
    (?:(?:(?:figure|fig\.|table|chapter|section|appendix|plate|page|pp?\.)s? ?(?:\d[\d.–-]*[a-z]?|(?-i:[A-Z]))\b|(?<!\()(?:above|below))(?:,? and |[,;] )?){1,4}\)|
    \s?\((?:see(?= the )|(?:which|that|as) we (?:will )?(?:discuss|discussed|saw|see) in)(?: the (?:chapter|section) on)? (?-i:[A-Z][a-z]+(?::? (?:[A-Z][a-z]+|and|of|the|in)){1,9})\)|
    \s?\((?:more on this|(?:which|that|as) (?:we|you) (?:will |shall |have )?(?:discuss|discussed|saw|seen?))(?: later| earlier| shortly| above| below)?\)|
    \s?\(pronounced (?:["“][^()"“”]{1,40}["”]|\w+(?:-\w+)+)\)|
    (?:,(?= as )|^|(?<=^but)|(?<=^and)|(?<=^so)) ?as (?:(?:we|you|I)(?:['’]ll|['’]ve)? (?:have |will |shall |just |already |may )*
    (?:(?:saw|seen?|said|mentioned|discuss(?:ed)?|explore|learned|noted)
    (?: in (?=(?-i:[A-Z])|(?:\w+ ){0,3}(?:chapter|section|lecture|class|video|example))[^,.]{1,70}| earlier| above| before| later| shortly| last time)?|recall|know)|
    (?:will be |was )?(?:discussed in (?=(?-i:[A-Z])|(?:\w+ ){0,3}(?:chapter|section|lecture|class|video|example))[^,.]{1,70}|
    (?:discussed|described|mentioned|noted|explained) (?:earlier|above|before|previously))),(?= )|
    ^(?:you may )?recall that(?= (?:the|an?|in|when|if|all|there|this|these|it|they|as|for)\b)|
    —see (?:figure|table|chapter|appendix) [\w.]{1,8}(?=\.$)|
    (?:(?<=\S)|(?<=[.,;] ))\[(?:\d{1,3}|[a-z]|note \d+)\](?!\w)(?::\d[\d–-]*)?|
    \[(?:citation|clarification|page|verification|(?:full|better) (?:citation|source)) needed\]
  # A phrase at the start of a sentence may limit what follows a semicolon too: "In winter, ...".
  fronted: (?:in|on|at|for|from|during|between|before|after|since|with|without|under|outside|inside|every|each|once|while|where)\b
  # The edits may remove these, although a word of each is listed as a qualifier.
  set_phrase: ^(?:but|yet|however|nevertheless)\b|^, (?:however|though),|\bif you (?:remember|recall|notice),|\byou may (?:recall|know)\b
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
  unspeakable: |-
    \b(?:you guys|let(?:'|’)s|let us|let me|(?:black|white|chalk)board|on the board|(?:this|next|last|previous|these|my|two) slides?|
    (?:we|I)(?:'ll| will|'re going to|'m going to| are going to| want to)(?: be)? (?:talk|discuss|look|get (?:in)?to|go over|show|cover|come back|see (?:later|that))\w*|
    blah|we (?:come to|looked at|talked about|went over|spent|discussed last)|this department|you (?:all )?remember|if you remember|
    problem sets?|psets?|homework|office hours|(?:this|next|last|today(?:'|’)s|previous) (?:lecture|class|course|semester|chapter)|
    (?:the|this|next|your|final) (?:exam|quiz|midterm)|from last time|(?:right|over|up|down) here|(?:figure|fig\.|table) \d|
    my (?:wife|husband|kids?|son|daughter|mom|mother|dad|father|friends?|colleagues?|students?|lab|office|thesis|advisor)|when I was)\b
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
