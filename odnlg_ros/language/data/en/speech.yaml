# How written values are said in English. Patterns are regular expressions, in which case counts and
# line breaks do not. Numbers that a form leaves as digits are spelled by a later step.
locale: en

words: {point: point, dot: point, and: and, to: to, by: by, per: per, ratio: to}

symbols:
  {−: minus, +: plus, ×: times, ·: times, ÷: divided by, '=': equals, ≈: is about, '~': about,
   ≠: is not, <: less than, '>': greater than, ≤: at most, ≥: at least, ±: plus or minus,
   '%': percent, °: degrees, '&': and, '@': at, √: the square root of, ∞: infinity, →: to,
   $: dollars, €: euros, £: pounds, ¥: yen, ¢: cents, §: section, ©: copyright, º: degrees,
   ∝: is proportional to}
address_signs:
  {.: dot, /: slash, '@': at, '-': dash, _: underscore, +: plus, '?': question mark, '#': hash}

abbreviations:
  anywhere:
    {e.g.: for example, i.e.: that is, etc.: et cetera, approx.: approximately, vs.: versus,
     approx: approximately, incl.: including, excl.: excluding, attr.: attributed, Attr.: Attributed,
     attrib.: attributed, Approx.: Approximately, dept.: department, Dept.: Department, Jr.: Junior,
     Jr: Junior, Sr.: Senior, Bros.: Brothers, Ltd.: Limited, Ltd: Limited, Ave.: Avenue, Ave: Avenue,
     Ave Maria: Ave Maria,
     Rd.: Road, Rd: Road, Blvd.: Boulevard, Blvd: Boulevard, Tel.: Telephone, Tel: Telephone,
     tel.: telephone, WWI: World War One, WWII: World War Two, WW1: World War One, WW2: World War Two,
     B.C.: BC, A.D.: AD, B.C.E.: BCE, C.E.: CE, p.p.: per person, max.: maximum, Max.: Maximum,
     Acc.: Accession, acc.: accession, Inv.: Inventory, inv.: inventory, n.d.: undated,
     ext.: extension, Ext.: Extension, conc.: concessions, Conc.: Concessions, concs: concessions,
     p.a.: per year, p/p: per person, p/h: per hour, w/o: without, Inc.: Incorporated, Co.: Company,
     Esq.: Esquire, Sq.: Square, Assoc.: Association, Univ.: University, cf.: compare,
     et al.: and others, inc.: including, exc.: except, excl: excluding, incl: including,
     Incl.: Including, Excl.: Excluding, Anon.: Anonymous, anon.: anonymous, Attrib.: Attributed,
     diam.: diameter, dia.: diameter, vs: versus, BH: bank holiday, hols: holidays, N/A: not applicable,
     Sats.: Saturdays, Suns.: Sundays, Mons.: Mondays, Fris.: Fridays,
     n/a: not applicable, ea.: each, Pl.: Place, Hwy: Highway, Hwy.: Highway, Pkwy: Parkway, Pkwy.: Parkway,
     Ln.: Lane, Bldg.: Building, Bldg: Building}
  before_number:
    {No.: number, no.: number, Nos.: numbers, Nos: numbers, nos.: numbers, Nº: number, p.: page, Ed.: Edition, ed.: edition, pl.: plate,
     pp.: pages, vol.: volume, Vol.: Volume, fig.: figure, Fig.: Figure, ch.: chapter, Ch.: Chapter,
     Op.: Opus, op.: opus, ext: extension, Mk: Mark, Mk.: Mark,
     c.: circa, ca.: circa, Ca.: Circa, H.: height, W.: width, D.: depth, L.: length, Ht.: height,
     Diam.: diameter, Diam: diameter, Dia: diameter, h.: height, w.: width, 
     Dia.: diameter, Ø: diameter, ø: diameter,
     'H:': height, 'W:': width, 'D:': depth, 'L:': length, 'Diam:': diameter, 'No': number,
     ⌀: diameter, Wt.: weight, wt.: weight, max: maximum, Max: Maximum, Rm: Room, Rm.: Room,
     cat.: catalogue, Cat.: Catalogue}
  before_year:
    {b.: born, d.: died, r.: reigned, fl.: flourished, est.: established, Est.: Established,
     act.: active, acq.: acquired, pub.: published, reg.: reigned, estd.: established,
     Estd.: Established, †: died, bapt.: baptised}
  before_name:
    {Dr.: Doctor, Dr: Doctor, Mr.: Mister, Mrs.: Mrs, Prof.: Professor, Prof: Professor,
     Rev.: Reverend, Revd: Reverend, Capt.: Captain, Lt.: Lieutenant, Col.: Colonel, Gen.: General,
     Sgt.: Sergeant, Mt.: Mount, Mt: Mount, St.: Saint, St: Saint, Wm.: William, Thos.: Thomas,
     Chas.: Charles, Geo.: George, Jas.: James, Robt.: Robert, Edw.: Edward, Benj.: Benjamin, Ms.: Ms,
     Ft.: Fort, Hon.: Honourable, Maj.: Major, Adm.: Admiral, Cdr.: Commander, Gov.: Governor,
     Pres.: President, Sen.: Senator, Mme: Madame, Mme.: Madame, Messrs.: Messrs, Capt: Captain,
     Lt: Lieutenant, Sgt: Sergeant, Mr: Mister, Fr.: Father}

