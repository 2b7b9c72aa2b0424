# How visitors ask in Spanish. ../en explains the keys.

referent_forms: {own: "de {}", place: "en {}"}

patterns:
  extreme: primer[oa]?s?|[úu]ltim[oa]s?|mayor|menor|mejor|peor|[úu]nic[oa]|principal
  # A question with no subject at all ("¿Cuánto mide?") is completed without this pattern.
  anaphor: |-
    \b(?:(?P<own>sus?(?= \w))|él|ell[oa]s?|eso|esto|aquello|
    (?:el|es[ea]|es[oa]s|éste|ésta|est[oa]s)(?=\W*$)|(?P<place>all[ií]|ah[ií]|allá))\b
  about: ^\W*(?:h[aá]bla(?:me|nos) (?:de|sobre)|(?:qu[eé]|qui[eé]n) (?:es|son|era|fue)) (?=(?:\w+ ){0,2}\w+\W*$)
  verb: (?<=\bqui[eé]n )\w+
  ellipsis: |-
    ^\W*(?:(?:y |pero )?\W?qu[eé] (?:hay|me dices) del?|y qu[eé] (?:tal|pasa con)|y)\b
    (?!\W+(?:(?:por|para|de|en|a|con|desde|hasta) )?(?:qu[eé]|porqu[eé]|c[oó]mo|cu[aá]ndo|(?:a?d[oó]nde)|qui[eé]n(?:es)?|cu[aá]l(?:es)?|cu[aá]nt[oa]s?|
    es|son|era|fue|est[aá]n?|hay|tienen?|pueden?|se|si)\b)\W+
  more_about: |-
    ^.{0,25}?\b(?:(?:cu[eé]nta|contar|d[ií]|decir|h[aá]bla|hablar|expl[ií]ca|explicar|saber)(?:me|nos)?(?: algo| un poco)? m[aá]s|
    qu[eé] m[aá]s(?: me| nos)?(?: puedes)? (?:sabes?|hay|contar\w*|decir\w*)|m[aá]s (?:informaci[oó]n|detalles)) (?:sobre|acerca del?|del?)\W+
  pleasantry: |-
    ^(?:[¡¿]?(?:hola|buenos d[ií]as|buenas (?:tardes|noches)|(?:muchas )?gracias(?! al?\b)|oye|oiga|disculp[ae]|perdon[ae]|
    por favor|ok|eh+|(?:buenas|vale|bueno|perd[oó]n)(?=[,.!]))(?:,? robot)?(?:[,.!]* |[,.!]+$))+
  courtesy: |-
    \b(?:por favor|porfa|robot|ok|okay|vale|oh|ah|eh+|bueno|pues|y|oye|oiga|guau|genial|ahora|entonces|a ver|usted|
    (?:me |nos )?(?:puedes?|podr[ií]as?)|quiero|quisiera|me gustar[ií]a)\b

