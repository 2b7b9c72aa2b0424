# How the sentences of a corpus in Spanish are edited, barred and matched. ../en explains the keys.

# Subject pronouns are mostly left out, and the rest would need the referent's gender.
pronouns: {}

patterns:
  # Opens with a word that stands for something said before.
  leaning: ^(?:él|ell[oa]s?|es[aeo]s?|est[aeo]s?|aquel(?:l[ao]s?)?|dich[ao]s?|allí)\b
  # Nothing goes after "no": without its commas, "No, eh, es así" says the opposite.
  filler: |-
    (?<!\bno)(?<!\bno,),? \b(?:e+h+m*|e+m{2,}|m{3,}|hmm+)\b(?![-/]),?(?= )|
    (?<!\bno), (?:por supuesto|por cierto|¿vale\?|¿verdad\?|¿sabes\?),(?= )|
    , ¿(?:verdad|vale|no|sabes|de acuerdo)(?=\?$)
  # "Recuerda que" is left alone, since it may report what somebody recalls.
  preamble: |-
    (?:e+h+m*|m{3,}|ah|oh|OK|vale|bueno|pues|pues bien|muy bien|a ver|mirad|fijaos|en fin|por cierto|
    por supuesto|veamos|vamos a ver),|
    (?:recordemos|recordad|nótese|obsérvese|tengamos en cuenta|tened en cuenta) que(?= (?:el|la|los|las|una?|en|cuando)\b)(?!.* [yo] que )
  # "Y" may be a symbol, and "entonces" and "así" say when and how.
  connective: |-
    y(?= (?:el|la|los|las|una?|en|cuando|si|por|además|también|esto|eso)\b)|pero\b,?|
    (?:sin embargo|no obstante|además|asimismo|por (?:lo )?tanto|por consiguiente|en consecuencia|
    de hecho|en efecto|por ejemplo|es decir|o sea|en otras palabras|dicho de otro modo|en cambio|
    por el contrario|por otra parte|por otro lado|ahora bien|así pues|en resumen|en definitiva|
    en concreto|en particular|curiosamente|básicamente),(?! que\b)
  inner_connective: '(?<!\bno), (?:sin embargo|no obstante|por (?:lo )?tanto|por ejemplo|en cambio|por el contrario|por otra parte|por otro lado|de hecho|además),(?= )'
  cross_reference: |-
    \s?\((?:(?:véan?se|ver|como (?:vimos|hemos visto|se muestra) en) )?
    (?:(?:(?:el |la )?(?:figura|fig\.|tabla|capítulo|apéndice|anexo|página|pág\.) ?(?:\d[\d.–-]*[a-z]?|(?-i:[A-Z]))\b|(?<!\()(?:más )?(?:arriba|abajo))(?: y |[,;] )?){1,4}\)|
    \s?\(pronunciado (?:["“«][^()"“”«»]{1,40}["”»]|\w+(?:-\w+)+)\)|
    ^como (?:ya )?(?:hemos (?:visto|dicho|comentado)|vimos|dijimos|he dicho|dije|decía|sabéis|veremos)
    (?: antes| anteriormente| más adelante| en (?:el|la) (?:capítulo|tema|clase|lección|vídeo|video) (?:anterior|pasad[oa]))?,(?= )|
    (?:(?<=\S)|(?<=[.,;] ))\[(?:\d{1,3}|[a-z]|nota \d+)\](?!\w)\u200b?|\[(?:cita|aclaración) requerida\]\u200b?
  fronted: (?:en|a|al|para|de|del|desde|durante|entre|antes|después|con|sin|cada|(?:el|los) (?:lunes|martes|miércoles|jueves|viernes|sábados?|domingos?|fines))\b
  set_phrase: ^pero\b|\b(?:sin embargo|no obstante|o sea),|^, ¿no$
  empty_it: (?!)
  # Words with an innocent sense ("cono", "hostia", "concha", "verga") count only in set phrases.
  profanity: |-
    \b(?:mierdas?|jod(?:er|id[oa]s?|e|es|an|as|ete)|jódete|coños?|put[oa]s?|putadas?|hijo?e?putas?|cabr[oó]n(?:es|as?)?|
    gilipoll\w+|coj[oó]n(?:es|ud[oa]s?)?|acojon\w+|carajo|pendej\w+|ching(?:ar|ad[oa]s?|ón|a tu)|culos?|culer[oa]s?|
    bolud[oa]s?|pelotud[oa]s?|maric[oó]n(?:es)?|sudacas?|follar|cagadas?|me cago|
    de la hostia|a la verga|concha de (?:tu|su) madre)\b|\b[a-z]\*{2,}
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