# Applied in order: before anything else, once dashes are understood, and before plain numbers.
# Each group of patterns and replacements stands under a quick pattern, which the text must hold.
rewrites:
  first:
    '\d [NSEW]\.? [A-Z\d]':  # A point of the compass between a house number and its street.
      '(?<=\d )N\.?(?= (?:[A-Z\d]\w+ ){1,2}(?:St|Street|Ave|Avenue|Rd|Road|Blvd|Boulevard|Dr|Drive|Lane|Way|Pl|Place|Hwy|Parkway)\b)': North
      '(?<=\d )S\.?(?= (?:[A-Z\d]\w+ ){1,2}(?:St|Street|Ave|Avenue|Rd|Road|Blvd|Boulevard|Dr|Drive|Lane|Way|Pl|Place|Hwy|Parkway)\b)': South
      '(?<=\d )E\.?(?= (?:[A-Z\d]\w+ ){1,2}(?:St|Street|Ave|Avenue|Rd|Road|Blvd|Boulevard|Dr|Drive|Lane|Way|Pl|Place|Hwy|Parkway)\b)': East
      '(?<=\d )W\.?(?= (?:[A-Z\d]\w+ ){1,2}(?:St|Street|Ave|Avenue|Rd|Road|Blvd|Boulevard|Dr|Drive|Lane|Way|Pl|Place|Hwy|Parkway)\b)': West
    'rades:? ':
      '(?<=rades)(:? (?:Pre-?)?K)[–-](?=\d)': '\1 to '
    Dr:
      '([\w,:&] (?:[A-Z]\w+ ){1,3}|^(?!The|Our)[A-Z]\w+ )Dr\b(?:\.(?= [a-z(]|[,;)]))?(?!\.? (?![NS]\.?[EW]\b)[A-Z]|\.[A-Z])': '\1Drive'
    '[NS]\.?[EW]\b':
      # Before a name these may be initials, and after a town's name "NE" is Nebraska.
      '(?<![\w.])([NS])\.([EW])\.(?!\w)(?! (?!Corner|Entrance|Gate|Wing|Tower|England|Scotland|\w+ (?:St|Ave|Rd|Road|Blvd))[A-Z])': '\1_\2'
      '\b((?:[Tt]he|St|Street|Ave|Avenue|Rd|Road|Blvd|Drive|miles|km|\d+)\.? [NS])([EW])\b(?! ?\d+\b)': '\1_\2'
      '\bN_E\b': north-east
      '\bN_W\b': north-west
      '\bS_E\b': south-east
      '\bS_W\b': south-west
    'Co\.? [A-Z]':
      '(?<!& )(?<!and )\bCo\.?(?= (?:Antrim|Armagh|Carlow|Cavan|Clare|Cork|Derry|Donegal|Down|Dublin|Durham|Fermanagh|Galway|Kerry|Kildare|Kilkenny|Laois|Leitrim|Limerick|Londonderry|Longford|Louth|Mayo|Meath|Monaghan|Offaly|Roscommon|Sligo|Tipperary|Tyrone|Waterford|Westmeath|Wexford|Wicklow)\b)': County
    'S(?:S|ts)\.? ':
      '\b(?:SS\.|Sts\.?)(?= [A-Z]\w+(?:, [A-Z]\w+)? (?:and|&) (?!SS)[A-Z])': Saints
    St:
      '(?<=[a-z\d] )(?<!\b(?:of|at|to|in|by) )St\b(?:\.(?= [a-z]|,))?(?!\.? [A-Z])': Street
    '[cC](?:a? ?\d|\b|ent\b)':  # Circa and century.
      '(?<![\w.])ca? ?(?=(?:1\d|20)\d\d\b)': 'circa '
      '(?<![\w.°])C(1\d|20)th\b': '\1th century'
      '\b(early|mid|late)([ -])C(1\d|20)\b': '\1\2\3th century'
      '(?<=\d)(st|nd|rd|th)[ -]?(?:[cC]|cent)\b(?:\.(?!$))?': '\1 century'
    '[#*★]':
      '#(?= ?\d)': 'number '
      '(?<!\w)#(?=[A-Za-z]{3})': 'hashtag '
      '(?<![\w)*])\* ?(?=(?:1\d|20)\d\d\b)': 'born '
      '(?<=\b[1-5])[*★](?= [a-z]|\.?$)(?! (?:and|or|each|per)\b)': ' star'
      'Grade II\*': Grade II star
    '''(?:\d|\B)':  # Class of '69, and 5 mins' walk.
      '(?<![\w''"])''(?=\d\d(?:[ .,;)]|$)(?!.{0,30}\w''(?!\w)))': ''
      'mins''': mins
    '[–-](?: ?\)|[A-Z])':
      '(?<=\(\d{4})[–-] ?\)': ' onwards)'
      '(?<=\d)-([A-Z][a-z]{2})-(?=\d{4}\b)': ' \1 '
      '\bM[–-]F(?=[,:]? \d)': Monday to Friday
      '\b1-8(\d)(\d)-(?=[A-Z]{3})': '1, 8-\1-\2, '
      '\bA[–-]Z\b': A to Z
      '\b((?i:rows|cases|rooms|galleries) [A-Y])[–-](?=[B-Z]\b)': '\1 to '
    /:
      '(?<![\d/])(?<!on )9/11(?![\d/])': nine eleven
      '(?<![\d/])24/7(?![\d/])': twenty-four seven
      '\b50/50\b': fifty-fifty
      '\bw/(?= )': with
      '(?<=[a-z])\./ ?(?=[a-z])': /
    '\.(?<=[qulpo]\.)':  # Dots inside a unit, and "no." for "number".
      '\b([sS]q|cu|fl(?=\. ?oz))\. ?(?=[a-z]{1,6}\b)': '\1 '
      '\bm\.p\.h\.': mph
      '\bh\.p\.': hp
      '(?<=[a-z.] )[Nn]o\.(?=:? (?:[A-Z]+[ .]?)?\d)': number
    'in\b(?<=[Mm]in)':
      '(?<!\d )\b([Mm])in\.?(?= (?:age|height|spend|group|\d))': '\1inimum'
    '\d(?:\d[05] ?(?:[ahp]|(?:[-–]|to) ?[12]\d[0-5][05]\b)|[ah])':  # Times without their signs.
      '(?<=\d)a ?[–-] ?(\d\d?)p\b': 'am–\1pm'
      '(?<![\w.,:])(1[0-2]|[1-9])([0-5][05]) ?(?=[ap]m\b)': '\1:\2'
      '\b((?i:open|daily|\w+days?):? 1[0-2])([0-5][05]) ?(?:[-–]|to) ?(1[3-9]|2[0-3])([0-5][05])\b': '\1:\2–\3:\4'
      '(?<!\d )(?<![\w.,])(0[6-9])([0-5][05]) ?(?:[-–]|to) ?(1\d|2[0-3])([0-5][05])\b(?! ?-?\d)': '\1:\2–\3:\4'
      '\b((?:at|until) (?:[01]\d|2[0-3]))([0-5][05]) ?(?:hrs|hours)\b(?! of)': '\1:\2'
      '(?<=\d)h ?[–-] ?(1[3-9]|2[0-3])h\b': ':00–\1:00'
      '\b([1-6])h([0-5]\d)(?:m|min)?\b': '\1 h \2 min'
    '[hHwW](?:\)| ?[x×] ?\d)':  # A dimension's letter after it.
      '(?<=\d) ?[hH] ?[x×] ?([\d.]+) ?[wW]\b': ' high by \1 wide'
      ' wide ?[x×] ?([\d.]+) ?[dD]\b': ' wide by \1 deep'
      '(?<=[\dm]) ?\([hH]\)': ' high'
      '(?<=[\dm]) ?\([wW]\)': ' wide'
      '\b(high|wide) [x×] (?=\d)': '\1 by '
    '[HWDL] ?\d':  # And before it.
      '\bH ?(?=[\d.]+ ?\w{0,2},? (?:[x×] )?[WDL] ?\d)': 'height '
      '(?<=[x×,m] )W ?(?=\d[\d.]* ?(?:[cm]m|in|[x×]))': 'width '
      '(?<=[x×,m] )D ?(?=\d[\d.]* ?(?:[cm]m|in|[x×]))': 'depth '
      '(?<=[x×,m] )L ?(?=\d[\d.]* ?(?:[cm]m|in|[x×]))': 'length '
    ':\d':  # Chapter and verse.
      '\b((?:Genesis|Exodus|Leviticus|Numbers|Deuteronomy|Joshua|Judges|Samuel|Kings|Job|Psalms?|Proverbs|Ecclesiastes|Isaiah|Jeremiah|Ezekiel|Daniel|Matthew|Mark|Luke|John|Acts|Romans|Corinthians|Galatians|Ephesians|Hebrews|Revelation|Qur''?an|Surah?) \d{1,3}):(?=\d++(?! ?[ap]\.?m))':
        '\1, verse '
    'U\d': {'\bU(1?\d)s\b': 'under \1s'}
    'ft\d': {'(?<=\d)ft(?=\d)': 'ft '}
  values:
    ' by \d':  # "An eight by ten inch photo".
      '\b((?i:an?) [\d.]+) ?(["'']|in\.?|ft\.?|[cm]?m)( by [\d.]+ ?\2)(?= [a-z])': '\1\3'
    /:
      '\b((?i:edition|number|numbered|impression)[,:]? \d{1,3})/(?=\d{1,3}\b(?!/))': '\1 of '
      '\b((?i:rated|rating(?: of)?|scored?|scores):? \d[\d.]{0,3})/(?=(?:5|10|100)\b)': '\1 out of '
      '(?<=\d)/-': ' shillings'
      '\b((?:cost|paid|priced?|sold for|charged?|fare)(?: was| of| at)? \d\d?)/(1[01]|\d)d?\b(?![/.,]?\d| (?:of|the|as|more|less)\b)(?<!\b1/[2-5])(?<!2/3)(?<!3/4)':
        '\1 shillings and \2 pence'
      '(?<=[\dp])/(?=[£$€])|(?<=\d(?:st|nd|rd|th))/(?=\d)': ' or '
    '\d(?:[pdc]|''?s)\b':  # Small change, and "100s of".
      '(?<![\w.,])1p\b': 1 penny
      '(?<![\w.,])(\d\d?)p\b': '\1 pence'
      '(?<![\w.,])(\d\d?)s\.? (\d\d?)d\b': '\1 shillings and \2 pence'
      '(£\d+),? (\d\d?)s\b': '\1 \2 shillings'
      '\b((?:costs?|paid|priced?|for|charged?|was) \d\d?)d\b(?! (?:print|model|scan|film))': '\1 pence'
      '(?<![\w.,])(\d\d?)c\b(?=\.?$| each| per| a )': '\1 cents'
      '(?<![\w.,])1,?000''?s(?= of)': thousands
      '(?<![\w.,])100''?s(?= of)': hundreds
    '\d ?(?:[mMkK]|bn|[kc]t)\b':  # These letters have several senses.
      '(\d ?(?:h|hrs?)) ?([0-5]?\d) ?m\b': '\1 \2 min'
      '\b((?i:lasts?|takes?|duration|allow|running time):? (?:about |approximately )?\d\d?)m\b': '\1 min'
      '(?<=\d) ?(?:[kK]t?|ct)(?= (?:\w+ )?gold)': ' carat'
      '(?<![\w.,£$€])(\d[\d.]{0,5}) ?[mM](?= (?:years|people|visitors|visits|objects|items|specimens|copies|books|art[ei]facts|photographs|records|passengers|soldiers|men|inhabitants|residents|tickets|bricks|insects|species|tonnes|tons|pounds|dollars|euros)\b)':
        '\1 million'
      '(?<![\w.,£$€])(\d[\d.]{0,5}) ?bn\b': '\1 billion'
      '(?<![\w.,£$€])(\d[\d.]{0,5})k(?= [a-z]+(?:s|ple)\b)': '\1 thousand'
    '[CF]\b':
      '\b((?i:at|about|around|below|above|to|reach\w*|temperature\w*(?: of| is|:)) −?[\d.]{1,5}(?:–\d{1,4})?)(?=[CF]\b)': '\1°'
      '(?<=\d) ?(?:degrees?|deg\.?) ?(?=[CF]\b)': °
    '\d ?(?:pp|[x×]|st )':
      '(?<=\d) ?pp\b': ' per person'
      '(?<=\d) ?[x×](?![\w ]?[\d£$€(])(?!\w)': ' times'
      '(?<=\d) ?st(?= \d\d? ?lb)': ' stone'
  last:
    '[NSEW]\b':
      '(?<=\d)°([NSEW])\b': ' degrees \1'
      '\b(degrees?|minutes?|seconds?) +N\b': '\1 north'
      '\b(degrees?|minutes?|seconds?) +S\b': '\1 south'
      '\b(degrees?|minutes?|seconds?) +E\b': '\1 east'
      '\b(degrees?|minutes?|seconds?) +W\b': '\1 west'
    eV: {'keV\b': ' kilo-electronvolts', 'MeV\b': ' mega-electronvolts', 'GeV\b': ' giga-electronvolts'}
    'per ':
      'per cm\^3': per cubic centimeter
      'per hr\b(?:\.(?!$))?': per hour
      'per kg\b': per kilogram
      'per km\b(?!\^)': per kilometer
      'per mo\b': per month
      'per ea\b': each
    ago ago: {ago ago: ago}
    'sq ': {'(?<=\d )sq(?= [a-z])': square}
    '\^':
      '(?<![\w)])\^(\d{1,3})([A-Z][a-z]?)\b': '\2 \1'  # An isotope.
      '\^(\d?[+−])(?!\d)': ' \1'  # A charge.
      '\^2(?![.,]?\d)': ' squared '
      '\^3(?![.,]?\d)': ' cubed '
      '\^': ' to the power of '
    /:
      '(?<=[\d)])/(?=[\w(])|(?<=\w)/(?=[\d(]|\w\b)': ' over '
      # Between other words it may mean "and".
      '\b((?i:his|he|him|tea|coffee|cash|card|adult|child|children|student|senior|parent|carer|teacher|member|concession)s?)/(?=[A-Za-z]{2})': '\1 or '
      '(?<=[a-z]{2})/(?=[A-Z][a-z])|(?<=[\w)] )/(?= [A-Z][a-z])': ', '
    '=': {<=: ≤, '>=': ≥}

