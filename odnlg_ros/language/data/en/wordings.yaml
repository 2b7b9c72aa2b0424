# The ways in which one question can be worded. The other languages' files have the same parts.
#
# Regular expressions match whole words, in a question that is in lower case, has no punctuation or
# accents, and has its numbers as digits. Line breaks are ignored. What a group `keep` matches stays.

# Applied in order: what is matched gives way to the key.
rewrites:
  - "": |-
      ^(?:(?:so|and|but|well|ok|okay|hey|hi|hello|sorry|excuse me|please|robot|um+|uh+|just) )+|
      (?:can|could|would|will) (?:you|someone) (?:please )?(?=tell|show|remind|explain|describe|define|give (?:me|us)|direct|point)|
      (?<!what )do you (?:happen to )?know(?! about)|(?:do you have )?any idea|(?:i|we) (?:d like|would like|want|need|wanted) to know(?! about)|
      i (?:wonder|was wondering|am wondering|m wondering|am curious|m curious)|
      (?:thanks?(?: you)?|please|1 day)$|(?<=\d )(?:st|nd|rd|th)|(?:the )?year(?= \d)|(?<=does )1(?! \w+ of)|(?<=can )1|at all|(?:kinds?|sorts?|types?) of|in (?:total|all|general)|on average|
      any ?more|the planet(?= (?:mercury|venus|earth|mars|jupiter|saturn|uranus|neptune))|number(?= \d)|
      (?<=you )guys|(?:for|to) (?:me|us)$|usually|normally|typically|generally|(?<=^who )used to
  - "": '(?:(?:tell|show|remind) (?:me|us)|explain|describe)(?: to me)?(?= (?:how|why|what|which|where|when|who|if|whether)\b)'
  - "": '^(?!.*\b(?:an?|the|this|that|which|what)(?: \w+)? robot$)(?P<keep>.+) robot$'
  - "": '(?P<keep>(?:\w+est|most) .*?)(?:in|of) the (?:whole )?world'
  - who: '^who (?:is|was|s|are|were) the (?:person|people|1|man|woman) (?:that|who)'
  - what is your name: '^(?:do you have|have you(?: got)?) a name$'
  - what is: '^(?:tell|show|give) (?:me|us)(?= the| your)|whats|what s'
  - where is: wheres|where s
  - not: '(?:(?<=don )|(?<=doesn )|(?<=didn )|(?<=isn )|(?<=aren )|(?<=wasn )|(?<=weren )|(?<=can )|(?<=won ))t|no longer|never'
  - can not: cannot|cant
  - do not: don not|doesn not|dont|doesnt
  - did not: didn not|didnt|wasn not|weren not
  - is not: isn not|aren not|isnt|arent
  - will: (?:is|are) going to|going to|gonna|ll|won(?= not)
  - here: '(?:(?:in|inside|at|into) )?(?:the|this|your) (?:museum|place|building)(?: s)?|in here|inside$'
  - do here: '(?:do|are|will) you(?= (?:\w+ )?(?:open|close|closed|shut|located|charge|based)\b)'
  - did here: 'did you(?= (?:first )?(?:open|close))'
  - here hours: '(?:your )?(?:opening|visiting|business) (?:hours|times)|your hours'
  - can i: |-
      (?:am i|are we|are you|are visitors|are people) (?:allowed|permitted|able) to|(?:may|could) (?:i|we)|can (?:we|you|visitors|1)|
      is it (?:ok|okay|alright|all right|fine|possible|allowed|permitted) (?:to|if (?:i|we)|for (?:me|us) to)
  - do here open: '^can i (?:visit|come)(?: here)?(?= (?:on|today|tomorrow)\b)'
  - can i pay: do you (?:accept|take)(?= .*(?:cards?|cash|cheques?|checks?|euros?|dollars?|contactless|payments?))
  - is there: '^(?:do you (?:have|offer|provide|serve|do)|have you(?: got)?|does here (?:have|offer))'
  - can i: ^do you (?:give|allow|permit)|^may(?! day)
  - can i borrow: '^do you (?:lend|loan)(?: out)?'
  - can i buy: '^do you sell|^(?:is|are)(?: there)?(?P<keep>.*) (?:for|on) sale'
  - where buy: '^where do you sell|^where (?:is|are)(?P<keep>.*) sold$'
  - where: ^where (?:can|do) (?:i|we) (?:get|pick up|collect|obtain|catch)(?! to| in| from| on| off)
  - what is: ^what can i (?:find|see)(?= in| on| at)
  - need: '(?:have|has|got) to|must|required|necessary|compulsory'
  - is need: '^is(?P<keep>.*) need$'
  - how: in what way
  - how do i: '^what (?:do|need) (?:i|we) (?:need )?do to|^what is the (?:best )?way to(?! the| an?\b| your)(?= \w+ \w)'
  - where live: '^what is(?P<keep>.*?)(?: natural)? habitat'
  - where is: |-
      (?:i m|i am|we re|we are) looking for|(?:how (?:do|can) (?:i|we) (?:get|go)|which way(?: is it)?|(?:what is )?the way|directions)(?= to| from)|
      where (?:can|do|would|will) (?:i|we|you) find|how (?:do|can) (?:i|we) find|which way is|whereabouts|
      is there (?:somewhere|anywhere|a place)|(?:i|we) need(?= (?:the|a) (?:toilet|loo|bathroom|restroom))|
      (?:what is )?the location of|(?:point|direct) (?:me|us) to
  - when close: '(?:how late|(?:until|till) (?:what time|when))(?P<keep>.*?)(?:stay )?open'
  - entrance: way in|go in$
  - exit: way out
  - entry: '(?:get|come|getting) in(?=$| (?:for|free|with|without|on|at|after|before|here|today|\w+er)\b)|(?<!re )enter|entrance(?= fees?| prices?| tickets?| charge)'
  - phone: (?:mobile|cell|smart) ?phones?
  - wifi: 'wi fi|wireless internet|internet(?: access)?|wlan'
  - atm: cash ?(?:machine|point|dispenser)s?
  - station: (?:railway|train|rail) station
  - fountain: (?:drinking|water) fountains?
  - endangered: in danger|at risk
  - the final: the last
  - oldest: most ancient
  - "": '(?:make|give|leave) an? (?P<keep>donation|booking|reservation|complaint|payment|purchase)'
  - cafe: coffee shop|tea ?room|snack bar
  - shop: (?:gift|souvenir|museum) (?:shop|store)|giftshop
  - parking: car park|parking lot|park (?:my|the|our|a) car
  - adult: grown ?ups?
  - card: (?:credit|debit|bank) cards?
  - refund: money back
  - tour: guided tours?
  - photo: (?:take|taking|snap) (?:a |some |any )?(?:few )?(?:photo|photograph|picture|pic)s?
  - what composition: '^(?:what|which) materials? (?:is|are|was|were)(?: used (?:to make|for|in))?(?!.* composition)'
  - why extinct: '^what (?:wiped out|killed off)'
  - extinct: (?:die|died|dying) (?:out|off)|(?:go|went|become|became|gone) extinct|wiped? out
  - composition: (?:made|built) (?:up of|out of|of|from)|consists? of|composed of
  - begin: '(?:leaves?|departs?|starts?|sets? off) from$|c[oa]me into (?:being|existence)'
  - what origin: '^where(?: is| are| was| were| does| do| did)(?P<keep>.*?) (?:(?:comes?|came) from|from|originate)$'
  - what: '^what (?:is|was|are)(?= the (?:origin|composition|purpose|diet))|^what (?:is|are|was|were)(?=.* composition$)|^what (?:materials?|food)(?= (?:is|are|was|were|do|does|did) .* (?:composition|eat)$)'
  - orbit: (?:go|goes|going|move|moves|travel|travels|revolve|revolves) a?round|circles?(?= the)
  - "": '(?P<keep>^how many (?:moons|planets|satellites)) orbit'
  - explode: blows? up|blew up
  - invent: c[oa]me up with
  - happen: (?:go|goes|going) on|takes? place|took place
  - advance: 'ahead(?: of time)?|beforehand'
  - eat: feeds? on|fed on
  - find: d[iu]g up
  - land: touch(?:ed)? down
  - what purpose: '^what(?: is| are| was| were)?(?P<keep>.*?)(?: used)? for$'
  - what is name: '^what (?:is|are)(?P<keep> you) called$'
  - "": '^(?=.*(?:far|distan))(?P<keep>.*) from (?:the )?(?:planet )?earth$'
  - act: '(?<=\w )do$'
  - when: how long ago
  - under: younger than(?= \d)|below|less than|fewer than
  - over: older than(?= \d)|above|more than
  - how long live: (?:what is )?(?:the )?(?:life ?span|life expectancy)

