# How visitors ask in German. ../en explains the keys.

referent_forms: {own: "von {}", place: "in {}"}

patterns:
  extreme: (?:erst|letzt|meist|best|größt|kleinst|höchst|tiefst|ältest|jüngst|längst|kürzest|einzig|wichtigst|nächst)e[mnrs]?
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
