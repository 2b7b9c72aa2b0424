# Spanish; en.yaml explains the keys. What visitors say may come without accents or "¿".
stemmer: spanish

pretrained:
  encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
  reranker: cross-encoder/mmarco-mMiniLMv2-L12-H384-v1
  coefficients: multilingual

words:
  demonstrative: esa esas ese eso esos esta estas este esto estos
  and: y e
  stop: >-
    a acerca adónde adonde ah al algo alguien allá allí alli ahí ahi aquel aquella aquello aquí aqui
    así asi bueno como cómo con contar cosa cosas cual cuál cuales cuáles cuando cuándo cuanta cuánta
    cuantas cuántas cuanto cuánto cuantos cuántos cuenta cuéntame cuentame cuéntanos de decir
    decirme contarme del describe dime dinos donde dónde e eh el él ella ellas ello ellos en entonces
    era eran eres es esa esas ese eso esos esta está estaba estaban estan están estar estas estás
    este esto estos exactamente explica explícame explicame explicar explicarme favor fue fueron
    gustaría ha haber había habia habían háblame hablame hace hacen hacer han has hay he hemos hizo
    la las le les lo los me mi mí mis mucha muchas mucho muchos muy nos nosotros nuestra nuestro o oh
    ok os oye para pero podría podria podrías podrias por porqué puede pueden puedes puedo pues que
    qué quien quién quienes quiénes quiero realmente robot sabe saber sabes se sé sea ser será si sí
    sido sobre son soy su sus también tambien tan te tenía tener ti tiene tienen tienes toda todas
    todo todos tu tú tus u un una unas unos usted ustedes vale y ya yo
  function: >-
    además ahora alrededor ambas ambos ante antes apenas aun aún aunque bajo bastante bien cada casi
    cerca contra cuya cuyo cuyas cuyos debajo debido dentro desde después despues detrás dos durante
    ejemplo embargo encima entre forma fuera gran hacia hasta hecho hoy incluso junto lejos llama
    llamada llamado llaman luego manera mas más mayor mayoría mediante menor menos mientras misma
    mismas mismo mismos nada ni ningún ninguna no nunca otra otras otro otros parte partir poca
    pocas poco pocos porque primer primera primero propia propio resto resultado según segunda
    segundo siempre sin sino solo sólo tal tampoco tanto tipo todavía tras través tres última último
    uno varias varios veces vez
  talk: >-
    capítulo cero clase coseno cuadrado curso decir delta derecha diapositiva dibujar dicho digamos
    dije dividido ecuación ejercicio escribir examen fijaos figura hablar idea igual izquierda lado
    lección leer libro menos mira mirad omega página pizarra poner pregunta problema punto recordad
    semana semestre seno supongamos tabla tarea tema término theta vamos veamos veis vemos ver vimos
    visto voy
  # Without "del" and "al": a subject found after them would be offered without its article.
  before_noun: el la los las un una de sobre
  negation: no ni nunca jamás jamas nada nadie ningún ningun ninguna ninguno tampoco sin
  hedge: >-
    acaso aparentemente aproximadamente alguna algunas algunos alrededor casi cerca cree estima
    generalmente habitualmente mayoría menudo normalmente parece parecen podría podrían posible
    posiblemente probable probablemente puede pueden quizá quizás según si suele suelen
    supuestamente tal unas unos veces
  restriction: aunque cuando excepto hasta menos o pero salvo sino solamente solo sólo u únicamente
  # "Distinta de la de la Tierra" is meant, and so are "para para" and "como como".
  stutter: el en es pero un una y yo
  unfinished: de del el la las los o porque su sus un una y
  determiner: el la los las un una unos unas nuestro nuestra nuestros nuestras
  auxiliary: >-
    es son era eran fue fueron está están estaba estaban ha han había habían tiene tienen puede
    pueden podría debe deben será serán
  subordinator: >-
    aunque como con cuando cuya cuyo donde e mientras ni o porque pues que quien salvo si sino u y
  clause: cuando donde entonces esto mientras pero porque que quien si
  before_verb: se él ella ellos ellas que quien
  vague: >-
    cada ningún ninguna algún alguna algunos algunas muchos muchas pocos pocas varios varias uno
    ambos ambas otro otra otros otras tal tales todo toda todos todas cualquier
  article: el la los las

