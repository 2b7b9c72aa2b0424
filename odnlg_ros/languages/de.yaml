# German; en.yaml explains the keys. Visitors may type "ae" or "a" for "ä", and "ss" for "ß".
stemmer: german

pretrained:
  encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
  reranker: cross-encoder/mmarco-mMiniLMv2-L12-H384-v1
  coefficients: multilingual

words:
  demonstrative: dabei dadurch daher damit deshalb dies diese dieser dieses
  and: und
  stop: >-
    aber ach äh ähm alle allem allen aller alles als also am an ans auch auf aus bei beim beschreibe
    bin bist bitte da dabei dafür damit dann daran darauf darüber das dass davon dazu dein deine dem
    den denn der deren des dessen dich die dies diese diesem diesen dieser dieses ding dinge dir doch
    dort du eben eigentlich ein eine einem einen einer eines er erklär erkläre erklären erzähl
    erzähle erzählen es etwas euch für fuer gab genau gern gerne geworden gewesen gibt habe haben
    halt hast hat hatte hatten hier ich ihm ihn ihnen ihr ihre ihrem ihren ihrer ihres im in ins ist
    ja jemand kann kannst koennen können könnte könnten könntest mal man mein meine mich mir mit
    möchte muss müssen na nun ob oder oh ok okay roboter sag sage sagen sehr sei sein seine seinem
    seinen seiner seines sich sie sind so soll sollte tun tut über ueber uber um und uns unser unsere
    viel viele vom von wann war waren warum was weißt weisst welche welchem welchen welcher welches
    wem wen wenn wer werden weshalb wessen wie wieso wieviel wieviele will wir wird wirklich wissen
    wo wodurch wofür woher wohin womit woraus worden wovon wozu wurde wurden würde würden zu zum zur
  function: >-
    ab allerdings andere anderem anderen anderer anderes art außer außerdem beide beiden beispiel
    bereits bevor bis daher dadurch deshalb drei durch eher eigene eigenen einige einigen einmal
    erst erste ersten erster etwa fast ganz gegen genannt genug heißt heisst heute hin hinter immer
    indem innerhalb jedoch jetzt kaum kein keine keinen kommt letzte letzten macht mehr mehrere
    meist meisten nach nachdem neben nennt nicht nichts nie noch nur obwohl oft ohne rest rund schon
    seit selbst sogar sogenannte sogenannten sondern sowie später statt teil trotz unter vor
    während wegen weil weise weiter weitere wenig wenige weniger wieder zurück zusammen zwar zwei
    zweite zweiten zwischen
  talk: >-
    abbildung angenommen annehmen aufgabe besprochen bild buch delta erinnern folie frage gesagt
    gesehen geteilt gleich gleichung gucken hausaufgabe idee kapitel klausur kosinus kurs lesen leute
    links minus null omega plus problem prüfung punkt quadrat rechts reden schauen schreiben sehen
    seite semester sinus sprechen tabelle tafel term theta übung vorlesung woche zeichnen zeigen
  before_noun: der die das den dem des ein eine einen einem einer eines über
  negation: >-
    nicht nein nie niemals nichts niemand nirgends kein keine keinem keinen keiner keines keineswegs
    weder ohne
  hedge: >-
    angeblich anscheinend ca circa dürfte einige etwa eventuell fast falls geschätzt gewöhnlich
    häufig kann kaum können könnte könnten manche manchmal meist meisten meistens möglicherweise
    nahezu normalerweise offenbar oft rund scheinbar scheinen scheint soll sollen ungefähr
    vermutlich vielleicht wahrscheinlich wenn wohl
  restriction: aber ausgenommen außer bis erst höchstens jedoch lediglich mindestens nur obwohl oder sofern
  # "Die die", "das das" and "sie sie" are meant.
  stutter: aber ich im und wenn wir
  unfinished: aber ein eine einem einen einer oder und weil
  # "Der" may be a nominative or not, so what follows it is offered bare: "Mond", "Sonne". What
  # follows the other cases is inflected, and never offered.
  determiner: die das den dem des ein eine einen einem einer eines unser unsere
  auxiliary: >-
    ist sind war waren hat haben hatte hatten wird werden wurde wurden kann können konnte konnten
    muss müssen soll sollen
  subordinator: >-
    als bevor da damit dass falls mit nachdem noch ob obwohl oder sodass sofern sondern sonst und
    während weil wenn wobei
  clause: aber als dann dass dies es sie während weil welche wenn wo
  # A noun follows "es" and "man" as often as a verb does: "gibt es Wasser".
  before_verb: er sie
  vague: >-
    jede jeder jedes jeden jedem kein keine einige manche viele vielen meisten wenige mehrere beide
    andere solche solchen alle
  article: die das