dates:
  days: {Tues: Tuesday, Weds: Wednesday, Thur: Thursday, Thurs: Thursday}
  months: {Sept: September}
  sure_months: [Feb, Apr, Aug, Sep, Sept, Oct, Nov, Dec]  # These are no words or names.
  joins: to|and|or|until|till|through|thru
  openers: from|until|till|at  # Between a day and its hours.
  day_and_month: d MMMM
  with_year: '{} {}'
  either_order: true  # Both 25/12 and 12/25 are written.
  dotted: false  # "24.12." is not a date.
  ordinal_days: {day: 'the {}', day_first: '{} of {}'}

# Words that may be one end of a range.
ranges:
  seasons: spring|summer|autumn|fall|winter|easter|christmas
  hours: noon|midday|midnight|dawn|dusk|sunrise|sunset|late|close
  era: BCE?|AD|CE
  about: circa|about
  present: present|today|now

times:
  twelve_hour: true
  midnight: midnight
  mark: hrs|hours|h
  sure_mark: (?!)  # One that cannot follow a length of time.
  hour: "{hour} o'clock"
  marked_hour: "{hour} o'clock"
  bare_hour: '{hour}'
  minutes: '{hour} {minute}'
  early_minutes: '{hour} oh {minute}'

romans: {ruler: 'the {}', most_ordinal: 39, dotted: false}