# What the question asks for. The first that matches counts, and its words are taken out.
# Those that share the name before a slash differ only where the question has just one term.
asks:
  price: |-
    how much (?:money )?(?=(?:do|does|did|will|would)\b.* (?:costs?|pay|charge))|how much (?:is|are|for|to)(?!.* (?:worth|there))|how expensive|^what (?:do|will|would) (?:i|we)(?: need)?(?: to)? pay|
    ^(?:what|(?=(?:\w+ ){0,2}(?:prices?|costs?|fees?)\b))(?P<keep>.*?)\b(?:prices?|costs?|fees?|fares?|(?<=here )charge)
  value: (?:how much|what)(?P<keep>.*?) (?:worth|(?<=the )value(?= of))|how valuable
  weight: how (?:heavy|massive|many (?:kilos|kilograms|tons|tonnes))|(?:how much|what)(?P<keep>.*?) (?:weighs?|weight|(?<=the )mass(?= of))
  distance: |-
    how (?:far(?: away| off)?|distant|many (?:kilomet\w+|miles|light years)(?! (?:an|per|wide|across|long|high|deep)))|
    what is (?P<keep>.*?)\bdistance
  size: how (?:big|large|huge|small)|what (?P<keep>.*?)\bsize
  age: how (?:many years )?old|what (?P<keep>.*?)\b(?<!ice )(?<!stone )(?<!iron )(?<!bronze )age
  temperature: how (?:hot|warm|cold)|what (?P<keep>.*?)\btemperature
  speed: how (?:fast|quick|quickly)|what (?P<keep>.*?)\b(?:speed|velocity)
  height: how (?:many \w+ )?(?:tall|high)|what (?P<keep>.*?)\bheight
  depth: how (?:many \w+ )?deep|what (?P<keep>.*?)\bdepth
  width: how (?:many \w+ )?(?:wide|broad)|what (?P<keep>.*?)\b(?:width|diameter)
  length: how (?:long|much time|many (?:years|hours|minutes))|what (?P<keep>.*?)\b(?:length|duration)
  count: how many|what is the number of
  amount: how much
  frequency: how (?:often|frequently)
  difference: '(?:what (?:is|are) )?(?:the )?differences?(?: between)?|how (?!come)(?P<keep>.*?)\b(?:differs?|different)'
  cause: why|how come|^what (?:makes|made|causes|caused|keeps|gives)|what (?:is|was) the (?:cause|reason)
  time: |-
    ^when|when$|(?:what|which) (?:time|year|date|day)(?! is it$)|(?:what (?:is|are) )?(?P<keep>.*?(?:opening|closing|start|starting|here) )(?:times?|hours)
  place: ^where|where$|(?:what|which) floor
  person: ^who|^whose|whom?$|who(?= \w+ it$)|(?:which|what) (?:person|scientist|astronaut|artist)
  thing/particular: ^what (?:is|are|was|were) (?:this|that|these|those)(?= )
  thing/definition: |-
    ^what (?:exactly )?(?:is|are|was|were)(?! (?:there|in|on|at|for|with|about)\b)|(?:tell (?:me|us)|(?:what do you |i want to |i d like to )?know) about|
    ^(?:explain|describe|define)(?! how)|what (?=do.* mean$)|^what(?= .* (?:is|are)$)
  manner: ^how|how(?= do| does| is| are)
  thing/other: what|which|^name
  whether/permission: '^can(?: i)?|(?:^(?:is|are|do you)(?P<keep>.*?) )(?:allow|allowed|permit|permitted|welcome)'
  whether/existence: ^(?:is|are|if|whether) there|^(?:is|are)(?P<keep>.*?) available
  whether/other: '^(?P<keep>(?:(?:in|on|at|during) (?:the )?\w+|today|tomorrow) )?(?:is|are|was|were|do|does|did|could|will|would|has|have|should|if|whether)|^(?=need)'

