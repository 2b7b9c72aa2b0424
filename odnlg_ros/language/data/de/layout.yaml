# The words that show what a document's lists, tables and headings mean. See en/layout.yaml.

words:
  tick: Ja
  cross: Nein
  all: und
  any: oder
  says: sagt
  someone: Jemand
  decimal_mark: ","

patterns:
  wants_verb: (?!)
  wants_object: \b(?:für|mit|ohne|von|aus|außer|bei)$
  titular: ^(?:was|wie|wo)\b
  announcing: \b(?:folgende[mnrs]?|folgt|unten|diese)\b
  collective: \b(?:außer|ausgenommen|nur|entweder|beide|eine[mnrs]? (?:der|von)|besteh\w+ aus|wahl)\b
  counted: \b(?:zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn)\b
  choice: \b(?:entweder|eine[mnrs]? (?:der|von)|wahl)\b
  condition: \b(?:wenn|falls|sofern|wer)\b
  denial: \b(?:nicht|nie|niemals|kein\w*|verboten|untersagt)\b
  negation: ^(?:nicht|nie|niemals|kein\w*)\b
  ruling: |-
    \b(?:nicht|nie|niemals|kein\w*|verbot\w*|untersagt|erlaubt|gestattet|ausgenommen|ausnahmen?|
    geschlossen|schließtage|inbegriffen|enthalten|irrtümer)\b
  bare_rule: bitte nicht|niemals|nicht (?:erlaubt|gestattet)|verboten|untersagt
  limiting: |-
    \b(?:sommer\w*|winter\w*|frühling|herbst|\w*saison|\w*ferien|feiertag\w*|wochenende|werktags|
    (?:mon|diens|donners|frei|sams|sonn)tags?|mittwochs?|januar|februar|märz|april|mai|ju[nl]i|august|
    september|oktober|november|dezember|mitglieder|gruppen|schul\w+|online|wenn|falls|im notfall|nur)\b
  visiting: |-
    \d ?Uhr\b|\d:\d\d|\b(?:geöffnet|geschlossen|frei|kostenlos)\b
  untrue: |-
    (?:mythos|irrtum)(?: \d+)?|(?:wahr|richtig) oder falsch\??
  correcting: |-
    (?:fakt|tatsächlich|richtig|falsch|antwort|nein|aber|das)\b
  qualifying: |-
    \b(?:außer|ausgenommen|nur|nicht (?:an|am|für|bei|im|gültig)|gilt|erforderlich|geschlossen)\b
  excepting: |-
    \((?:außer|ausgenommen|nur|gilt|nicht (?:an|am|für|bei|im))\b
  day: (?:(?:mon|diens|donners|frei|sams|sonn|feier|werk)tag[es]?|mittwochs?|mo|di|mi|do|fr|sa|so|täglich)\b.*
  status: (?:geschlossen|geöffnet|ruhetag|frei|kostenlos|gratis|ja|nein|inklusive)\b.{0,20}
  currency: '[£$€¥]|\b(?:euro|cent|franken|EUR|CHF)\b'
  unpriced: \d{1,3}[.,]\d[05]|frei|kostenlos|gratis|ausverkauft
  of_all: (?:alle|preise|bitte)\b
  clock: (?:uhr|h)\b
  ditto: dito|wie oben
  label: |-
    (?:alter|art|beschreibung|breite|datierung|datum|dauer|eintritt|fundort|gewicht|größe|herkunft|hinweis|höhe|
    inventarnummer|jahr|kategorie|künstler(?:in)?|länge|leistung|maße|material|name|objekt|öffnungszeit|ort|preis|
    raum|tag|technik|ticket|tier|titel|uhrzeit|wochentag|zeit)(?:e|en|s)?(?: \(.*\))?
  contents: inhalt|inhaltsverzeichnis
  proper: .+  # Every noun has a capital.
  statement: ^(?:wir|sie|es|vielen|danke|bitte)\b|^(?:\S+ ){1,3}(?:ist|sind|war|hat|haben|kann|können|wird|werden)\b
  date: \d+\. (?:Jan|Feb|März|April|Mai\b|Ju[nl]i|August|\w+ber\b|Jahrh)
  replying: (?:ja|nein|doch|natürlich|leider nicht|leider nein)(?:[ ]?[,.!;–—]|$)
  phrasal: (?:nur|nicht|etwa|ca\.|rund|ab|um|am|im|in|bis|von|für|neben|hinter)\b|\d[\d.,:]* ?\S*(?:[ ]\S+)?$
  inviting: mehr(?:[ ]erfahren| lesen| infos?)?|weiterlesen|details|(?:jetzt |tickets? )?(?:buchen|kaufen)
  dependent: |-
    (?:erwachsene|kinder|studierende|senioren|ermäßigt|familien?|mitglieder|bis|pro|ganztags|halbtags)\b
  general: |-
    (?:(?:unsere?|ihr|öffnungszeiten|eintritt|eintrittspreise|preise|tickets|besuch|und|&)(?: |:?$))+
  aspect: (?:technische|praktische|wichtige) \w+|auf einen blick|.* (?:regeln|preise|zeiten)
  empty: |-
    (?:(?:technische|praktische|weitere|wichtige) )?(?:daten|details|informationen|hinweise?|steckbrief)|
    auf einen blick|(?:herzlich )?willkommen\b.*|häufige fragen|faq|gut zu wissen
  subjectless: |-
    (?!.*\w (?:ist|sind|war|waren|wird|werden|wurde|wurden|hat|haben)\b)(?:(?:nicht|nur|auch|täglich|überall) )?
    (?:erlaubt|gestattet|verboten|erhältlich|geeignet|geöffnet|geschlossen|kostenlos|gültig|enthält|gefunden|
    erbaut|erworben|geschenk|schenkung|leihgabe)\b
  practical: |-
    \d ?€|€ ?\d|\d Uhr|\b(?:erlaubt|gestattet|verboten|geeignet|willkommen(?! i[mn])|eintritt|tickets?|einlass|kostenlos|
    geöffnet|parkpl\w+|rollst\w+|barrierefrei|anmeldung|aufzug)\b
  naming: name|titel|objekt|bezeichnung
  housekeeping: |-
    optimiert für .{0,24}\d{3} ?[x×] ?\d{3}|sie sind (?:der )?besucher(?:in)? (?:nummer|nr\.) ?\d|
    [\[(]?(?:(?:zuletzt (?:geändert|bearbeitet|aktualisiert)|letzte änderung|stand:)(?=.{0,20}\d).{0,50}$|
    (?-i:TODO|ENTWURF)\b|lorem ipsum|(?:(?:hinweis|notiz) (?:an|für) (?:die )?(?:grafik|druckerei|redaktion)|interne notiz|
    bildnachweis|fotonachweis|untertitelung|dateiname|sfx):|foto: (?-i:[A-Z]\w+ [A-Z]\w+)(?: ?/.*)?$|
    untertitel(?:ung)? (?:von|im auftrag|der amara|des \w{3}\b)|(?:wir verwenden|diese web\w+ verwendet) cookies|
    nur für den internen)|\[(?:foto|bild|logo|musik|geräusch|prüfen|grafik|pause)\b[^\]]*\]$
  placeholder: \[(?:xx+|(?:preis|datum|name)\]|[^\]]*einfügen\])
  crediting: |-
    (?:untertitel\w*|übersetz\w+|transkri\w+|schnitt|regie|kamera|musik)(?: von |: )(?-i:[A-Z])(?!.*\b(?:ist|war|wurde)\b)[^,]{0,60}(?:, \d+)?$
  furniture: |-
    (?:(?:seite|bild|folie) )?\d+ von \d+|seite \d+|zurück|weiter|(?:zurück )?nach oben|zum inhalt springen|(?:seite )?(?:teilen|drucken)|
    mehr laden|alle rechte vorbehalten|impressum|datenschutz|bitte wenden|alle cookies akzeptieren
  versioning: '\b(?:(?:version|fassung|entwurf|korrektur) \d(?!\d{3})|(?:formular|vordruck|(?:bestell|art)\.?-nr\.?) (?-i:[A-Z]*-?\d)|^übersetzung:)'
  printing: \b(?:entwurf|druck|auflage|freigabe|beschnitt|laminiert|matt|alu|dibond)\b
  sitewide: '(?:erste hilfe|fundbüro|fundsachen|notfall|notruf|wlan):'
  do_or_not: |-
    (?:nicht )?(?:erlaubt|gestattet)|verboten|bitte(?: nicht)?
  offering: |-
    (?:vermietung|mieten|hochzeit|geburtstag|workshop|kurs|führung|mitgliedschaft|gutschein|angebot|festival)(?:e|en|s)?\b
  listing: |-
    \b(?:veranstaltung(?:en|skalender)|termine)\b
  calendar: |-
    \b\d\d?\. ?(?:jan|feb|märz|apr|mai|ju[nl]i|aug|sept?|okt|nov|dez)(?:r?uar|il|ust|ember|ober)?\b
  changed: |-
    (?:neuer (?:termin|preis)|jetzt(?: am)?|verschoben(?: auf)?):? (?=.{0,16}\d)|(?:abgesagt|verschoben|ausverkauft|ausgebucht)\W*$
  occasion: |-
    \b(?:\w*wetter|wind|sturm|\w*eis|schnee|nebel|gewitter|hochwasser|weihnacht\w+|heiligabend|silvester|neujahr)\b
  own: |-
    \b(?:ich|mich|mir|mein(?:e[mnrs]?)?|wir|uns|unser(?:e[mnrs]?)?)\b
  recalling: |-
    \b(?:(?:ich|wir) (?:war|hatte|kam|ging|musste|durfte|arbeitete|wohnte)(?:e?n)?|(?:war|kam|hatte)(?:e?n)? (?:ich|wir)|
    mein\w* (?:mutter|vater|eltern|mann|frau|bruder|schwester|groß(?:vater|mutter)))\b
  bygone: \b(?:war(?:en)?|wurden?|jahrhundert\w*|seit 1\d{3})\b