money:
  # The signs, then the name for one and for several, and the same of the small coin.
  currencies:
    £ GBP: [pound, pounds, penny, pence]
    $: [dollar, dollars, cent, cents]
    € EUR: [euro, euros, cent, cents]
    US$ USD: [US dollar, US dollars, cent, cents]
    A$ AU$ AUD: [Australian dollar, Australian dollars, cent, cents]
    C$ CA$ CAD: [Canadian dollar, Canadian dollars, cent, cents]
    NZ$ NZD: [New Zealand dollar, New Zealand dollars, cent, cents]
    HK$ HKD: [Hong Kong dollar, Hong Kong dollars, cent, cents]
    R$ BRL: [real, reais, centavo, centavos]
    CHF: [Swiss franc, Swiss francs, centime, centimes]
    ₹ INR Rs Rs.: [rupee, rupees, paisa, paise]
    ¥ JPY: [yen, yen]
    CNY RMB: [yuan, yuan]
    ₩ KRW: [won, won]
    MXN MX$: [Mexican peso, Mexican pesos, centavo, centavos]
    S$ SGD: [Singapore dollar, Singapore dollars, cent, cents]
    DKK NOK kr: [krone, kroner]
    SEK: [krona, kronor]
    ZAR: [rand, rand, cent, cents]
  scales:
    {k: thousand, K: thousand, m: million, M: million, mn: million, bn: billion, B: billion,
     b: billion, tn: trillion, thousand: thousand, million: million, billion: billion,
     trillion: trillion}
  single_scales: {}
  cents: '{whole} {cents}'
  few_cents: '{whole} and {change}'

