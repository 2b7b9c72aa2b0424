# The words that show what a document's lists, tables and headings mean.

words:
  tick: "Yes"
  cross: "No"
  all: and
  any: or
  says: says
  someone: One speaker
  decimal_mark: "."

# Regular expressions, matched without regard to case. Line breaks are ignored.
patterns:
  # The end of a lead-in that a verb completes.
  wants_verb: |-
    \b(?:not|never|cannot|\w+n['’]t|must|may|can|should|shall|will|please(?: do)?|always|^do|you|who|
    not (?:allowed |permitted )?to|(?:forbidden|never) to)$
  # The end of any other lead-in that runs straight into its items.
  wants_object: |-
    \b(?:to|by|of|for|with|without|from|at|on|in|includes?|including|except|excludes?|is|are|was|were|
    bring|use|see|find|accept|allow|offers?|sells?|has|have|contains?|avoid|if|unless|when|that)$|
    \b(?:can|cannot|may|must|will|not|never) (?!\w+ed$|do$)\w+$
  # A lead-in that is a phrase in itself, however it ends.
  titular: |-
    (?:^|[,:] )(?:what|things|items|how|where|why|here|do\S* (?:and|&) don)\b[^,:]*$
  # A sentence that points ahead to a list.
  announcing: |-
    \b(?:following|follows?|below|these|here (?:is|are)|this list)\b
  # A lead-in that is true only of its whole list.
  collective: |-
    \b(?:except|apart from|other than|unless|only|either|both|(?:one|two|all|each) of|choose|choice|
    in (?:this|that) order|consists? of|made (?:up )?(?:of|from))\b|\b(?:are|were)$
  counted: |-
    \b(?:two|three|four|five|six|seven|eight|nine|ten) (?:\w+ )?\w+s\b
  choice: \b(?:either|one of|choose|choice)\b
  condition: \b(?:if|unless|when|who|provided|as long as)\b
  denial: \b(?:not|no|never|cannot|\w+n['’]ts?|prohibited|forbidden|banned|avoid|excluded)\b
  negation: ^(?:no|not|never|do not|don['’]t)\b
  # A heading that says whether the things under it are so.
  ruling: |-
    \b(?:not|no(?!\.)|never|cannot|\w+n['’]ts?|prohibit\w*|forbid\w*|banned|restricted|avoid|exclu[ds]\w*|
    except\w*|allowed|permitted|included|closed|closures?|unavailable|out of (?:order|bounds)|cancelled|
    sold out|off display|on loan|leave (?:\w+ )?(?:at home|behind|outside)|myths?|misconceptions?|refrain|unsafe)\b|
    ^(?:please )?do(?:['’]?s)?$|^(?:please|always|you (?:may|can|must))$
  # A line that can be nothing but the lead-in of such a list.
  bare_rule: |-
    (?:please |you (?:may|must|can) |visitors (?:may|must) )?(?:do not|don['’]t|not|never)(?: bring)?|don['’]ts|
    (?:strictly )?(?:not (?:allowed|permitted|included)|prohibited|forbidden|banned)(?: items| (?:in|on) .*)?
  # A heading that limits when, or for whom, the things under it hold.
  limiting: |-
    \b(?:summer|winter|spring|autumn|season|(?:off-)?peak|holidays?|term[- ]time|week(?:day|end)s?|
    (?:mon|tues|wednes|thurs|fri|satur|sun)days?|january|february|march|april|(?-i:May)(?! I| we)|june|july|august|
    september|october|november|december|christmas|easter|members|groups?|schools?|online|
    in advance|if|in case|in an emergency|until|only)\b|
    ^(?:adults?|child(?:ren)?|students?|seniors?|concessions?|famil(?:y|ies))$
  # A sentence that such a heading limits, besides one with a price.
  visiting: |-
    \d ?[ap]\.?m\b|\d:\d\d|\b(?:(?:is|are) (?:open|closed|shut|free)|we (?:open|close)|(?:opens|closes) at)\b
  # A heading over statements that are not so, and the opening of one that puts them right.
  untrue: |-
    (?:myth|misconception|fiction)(?: (?:no\. |\#)?\d+)?|true or false\??|fact or fiction\??
  correcting: |-
    (?:(?:the |in )?(?:fact|truth|reality)|actually|answers?|true|false|not?|but|however|this)\b
  # A footnote that limits its sentence, and a sentence in brackets that limits the one before.
  qualifying: |-
    \b(?:except\w*|exclud\w+|unless|only|subject to|must|required|closed|extra|applies|
    not (?:valid|on|in|at|for|during|includ\w+|available|apply|suitable|allowed|permitted))\b
  excepting: |-
    \((?:except|exclud\w+|unless|only|subject to|not (?:valid|on|in|at|for|during|including))\b
  # Whole cells.
  day: |-
    (?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?|week(?:day|end)s?|daily|
    (?:bank|public) holidays?)\b.*
  status: (?:closed|shut|open|free|yes|no|none|included|sold out|n/a|by appointment)\b.{0,20}
  currency: '[£$€¥]|\b(?:pounds?|dollars?|euros?|pence|cents?|GBP|USD|EUR|CHF)\b'
  # What stands in the place of a price.
  unpriced: \d{1,3}[.,]\d[05]|free|sold out|cancelled|by donation
  # How a note on a whole price list opens.
  of_all: (?:all(?!-| day| ages)|prices|please|ask)\b
  clock: '(?:[ap]\.?m\b|o[''’]clock)'
  ditto: ditto|as above|same
  # What a column or a field is commonly called.
  label: |-
    (?:\w+ )?(?:accession|acquired|architect|built|designer|manufacturer|sculptor|
    activity|address|admission|age|animal|area|artist|author|benefit|category|charge|
    closes|closing|collection|condition|cost|creator|credit|culture|date|day|depth|description|details?|diet|
    dimensions?|donor|duration|email|event|exhibit|facility|fee|floor|found|gallery|habitat|height|hour|item|
    length|level|lifespan|location|made|maker|material|medium|month|name|no\.|note|number|object|opens|opening|
    origin|paint(?:ed|er)|period|phone|place|price|provenance|rate|room|season|service|size|species|status|technique|
    telephone|ticket|time|title|tour|type|venue|weight|what|when|where|who|width|year)s?(?: \(.*\))?
  contents: (?:table of )?contents|index|in this (?:guide|issue)
  # Words that keep their capital in mid-sentence.
  proper: |-
    I|(?:mon|tues|wednes|thurs|fri|satur|sun)days?|january|february|march|april|june|july|august|september|
    october|november|december|christmas|easter|roman|greek|viking|saxon|norman|tudor|celtic|dutch|french|german|
    (?:engl|brit|ir|scott|span|flem)ish|welsh|\w{3,}(?:ian|ese|ican|pean)
  # How a statement opens, as against an item that completes a lead-in.
  statement: |-
    ^(?:the|an?|we|you|our|it|they|this|these|there|thanks?|please|if|for|all|enjoy)\b|
    ^(?:\S+ ){1,3}(?:is|are|was|were|has|have|can|may|must|will|should)\b
  # A day of the month, where a list's number might stand.
  date: (?!)
  # How an answer opens that leans on its question, and how one opens that is only a phrase.
  replying: |-
    (?:yes|no|sorry|of course|certainly|absolutely|sadly not|unfortunately not|not (?:yet|usually|at all))
    (?: ?[,!;–—]|\.(?! \d)| -|$)|yes\b
  phrasal: |-
    [£$€]|\d[\d.,:]* ?\S*(?: \S+)?$|(?:only|not|about|around|roughly|usually|from|at|on|in|by|until|up to|
    between|every|for|near|next to|behind|beside|just|if|because|free)\b
  # A link that is a button.
  inviting: |-
    (?:find out|read|learn|see|discover) more|more(?: info(?:rmation)?| details)?|(?:view )?details|
    (?:book|buy|join|shop|donate|reserve)(?: now| online| here| (?:your )?tickets?)?|add to (?:basket|cart)
  # A label, besides a day, that does not say what its price or hour is for.
  dependent: |-
    (?:adults?|child(?:ren)?|students?|seniors?|concessions?|famil(?:y|ies)|members?|under|over|up to|
    per|(?:all|half|full)[- ]day|\d+ (?:min(?:ute)?|h(?:ou)?r|day)s?)\b
  # A heading under which they are the place's own.
  general: |-
    (?:(?:our|your|general|standard|museum|plan|opening|admission|entry|entrance|tickets?|prices?|hours|
    times|fees|charges|visit(?:ing|ors?)?|us|information|and|&)(?: |:?$))+
  # One that is a side of some larger subject, and one that adds nothing to the lines under it.
  aspect: |-
    (?:(?:key|quick|fast|fun|technical|object|physical|vital|practical|useful) )(?:\w+)|at a glance|
    (?:getting|finding|about|good to|contact|booking) .*|.* (?:rules|details|facts|hours|times|prices|rates)
  empty: |-
    (?:(?:key|quick|fast|technical|object|practical|useful|further|more|other|important) )?
    (?:facts|details|data|info(?:rmation)?|notes?|specifications|overview|summary|introduction|description)|
    at a glance|welcome\b.*|home|about(?: us)?|faqs?|frequently asked questions|good to know|
    (?:know )?before (?:you|your) \w+|please note|(?:our )?(?:story|history)|timeline
  # The opening of a statement that leaves its subject to a heading.
  subjectless: |-
    (?!.*(?:, (?:the|an?|it|its|this|these|they|he|she|we|you)\b|\w (?:is|are|was|were|has|have|had)\b))
    (?:(?:not|only|also|always|never|strictly|now|usually|currently|temporarily|fully) )?
    (?:(?:allowed|permitted|prohibited|forbidden|welcome(?! to)|available|accessible|suitable|recommended|
    required|included|includes|contains|located|situated|open|opens|closed|closes|free|valid|served|sold|
    made|built|found|painted|carved|cast|woven|donated|given|lent|bequeathed|purchased|acquired|born|
    (?:gift|bequest) of|on loan|native to|eats|feeds|lives|grows|weighs|lasts|takes|seats(?= \d| up)|runs|departs|leaves from|costs)\b|
    (?:may|should)(?: not| only)? be\b|(?:can|cannot|must|has|needs|requires|holds|measures|stands) |
    \w{3,}[^e]ed(?:\.$|, with| (?:(?:in|at|on|by|from|to|with|for|every|daily|about|around|throughout)\b|\d))|(?:step-free|\w+ floor,)|
    (?:up|down|behind|beside|opposite|next to|near|(?:on|in|at) the) [^,]{0,32}$|
    (?:\S+ ){1,3}only\.$|no \w+(?: \w+)?\.$)
  # A price, hour or rule for visitors, which may hold only for the subject of its heading.
  practical: |-
    [£$€] ?\d|\d ?[ap]\.?m\b|, please\.$|(?:^| )(?=[a-z]{2})(?:
    (?:is|are|not|go) (?<!which is )(?:(?:\w+ly )?(?:allowed|permitted|admitted|suitable|accessible)|
    (?:free|open|closed|shut)(?=\.| (?:of charge|on|at|from|for|until|daily|every)\b))|we (?:open|close)|
    welcome(?! to)|banned|prohibited|admission|tickets?|parking|wheelchairs?|step-free|latecomers|
    booking|(?:to|please|must) book|(?:visitors|children|guests|passengers) (?:under|must|should|may)|
    (?:is no|has no|are \d+) (?:\w+ )?(?:lift|elevator|ramp|toilets?|restrooms?|steps|stairs|seating|charge)|
    ^you (?:must|will need to) (?:be (?:over|under|aged|at least|able)|hold an?|wear|bring|book)|^(?:all )?(?:prices|rates|fees) (?:\w+ ){0,2}(?:in|ex)clude|
    last entry|(?:tours?|trips?|sessions?|shows?|rides?|walk) (?:lasts?|takes?|starts?|leaves?|runs?)|
    ^(?:it takes (?:about )?\d+|collect from|ask at|meet (?:at|in|by)|bring|wear|book|please \w+ (?:them|it)))\b
  # The label of a field that names what the fields beside it describe.
  naming: (?:object |common )?name|title|object|item|exhibit|species|event|workshop|tour
  # The opening of a line that is about the file, and is for those who keep it.
  housekeeping: |-
    (?:this (?:web)?(?:site|page) is )?best viewed (?:at|in|with|using) .{0,12}(?:\d{3} ?[x×] ?\d{3}|netscape|explorer|firefox|chrome)|
    you are (?:our )?visitor (?:number|no\.?|#)? ?\d|this (?:web)?(?:site|page) has been (?:viewed|visited|accessed) \d|(?:hits|page views|hit counter): \d+$|
    [\[(]?(?:(?:(?:page |document |file )?last (?:edited|updated|reviewed|revised|modified|saved)\b(?=.{0,20}\d)|
    (?:updated|revised|reviewed|printed|generated|exported|posted|next review|review date)(?: on| by [^\d]{1,30})?:?[ ]
    (?=(?:\w+\.?,? ){0,3}20[2-9]\d(?:$|[ ,.](?!\D*\b(?:by|with|to|for)\b))|\d\d?[/.]\d\d?[/.](?:20)?[2-9]\d\b)).{0,50}$|
    (?-i:TODO|FIXME|DRAFT(?= ?[-–—:,v\d\])]|$)|FADE (?:IN|OUT|TO)|CUT TO|END OF (?:SCRIPT|TRACK|TEXT|TRANSCRIPT))\b|lorem ipsum|(?-i:ENDS?)\W*$|
    (?<=[\[(])(?:sounds? of|music (?:fades|plays|swells)|pause\))|(?:tags|views|sku):(?: \S+){1,6}$|
    (?:notes? (?:to|for) (?:the )?(?:self|design|print|edit|translat|web|layout|staff|narrator|av\b)\w*(?: team)?|
    (?:internal|staff|design(?:er)?|printer|editor|production|layout)(?:['’]?s)? notes?|sfx|fx|(?:sound|music|lighting) (?:cue|effects?(?=: (?-i:[a-z])))|
    word count|print spec\w*|file ?(?:name|path)|(?:photo|image|picture) credits?|(?:document|doc) (?:owner|ref|id|no)\w*\.?|filed under|
    (?:proofread|signed off|typeset) by|alt text) ?[:–—-]|
    (?:(?:closed[- ])?caption(?:s|ing|ed)|subtitl(?:es|ing|ed)|transcript(?:ion)?|audio description|(?:web ?)?site(?: design)?|graphic design|
    (?:leaflet|design and|design &) \w+)(?: (?:and|&) \w+)?(?: (?:provided|prepared|created|made possible|funded|designed))? by (?:the )?(?-i:[A-Z]).{0,80}$|
    (?:photo|image|picture)s?(?: courtesy\b.{0,80}|: (?-i:(?:[A-Z][\w.’'-]+[ /]+){1,2}(?!Allowed|Permitted|Welcome|Flash|Only)[A-Z][a-z]+)(?: ?[/,].{0,40}|[.)\]]*))$|
    (?:proudly )?powered by (?:wordpress|squarespace|wix|shopify|drupal)|copyright (?:©|\(c\)|20)|
    (?:we|this (?:web)?site) uses? cookies|your browser does(?: not|n['’]t) support|(?:please )?enable javascript|
    (?:for )?(?:office|internal) use only|not for (?:publication|distribution|print)|do not (?:print|publish|distribute)(?: this| yet|\W*$)|
    print (?:on|at|in|\d+ copies|double|single)\b.{0,30}(?:card|paper|gsm|A[0-6]|%|colou?r|sided|laminat)|printed on .{0,20}(?:recycled|FSC)|
    error! (?:reference|bookmark)|click (?:or tap )?here to enter|sent from my \w+$)|
    \[(?:insert|add|check|confirm|verify|draft|edited|updated|revised|photo|image|logo|map|qr|icon|graphic|caption|designer|ed|note to|music|sounds?|
    pause|fade|ambien\w+|cue|end|v\d)\b[^\]]*\]\.?$
  # Brackets that stand for words yet to be written.
  placeholder: |-
    \[(?:tb[acd]|xx+|insert(?! (?:photo|image|logo|map|qr))|(?:price|date|time|name|number)(?: here| tb[acd])\])
  # The opening of a credit, at an end of a recording.
  crediting: |-
    (?:\w+ )?(?:caption(?:s|ing|ed)|subtitl(?:es|ing|ed)|subs|transcri(?:bed|pt|ption)|translat(?:ed|ion|or)|sync(?:ed)?|
    review(?:ed|er)|edit(?:ed|ing|or)|narrat(?:ed|ion)|voice-?over|produced|directed|filmed|camera|music)
    (?: (?:and|&) \w+)?(?:(?: provided| created)? by (?:the )?|: |(?<=subtitles)\s)(?-i:[A-Z])(?!.*\b(?:is|was|were|are|in \d+|it|they)\b)[^,]{0,60}(?:, (?-i:[A-Z\d])[^,]{0,30})?$
  # A whole line, or each part of one, that only works a page or finds a place in it.
  furniture: |-
    (?:page|slide|image|photo|step|sheet|item) \d+ ?(?:of|/) ?\d+|page \d+|\d+ of \d+|showing \d[\d –-]* of \d+.{0,12}|
    (?:prev(?:ious)?|next)(?: (?:slide|image|page|post|photo))?(?:\W+next)?|(?:back|return|scroll) to (?:the )?top|(?:skip|jump) to (?:\w+ )?(?:content|navigation)|
    (?:share|print|email|edit|rate) this(?: \w+)?:?|share(?::| on)?(?:,? (?:facebook|twitter|x|pinterest|linkedin|whatsapp|email))*|you (?:may|might) also like|tweet|pin it|copy link|
    (?:click|tap|hover|swipe|drag|pinch|scroll) (?:\w+ ){0,2}(?:to|for) (?:enlarge|zoom|expand|close|(?:see )?more)|loading(?: \w+)?|(?:load|show) (?:more|less)|
    play(?:/| )pause|full ?screen|zoom (?:in|out|image)|\d+ (?:comments?|likes?|shares?|min(?:ute)? read)|was this (?:\w+ )?(?:helpful|useful)\?.{0,10}|
    (?:accept|reject|manage) (?:all )?cookies|cookie (?:settings|policy)|privacy policy|all rights reserved|(?:you are here: )?home(?: [>›»] [^>›»]+)+|
    continued(?: overleaf| (?:on|from) (?:\w+ )?page(?: \d+)?)?|p\.?t\.?o|please turn over|(?:this page )?(?:is )?intentionally (?:left )?blank|(?:fold|cut|tear) here
  # What marks a line as a printer's or a record keeper's, and what only adds to such a mark.
  versioning: |-
    \b(?:(?:version|revision|draft|proof|print run|job) (?:no\.? ?|#)?\d(?!\d{3}\b|/)|(?:form|stock|sku|reorder|print)(?: (?:no\.?|code|ref\.?|#):? ?\w| (?-i:[A-Z]*-?\d))|
    \d+ ?(?:mm|in\.?|") bleed|crop marks|(?:approved|prepared|checked) by\b|^translat(?:ed by|ion(?::| by)) (?-i:[A-Z]\w+ [A-Z])(?!.*\b1\d{3}))
  printing: \b(?:draft|proof|final|approved|print(?:ed)?|qty|copies|bleed|trim|laminated?|matte?|gloss|alum|vinyl|dibond|foamex|\w+-sided)\b
  # The label of a field that is about the whole place, whatever title it follows.
  sitewide: |-
    (?:first aid|lost (?:property|child(?:ren)?|(?:and|&) found)|security|defibrillator|wi-?fi|switchboard|
    (?:in an )?emergenc(?:y|ies)|general (?:en|in)quiries|front desk|fire assembly point):
  # The heading of a column that is a list of its own.
  do_or_not: (?:please |you )?(?:do|do not|don['’]t|can|cannot|can['’]t|may|may not|(?:not )?(?:allowed|permitted)|prohibited)(?:['’]?s)?
  # A heading over something that is booked or bought, and one over a list of events.
  offering: |-
    \b(?:hire|rentals?|weddings?|parties|workshops?|courses?|tours?|membership|vouchers?|offers?|packages?|experiences?|
    festival|sleepovers?|camps?|clubs?|(?:school|group) visits?)\b
  listing: |-
    \bwhat['’]s on\b|^(?:(?:upcoming|forthcoming|special|family|our) )(?:events|activities|offers)\b|\bevents (?:calendar|programme|diary)\b
  # A day of a month, and a line that tells of a change to an event.
  calendar: |-
    \b\d\d?(?:st|nd|rd|th)?(?: of)? (?:jan|feb|mar|apr|(?-i:May|MAY)|jun|jul|aug|sept?|oct|nov|dec)(?:r?uary|ch|il|e|y|ust|ember|ober)?\b|
    \b(?:jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)(?:r?uary|ch|il|e|y|ust|ember|ober)?\.? \d\d?(?:st|nd|rd|th)?\b
  changed: |-
    (?:(?:new|revised) (?:dates?|times?|venue|price)|now(?: on)?|(?:rescheduled|postponed|moved)(?: to| for| until)?):? (?=.{0,16}\d)|
    (?:cancell?ed|postponed|sold out|fully booked)\W*$
  # Weather and holidays, which say by themselves when a note holds.
  occasion: |-
    \b(?:weather|winds?|ice|icy|snow|fog|storms?|lightning|floods?|heavy rain|christmas|new year|boxing day|thanksgiving)\b
  # Words by which speakers mean themselves, and those by which they tell of their own past.
  own: |-
    \b(?:(?-i:I|us)|me|my|myself|we|our|ours|ourselves)\b
  recalling: |-
    \b(?:(?:(?-i:I)|we) (?:(?:never|always|all|first|once) )?(?:was(?! going| saying)|were(?! going| talking)|had|came|went|got|left|grew|began|
    used to|remember|worked|lived|started|joined|married|\w+ed (?:here|there))|
    my (?:mother|father|mum|mom|dad|parents|husband|wife|brother|sister|grand\w+|first job))\b
  # History, which is as true without the heading of an offer.
  bygone: \b(?:was|were|centur(?:y|ies)|(?:hundreds?|thousands?) (?:of )?years|(?:in|since) 1\d{3})\b