# A pronoun follows its noun's gender, and "sie" is also plural and the polite "you".
pronouns: {}

referent_forms: {own: "von {}", place: "in {}"}

patterns:
  extreme: (?:erst|letzt|meist|best|größt|kleinst|höchst|tiefst|ältest|jüngst|längst|kürzest|einzig|wichtigst|nächst)e[mnrs]?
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
    \s?\((?:(?:siehe|Aussprache)\b|vgl\.|(?:s\. )?(?:Abbildung|Abb\.|Tabelle|Tab\.|Kapitel|Anhang) ?\d)[^()]*\)|
    \[(?:\d+|[a-z]|Anm\.? \d+|Beleg fehlt)\]
  empty_it: (?!)
  # "Verdammt", "Mist" and "Fick" have innocent senses, and count only in set phrases.
  profanity: |-
    \b(?:\w*schei(?:ß|ss)\w*|beschissen\w*|arsch(?:l[oö]ch\w*)?|verarsch\w+|fick(?:en|t| dich)|[gv]er?fickt\w*|fuck\w*|
    fotzen?|wichser\w*|hurens[oö]hn\w*|schlampen?|kacke|piss(?:e|en|t)|verpiss\w*|schwuchtel\w*|neger\w*|kanaken?|
    verdammt noch ?mal|halt(?:'s|s| die| das) (?:maul|fresse))\b|^verdammt[,!]|\b[a-z]\*{2,}
  # "Es" in "gibt es" stands for nothing, and "Sie" with a capital or before "mir" is the robot.
  anaphor: |-
    \b(?:(?P<own>(?:sein|(?-i:ihr))e[mnrs]?(?= \w)|(?:sein|(?-i:ihr))(?= (?-i:[A-ZÄÖÜ]))|dessen|davon)|er|ihn|ihm|
    (?:(?-i:sie|ihnen)|^sie)(?! (?:mir|uns)\b)|(?<!gibt )(?<!gab )es(?! (?:gibt|gab)\b)(?!.*, (?:dass|ob|wenn)\b)|
    (?:das|dies|diese[rs]?)(?=\W*$| (?:so|denn|eigentlich|genau|passiert|wichtig|gemacht)\b)|(?P<place>dort|da(?=\W*$)))\b
  about: ^(?:was|wer) (?:ist|sind|war|waren) (?=(?:\w+ ){0,2}\w+\W*$)
  verb: (?<=^wer )\w+
  ellipsis: |-
    ^(?:(?:und |aber )?(?:was ist|wie ist es|wie steht es|wie steht's) (?:mit|beim?)|und)\b
    (?!\W+(?:(?:seit|bis|von|aus|mit|in|für) )?(?:was|warum|wieso|weshalb|wie\w{0,5}(?<!wien)|wann|wo(?:her|hin|zu|mit|durch|von|für|raus)?|we[rnm]|welche\w?|wenn|
    ist|sind|war|waren|hat|haben|gibt|kann|können|wird|werden)\b)\W+
  # The verb may come last, so only the wordings that end in the subject count.
  more_about: |-
    ^.{0,25}?\b(?:(?:erz(?:ä|ae?)hl|sag|erkl(?:ä|ae?)r|wei(?:ß|ss)t|kannst|k(?:ö|oe?)nn|m(?:ö|oe?)chte|will)\w*(?: \w+){0,3} (?:mehr|noch|sonst)|
    ^mehr)(?: Informationen| Details)? (?:(?:ü|ue?)ber|zu[mr]?)\W+
  pleasantry: |-
    ^(?:(?:hallo|hi|hey|moin|servus|guten (?:morgen|tag|abend)|gr(?:ü|ue?)(?:ß|ss) gott|danke(?: ?sch(?:ö|oe?)n| sehr)?|vielen dank|
    entschuldigung|entschuldigen sie|ok|okay|ä+h+m*)(?:,? roboter)?(?:[,.!]* |[,.!]+$))+
  courtesy: |-
    \b(?:(?<!wie )bitte|roboter|ok|okay|oh|ach|ä+h+m*|also|na|und|wow|cool|toll|super|prima|jetzt|dann|doch|denn|eigentlich|gerne?|
    (?<!noch )mal|(?:(?:kannst|k(?:ö|oe?)nntest|w(?:ü|ue?)rdest) du|(?:k(?:ö|oe?)nnt?en|w(?:ü|ue?)rden) sie)(?!$)|ich (?:m(?:ö|oe?)chte|will|w(?:ü|ue?)rde))\b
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

requests:
  more: |-
    (?:ja )?(?:(?:erz(?:ä|ae?)hl|sag|erkl(?:ä|ae?)r)(?:e|en sie)? |gibt es |wei(?:ß|ss)t du )?(?:mir |uns )?(?:noch )?(?:etwas |ein bisschen )?(?:dazu |dar(?:ü|ue?)ber )?
    mehr(?: details| informationen| infos)?(?: dazu| davon| dar(?:ü|ue?)ber)?(?: erz(?:ä|ae?)hlen| sagen| wissen| erfahren| h(?:ö|oe?)ren)?|
    (?:ja )?(?:(?:erz(?:ä|ae?)hl|mach|red|sprich|sprech)(?:e|en sie)? )?weiter(?: ?erz(?:ä|ae?)hlen| ?machen)?|fahre? fort|fahren sie fort|
    was (?:wei(?:ß|ss)t du )?(?:noch|sonst(?: noch)?)(?: dar(?:ü|ue?)ber| dazu)?|(?:sonst )?noch (?:et)?was|wie ging es weiter|was (?:geschah|passierte)(?: danach)?
  repeat: |-
    (?:entschuldigung |sorry )?(?:(?:sag(?:e|en sie)? )?(?:das |es )?noch ?(?:ein)?mal(?: sagen)?|
    (?:das |es )?(?:noch ?(?:ein)?mal )?wiederhol(?:e|en|en sie)?(?: das| es| die antwort)?(?: noch ?(?:ein)?mal)?|
    wie bitte|was|h(?:ä|ae)|entschuldigung|was (?:hast du|haben sie) (?:gerade )?gesagt|wie war das|
    (?:ich habe?|das habe? ich) (?:das |dich |sie |es )?(?:akustisch )?nicht (?:ganz )?(?:verstanden|geh(?:ö|oe?)rt))
  cite: |-
    woher (?:wei(?:ß|ss)t du|wissen sie|hast du|haben sie|stammt|kommt) (?:das|diese information)|
    wo (?:hast du|haben sie) das (?:her|gelesen|gelernt|geh(?:ö|oe?)rt)|wo steht das|wer (?:sagt das|hat (?:dir |ihnen )?das gesagt)|
    (?:was (?:ist|sind)|nenne?(?: mir)?) (?:deine|ihre|die) quellen?(?: daf(?:ü|ue?)r)?|quellen?
  list_subjects: |-
    (?:was|wor(?:ü|ue?)ber|wovon|(?:ü|ue?)ber was|(?:(?:ü|ue?)ber |zu )?welchen? themen) (?:mir |uns )?(?:alles |so |noch )?(?:etwas )?(?:erz(?:ä|ae?)hlen|sprechen|reden|erkl(?:ä|ae?)ren|sagen)|
    was (?:wei(?:ß|ss)t du|wissen sie)(?: alles| so)?|was alles|(?:wor(?:ü|ue?)ber|wovon) (?:wei(?:ß|ss)t du|wissen sie)(?: etwas| bescheid)?|
    (?:was|wonach) (?:kann|darf|soll|k(?:ö|oe?)nnen) (?:ich|man|wir) (?:dich |sie )?(?:alles )?fragen|
    welche themen (?:gibt es|kennst du|kennen sie|hast du|haben sie)|womit kenn(?:st du dich|en sie sich) aus|was (?:kannst du|k(?:ö|oe?)nnen sie)|hilfe
  interesting: |-
    (?:(?:erz(?:ä|ae?)hl|sag)(?:e|en sie)? |wei(?:ß|ss)t du |kennst du |hast du )?(?:mir |uns )?
    (?:(?:irgend)?(?:et)?was (?:interessantes|spannendes|lustiges|neues|erstaunliches)|(?:irgend)?etwas|irgendwas|(?:einen |noch einen )?(?:fun ?fact|interessanten fakt))
    (?: erz(?:ä|ae?)hlen| sagen| h(?:ö|oe?)ren| wissen)?|erz(?:ä|ae?)hle? (?:mir |uns )?was|(?:ü|ue?)berrasch(?:e|en sie)? (?:mich|uns)
  greet: |-
    (?:(?:hallo )?guten (?:morgen|tag|abend)|hallo|hi|hey|moin(?: moin)?|servus|gr(?:ü|ue?)(?:ß|ss) (?:gott|dich)|gr(?:ü|ue?)e?zi)(?: wie geht(?: es| s|s)(?: dir| ihnen)?)?
  welcome: |-
    (?:(?:das war |das ist )?(?:sehr )?(?:interessant|spannend|gut) |alles klar |verstehe )?(?:(?:ich )?danke(?: ?sch(?:ö|oe?)n| sehr| dir| ihnen)?|(?:vielen|besten|herzlichen)(?: lieben)? dank)
    (?: f(?:ü|ue?)r (?:alles|(?:die|deine|ihre) \w+))?(?: das war(?: sehr)? \w+)?
  farewell: |-
    (?:danke |vielen dank )?(?:tsch(?:ü|ue?)(?:ss?|ß)|ciao|tschau|(?:auf )?wiedersehen|bis (?:bald|sp(?:ä|ae?)ter|morgen|zum n(?:ä|ae?)chsten)|gute nacht|mach ?s gut)(?: danke)?

question_frames: ["was ist {}", "Was sind {}?", "erzähl mir etwas über {}", "Warum {}?", "wie funktioniert {}", "Wie {}?", "{}"]

question_kinds:
  quantity: |-
    \bwie ?viel\w*|\bwie (?:lange?|weit|gro(?:ß|ss)|klein|alt|hei(?:ß|ss)|warm|kalt|schnell|hoch|tief|schwer|breit|dick|oft|stark|nahe?|hell|dicht|teuer)\b|
    \b(?:welche[rnms]?|was ist (?:der|die|das)) (?:Anteil|Anzahl|Temperatur|Geschwindigkeit|Grö(?:ß|ss)e|Entfernung|Alter|Masse|Höhe|Gewicht|Durchmesser|Halbwertszeit|Wert|Menge)\b
  time: \bwann\b|\bwelche[mns]? (?:Jahr|Datum|Tag|Monat|Jahrzehnt|Jahrhundert)\b
  person: \b(?:we[rnm]|wessen)\b
  place: \bwo(?:her|hin)?\b|\bwelche[mnrs]? (?:Land|Stadt|Ort|Region)\b
  cause: \b(?:warum|wieso|weshalb|weswegen|wodurch|wie kommt es|woran liegt|was verursacht|(?:welchem|der) Grund|Ursachen?)\b
  name: \b(?:hei(?:ß|ss)(?:t|en)|hie(?:ß|ss)|nennt|genannt|Namen?|Begriff)\b
  definition: |-
    ^(?:und |also )?was (?:genau )?(?:ist|sind|war|waren) (?:eigentlich |denn )?(?:der |die |das |eine? )?[\w-]+(?: [\w-]+){0,2}\W*$|
    \b(?:was bedeute[nt]|was versteht man unter|erz(?:ä|ae?)hl\w* (?:\w+ ){0,3}(?:(?:ü|ue?)ber|vo[nm])|definiere?|erkl(?:ä|ae?)re?)\b
  manner: \bwie\b|\bauf welche (?:Art|Weise)\b
  polar: ^(?:ist|sind|war|waren|hat|haben|hatte|gibt|gab|kann|k(?:ö|oe?)nnen|wird|werden|wurden?|muss|stimmt)\b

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
