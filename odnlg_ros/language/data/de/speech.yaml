# How written values are said in German. ../en explains the keys.
locale: de

words: {point: Komma, dot: Punkt, and: und, to: bis, by: mal, per: pro, ratio: zu}

symbols:
  {−: minus, +: plus, ×: mal, ·: mal, ÷: geteilt durch, '=': gleich, ≈: ungefähr, '~': etwa,
   ≠: ungleich, <: kleiner als, '>': größer als, ≤: höchstens, ≥: mindestens, ±: plus minus,
   '%': Prozent, °: Grad, '&': und, '@': at, √: die Wurzel aus, ∞: unendlich, →: zu,
   $: Dollar, €: Euro, £: Pfund, ¥: Yen, §: Paragraf, ©: Copyright, †: gestorben, º: Grad}
address_signs:
  {.: Punkt, /: Schrägstrich, '@': at, '-': Bindestrich, _: Unterstrich, +: plus, '?': Fragezeichen}

abbreviations:
  anywhere:
    {z. B.: zum Beispiel, z.B.: zum Beispiel, d. h.: das heißt, d.h.: das heißt, u. a.: unter anderem,
     u.a.: unter anderem, usw.: und so weiter, bzw.: beziehungsweise, ca.: circa, Ca.: Circa,
     inkl.: inklusive, zzgl.: zuzüglich, ggf.: gegebenenfalls, evtl.: eventuell, erm.: ermäßigt,
     Erw.: Erwachsene, v. Chr.: vor Christus, v.Chr.: vor Christus, n. Chr.: nach Christus,
     n.Chr.: nach Christus, Jh.: Jahrhundert, Jhd.: Jahrhundert, Jhs.: Jahrhunderts, Mio.: Millionen,
     Mio: Millionen, Mrd.: Milliarden, Tsd.: Tausend, Tel.: Telefon, Str.: Straße, geb.: geboren,
     gest.: gestorben, max.: maximal, mind.: mindestens, tägl.: täglich, p. P.: pro Person,
     p.P.: pro Person, Pers.: Personen, Nr.: Nummer,
     Inv.-Nr.: Inventarnummer, OG: Obergeschoss,
     UG: Untergeschoss, EG: Erdgeschoss, MwSt.: Mehrwertsteuer}
  before_number:
    {Nº: Nummer, S.: Seite, Abb.: Abbildung, Bd.: Band, Kap.: Kapitel, H.: Höhe,
     B.: Breite, T.: Tiefe, L.: Länge, Dm.: Durchmesser, Ø: Durchmesser, ø: Durchmesser}
  before_year: {reg.: regierte}
  before_name: {Dr.: Doktor, Prof.: Professor, St.: Sankt}

rewrites:
  first:
    'str\.|\*':
      'str\.(?= \d)': straße
      '\*(?<![\w)]\*) ?(?=\d{4})': 'geboren '
  values:
    '\d':
      '(?<=\d\.)/(?=\d+\. )': –
      '\b(des \d\d?\. Jahrhundert)\b': '\1s'
      '(?<![\w.,])1 Millionen': 1 Million
      '(?<![\w.,])1 Milliarden': 1 Milliarde
      '(?<![\w.,])1 ?x(?![\w ]?\d)\b': einmal
      '(?<=\d) ?x(?![\w ]?\d)\b': ' mal'
      '\b((?i:ab|von|unter) [\d–]+(?: bis \d+)?) ?J\.(?= [^A-Z]|[,;:)]|$)': '\1 Jahren'
      '(?<=\d) ?J\.(?= [^A-Z]|[,;:)])': ' Jahre'
      '((?:tags?|wochs?|täglich):? [\d.:]+–[\d.:]+) ?h\b': '\1 Uhr'
      '(?<=\d) ?(?:ct|Ct)\b': ' Cent'
  last:
    '[/^]':
      '\^2(?![.,]?\d)': ' zum Quadrat'
      '\^': ' hoch '
      '/(?<=\d/)(?=\d)': ' durch '

dates:
  days: {}
  months: {Mär: März, Mrz: März, Jun: Juni, Jul: Juli, Sep: September}
  sure_months: []
  joins: bis|und|oder|bis zum
  openers: ab|bis|von|um
  day_and_month: d. MMMM
  with_year: '{} {}'
  either_order: false
  dotted: true
  ordinal_days: {}

ranges:
  seasons: frühling|frühjahr|sommer|herbst|winter|ostern|weihnachten
  hours: Mittag|Mitternacht
  era: vor Christus|nach Christus
  about: circa|um|nach
  present: heute

times:
  twelve_hour: false
  mark: Uhr|h
  sure_mark: Uhr
  hour: '{hour} Uhr'
  marked_hour: '{hour} Uhr'
  bare_hour: '{hour} Uhr'
  minutes: '{hour} Uhr {minute}'
  early_minutes: '{hour} Uhr {minute}'

romans: {ruler: 'der {}', most_ordinal: 39, dotted: true}

