# For each language and kind of value: what is written, and what the TTS must be given.
en:
  short forms with several senses:
    from Co. Mayo: from County Mayo
    Orr & Co. Leeds: Orr and Company Leeds
    the Tern Motor Co. Model B: the Tern Motor Co. Model B
    SS. Ann and Joachim: Saints Ann and Joachim
    the SS Heron: the SS Heron
    Sr. Agnes and Al Orr Sr.: Sr. Agnes and Al Orr Senior.
    Weir St. Car Park: Weir St. Car Park
    Gen. Admission: Gen. Admission
    Tel Dan: Tel Dan
    Ave. depth: Ave. depth
    No 12-year-olds: No twelve-year-olds
    the Revd A. Orr: the Reverend A. Orr
  emergency numbers:
    Call 112 if anyone falls: Call one one two if anyone falls
    Ambulance (999): Ambulance (nine nine nine)
    The police are on 101: The police are on one zero one
    The police keep 112 horses: The police keep one hundred and twelve horses
  raised figures:
    with rye ¹, ² and jam³: with rye and jam
    built in 1850.² It costs £4¹: built in eighteen fifty. It costs four pounds
    5³/4 inches: five and three quarters inches
    10³ bees: ten cubed bees
  figures beside a date:
    May 9, 7 p.m. to 9 a.m.: May ninth, seven p m to nine a m.
    May 2, 6:30 pm: May second, six thirty p m
    May 2, 10–11 am: May second, ten to eleven a m
    May 9, 10–4: May ninth, ten to four
    May 2 – 7 pm: May second, seven p m
    May 2, 12 places: May second, twelve places
    May 2, 9 and 16, 20 seats: May second, ninth and sixteenth, twenty seats
    Open 10–4, 9 May: Open ten to four, the ninth of May
    9 May, 10.30: the ninth of May, ten thirty
  short forms by themselves:
    It is on Weir Dr.: It is on Weir Drive.
    Ask Warden Dr. Orr: Ask Warden Doctor Orr
    We reopen in Sept.: We reopen in September.
    the S.W. door: the south-west door
    by S.W. Hale: by S.W. Hale
  values before a noun:
    plus £20 deposit: plus twenty pound deposit
    £2 per ticket: two pounds per ticket
    a 5" x 7" print: a five by seven inch print
  prices:
    £7.25: seven pounds twenty-five
    $1.00, £0.60 or £2.05: one dollar, sixty pence or two pounds and five pence
    It is 45p.: It is forty-five pence.
    a £10 note: a ten pound note
    £3bn, €60k and ¥800: three billion pounds, sixty thousand euros and eight hundred yen
    $2 billion: two billion dollars
    $1.5–2 million: one point five million to two million dollars
    $30 CAD: thirty Canadian dollars
    £4/day or £1/30 mins: four pounds per day or one pound per thirty minutes
    Over 60 £5: Over sixty, five pounds
    3 x £2: three times two pounds
    It cost 3/6.: It cost three shillings and six pence.
    £70 B&B: seventy pounds B and B
  ranges:
    Wed–Sun, Apr - Oct: Wednesday to Sunday, April to October
    1837 – 1901: eighteen thirty-seven to nineteen oh-one
    1642–51: sixteen forty-two to sixteen fifty-one
    between 5-8: between five and eight
    12th–13th centuries: twelfth to thirteenth centuries
    30 BC–AD 14: thirty BC to AD fourteen
    the 21st had 3-5%: the twenty-first had three to five percent
    late-18th-century, 6pm–late: late-eighteenth-century, six p m to late
    Under 12 – 3 pounds: Under twelve, three pounds
    Room 4 – 30 prints: Room four, thirty prints
  minus signs:
    −40 °C: minus forty degrees Celsius
    from –12 to -3: from minus twelve to minus three
    COVID-19: COVID-nineteen
  times:
    4.45 pm: four forty-five p m
    9.30–17.00: nine thirty a m to five p m
    08:05: eight oh five
    Open 1000-1630: Open ten a m to four thirty p m
    The café closes at 3.30.: The café closes at three thirty.
    It is 3.30 m long.: It is three point three zero meters long.
    Talk at 7:30, bar until 22:00: Talk at seven thirty, bar until ten p m
    Allow 1h 20m.: Allow one hour twenty minutes.
    Luke 15:20: Luke fifteen, verse twenty
    The film lasts 0:45.: The film lasts zero forty-five.
  dates:
    on 2 Feb 1901: on the second of February nineteen oh-one
    Nov. 3–5: November third to fifth
    Sat 1 – Sun 9 June: Saturday the first to Sunday the ninth of June
    '2031-08-21': the twenty-first of August twenty thirty-one
    08/21/2031: the twenty-first of August twenty thirty-one
    03/04/2031: three, four, twenty thirty-one
    15/6/31: the fifteenth of June thirty-one
    Sat/Sun, 7/8 May: Saturday and Sunday, the seventh and the eighth of May
    In May 40 people came.: In May forty people came.
  telephone numbers and codes:
    Ring 0117 496 0555 9am-5pm: Ring zero one one seven, four nine six, zero five five five nine a m to five p m
    (303) 555-0111: three zero three, five five five, zero one one one
    Dial 999.: Dial nine nine nine.
    They call 300 people.: They call three hundred people.
    BS1 4RN: B S one, four R N
    Accession no. 1931.7: Accession number one nine three one dot seven
  roman numerals:
    Richard III's seal: Richard the Third's seal
    James I was crowned.: James the First was crowned.
    the tomb of Shoshenq I.: the tomb of Shoshenq the First.
    World War I and Gallery IX: World War one and Gallery nine
    the Minuteman III: the Minuteman three
    the numeral XI: the numeral eleven
    MDCCXC: seventeen ninety
  fractions:
    ⅔ full: two thirds full
    3½ miles: three and a half miles
    9 5/8 in. high: nine and five eighths inches high
    ½ mile: half a mile
    Edition 4/25: Edition four of twenty-five
  dimensions and scales:
    40 x 55 cm: forty by fifty-five centimeters
    H 9 x W 4 cm: height nine by width four centimeters
    6'2" by 30": six feet two inches by thirty inches
    '"Room 9" is shut.': '"Room nine" is shut.'
    a 1:24 scale model: a one to twenty-four scale model
    1:10,000: one to ten thousand
  units:
    1 km, or 1,000 m: one kilometer, or one thousand meters
    9.81 m/s²: nine point eight one meters per second squared
    150 million km: one hundred and fifty million kilometers
    a 10-km walk: a ten kilometer walk
    18m tall, .4 mm thick: eighteen meters tall, point four millimeters thick
    600 sq. ft.: six hundred square feet.
    2m visitors: two million visitors
    66–68 mya at 78 rpm: sixty-six to sixty-eight million years ago at seventy-eight revolutions per minute
    1 in 4 visitors: one in four visitors
    In 1905 J. Smith came.: In nineteen oh-five J. Smith came.
    Bring 2 qt of water: Bring two quarts of water
    20 N Main Street: twenty North Main Street
    12 W. Oak Dr.: twelve West Oak Drive.
  years and counts:
    in 1969, the 1960s: in nineteen sixty-nine, the nineteen sixties
    the '70s, for under-5s: the seventies, for under-fives
    It has 1340 tiles.: It has one thousand three hundred and forty tiles.
    In 1340 monks came.: In thirteen forty monks came.
    The 1340 deed names a mill.: The thirteen forty deed names a mill.
    (1066 miles): (one thousand and sixty-six miles)
    in 1990 200 people: in nineteen ninety, two hundred people
    12 000 years: twelve thousand years
  abbreviations:
    Grades K–5, on Sats. only: Grades K to five, on Saturdays only
    c.1720, b. 1950: circa seventeen twenty, born nineteen fifty
    See no. 4 on p. 12.: See number four on page twelve.
    Ave Maria, at Park Ave: Ave Maria, at Park Avenue
    d. 110 cm: d. one hundred and ten centimeters
    St Anne's in Mill St: Saint Anne's in Mill Street
    attr. Wm. Blake: attributed William Blake
    'Sun: 1.4 million km': 'Sun: one point four million kilometers'
  addresses:
    forge.zone/night-walk: forge dot zone slash night dash walk
    https://www.example.org/a-z/: example dot org slash a dash z
    Write to desk@example.org.: Write to desk at example dot org.
  signs:
    3 × 10⁸ m/s: three times ten to the power of eight meters per second
    E = mc^2: E equals mc squared
    H₂O & α: H two O and alpha
    x < y: x less than y
    .1.2: point one point two
    the black/white tiles: the black white tiles
    Tea/coffee ..... £2 · Cake £3: Tea or coffee, two pounds, Cake three pounds