# Words that add nothing to a question that asks for this.
implied:
  price: cost costs pay charge money buy
  distance: away from
  difference: from
  speed: travel travels move moves go goes top maximum
  depth: go goes
  length: last lasts take takes need
  cause: exist exists happen happens occur occurs look looks seem seems appear appears considered colour color
  time: start starts begin begins
  place: located situated nearest closest go
  thing: mean means meant meaning definition called see
  whether: bring serve serves exist exists entry anywhere somewhere possess

# Words that one wording may have and the other lack, though none may take another's place:
# a cheetah's speed is how fast it runs, but running is not swimming.
optional:
  speed: run fly
  place: room office area desk point facility
  cause: keep kept
  time: time
  thing: object
  manner: able become manage
  person: person
  whether: inside

# Each line's words, in any inflection, count as its first.
synonyms: |
  close shut
  toilet loo restroom bathroom lavatory washroom wc
  child children kid youngster
  ticket admission entry
  cafe cafeteria canteen restaurant
  shop store
  lift elevator
  photo photograph photography picture pic
  pushchair stroller buggy pram
  bicycle bike
  coat jacket
  bag backpack rucksack luggage
  exhibition exhibit display
  buy bought purchase
  book reserve reservation
  begin began begun start
  end finish
  make made create manufacture produce build built construct maker builder creator
  invent inventor
  design designer architect
  go goes went
  founded founder
  find found discover discovery discoverer
  paint painter
  write wrote written author writer
  eat ate eaten diet
  die died death
  extinct extinction
  work function operate
  happen occur
  big large huge
  small little tiny
  bigger larger
  biggest largest
  smallest tiniest
  closest nearest
  farthest furthest
  fastest quickest
  tallest highest
  person people man men human
  real genuine authentic actual
  object item artefact artifact
  staff employee
  taxi cab
  autumn autumnal
  yearly annual
  sea ocean
  boat ship
  plane aeroplane airplane aircraft
  car automobile
  film movie
  food meal dish
  centre center
  colour color
  favourite favorite
  senior pensioner
  suitable appropriate
  sun solar
  moon lunar
  fly flew flown
  leave put deposit
  lost missing
  rent hire
  complain complaint
  last final
  give gave given
  member membership
  phone mobile
  pay paid payment
  float afloat
  red reddish
  speak spoke spoken
  sell sold
  grow grew grown
  sink sank sunk
  break broke broken
  steal stole stolen
  wear wore worn
  draw drew drawn
  win won
  fight fought
  catch caught
  feed fed
  swim swam
  sing sang sung
  choose chose chosen
  teach taught
  discount concession reduction
  foot feet
  tooth teeth
  mouse mice
  woman women