requests:
  more: |-
    (?:s[ií] )?(?:(?:(?:cu[eé]nta|contar|d[ií]|decir|h[aá]bla|hablar|expl[ií]ca|explicar|da|dar)(?:me|nos)?|cu[eé]nteme|d[ií]game|saber|hay) )?
    (?:algo |un poco )?m[aá]s(?: detalles| informaci[oó]n| cosas)?(?: (?:sobre|de|acerca de) (?:eso|esto|ello|[eé]l|ella|ellos))?|
    (?:s[ií] )?(?:sigue|siga|seguir|contin[uú][ae]|continuar)(?: hablando| contando)?|adelante|
    qu[eé] m[aá]s(?: sabes?| hay)?(?: (?:sobre|de) (?:eso|esto))?|qu[eé] pas[oó] (?:despu[eé]s|luego)
  repeat: |-
    (?:perd[oó]n |perdon[ae] |disculp[ae] )?(?:(?:me )?(?:lo )?(?:rep[ií]t[ae]|repites|repetir)(?:[mn][eo]s?)?(?:lo)?(?: eso| lo [uú]ltimo| la respuesta| lo que has dicho| lo que dijiste)?(?: otra vez)?|
    (?:(?:dilo|d[ií]melo|d[ií]galo|decirlo) )?(?:otra vez|de nuevo|una vez m[aá]s)|(?:qu[eé]|c[oó]mo) (?:has dicho|ha dicho|dijiste|dijo|dices?)|
    qu[eé]|mande|perd[oó]n|perdon[ae]|disculp[ae]|no (?:te |le |lo )?(?:he (?:o[ií]do|entendido|escuchado)|o[ií]|entend[ií]|escuch[eé])(?: bien)?(?: repetir(?:lo)?)?)
  cite: |-
    (?:de )?d[oó]nde (?:lo )?(?:has (?:sacado|le[ií]do|aprendido|o[ií]do)|sacas(?:te)?|aprendiste|le[ií]ste|sale|viene)(?: eso| esto| esa informaci[oó]n| ese dato)?|
    c[oó]mo (?:lo sabes?|sabes? (?:eso|esto))|(?:cu[aá]l es|cu[aá]les son|dime|cita) (?:tus?|sus|las?) fuentes?|fuentes?|
    qui[eé]n (?:te )?(?:lo (?:dice|dijo|ha dicho)|(?:dice|dijo|ha dicho) (?:eso|esto))
  list_subjects: |-
    (?:de |sobre )?qu[eé] (?:m[aá]s |otros )?(?:temas |cosas )?(?:me |nos )?(?:sabes? hablar|hablas|(?:hablar|contar|explicar|ense[nñ]ar)(?:me|nos)?|(?:sabes )?hacer|podemos hablar)|
    (?:de |sobre )?qu[eé] (?:otros )?(?:temas |cosas )?(?:sabes?|conoces?)|qu[eé] temas (?:hay|tienes)|
    (?:de |sobre )?qu[eé] (?:cosas |preguntas )?(?:te |le )?(?:puedo|podemos) (?:preguntar|hacer)(?:te|le)?|ayuda|ay[uú]dame
  interesting: |-
    (?:(?:(?:cu[eé]nta|contar|d[ií]|decir|da|dar|ens[eé][nñ]a)(?:me|nos)?|cu[eé]nteme|d[ií]game|sabes|saber|tienes) )?
    (?:algo(?: interesante| curioso| divertido| nuevo| sorprendente| que no sepa)?|(?:una|otra|alguna) curiosidad|
    (?:un |otro |alg[uú]n )?dato (?:curioso|interesante))|sorpr[eé]nde(?:me|nos)
  greet: |-
    (?:(?:hola )?(?:buenos d[ií]as|buen d[ií]a|buenas(?: tardes| noches)?)|hola|saludos)(?: de nuevo)?(?: qu[eé] tal| c[oó]mo est[aá]s?)?
  welcome: |-
    (?:(?:muy |qu[eé] )?(?:interesante|bien) |perfecto |entendido |ya veo )?(?:(?:muchas |much[ií]simas |mil )?gracias|(?:te|se) lo agradezco|muy amable)
    (?: por (?:todo|explicar\w*|(?:la|tu|su) \w+))?(?: muy (?:amable|interesante))?
  farewell: |-
    (?:(?:muchas )?gracias )?(?:adi[oó]s|chao|chau|hasta (?:luego|pronto|ma[nñ]ana|la pr[oó]xima|la vista)|nos vemos)(?: (?:muchas )?gracias)?

question_frames: ["qué es {}", "¿Qué son {}?", "háblame de {}", "¿Por qué {}?", "como funciona {}", "¿Cómo {}?", "{}"]

# Without its accent, a question word counts only where the question opens.
question_kinds:
  quantity: |-
    \bcu[aá]nt[oa]s?\b(?<!\ben cuanto)|\b(?:qu[eé] tan|c[oó]mo de|cuán) \w+|
    \b(?:qu[eé]|cu[aá]l (?:es|era|fue) (?:el|la|su)) (?:porcentaje|fracci[oó]n|n[uú]mero|temperatura|velocidad|tama[nñ]o|distancia|edad|masa|altura|profundidad|peso|poblaci[oó]n|valor|cantidad)\b
  time: \bcuándo\b|^\W*(?:y |desde |hasta )?cuando\b(?!.*¿)|\bqu[eé] (?:a[nñ]o|fecha|d[ií]a|mes|d[eé]cada|siglo|[eé]poca)\b
  person: \bquién(?:es)?\b|^\W*(?:y )?(?:(?:a|de|con|por|para) )?quien(?:es)?\b
  place: \ba?dónde\b|^\W*(?:y )?(?:(?:a|de|en|por) )?a?donde\b|\bqu[eé] (?:pa[ií]s|ciudad|lugar|regi[oó]n|pueblo)\b
  cause: \bpor ?qué\b|\bpor que\b|^\W*(?:y )?porque\b|\ba qu[eé] se deb\w+|\bqu[eé] (?:causa|caus[oó]|provoca|provoc[oó]|hace que)\b|\b(?:raz[oó]n|motivo)\b
  name: \b(?:se (?:le |les )?(?:llama|llaman|llamaba|denomina|denominan)|nombre|t[eé]rmino)\b
  definition: |-
    ^\W*(?:y )?qu[eé] (?:es|son|era|fue) (?:exactamente )?(?:el |la |los |las |una? )?[\w-]+(?: [\w-]+){0,2}\W*$|
    \b(?:qu[eé] (?:significa|quiere decir)|en qu[eé] consiste|h[aá]blame (?:del?|sobre)|cu[eé]ntame sobre|define|expl[ií]ca(?:me)?)\b
  manner: \bcómo\b|^\W*(?:y )?como\b|\bde qu[eé] (?:manera|forma|modo)\b
  polar: ^\W*(?:es|son|era|eran|fue|fueron|est[aá]n|está|hay|hubo|existen?|tienen?|(?:se )?pueden?|han?)\b