money:
  currencies:
    € EUR Euro: [Euro, Euro, Cent, Cent]
    $: [Dollar, Dollar, Cent, Cent]
    US$ USD: [US-Dollar, US-Dollar, Cent, Cent]
    £ GBP: [Pfund, Pfund, Penny, Pence]
    CHF Fr. Franken: [Franken, Franken, Rappen, Rappen]
    DM: [D-Mark, D-Mark, Pfennig, Pfennig]
    R$ BRL: [Real, Reais, Centavo, Centavos]
    ¥ JPY: [Yen, Yen]
  scales:
    {k: Tausend, Tausend: Tausend, Million: Million, Millionen: Millionen, Milliarde: Milliarde,
     Milliarden: Milliarden, Billionen: Billionen}
  single_scales: {Millionen: Million, Milliarden: Milliarde}
  cents: '{whole} {cents}'
  few_cents: '{whole} und {change}'

units:
  {Std: duration-hour, Min: duration-minute, Sek: duration-second, qm: area-square-meter,
   PS: power-horsepower}

fractions:
  parts:
    {2: halb, 3: Drittel, 4: Viertel, 5: Fünftel, 6: Sechstel, 8: Achtel, 10: Zehntel}
  other_parts: '{ordinal}l'
  plural: '{}'
  mixed: '{} {}'

agreement:
  cardinal:
    - before: &dative '\b(?i:ab|aus|bei|mit|nach|seit|unter|von|vor|zu) $'
      after: &feminine ' (?:Million|Person|Mark|[A-ZÄÖÜ]\w*(?:e|ung|heit|keit|ion))\b'
      change: {'eins$': einer}
    - {before: *dative, after: ' (?!Uhr)[A-ZÄÖÜ]\w', change: {'eins$': einem}}
    - {after: *feminine, change: {'eins$': eine}}
    - before: '\b(?i:kostet|kosten|zahlt|zahlen|beträgt|wiegt|misst|dauert|für|um|pro) (?:(?:nur|etwa|je|rund) )?$'
      after: ' (?:Euro|Cent|Dollar|Franken|Tag|Monat|Zentner|\w*[Mm]eter|\w*[Ll]iter)\b'
      change: {'^eins$': einen}
    - {after: ' (?:[A-ZÄÖÜ]\w|halb|\w+tel\b)', change: {'eins$': ein}}
  ordinal:
    - before: |-
        (?:\b(?i:[aiv]o?m|zu[mr]|beim|de[mns]|(?:ein|sein|ihr|unser|jed)e[mnrs]|(?:in|an|auf|aus|mit|von|bei|seit|ab|nach|vor|zu|während) der|bis)
        |\w+ten(?: (?:und|oder)|,)|\b(?i:[aiv]o?m|de[mns]) \d+\.(?: [A-Z]\w+)?(?: und| oder|,)) $|\b(?i:[aiv]o?m|de[mns]) \d+\.[–/]$
      change: {'$': n}
    - {before: '\b(?i:der|die|das|eine|seine|ihre|jede) (?:\d+\.(?:–| und ))?$', change: {'$': ''}}
    - {after: '(?:–\d+\.)? (?:Jahrhundert|Jahrtausend|\w+geschoss)', change: {'$': s}}
    - {after: ' \w+(?:e|ung|ion)\b', change: {'$': ''}}
    - {change: {'$': r}}
  ruler:
    - before: '\b(?:von|unter|mit|bei|nach|zu) (?:\w+ )?(?:\w+a|Elisabeth) $'
      change: {'$': n}
    - {before: '\b(?:\w+a|Elisabeth) $', change: {'^der': die}}
    - before: '\b(?i:von|unter|mit|bei|nach|zu|seit) (?:[A-ZÄÖÜ]\w+ ){1,3}$'
      change: {'^der': dem, '$': n}
    - {before: '\b(?:für|durch|gegen|an|zeigt) (?:[A-ZÄÖÜ]\w+ ){1,3}$', change: {'^der': den, '$': n}}
    - {before: '[^\Waeiu]s $', change: {'^der': des, '$': n}}
  decade: [{after: ern, change: {'$': ern}}, {change: {'$': er}}]
  mixed: [{change: {'eins (?=ein)': 'ein ', ' ein halb': einhalb}}]
  fraction:
    - {after: ' [A-ZÄÖÜ]\w*e\b', change: {'^ein halb': eine halbe}}
    - {after: ' [A-ZÄÖÜ]', change: {'^ein halb': ein halber}}

