# German; ../en explains the keys. Visitors may type "ae" or "a" for "ä", and "ss" for "ß".
stemmer: german
networks: multilingual

words:
  demonstrative: dabei dadurch daher damit deshalb dies diese dieser dieses
  and: und
  or: oder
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
    angeblich anscheinend ca circa dürfte einige etwa eventuell falls fast geschätzt gewöhnlich
    häufig kann kaum können könnte könnten laut manche manchmal meist meisten meistens mutmaßlich
    möglicherweise nahezu normalerweise offenbar oft rund scheinbar scheinen scheint selten soll
    sollen ungefähr vermutlich vielleicht wahrscheinlich wenn wohl zugeschrieben
  restriction: >-
    aber abgesehen allerdings andernfalls ausgenommen ausnahme ausnahmen ausschließlich außer bis
    dennoch doch erst höchstens jedoch lediglich mindestens nur obwohl oder sofern solange sonst
    vorausgesetzt vorbehaltlich
  also_content: genau gut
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