de:
  emergency numbers:
    Im Notfall gilt die 110: Im Notfall gilt die eins eins null
  prices:
    Die Karte kostet 1 €.: Die Karte kostet einen Euro.
    7,20 € oder 9,– €: sieben Euro zwanzig oder neun Euro
    3 Mio. €: drei Millionen Euro
    2 €/Stunde: zwei Euro pro Stunde
  ranges and times:
    Mi–So 9–17 Uhr: Mittwoch bis Sonntag neun bis siebzehn Uhr
    um 14.15 Uhr: um vierzehn Uhr fünfzehn
  dates and ordinals:
    am 01.05.1912: am ersten Mai neunzehnhundertzwölf
    im 2. Stock: im zweiten Stock
    des 16. Jh.: des sechzehnten Jahrhunderts.
    Es sind 12. Kinder zahlen nichts.: Es sind zwölf. Kinder zahlen nichts.
  roman numerals:
    Otto I. kam.: Otto der Erste kam.
    unter Karl V. gebaut: unter Karl dem Fünften gebaut
  measures:
    1 km bei -20 °C: ein Kilometer bei minus zwanzig Grad Celsius
    30 x 40 cm: dreißig mal vierzig Zentimeter
    2½ Stunden: zweieinhalb Stunden
    im Maßstab 1:20: im Maßstab eins zu zwanzig
  counts:
    1340 Münzen: eintausenddreihundertvierzig Münzen
    1500 Seeleute: eintausendfünfhundert Seeleute
    ab 6 J.: ab sechs Jahren
    ab 1 Jahr: ab einem Jahr
  codes:
    Notruf 112: Notruf eins eins zwei
    www.example.de/karten: example Punkt de Schrägstrich karten