cues:
  ordinal: |-
    (?<![\w.,])(\d{1,3})\.(?=[–/]\d|, \d+\.| (?!(?:Der|Die|Das|Eine?|Er|Sie|Es|Wir|Im|In|Am|Dort|Hier|Dann|Danach)\b)[^\W\d])
  decade: (?<![\w.,])(\d{4}|\d\d)(ern?)\b
  not_ordinal: |-
    (?:\b(?:sind|waren|wurde|ist|war|nur|kostet|Raum|Saal|Nummer|Seite)|\w(?:straße|platz|weg|allee)) #(?! (?:Preis|Platz|Vorsitzende))
  opener: Eintritt|Letzter|Geschlossen|Montags
  article: \b(?i:der|die|das) $
  label: \b(?:Raum|Saal|Halle|Vitrine|Ebene|Gleis|Linie|Bus|Nummer|Seite|Abbildung|Apollo) $
  between: \b[Zz]wischen (?:(?!und\b)\w+ ){0,3}\w+$
  adjective: (?!)
  counted: |2-
     (?:[a-zäöü]+en? )?(?:\w*(?:[Mm]ünzen|[Oo]bjekte|[Ss]tücke?|[Ww]erke|[Aa]rten|[Tt]eile|[Pp]lätze|[Mm]eter|[Bb]ücher|[Bb]ilder)|Exponate|Gemälde|Menschen|Personen|
    Besucher|Einwohner|Arbeiter|Soldaten|Tiere|Jahre|Tonnen|Stufen|Seiten|Bände|Pfeifen|Mark|Gulden|Taler|Euro|
    \w*(?:leute|ungen|innen|[Mm]änner|[Kk]inder|[Hh]äuser|[Gg]äste|[Ff]otos|[Aa]rbeiter|[Ff]iguren|[Ee]xemplare|[Pp]flanzen|[Bb]äume|[Gg]ramm|[Ll]iter))n?\b
  count: '\b(?:über|rund|knapp|fast|mehr als|insgesamt) #(?! (?:vor|nach) Christus)|[×=] ?#'
  year: '\b(?i:Jahre?|seit) #'
  before_christ: ' vor Christus'
  telephone: \b(?i:tel|telefon\w*|fax|ruf\w*|anruf\w*|wähle\w*|hotline|erreich\w+)\b[^\d]{0,32}$
  emergency: '\b(?i:not(?:ruf|fall|fäll|arzt)\w*|polizei|feuerwehr|rettung\w*)\b[^\d#]{0,32}(?:(?:die|unter|ist|lautet|oder) |: |\()#(?! (?!an|oder|und)\w)|\b(?:Polizei|Feuerwehr) #(?! \w)|\b(?i:die) #(?: (?:an(?:rufen)?|wählen)\b|[.!]?$)'
  unsure: '\d ?#St\.#|#(?:EG|OG|UG)#-|GmbH.{0,8}#[EOU]G#'
  local_number: (?!)
  dial: '\b(?i:Notruf(?:nummer)?|Durchwahl|Tel\.|(?:wählen|rufen) Sie(?: bitte)?|wähle)(?: ist| lautet)?(?: die| unter)?:? $'
  identifier: '\b(?i:Inv\.-?\s?Nr\.|Inventarnummer|Seriennummer|ISBN|PLZ|Postleitzahl)(?: ist| lautet|:)? $'
  postcode: '(?:\d\w?,| in) #00000# [A-ZÄÖÜ]'
  on_day: '\b(?i:geöffnet|geschlossen|jeden|außer|am) #|#:? (?:geschlossen|Ruhetag)'
  on_date: \b(?i:am|vom|bis|zum) $
  at_time: \b(?i:um|ab|bis|von|gegen|täglich|\w+tags?|mittwochs?)[:,]? $
  duration: '\b(?i:dauert?|länge|laufzeit):? $'
  schedule: \b(?i:geöffnet|führung\w*|beginnt|einlass|täglich)\b
  after_time: $|[.,;:)!?]| (?:und|bis|oder|geöffnet|statt|im|am)\b
  part_of_day: (?!)
  ratio: (?i:ma(?:ß|ss)stab|verhältnis|steigung|gefälle|schlüssel)[^\d#]{0,20}#|#[ -](?:Modell|Nachbau)
  scaled: (?i:modell|nachbau|karte)\b
  rate: ' ?/ ?(?:s|h|Std|Sekunde|Minute|Stunde|Tag|Woche|Monat|Jahr|Person)\b'
  inches: (?!)
  not_unit: '[A-Z]\. (?:[A-Z]\.|von )'
  small_numeral: (?!)
  numbered: \b(?:Teil|Band|Akt|Kapitel|Saal|Raum|Halle|Tafel|Typ|Klasse|Phase|Stufe|Weltkrieg|Apollo|Saturn|Abteilung|Nummer) $
  after_ordinal: '\. (?:Jahrhundert|Dynastie|Legion|Weltkrieg)'
  not_numeral: (?!)
  first: I\.
  ruler: |-
    \b(?:(?:König|Königin|Kaiser|Kaiserin|Papst|Zar|Herzog|Kurfürst|Fürst|Graf|Pharao|Sultan)s? (?:[A-ZÄÖÜ]\w+ ){1,2}|
    (?:Karl|Otto|Heinrich|Friedrich|Wilhelm|Ludwig|Maximilian|Franz|Joseph|Leopold|Ferdinand|Rudolf|Konrad|August|Albrecht|Georg|Philipp|Elisabeth|Napoleon|Peter|Ramses|Sethos)s? )$
