# ../en explains the parts.
rewrites:
  - "": |-
      ^(?:(?:und|aber|also|hallo|entschuldigung|roboter) )+|bitte|danke$|eigentlich|denn|
      (?:kannst du|konnen sie|konnten sie) (?:mir |uns )?(?:bitte )?(?:sagen|erklaren|zeigen)|weißt du|wissen sie|sag mir|
      ich (?:mochte|will|wurde gerne?) wissen
  - hier: (?:im|ins|zum|das|dieses|des) museums?
  - darf ich: (?:kann|darf) (?:ich|man)|(?:konnen|durfen) wir|ist es (?:erlaubt|moglich)
  - gibt es: ^(?:haben sie|habt ihr)
  - wo: wie komme ich|wie kommen wir|ich suche|wo (?:finde ich|finden wir|befinde[nt] sich)
  - schließen: '(?:macht|machen)(?P<keep>.*) zu$'
  - offnen: '(?:macht|machen)(?P<keep>.*) auf$'
  - foto: (?:fotos?|bilder) machen|fotografieren
asks:
  price: (?:wie ?viel|was) koste[nt]|wie teuer|(?:was ist der |wie hoch ist der )?preis
  weight: wie schwer|(?:wie ?viel|was) wieg(?:t|en)
  distance: wie weit|(?:was ist die |wie groß ist die )entfernung
  size: wie groß|(?:welche|was ist die) große
  age: wie alt|was ist das alter
  length: wie lange?
  count: wie ?viele
  amount: wie ?viel(?! uhr)
  cause: warum|wieso|weshalb|^was verursacht|woran liegt es
  time: wann|um wie ?viel uhr|um welche (?:zeit|uhrzeit)|in welchem jahr
  place: wo
  person: wer
  thing/definition: ^was (?:ist|sind|bedeutet)|erzahle? mir (?:etwas )?(?:uber|von)|erklare?
  manner: ^wie
  thing/other: was|welche[rsnm]?
  whether/permission: '^darf ich|^(?:ist|sind)(?P<keep>.*) erlaubt'
  whether/existence: ^gibt es
  whether/other: ^(?:ist|sind|war|waren|hat|haben|kann|konnen|wird|werden)
implied: {distance: entfernt weg von, length: dauert dauern}
synonyms: |
  schließen schließt
  offnen offnet geoffnet offen
  toilette klo wc
  cafe cafeteria kantine restaurant
  eintritt ticket eintrittskarte karte
  aufzug fahrstuhl lift
  parkplatz parken
  laden shop museumsshop
  foto fotografie
  beginnen beginnt anfangen startet
  gebaut errichtet erbaut
unstemmed: universitat
light: hier jetzt der die das den dem des ein eine einen ist sind es ihr sie zum zur
heavy: roboter
articles: ein eine einen einem einer eines
strict: vor nach bis woher wohin wen wem wessen wofur woraus wovon wozu womit wodurch
links: von vom als nach zum zur
narrowing: in im auf fur mit von
reordering: von vom des der ist sind
passive: durch
vague: ""
subjects: {robot: du|dich|dir|dein|deine, place: hier, visitor: mein|meine}
tenses: {past: war|waren|wurde|wurden|gab|hatte, future: wird|werden, present: ist|sind|gibt}
contrasts: ""
opposing_prefixes: ""
having: hat haben
possessive: von vom
prepositions: ""
optional: {}