# Subject pronouns are mostly left out, and the rest would need the referent's gender.
pronouns: {}

referent_forms: {own: "de {}", place: "en {}"}

patterns:
  extreme: primer[oa]?s?|[úu]ltim[oa]s?|mayor|menor|mejor|peor|[úu]nic[oa]|principal
  # Nothing goes after "no": without its commas, "No, eh, es así" says the opposite.
  filler: |-
    (?<!\bno)(?<!\bno,),? \b(?:e+h+m*|e+m{2,}|m{3,}|hmm+)\b(?![-/]),?(?= )|
    (?<!\bno), (?:por supuesto|por cierto|¿vale\?|¿verdad\?|¿sabes\?),(?= )|
    , ¿(?:verdad|vale|no|sabes|de acuerdo)(?=\?$)
  # "Recuerda que" is left alone, since it may report what somebody recalls.
  preamble: |-
    (?:e+h+m*|m{3,}|ah|oh|OK|vale|bueno|pues|pues bien|muy bien|a ver|mirad|fijaos|en fin|por cierto|
    por supuesto|veamos|vamos a ver),|
    (?:recordemos|recordad|nótese|obsérvese|tengamos en cuenta|tened en cuenta) que(?= (?:el|la|los|las|una?|en|cuando)\b)(?!.* [yo] que )|
    como (?:ya )?(?:hemos (?:visto|dicho|comentado)|vimos|dijimos|he dicho|dije|decía|sabéis|veremos)
    (?: antes| anteriormente| más adelante| en (?:el|la) (?:capítulo|tema|clase|lección|vídeo|video) (?:anterior|pasad[oa]))?,
  # "Y" may be a symbol, and "entonces" and "así" say when and how.
  connective: |-
    y(?= (?:el|la|los|las|una?|en|cuando|si|por|además|también|esto|eso)\b)|pero\b,?|
    (?:sin embargo|no obstante|además|asimismo|por (?:lo )?tanto|por consiguiente|en consecuencia|
    de hecho|en efecto|por ejemplo|es decir|o sea|en otras palabras|dicho de otro modo|en cambio|
    por el contrario|por otra parte|por otro lado|ahora bien|así pues|en resumen|en definitiva|
    en concreto|en particular|curiosamente|básicamente),(?! que\b)
  inner_connective: '(?<!\bno), (?:sin embargo|no obstante|por (?:lo )?tanto|por ejemplo|en cambio|por el contrario|por otra parte|por otro lado|de hecho|además),(?= )'
  cross_reference: |-
    \s?\((?:(?:véan?se|pronunciado|como (?:vimos|hemos visto|se muestra))\b|
    (?:ver (?:el |la )?)?(?:figura|fig\.|tabla|capítulo|apéndice|anexo) ?\d)[^()]*\)|
    \[(?:\d+|[a-z]|nota \d+|cita requerida|aclaración requerida)\]\u200b?
  empty_it: (?!)
  # Words with an innocent sense ("cono", "hostia", "concha", "verga") count only in set phrases.
  profanity: |-
    \b(?:mierdas?|jod(?:er|id[oa]s?|e|es|an|as|ete)|jódete|coños?|put[oa]s?|putadas?|hijo?e?putas?|cabr[oó]n(?:es|as?)?|
    gilipoll\w+|coj[oó]n(?:es|ud[oa]s?)?|acojon\w+|carajo|pendej\w+|ching(?:ar|ad[oa]s?|ón|a tu)|culos?|culer[oa]s?|
    bolud[oa]s?|pelotud[oa]s?|maric[oó]n(?:es)?|sudacas?|follar|cagadas?|me cago|
    de la hostia|a la verga|concha de (?:tu|su) madre)\b|\b[a-z]\*{2,}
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
  audience: público|audiencia|estudiante|alumn[oa]|visitante|oyente|pregunta
  retraction: |-
    ^¡?(?:pero |pues |bueno,? |sin embargo,? )?(?:no[,.!]|falso[,.!]|nada más lejos de la realidad|
    (?:(?:esto|eso) )?no es (?:cierto|verdad|así|correcto)(?=[,.:;!])|
    (?:esto|eso) (?:es|era|resultó ser) (?:\w+mente )?(?:falso|incorrecto|mentira|un mito|un error)\b)
  self_reference: (?!)
  mimicry: (?!)
  set_up: |-
    \b(?:mucha gente|muchas personas|la mayoría de la gente|(?:muchos|algunos) (?:alumnos|estudiantes))(?: \w+){0,2}? (?:creen?|piensan?|suponen?|imaginan?)\b|
    \b(?:podrías?|podríamos|podríais|cabría) (?:pensar|creer|suponer)(?:se)? que\b|\b(?:podría|puede) parecer que\b|\bes tentador\b
  # "Pizarra" is also slate, and "figura" a statue. A life told inside quotation marks is somebody else's.
  unspeakable: |-
    \b(?:est[ae]|la siguiente|la anterior) (?:diapositiva|transparencia|gráfica)\b|\ben la diapositiva\b|
    (?:\ben |^)(?:la|el) (?:figura|tabla|gráfic[oa]|ecuación) \d(?![^()]*\))|
    \b(?:aquí|escribo|dibujo|pongo|he (?:escrito|dibujado|puesto)|voy a \w+|veis|tenéis)\b[^.]{0,40}\ben (?:la pizarra|el pizarrón|la pantalla)\b|
    \b(?:veis|podéis ver|pueden ver|ven ustedes) aquí\b|\baquí (?:veis|podéis ver|pueden ver)\b|\b(?:est[eao]|est[oa]s)(?: \w+)? de aquí\b|
    \ben la (?:próxima clase|clase (?:de hoy|pasada|que viene))\b|\b(?:la clase de hoy|horario de tutorías|nos vemos (?:mañana|la próxima|en el próximo))\b|
    \b(?:entra|entrará|cae|caerá|preguntaré) en el (?:examen|parcial)\b|\b(?:vuestros|tus) deberes\b|\bsuscr[ií]b(?:ete|íos|anse)\b|
    ^[^"«“]*?\b(?:mis? (?:mujer|esposa|marido|espos[oa]|novi[oa]|hij[oa]s?|madre|padres?|abuel[oa]s?|herman[oa]s?|tesis|infancia)|
    cuando yo (?:era|tenía|estudiaba|vivía)|me acuerdo de|nací|me llamo|mi nombre es)\b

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