# Beside those of speech/normalising/units.yaml: a name in the Unicode CLDR, or the words themselves.
units:
  {mya: &mya '{} million years ago', Mya: *mya, MYA: *mya, Ma: *mya, bya: &bya '{} billion years ago',
   Ga: *bya, kya: '{} thousand years ago', BP: '{} years before present', bhp: '{} brake horsepower',
   psi: '{} pounds per square inch', mV: '{} millivolts', kV: '{} kilovolts', dB: '{} decibels',
   rpm: '{} revolutions per minute', ppm: '{} parts per million', cwt: '{} hundredweight'}

fractions:
  parts: {2: half, 4: quarter}
  other_parts: '{ordinal}'
  plural: '{}s'
  mixed: '{} and {}'

# For each kind of number, the first rule applies whose `before` and `after` fit the text around it.
agreement:
  decade: [{change: {'y$': ie, 'x$': xe, '$': s}}]
  mixed: [{change: {'and one (?=e\w+$)': 'and an ', 'and one (?=[\w-]+$)': 'and a '}}]
  fraction:
    - {before: '\b[Aa]n? $', change: {'^one ': '', 's$': ''}}
    - {after: ' (?:inch|hour|ounce|acre)\b', change: {'^one half': half an, '^one q': a q, '(?<! an)$': ' of an'}}
    - after: ' (?:mile|foot|yard|pound|pint|cup|second|\w*(?:meter|metre|liter|litre|gram))\b'
      change: {'^one half': half a, '^one q': a q, '(?<! a)$': ' of a'}
    - {after: ' (?:price|size|scale)', change: {'^one half': half}}