# Words that the stemmer would run together with others, as "university" with "universe".
unstemmed: >-
  university organism organic organisation organization animation generation generator community
  experiment relativity physical evening news founded founder

# The language's stop words may be left out, and these too, but not the `heavy` ones.
light: here now currently roughly approximately around during
heavy: like know say may robot he him his her she

# Articles that would be read as the number one.
articles: ""

# Words that say so little that they may come and go, in a question with two other terms.
vague: go take catch come visit option choice manage possible able want try anything stuff area display

# Words that two questions must share, as they must numbers and negations.
strict: need from before after until he him his her she

# Words that give the next word its role: "from the station" is not "to the station".
links: from to than before after into

# Before the same term, two of these words must be on one line: "made by" is not "made for".
prepositions: |
  in on at of for during
  to for of
  by with
  about on of

# After one of these, an added word narrows the question: "in water", "for children".
narrowing: in on at for of with by near under over from to than about inside

# With one of these, the same terms may come in another order.
reordering: of for by s in on at with is are was were to and
passive: by

# "The author of the diary" wrote it, though other prepositions change who does what.
possessive: of

# With one of these, a statement says what there is: "does the café have cake".
having: have has get got offer offers serve serves available

# Who or what the question is about, when it has at most one term. The first that matches counts.
subjects:
  it: '(?<!is )it|it$|they(?! \w+(?: up)? (?:the|this|here))|them|(?:this|that|these|those)(?:$| an?)'
  robot: you|your|yourself
  place: here
  visitor: my|am i