sentence_roles:
  cause: \b(?:porque|debido al?|se deben? al?|causa\w*|causó|provoca\w*|razón|motivo|por qué|ya que|puesto que|dado que|gracias al?|por eso|por ello|explica|resultado de|responsable)\b
  naming: \b(?:llamad[oa]s?|se (?:le |les )?llaman?|llamamos|denomina\w*|conoc\w+ como|reciben? el nombre|se refiere|se define|significa)\b
  quantity: \d|\b(?:dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|doce|veinte|cien|\w*cient[oa]s?|mil|miles|millón|millones|billones|mitad|doble|tercio)\b
  time: \b(?:1\d{3}|20\d\d)\b|\ba\. ?C\.|\bhace (?:\w+ ){1,5}años\b|\b(?:siglos?|enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre)\b
  manner: \b(?:\w{2,}(?:ando|iendo)|al \w+[aei]r(?:se)?|mediante|a través del?|por medio del?|proceso)\b
  preview: \b(?:(?:vamos|voy) a|veremos|veamos|hablaremos|estudiaremos|capítulo|apartado|lección)\b

defining:
  before: |-
    \bTERM\W{1,4}(?:\([^)]*\) ?)?(?:es|son|era|eran|fue|fueron|significa|consiste|que es|que son|se (?:refiere|define|produce)|ocurre)\b
  after: |-
    \b(?:llama\w*|denomina\w*|conoc\w+ como|nombre de|definición de|define como|es|son|o) (?:el |la |los |las |una? )?\W?TERM\b