# What shows a value's kind. Those that end in $ are sought before it, and those with # around it,
# the # standing for the value. The rest are matched after it.
cues:
  ordinal: (?<![\w.,])(\d{1,3}(?:,\d{3})|\d{1,9})(?:st|nd|rd|th)\b
  decade: (?:(?<!\w)')?(?<![\w.,])(\d{4}|\d00|\d\d?)(s|(?<=\d\d0)'s|(?<=(?:he |er )\d0)'s)\b
  not_ordinal: (?!)
  article: \b(?i:the|our) $
  opener: Closed|Open|Last|Admission|Entry|Tickets|Booking|Free|Gift|Found|Made|No|Doors|Children|Visitors
  label: \b(?i:room|gallery|case|hall|level|floor|gate|platform|stop|bus|route|number|figure|table|page|apollo|zone|stage) $
  between: \b[Bb]etween (?:(?!and\b)[\w'-]+ ){0,6}[\w'%-]+$
  adjective: |-
    \b(?i:an?) (?:[\d.]+ by )?#(?! (?:per|by|to|or|and|in|of|for|an?|the|is|was|each|×)\b) [a-z]|#(?:-[a-z]| (?:film|camera|lens|gauge|guns?|angle|notes?|coins?|bills?|pieces?|vouchers?|bulbs?|walk|trail)\b|
    (?: (?!(?:per|in|of|for|as|an?|the|and|or|plus|with|on|to|no|is|off|each|without|including|excluding)\b)[a-z-]+)?
    [ ](?:deposit|fee|coupon|discount|donation|surcharge|charge|fine|ticket|pass|gift card|credit|token|grant|supplement|refund)\b)
  counted: |-
    (?! [a-z]+ [a-z]+s (?:the|his|her|its|their|no|that|how|\d|an?(?! (?:day|week|month|year|hour)\b))(?:\b|\d))
    [ -](?:(?!(?:the|an?|and|or|but|in|on|at|to|by|for|of|as|with|from|when|that|which|its?|his|her|this|he|she|they|we|is|was|were|are|has|had|BCE?|AD|CE|after|before|until|\w+ed|saw)\b)[\w-]+ ){0,2}
    (?:(?!(?:was|has|his|its|this|thus|does|yes|plus|perhaps|always|sometimes|(?:on|after|to|back)wards|shows|marks|says|gives|remains|means|depicts|describes|includes|contains|records|series)\b)
    [a-z]{2,}[^\Wsu]s|people|men|women|children|feet|staff|species|sheep|fish|cattle|aircraft|square|cubic|million|billion)\b
  count: |-
    \b(?i:over|than|nearly|almost|only|some|exactly|total(?: of|s)?|(?:population|capacity|altitude|elevation|attendance|edition)(?: of| is| was|:)?|numbers|numbered|seats|holds?|has|have|contains?|comprises|employ(?:s|ed)|weighs|costs?|least) #(?! ?(?:BC|AD|CE))|
    [×=] ?#|# ?[×^]|# of (?:them|these|which|whom)\b|(?:^|[.,;] |\b(?i:about|around) )# (?:were|are|have)\b
  year: |-
    (?:\b(?i:in|since|until|till|circa|during|before|after|year|early|late|spring|summer|autumn|winter|an?|this|dated|dates (?:from|to))|\b(?:By|From|Around|AD|January|February|March|April|May|June|July|August|September|October|November|December),?) #|
    \b(?i:the|his|her|its|their|\w+'s) #(?:1[7-9]|20)
  before_christ: ' ?BC'
  telephone: \b(?i:call|calling|dial|ring|(?:tele)?phone|tel|fax|text|whatsapp|mobile|hotline|helpline|contact|us on)\b[^\d]{0,32}$
  emergency: |-
    \b(?i:emergenc(?:y|ies)|police|gardaí?|ambulance|fire (?:brigade|service)|coast ?guard|rescue|NHS)\b[^\d#]{0,32}(?:(?:on|is|are|at|use|or|try) |: |\(|[–-] )(?:\d{3}(?: or | ?/ ?))?#(?! (?!and|or|in|if|for|from|when)[a-z])|
    \b(?i:call|dial|ring|phone|emergency|NHS) #(?! (?:people|times))|
    #(?: or \d{3})? (?:in (?:an |case of )?emergenc|(?:is|for) (?:the |an )?(?:emergenc|police|ambulance)|calls?\b)
  # Where a short form, between two #, may have another sense. It is then left as it is written.
  unsure: |-
    #(?:St|Gen|Col|Hon|Adm|Sen|Maj|Pres|Gov|Fr|Ft|Mt|Rev|Prof|Dr)\.?# (?:The|An?(?= [a-z])|It|This|We|You|Our|There|In|On|At|Please|Free|Open|Admission|Entry|Entrance|Parking|Car|Bus|
    Tickets?|Works|Citizens?|Secretary|Treasurer|Info\w*|Revolution|Day|One|Two|Three|Station)\b|
    \d ?#(?:Ft|Fr|Inc|Sq)\.#|#(?:Sr|Max)\.# [A-Z]|[a-z] #Max\.#$|#(?:Tel|BH)# [A-Z][a-z]|
    (?:^|[.,;:] |(?<![\w'.])[a-z]+ )#(?:Ave|Pl|Sq)\.#|#Co\.#(?<!& #Co\.#)(?<!and #Co\.#) [A-Z]|
    #[Cc]onc\.# \w*(?:ic|ate)\b|#[Ee]xt\.# (?i:wall|view|door|diam|dim|height|width|hours|open)|#(?:[Aa]cc|[Ii]nv)\.# (?:to|by|\d{4} by)\b|
    #[Ee]st\.# ?[\d,]+ (?!by|as|in|at|and)[a-z]|#(?:reg|pub|act)\.# ?\d+ (?:people|seats)|
    #[HWDLhw]\.# ?(?:\d+(?:st|nd|rd|th)|[12]\d{3}(?! ?(?:[cm]?m|[x×])\b))|#No# \d+(?:-[a-z]| (?:are|were|of)\b)
  local_number: (?!)
  dial: '\b(?i:call(?:ing)?|dial(?:l?ing)?|ring|(?:tele)?phone|tel\.?|text|ext\.?|extension|emergency number(?: is)?|\d{3} or):? $'
  identifier: |-
    \b(?i:(?:accession|acc\.|inventory|inv\.|catalogue|object|serial|reference|registration|registered|charity|museum|patent) (?:numbers?|no\.?|#)|
    isbn|zip(?: code)?|post(?:al )?code|code|pin|inv\.)(?: is|:)? $
  postcode: '(?:, [A-Z]{2}|\b(?:DC|NY)) #00000(?:-0000)?#'
  on_day: '\b(?i:open|opens|closed|every|except|on|first|last|BH) #(?! [A-Z]|-)|#:? (?i:closed|only|lates?|mornings?|afternoons?|evenings?)\b'
  on_date: \b(?i:on|until|till|closed|from|and|to) $
  at_time: \b(?i:at|from|until|till|by|before|after|between|open|opens|daily|entry|admission|clos(?:es?|ing)|starts?|begins?|ends?|finishes|departs?|leaves?|doors|time|times|hours|show|tours?|talks?|lunch|orders|feeding|\w+days?|(?<=of )(?:\w+(?:uary|ber)|March|April|May|June|July|August))[:,]? $
  duration: '\b(?i:lasts?|duration|length|run(?:ning)? ?time)(?: is| of|:)? $'
  schedule: \b(?i:open\w*|clos\w+|tours?|talks?|shows?|starts?|begins?|leaves?|departs?|entry|admission|daily|fed|feeding|\w+days?|bus|buses|trains?|boats?|ferry|sessions?|screenings?|workshops?)\b
  after_time: $|[.,;:)!?]| \(| (?:hrs|and|or|on|every|daily|each|to|in|at|until|till|sharp|with|from|for|when|except|but|if|\w+days?)\b
  part_of_day: " (?:noon|midday|midnight|o'clock|at night|in the (?:morning|afternoon|evening))"
  ratio: \b(?i:scale[sd]?|ratios?|odds|proportions?|diluted?|mixed|gradients?|slopes?)\b[^\d#]{0,20}#|#[ -](?:scale|ratio|model|replica|gradient|slope|\w+[ -]to[ -]\w+ ratio)|\b(?i:one \w+ (?:per|for every|to)) \w+ \w+ \(#
  scaled: (?i:models?|replicas?|miniature|maps?)\b
  rate: ' ?/ ?(?:s|h|hr|second|minute|hour|day|night|week|month|year|person|head|sec|min|meter|metre|kilogram|kelvin|mole|area|volume|time)\b'
  # An initial after a year, and a point of the compass in an address.
  not_unit: |-
    (?<=(?:1\d|20)\d\d )[A-Z]\. (?!Th|I[tnf]|A[nst]? )[A-Z]|[NW]\.? (?:\d+(?:st|nd|rd|th)|[A-Z][a-z]+ (?:St|Ave|R|Bo))
  inches: '#(?:\.?$|\. [A-Z]|[,;)]| \(| (?:long|high|tall|wide|deep|thick|across|square|by|in (?:diameter|length|height))\b)|(?:\d by|\d ?ft\.?,?) #(?! \d)'
  small_numeral: \b(?i:scene|page|part|chapter|plate|volume) $
  numbered: |-
    \b(?:World War|War|Parts?|Acts?|Scenes?|Volumes?|Chapters?|Books?|Plates?|Galler(?:y|ies)|Rooms?|Halls?|Cases?|Phases?|Stages?|Grades?|Types?|Class|Mark|
    Levels?|Sections?|Articles?|Appendix|Period|Dynasty|Series|Population|Apollo|Saturn|Gemini|Titan|Explorer|Voyager|Pioneer|Viking|Mariner|Sputnik|Vatican|Naqada|Troy|
    Legio|Bowl|Composition|Untitled|Study|Symphony|Category|Episode|Tomb|Wing|Block|number|Figure|Table|Zone|Discovery|Endeavour|Moth|Bluebird|Apple|Phantom|Panzer) $|
    \b(?:type|grade|phase|stage|class|volume|chapter|photosystem) $
  after_ordinal: ' (?i:century|centuries|dynasty|legion|olympiad|corps)\b'
  not_numeral: " (?:am|have|think|know|mean|said|want|do|don't|can|will|would|saw|feel|love|like|remember|told|guess|believe|hope)\\b"
  first: I(?:'s|\.?$|[,;:)]| \(| (?:of|who)\b)|[VX] \(reigned  # One letter after any name.
  ruler: |-
    \b(?:(?:[Rr]eign of|King|Queen|Pope|Emperor|Empress|Tsar|Czar|Kaiser|Pharaoh|Sultan|Shah|Prince|Duke|Count) (?:[A-Z]\w+ ){1,2}|
    (?:Henry|Edward|George|William|Charles|James|Richard|Elizabeth|Mary|Louis|Philip|Francis|Frederick|Ferdinand|Napoleon|Alexander|Nicholas|Peter|Catherine|Paul|Pius|Leo|
    Gregory|Clement|Innocent|Julius|Sixtus|Otto|Wilhelm|Ludwig|Leopold|Maximilian|Albert|Alfonso|Isabella|Manuel|Pedro|Christian|Gustav|Robert|David|Harold|Ivan|Constantine|
    Justinian|Theodosius|Darius|Xerxes|Ptolemy|Cleopatra|Ramesses|Ramses|Seti|Thutmose|Amenhotep|Amenemhat|Senusret|Senwosret|Sesostris|Amenophis|Mentuhotep|Shoshenq|Osorkon|Nectanebo|Artaxerxes|Cyrus|Antiochus|Seleucus|Murad|Bayezid|Moctezuma|Kamehameha|Edmund|Franz Joseph|Joseph|Rudolf|Haakon|Olaf|Ahmose|Pepi|Psamtik|Sargon|Suleiman|Selim|Mehmed|Abbas) )$