tenses:
  past: did|was|were|had|^who \w+ed
  ongoing: ^who \w+[^aisu]s|^who .* (?:now|currently)
  future: will
  present: is|are|do|does|can

# Each line's words are never taken for one another, however alike the networks find them.
contrasts: |
  open close
  begin end stop
  first last next second
  adult child student senior family baby school group
  entrance exit
  under over
  inside outside
  buy sell rent borrow return
  bigger smaller hotter colder older younger faster slower heavier lighter taller shorter
  biggest smallest hottest coldest oldest youngest fastest slowest closest farthest tallest shortest longest
  big small
  hot cold
  high low
  long short
  old new young
  real fake
  male female
  man woman boy girl
  king queen prince princess
  mother father son daughter brother sister husband wife
  north south east west
  left right
  upstairs downstairs
  top bottom
  hour day week month year daily
  day night morning afternoon evening
  today tomorrow yesterday tonight
  monday tuesday wednesday thursday friday saturday sunday weekend weekday
  spring summer autumn winter
  january february march april may june july august september october november december
  float sink
  rise set fall
  sunrise sunset
  push pull
  increase decrease
  positive negative
  import export
  win lose
  lost found
  live die born
  arrive leave depart
  land launch
  eat drink
  most least
  more less
  maximum minimum
  true false
  right wrong
  good bad
  better worse
  best worst
  love hate
  friend enemy
  safe dangerous
  easy hard difficult
  hard soft
  cheap expensive
  rich poor
  full empty
  wet dry
  light dark heavy
  strong weak
  thick thin
  wide narrow
  deep shallow
  fast slow
  loud quiet
  early late
  earliest latest
  alive dead
  sleep asleep
  awake asleep
  wild tame
  natural artificial
  public private
  permanent temporary
  ancient modern
  major minor
  front back rear
  upper lower
  inner outer
  indoor outdoor
  internal external
  input output
  vertical horizontal
  latitude longitude
  concave convex
  attract repel
  expand contract shrink grow
  melt freeze boil evaporate condense
  absorb emit reflect refract
  send receive
  give take
  add subtract multiply divide remove
  cause effect
  predator prey
  herbivore carnivore omnivore
  solid liquid gas
  acid base alkali
  proton neutron electron
  artery vein
  fission fusion
  mitosis meiosis
  waxing waning
  stalactite stalagmite
  arctic antarctic
  northern southern eastern western
  red orange yellow green blue purple pink brown black white grey
  gold silver bronze
  breakfast lunch dinner
  vegan vegetarian
  sun moon earth mercury venus mars jupiter saturn uranus neptune pluto

# A word that begins with one of these is the opposite of the word without it, or with another.
opposing_prefixes: un in im il ir non dis anti de re pre post sub super micro macro endo exo hyper hypo inter intra

# Logits of the language's reranker. Without this part, only the lists above are used.
reranker:
  same_word: -4.5  # For two words alone, each read as a query for the other.
  same_question: 2.5  # For the two questions, likewise.
  implied_word: -7.5  # For a word that only one question has, as a query for the other,
  implied_likeness: 0.97  # along with this cosine of the two questions.
  answer_loss: 3.0  # How much worse the answer may fit the visitor's question than its own.