es:
  emergency numbers:
    El número de emergencias es 112: El número de emergencias es uno uno dos
  prices:
    7,20 €: siete euros con veinte
    $21 MXN: veintiún pesos
    $1,500: mil quinientos dólares
    3 M€: tres millones de euros
  ranges and times:
    lun–vie, de 9:30 a 18:00 h: lunes a viernes, de nueve y treinta a dieciocho horas
    a la 1:00: a la una
  dates and ordinals:
    02/05/1808: dos de mayo de mil ochocientos ocho
    la 3.ª sala del 1.er piso: la tercera sala del primer piso
  roman numerals:
    Felipe II y Alfonso XII: Felipe Segundo y Alfonso doce
    s. IV a. C.: siglo cuatro antes de Cristo.
  measures:
    1.500,5 km: mil quinientos coma cinco kilómetros
    30 x 40 cm a -5 °C: treinta por cuarenta centímetros a menos cinco grados Celsius
    ½ hora: media hora
    Desde 2001 ha crecido.: Desde dos mil uno ha crecido.
  counts:
    300 monedas y 21 libros: trescientas monedas y veintiún libros
  codes:
    915 550 123: nueve uno cinco, cinco cinco cero, uno dos tres
    info@example.es: info arroba example punto es
pt:
  emergency numbers:
    O número de emergência é 112: O número de emergência é um um dois
  prices:
    R$ 7,20: sete reais e vinte centavos
    R$ 3 mi: três milhões de reais
  ranges and times:
    das 9h30 às 18h: das nove horas e trinta às dezoito horas
    de 3ª a domingo: de terça a domingo
  dates and ordinals:
    01/12/1640: primeiro de dezembro de mil seiscentos e quarenta
    a 2.ª sala: a segunda sala
  roman numerals:
    D. Maria II no séc. XX: Dona Maria Segunda no século vinte
  measures:
    10^3 e 5%: dez ao cubo e cinco por cento
    30 x 40 cm a -5 °C: trinta por quarenta centímetros a menos cinco graus Celsius
    ¾ do total: três quartos do total
  counts:
    2 salas e 300 peças: duas salas e trezentas peças
  codes:
    Ligue 112.: Ligue um um dois.
    www.example.pt: example ponto pt
