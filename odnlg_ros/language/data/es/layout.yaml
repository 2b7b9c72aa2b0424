# The words that show what a document's lists, tables and headings mean. See en/layout.yaml.

words:
  tick: Sí
  cross: "No"
  all: "y"
  any: o
  says: dice
  someone: Alguien
  decimal_mark: ","

patterns:
  wants_verb: \b(?:no|nunca|puede[ns]?|debe[ns]?|prohibido|permitido|permite|prohíbe)$
  wants_object: \b(?:a|de|con|sin|para|por|en|incluye|excepto|salvo|es|son|si)$
  titular: ^(?:qué|lo que|cómo|cosas)\b
  announcing: \b(?:siguientes?|continuación|est[oa]s)\b
  collective: \b(?:excepto|salvo|s[oó]lo|únicamente|amb[oa]s|un[oa] de|elegir|elija|consta de)\b|\bson$
  counted: \b(?:dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez) \w+s\b
  choice: \b(?:un[oa] de|elegir|elija)\b
  condition: \b(?:si|cuando|quienes|siempre que)\b
  denial: \b(?:no|nunca|proh[ií]b\w*)\b
  negation: ^(?:no|nunca|ningun\w*)\b
  ruling: \b(?:no|nunca|proh[ií]b\w*|permit\w*|evit[ea]\w*|except\w*|excepciones|inclu\w+|cerrado|cierres?|mitos)\b
  bare_rule: (?:por favor,? )?no|nunca|(?:está )?prohibido|no (?:se permite|está permitido)
  limiting: |-
    \b(?:verano|invierno|primavera|otoño|temporada|festivos?|laborables|fin(?:es)? de semana|lunes|martes|
    miércoles|jueves|viernes|sábados?|domingos?|enero|febrero|marzo|abril|mayo|ju[nl]io|agosto|septiembre|
    octubre|noviembre|diciembre|socios|grupos|escuelas|en línea|si|en caso|s[oó]lo)\b
  visiting: |-
    \d ?h\b|\d:\d\d|\b(?:abr(?:e|imos)|cierra|cerramos|abiert[oa]|cerrad[oa]|gratis|gratuit[oa])\b
  untrue: |-
    mito(?: \d+)?|¿?verdadero o falso\??
  correcting: |-
    (?:(?:en )?realidad|respuesta|verdadero|falso|no|pero)\b
  qualifying: |-
    \b(?:excepto|salvo|s[oó]lo|no (?:válid[oa]|incluye|se aplica)|debe[n]?|cerrado)\b
  excepting: |-
    \((?:excepto|salvo|s[oó]lo|no (?:válid[oa]|incluye))\b
  day: (?:de )?(?:lunes|martes|miércoles|jueves|viernes|sábados?|domingos?|festivos|lun|mar|mié|jue|vie|sáb|dom)\b.*
  status: (?:cerrado|abierto|gratis|gratuit[oa]|sí|no|incluido)\b.{0,20}
  currency: '[£$€¥]|\b(?:euros?|pesos?|dólares|céntimos|EUR)\b'
  unpriced: \d{1,3}[.,]\d[05]|gratis|gratuit[oa]|agotad[oa]
  of_all: (?:tod[oa]s l[oa]s|precios|por favor)\b
  clock: (?:h|horas|[ap]\. ?m)\b
  ditto: ídem
  label: |-
    (?:actividad|altura|ancho|animal|año|apertura|artista|autora?|categoría|cierre|descripción|día|dimensiones|
    duración|edad|entrada|fecha|hora|horario|lugar|material|medida|nombre|objeto|origen|peso|precio|procedencia|
    sala|servicio|tarifa|técnica|tipo|título)(?:e?s)?(?: \(.*\))?
  contents: índice|contenidos?|sumario
  proper: (?!)
  statement: ^(?:el|la|los|las|gracias|por favor)\b|^(?:\S+ ){1,3}(?:es|son|está|están|tiene|tienen|puede|pueden)\b
  date: (?!)
  replying: ¡?(?:sí|no|claro|por supuesto)(?:[ ]?[,.!;–—]|$)
  phrasal: (?:s[oó]lo|un[oa]s|desde|hasta|a las?|en|para|junto a|cada)\b|\d[\d.,:]* ?\S*(?:[ ]\S+)?$
  inviting: (?:leer|ver|saber) más|más información|detalles|(?:reservar|comprar)(?:[ ]ahora| entradas?)?
  dependent: |-
    (?:adultos?|niños?|estudiantes?|jubilados?|reducida|familias?|socios?|menores|mayores|hasta|por)\b
  general: |-
    (?:(?:nuestros?|horarios?|de|apertura|entradas?|precios?|tarifas?|visita|general|y)(?: |:?$))+
  aspect: (?:datos|ficha|información) \w+|cómo .*|(?:normas|precios|horarios?) .*
  empty: |-
    (?:datos|detalles|ficha|información|notas?)(?: (?:técnic[oa]s?|práctic[oa]s?|general))?|
    bienvenid[oa]s?\b.*|preguntas frecuentes
  subjectless: |-
    (?!.*\w (?:es|son|era|fue|está|están|tiene|hay)\b)(?:(?:no|solo|también) )?
    (?:(?:permitid|prohibid|abiert|cerrad|gratuit|válid|apt|hallad|construid|donad|situad)[oa]s?|disponibles?|
    gratis|incluye|contiene|donación|préstamo)\b
  practical: |-
    \d ?€|[€$] ?\d|\d:\d\d|\b(?:(?:permitid|prohibid|gratuit|apt)[oa]s?|se (?:permiten?|admiten?)|abrimos|cerramos|
    gratis|aparcamiento|sillas? de ruedas|reserva previa|ascensor)\b|^(?:las? )?entradas?\b
  naming: nombre|título|objeto
  housekeeping: |-
    optimizad[oa] para .{0,24}\d{3} ?[x×] ?\d{3}|(?:eres|(?:usted )?es(?: usted)?) el visitante (?:número|n\.?º) ?\d|
    [\[(]?(?:última (?:actualización|modificación|revisión)\b(?=.{0,20}\d).{0,50}$|(?-i:FIXME|BORRADOR)\b|lorem ipsum|
    (?:nota (?:para|al) (?:el |la )?(?:diseñ|imprenta|editor)\w*|nota interna|créditos? fotográficos?|sfx):|
    foto: (?-i:[A-Z]\w+ [A-Z]\w+)(?: ?/.*)?$|subt[ií]tul\w+ (?:\w+ )?por (?:la comunidad|(?-i:[A-Z]))|
    (?:usamos|utilizamos|este sitio (?:web )?(?:usa|utiliza)) cookies|s[oó]lo para uso interno)|
    \[(?:foto|imagen|logo|música|sonido|revisar|pausa)\b[^\]]*\]$
  placeholder: \[(?:xx+|insertar|por confirmar|(?:precio|fecha|nombre)\])
  crediting: |-
    (?:subt[ií]tul\w+|traduc\w+|transcri\w+|revis\w+|montaje|música)(?: por |: )(?-i:[A-Z])(?!.*\b(?:es|era|fue)\b)[^,]{0,60}$
  furniture: |-
    (?:(?:página|imagen|foto) )?\d+ de \d+|página \d+|anterior|siguiente|volver arriba|(?:saltar|ir) al contenido|compartir|imprimir|
    cargando|cargar más|todos los derechos reservados|aviso legal|política de privacidad|aceptar cookies
  versioning: '\b(?:(?:versión|revisión|borrador|prueba) \d(?!\d{3})|formulario (?-i:[A-Z]*-?\d)|depósito legal|^traducción:)'
  printing: \b(?:borrador|impreso|tirada|aprobado|sangrado|plastificado|mate|vinilo|dibond)\b
  sitewide: '(?:primeros auxilios|objetos perdidos|emergencias?|seguridad|wi-?fi):'
  do_or_not: (?:no )?(?:permitido|se puede)|prohibido
  offering: |-
    \b(?:alquiler(?:es)?|bodas?|cumpleaños|taller(?:es)?|cursos?|visitas? (?:guiadas?|escolar(?:es)?)|abonos?|ofertas?|festival)\b
  listing: |-
    \b(?:agenda|próxim[oa]s (?:eventos|actividades))\b
  calendar: |-
    \b\d\d? de (?:enero|febrero|marzo|abril|mayo|ju[nl]io|agosto|septiembre|octubre|noviembre|diciembre)\b
  changed: |-
    (?:nuev[oa] (?:fecha|horario|precio)|ahora|aplazad[oa](?: al)?):? (?=.{0,16}\d)|(?:cancelad|aplazad|agotad)[oa]s?\W*$
  occasion: |-
    \b(?:mal tiempo|vientos?|hielo|nieve|niebla|tormentas?|navidad|año nuevo)\b
  own: |-
    \b(?:yo|me|m[ií]|mis|conmigo|soy|estoy|tengo|he|nos|nosotr[oa]s|nuestr[oa]s?|(?!últimos|mismos)\w+[aei]mos|(?!qué|café|josé)\w{2,}é)\b
  recalling: |-
    \b(?:yo (?:era|tenía|estaba|\w+aba)|fui|tuve|estuve|vine|nací|viví|trabajé|llegué|empecé|recuerdo que|éramos|\w+(?:ábamos|íamos)|
    mis? (?:madre|padres?|marido|mujer|herman[oa]|abuel[oa]))\b
  bygone: \b(?:fue(?:ron)?|siglos?|(?:en|desde) 1\d{3})\b
