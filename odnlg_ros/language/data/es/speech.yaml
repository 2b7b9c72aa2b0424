# How written values are said in Spanish. ../en explains the keys.
locale: es

words: {point: coma, dot: punto, and: "y", to: a, by: por, per: por, ratio: a}

symbols:
  {−: menos, +: más, ×: por, ·: por, ÷: entre, '=': igual a, ≈: aproximadamente,
   '~': aproximadamente, ≠: distinto de, <: menor que, '>': mayor que, ≤: como máximo,
   ≥: como mínimo, ±: más o menos, '%': por ciento, °: grados, '&': "y", '@': arroba,
   √: la raíz cuadrada de, ∞: infinito, →: a, $: dólares, €: euros, £: libras, ¥: yenes, º: grados}
address_signs: {.: punto, /: barra, '@': arroba, '-': guion, _: guion bajo, +: más}

abbreviations:
  anywhere:
    {a. C.: antes de Cristo, a.C.: antes de Cristo, d. C.: después de Cristo, d.C.: después de Cristo,
     a. de C.: antes de Cristo, d. de C.: después de Cristo, p. ej.: por ejemplo, etc.: etcétera,
     aprox.: aproximadamente, Tel.: Teléfono, tel.: teléfono, Tfno.: Teléfono, Avda.: Avenida,
     Av.: Avenida, s/n: sin número, máx.: máximo, mín.: mínimo, EE. UU.: Estados Unidos,
     EE.UU.: Estados Unidos, ptas.: pesetas, Ud.: usted, Uds.: ustedes}
  before_number:
    {n.º: número, N.º: Número, nº: número, Nº: Número, n°: número, núm.: número, pág.: página,
     vol.: volumen, fig.: figura, ca.: hacia, c.: hacia, Ø: diámetro, ext.: extensión}
  before_year: {h.: hacia, n.: nacido en, m.: muerto en}
  before_name:
    {Dr.: doctor, Dra.: doctora, Sr.: señor, Sra.: señora, Dña.: doña, Sta.: Santa, Sto.: Santo,
     C/: calle}

rewrites:
  first:
    's\.|S\.|\d,\d':
      '\b[sS]\. ?(?=[IVX]+\b)': 'siglo '
      '\bss\. ?(?=[IVX]+\b)': 'siglos '
      # Mexico groups thousands with a comma.
      '(?<![\d.,])([1-9]\d{0,2}),(\d{3}),(?=\d{3}\b)': '\1\2'
      '(?:(?<=\$)|(?<=\$ ))([1-9]\d{0,2}),(?=\d{3}\b)': '\1'
      '(?<![\d.,])([1-9]\d{0,2}),(?=\d{3} [a-zñ]{3,}s\b)': '\1'
  values:
    '\d':
      '(?<=\d) (enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre)\b': ' de \1'
      '\b(enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre) (?=\d{4}\b)': '\1 de '
  last:
    '[1/^]':
      '\bla 1(?![.,]?\d)': la una
      '\blas 21(?![\d.,]\d)\b': las veintiuna
      '\^2(?![.,]?\d)': ' al cuadrado'
      '\^3(?![.,]?\d)': ' al cubo'
      '\^': ' elevado a '
      '/(?<=\d/)(?=\d)': ' entre '

dates:
  days: {}
  months: {sep: septiembre}
  sure_months: []
  joins: a|al|y|o|hasta|a las|y las
  openers: de|desde|hasta
  day_and_month: d 'de' MMMM
  with_year: '{} de {}'
  either_order: false
  dotted: false
  ordinal_days: {}

ranges:
  seasons: primavera|verano|otoño|invierno
  hours: mediodía|medianoche
  era: antes de Cristo|después de Cristo
  about: hacia
  present: actualidad|presente|hoy

times:
  twelve_hour: false
  mark: horas|hrs|hs|h
  sure_mark: horas|hrs|hs|h
  hour: '{hour}'
  marked_hour: '{hour} h'
  bare_hour: '{hour}'
  minutes: '{hour} y {minute}'
  early_minutes: '{hour} y {minute}'

romans: {ruler: '{}', most_ordinal: 10, dotted: false}

money:
  currencies:
    € EUR euros: [euro, euros, céntimo, céntimos]
    $: [dólar, dólares, centavo, centavos]
    US$ USD: [dólar estadounidense, dólares estadounidenses, centavo, centavos]
    MXN MX$ ARS COP CLP pesos: [peso, pesos, centavo, centavos]
    £ GBP: [libra, libras, penique, peniques]
    R$ BRL: [real, reales, centavo, centavos]
    CHF: [franco suizo, francos suizos, céntimo, céntimos]
    ¥ JPY: [yen, yenes]
  scales:
    {k: mil, M: millones, mil: mil, millón: millón, millones: millones, mil millones: mil millones,
     billones: billones}
  single_scales: {millones: millón}
  cents: '{whole} con {cents}'
  few_cents: '{whole} con {change}'

units: {seg: duration-second}

fractions:
  parts:
    {2: medio, 3: tercio, 4: cuarto, 5: quinto, 6: sexto, 7: séptimo, 8: octavo, 9: noveno,
     10: décimo, 100: centésimo, 1000: milésimo}
  other_parts: '{cardinal}avo'
  plural: '{}s'
  mixed: '{} y {}'

