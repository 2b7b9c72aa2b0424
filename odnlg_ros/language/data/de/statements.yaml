# How the sentences of a corpus in German are edited, barred and matched. ../en explains the keys.

# A pronoun follows its noun's gender, and "sie" is also plural and the polite "you".
pronouns: {}

patterns:
  # Opens with a word that stands for something said before.
  leaning: ^(?:er|sein(?:e[mnrs]?)?|dies(?:e[mnrs]?)?|dabei|dadurch|daher|damit|deshalb|dort|dessen|deren)\b
  # "Um" and "eh" are words. Commas are grammar, so the one before a filler stays unless another follows.
  filler: |-
    (?:, (?:ä+h+m*|ö+h+m*|hmm+),| (?:ä+h+m*|ö+h+m*|hmm+)\b)(?= )(?! (?:dass|weil|wenn|ob)\b)|
    , (?:nicht wahr|gell|ne|OK|okay)(?=\?$)
  # The verb comes second, so an opener can go only where a whole main clause follows it.
  preamble: |-
    (?:ä+h+m*|ö+h+m*|hm+|ach|oh|OK|okay|na ja|naja|tja),|
    (?:also|nun|ja|gut|so|genau|übrigens|wie (?:schon |bereits )?gesagt)[,:](?= (?:der|die|das|ein|eine|es|man|wir|im|in|bei)\b)
  # Without "deshalb" or "außerdem", the rest would be a question: "Ist der Mond kalt."
  connective: |-
    (?:und|aber|denn|doch)(?= (?:der|die|das|ein|eine|es|man|im|in|bei|wenn|auch)\b)|
    (?:das heißt|mit anderen Worten|anders gesagt|kurz gesagt|im Gegenteil)[,:](?= (?:der|die|das|ein|eine|es|man|im|in|bei)\b)
  inner_connective: ' (?:jedoch|hingegen|allerdings)(?= )'
  cross_reference: |-
    \s?\((?:(?:siehe(?: auch)?|vgl\.|s\.) )?
    (?:(?:(?:Abbildung|Abb\.|Tabelle|Tab\.|Kapitel|Anhang|Seite|S\.) ?(?:\d[\d.–-]*[a-z]?|(?-i:[A-Z]))\b|(?<!\()(?:oben|unten))(?: und |[,;] )?){1,4}\)|
    \s?\(Aussprache:? [^\d(),; ]{1,40}\)|
    (?:(?<=\S)|(?<=[.,;] ))\[(?:\d{1,3}|[a-z]|Anm\.? \d+)\](?!\w)|\[Beleg fehlt\]
  fronted: (?:im|in|am|an|um|für|ab|von|vom|während|zwischen|vor|nach|seit|mit|ohne|bei|beim|unter|jede[nr]?|\w+tags|mittwochs)\b
  set_phrase: ^(?:aber|doch)\b|^ (?:jedoch|allerdings)$|^, nicht wahr$
  empty_it: (?!)
  # "Verdammt", "Mist" and "Fick" have innocent senses, and count only in set phrases.
  profanity: |-
    \b(?:\w*schei(?:ß|ss)\w*|beschissen\w*|arsch(?:l[oö]ch\w*)?|verarsch\w+|fick(?:en|t| dich)|[gv]er?fickt\w*|fuck\w*|
    fotzen?|wichser\w*|hurens[oö]hn\w*|schlampen?|kacke|piss(?:e|en|t)|verpiss\w*|schwuchtel\w*|neger\w*|kanaken?|
    verdammt noch ?mal|halt(?:'s|s| die| das) (?:maul|fresse))\b|^verdammt[,!]|\b[a-z]\*{2,}
  audience: publikum|student|studierende|schüler|besucher|zuhörer|zuschauer|anrufer|frage
  retraction: |-
    ^(?:aber |doch |nun,? )?(?:nein[,.!]|falsch[,.!]|weit gefehlt|von wegen[,.!]|dem ist (?:aber )?nicht so|
    (?:(?:das|dies) )?stimmt (?:aber |so |jedoch )*nicht\b|
    (?:das|dies) (?:ist|war) (?:aber |jedoch |leider |völlig |schlicht )*(?:nicht (?:wahr|richtig|der Fall|so(?=[,.!]))|falsch|Unsinn|ein (?:Mythos|Irrtum))\b)
  self_reference: (?!)
  mimicry: (?!)
  set_up: |-
    \b(?:viele|manche|die meisten)(?: Leute| Menschen| Studierende)? (?:denken|glauben|meinen),|
    \b(?:man könnte|könnte man|Sie könnten|könnten Sie)(?: \w+){0,3} (?:denken|meinen|glauben|annehmen|vermuten)\b|\bes mag (?:so )?scheinen\b
  # A "Tafel" is also a panel in a museum. A life told inside quotation marks is somebody else's.
  unspeakable: |-
    \b(?:auf (?:dieser|der (?:nächsten|letzten|vorigen))|nächste) Folie\b|\b(?:in dieser|diese) Grafik\b|
    (?:\bin |^(?:die )?)(?:Abbildung|Abb\.|Tabelle|Gleichung) \d(?![^()]*\))|
    \b(?:ich|wir|hier)\b[^.]{0,50}\ban (?:die|der) Tafel\b|\b(?:wie (?:Sie|ihr) hier seh(?:en|t)|hier seht ihr|seht ihr hier|(?:das|dieses|diese[rn]?) hier (?:oben|unten|links|rechts|drüben))\b|
    \b(?:(?:nächsten?|heutigen?) Vorlesung|in der letzten Vorlesung haben wir|Übungsbl(?:att|ätter)|klausurrelevant|prüfungsrelevant|(?:eure|als) Hausaufgaben?|
    bis zum nächsten Mal|meiner? Sprechstunde|abonniert (?:den|meinen|unseren) Kanal)\b|\bin der (?:Klausur|Prüfung) dran|
    ^[^"„“»«]*?\b(?:mein(?:e[mnrs]?)? (?:Frau|Mann|Freundin|Sohn|Tochter|Kinder|Mutter|Vater|Eltern|Oma|Opa|Großmutter|Großvater|Bruder|Schwester|Doktorarbeit|Kindheit)|
    als ich (?:noch )?(?:klein|jung|ein Kind|Student|Studentin)|ich erinnere mich|ich heiße|mein Name ist)\b

sentence_roles:
  cause: \b(?:weil|denn|wegen|aufgrund|infolge|verursach\w+|Ursachen?|Grund|warum|deshalb|daher|deswegen|dadurch|sodass|so dass|führ(?:t|te|en) (?:da)?zu[mr]?|liegt daran|verantwortlich)\b|, da\b
  naming: \b(?:(?:so)?genannt\w*|nennt|nennen|heißt|heißen|bezeichne[nt]|Bezeichnung|bekannt als|versteht man|definiert|bedeutet|steht für)\b
  quantity: \d|\b(?:zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|zwölf|zwanzig|\w*hunderte?(?<!jahrhundert)(?<!jahrhunderte)|tausende?|Million(?:en)?|Milliarden?|Hälfte|halb|doppelt|Drittel|Viertel|Prozent)\b
  time: \b(?:1\d{3}|20\d\d)(?:er)?\b|\b[vn]\. ?Chr\.|\bvor (?:\w+ ){1,4}Jahren\b|\b(?:Jahrhundert\w*|Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember)\b
  manner: \b(?:indem|durch|mithilfe|mit Hilfe|mittels|dabei|wenn|Prozess|Vorgang|Verfahren)\b
  preview: \b(?:(?:wir|ich) (?:werden?|wollen|will|möchten?)|(?:werden?|wollen|möchten?|schauen) (?:wir|ich)|lasst? uns|lassen Sie (?:uns|mich)|Kapitel|Abschnitt|Vorlesung)\b

# The naming verb may stand on either side of the term.
defining:
  before: |-
    \bTERM\W{1,4}(?:\([^)]*\) ?)?(?:ist|sind|war|waren|bedeutet|bezeichnet|nennt man|versteht man|heißt|entsteht|entstehen)\b
  after: |-
    \b(?:sogenannte[mnrs]?|genannt|nennt man(?: \w+){0,3}?|heißt|heißen|bekannt als|Definition von|ist|sind|oder) (?:der |die |das |eine? )?\W?TERM\b|
    \bTERM\W{1,3}(?:genannt|bezeichnet)\b