agreement:
  cardinal:
    - after: &feminine |2-
         (?!(?:días?|mapas?|planetas?|cometas?|sistemas?|temas?|idiomas?|problemas?|programas?|\w+istas?|para|hasta|hacia|contra|las?|una|cada|era|está|tras|más|ya|a)\b)
        (?:mil )?(?:[a-zà-ÿ]+(?:as?|ci[oó]n(?:es)?|si[oó]n(?:es)?|dad(?:es)?)|mujer(?:es)?|ve(?:z|ces)|especies?|partes?|torres?|noches?|aves?|llaves?)\b
      change: {'uno mil\b': ún mil, '\bún': un, 'uno$': una, 'ientos\b(?!.*mill)': ientas}
    - after: ' (?!(?:de|del|y|o|a|al|en|por|para|con|es|se|que|el|la|los|las|hasta|entre|antes|después)\b)[a-zà-ÿ]'
      change: {'veintiuno(?=$| mil)': veintiún, '\buno(?=$| mil)': un, '(mill(?:ón|ones))$': '\1 de'}
    - {change: {'veintiuno(?= mil)': veintiún, '\buno(?= mil)': un}}
  ordinal:
    - {after: 'ª|a\b|ra\b| \w+(?:a|ón)\b', change: {'o\b': a}}
    - {after: 'er|º? (?!(?:de|y|o|a|en)\b)[a-z]', change: {'(primer|tercer)o$': '\1'}}
  ruler: [{before: '\b(?:\w+a|Isabel|Leonor) $', change: {'o$': a}}]
  sum: [{change: {'(ll(?:ón|ones))$': '\1 de'}}]
  mixed: [{change: {'un medio$': medio}}]
  fraction:
    - {after: *feminine, change: {'^un medio': media, '(?<!media)$': ' de'}}
    - {after: ' (?!(?:de|del|y|o|en|es)\b)[a-z]', change: {'^un medio': medio, '(?<!medio)$': ' de'}}

cues:
  ordinal: (?<![\w.,])(\d{1,3})(?:\.?[ºª](?! ?(?:de (?:latitud|longitud|temperatura)))|\.?(?:er|ra|do|da|o)\b)
  decade: (?!)()()
  not_ordinal: (?!)
  opener: Cerrado|Abierto|Entrada
  article: \b(?i:el|del|al|un) $
  label: \b(?i:sala|vitrina|planta|piso|puerta|línea|autobús|número|página|figura|año|siglo|apolo) $
  between: \b[Ee]ntre (?:(?!y\b)\w+ ){0,5}\w+$
  adjective: (?!)
  counted: ' (?!(?:los|las|sus|es|tras|antes|después|más)\b)[a-zà-ÿ]+s\b'
  count: (?!)
  year: '\b(?i:en|año|desde|hasta|hacia) #'
  before_christ: ' antes de Cristo'
  telephone: \b(?i:tel|tfno|teléfono|fax|ll[aá]m\w+|marqu?[ea]\w*|whatsapp|móvil|reservas)\b[^\d]{0,32}$
  emergency: '\b(?i:emergencias?|urgencias?|policía|ambulancia|bomberos)\b[^\d#]{0,32}(?:(?:el|al|es|o) |: |\()#(?! (?!o\b|y\b|en\b|si\b|para\b)\w)|\b(?i:al|el) # (?:en caso|para emerg|es el)'
  unsure: (?!)
  local_number: '[6-9]\d\d (?!000)\d{3} (?!000)\d{3}|[6-9]\d{1,2}(?: \d{2,3}){2} \d\d'
  dial: '\b(?i:ll[aá]m\w+ al|marque(?: el)?|marca el|extensión|ext\.|teléfono|emergencias(?: es el)?):? $'
  identifier: '\b(?i:inventario|inv\.|ISBN|código(?: postal)?|C\.? ?P\.?)(?: es|:)? $'
  postcode: '\d, #00000# [A-ZÁ]'
  on_day: '\b(?i:abierto|cerrado|excepto) #|#:? (?i:cerrado)'
  on_date: \b(?i:el|del|al|día) $
  at_time: \b(?i:las?|de|a) $
  duration: '\b(?i:dura|duración):? $'
  schedule: \b(?i:abr\w+|abierto|cierra|horario|visitas?|empieza)\b
  after_time: $|[.,;:)!?]| ?h\b| (?:horas|y|a|o|de|en|hasta|los|todos)\b
  part_of_day: (?!)
  ratio: \b(?i:escala|proporción|razón|ratio|pendiente|relación)\b[^\d#]{0,20}#
  scaled: (?i:maqueta|modelo|réplica|mapa)\b
  rate: ' ?/ ?(?:s|h|segundo|minuto|hora|día|semana|mes|año|persona)\b'
  inches: (?!)
  not_unit: 'ha (?:\w+(?:ado|ido)|hecho|visto|abierto|vuelto|puesto)\b|mi [a-z]|[A-Z]\. [A-Z]'
  small_numeral: \b[Ss]iglos? $
  numbered: '\b(?i:siglos?|salas?|tomos?|volumen|capítulos?|acto|parte|fase|tipo|clase|libro|apolo|saturno|dinastía)(?: [IVX]+ (?:al|y el))? $'
  after_ordinal: ' (?i:dinastía|edición|centenario|congreso|aniversario|guerra|legión|república|bienal|duque|conde|marqués|milenio)\b'
  not_numeral: (?!)
  first: I\b
  ruler: |-
    \b(?:(?i:rey|reina|papa|emperador|faraón|zar|sultán) (?:[A-ZÁ]\w+ ){1,2}|
    (?:Carlos|Felipe|Fernando|Alfonso|Isabel|Juana?|Pedro|Jaime|Enrique|Sancho|Luis|José|Francisco|Pablo|Pío|León|Napoleón|Ramsés|Seti|Abderramán|Moctezuma|Maximiliano) )$
