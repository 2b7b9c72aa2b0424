# How written values are said in Portuguese. ../en explains the keys.
locale: pt

words: {point: vírgula, dot: ponto, and: e, to: a, by: por, per: por, ratio: para}

symbols:
  {−: menos, +: mais, ×: vezes, ·: vezes, ÷: a dividir por, '=': igual a, ≈: aproximadamente,
   '~': aproximadamente, ≠: diferente de, <: menor que, '>': maior que, ≤: no máximo, ≥: no mínimo,
   ±: mais ou menos, '%': por cento, °: graus, '&': e, '@': arroba, √: a raiz quadrada de,
   ∞: infinito, →: para, $: dólares, €: euros, £: libras, ¥: ienes, º: graus}
address_signs: {.: ponto, /: barra, '@': arroba, '-': hífen, _: sublinhado, +: mais}

abbreviations:
  anywhere:
    {a. C.: antes de Cristo, a.C.: antes de Cristo, d. C.: depois de Cristo, d.C.: depois de Cristo,
     p. ex.: por exemplo, etc.: et cetera, aprox.: aproximadamente, Tel.: Telefone, tel.: telefone,
     Av.: Avenida, s/n: sem número, máx.: máximo, mín.: mínimo, séc.: século, Séc.: Século,
     sécs.: séculos}
  before_number:
    {n.º: número, N.º: Número, nº: número, Nº: Número, n°: número, pág.: página, vol.: volume,
     fig.: figura, ca.: cerca de, c.: cerca de, Ø: diâmetro}
  before_year: {n.: nascido em, m.: morto em}
  before_name:
    {Dr.: doutor, Dra.: doutora, Sr.: senhor, Sra.: senhora, Prof.: professor, Sta.: Santa,
     Sto.: Santo}

rewrites:
  first:
    'D\.|ª':
      '\bD\. (?=(?:\w+a|Leonor|Isabel|Inês|Beatriz)\b(?<=[a-zê]))(?=[A-Z])': 'Dona '
      '\bD\. (?=(?:João|Pedro|Manuel|Afonso|Dinis|Sancho|José|Luís|Carlos|Fernando|Sebastião|Duarte|Henrique|Miguel)\b)': 'Dom '
      '\b3\.?ª(?=[ -]feira| (?:a|à) (?:\d\.?ª|sáb|dom))': terça
  values:
    '1 de ':
      '(?<![\w.,])1(?= de (?:janeiro|fevereiro|março|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro))': 1º
  last:
    '[/^]':
      '\^2(?![.,]?\d)': ' ao quadrado'
      '\^3(?![.,]?\d)': ' ao cubo'
      '\^': ' elevado a '
      '/(?<=\d/)(?=\d)': ' sobre '

dates:
  days: {}
  months: {}
  sure_months: []
  joins: a|ao|às|e|ou|até
  openers: das|às|até
  day_and_month: d 'de' MMMM
  with_year: '{} de {}'
  either_order: false
  dotted: false
  ordinal_days: {}

ranges:
  seasons: primavera|verão|outono|inverno|segunda|terça|quarta|quinta|sexta
  hours: meio-dia|meia-noite
  era: antes de Cristo|depois de Cristo
  about: cerca de
  present: atualidade|presente|hoje

times:
  twelve_hour: false
  mark: horas|hrs|hs|h
  sure_mark: horas|hrs|hs|h
  hour: '{hour} h'
  marked_hour: '{hour} h'
  bare_hour: '{hour}'
  minutes: '{hour} h e {minute}'
  early_minutes: '{hour} h e {minute}'

romans: {ruler: '{}', most_ordinal: 10, dotted: false}

money:
  currencies:
    R$ BRL reais: [real, reais, centavo, centavos]
    € EUR euros: [euro, euros, cêntimo, cêntimos]
    $: [dólar, dólares, centavo, centavos]
    US$ USD: [dólar americano, dólares americanos, centavo, centavos]
    £ GBP: [libra, libras, péni, pence]
    CHF: [franco suíço, francos suíços, cêntimo, cêntimos]
    ¥ JPY: [iene, ienes]
  scales:
    {k: mil, M: milhões, mi: milhões, bi: bilhões, mil: mil, milhão: milhão, milhões: milhões,
     mil milhões: mil milhões, bilhão: bilhão, bilhões: bilhões}
  single_scales: {milhões: milhão, bilhões: bilhão}
  cents: '{whole} e {change}'
  few_cents: '{whole} e {change}'

units: {}

fractions:
  parts:
    {2: meio, 3: terço, 4: quarto, 5: quinto, 6: sexto, 7: sétimo, 8: oitavo, 9: nono, 10: décimo,
     100: centésimo, 1000: milésimo}
  other_parts: '{cardinal} avos'
  plural: '{}s'
  mixed: '{} e {}'

agreement:
  cardinal:
    - after: &feminine |2-
         (?!(?:dias?|mapas?|planetas?|cometas?|sistemas?|temas?|idiomas?|problemas?|programas?|\w*gramas?|\w+istas?|para|contra|[dn]?as?|pelas?|uma|cada|era|fica|mas)\b)
        (?:mil )?(?:[a-zà-ÿ]+(?:as?|ção|ções|são|sões|dades?|gens?|gem)|mulher(?:es)?|vez(?:es)?|espécies?|partes?|torres?|noites?|aves?)\b
      change: {'\bum$': uma, '\bdois\b(?!.*ilh)': duas, 'entos\b(?!.*ilh)': entas}
    - {after: ' (?!(?:de|e|ou|a|em|por)\b)[a-zà-ÿ]', change: {'(ilh(?:ão|ões))$': '\1 de'}}
  ordinal: [{after: 'ª|a\b| \w+(?:a|ção)\b', change: {'o\b': a}}]
  ruler: [{before: '\b(?:\w+a|Isabel|Leonor) $', change: {'o$': a}}]
  sum: [{change: {'(ilh(?:ão|ões))$': '\1 de'}}]
  mixed: [{change: {'um meio$': meio}}]
  fraction:
    - {after: *feminine, change: {'^um meio': meia, '(?<!meia)$': ' de'}}
    - {after: ' (?!(?:d[eoa]s?|e|ou|em)\b)[a-z]', change: {'^um meio': meio, '(?<!meio)$': ' de'}}

cues:
  ordinal: (?<![\w.,])(\d{1,3})(?:\.?[ºª](?! ?(?:de (?:latitude|longitude|temperatura)))|\.?o\b)
  decade: (?!)()()
  not_ordinal: (?!)
  opener: Fechado|Encerrado|Aberto|Entrada
  article: \b(?i:o|do|no|ao|um) $
  label: \b(?i:sala|vitrine|piso|andar|porta|linha|número|página|figura|ano|século|apollo) $
  between: \b[Ee]ntre (?:(?!e\b)\w+ ){0,5}\w+$
  adjective: (?!)
  counted: ' (?!(?:[dn]?[oa]s|seus|suas|mas|após|antes|depois|mais)\b)[a-zà-ÿ]+s\b'
  count: (?!)
  year: '\b(?i:em|ano|desde|até) #'
  before_christ: ' antes de Cristo'
  telephone: \b(?i:tel|telefone|fax|lig[ua]\w*|disque|marque|whatsapp|celular|telemóvel|conta[ct]+[eo])\b[^\d]{0,32}$
  emergency: '\b(?i:emergências?|urgências?|polícia|ambulância|bombeiros)\b[^\d#]{0,32}(?:(?:o|é|ou) |: |\()#(?! (?!ou\b|e\b|em\b|se\b|para\b)\w)|\b(?i:o) # (?:em caso|para emerg|é o)'
  unsure: (?!)
  local_number: '[29]\d\d (?!000)\d{3} (?!000)\d{3}|9\d{4}-\d{4}'
  dial: '\b(?i:lig(?:ue|ar|a)(?: para)?(?: o)?|disque|marque(?: o)?|ramal|extensão|telefone):? $'
  identifier: '\b(?i:inventário|inv\.|ISBN|código(?: postal)?|CEP)(?: é|:)? $'
  postcode: '#(?:00000|0000)-000#'
  on_day: '\b(?i:aberto|fechado|encerrado|exceto) #|#:? (?i:fechado|encerrado)'
  on_date: \b(?i:em|dia|até|de|a) $
  at_time: \b(?i:às|das|as) $
  duration: '\b(?i:dura|duração):? $'
  schedule: \b(?i:abre|aberto|fecha|horário|visitas?|começa)\b
  after_time: $|[.,;:)!?]| ?h\b| (?:horas|e|às|ou|de|em|até)\b
  part_of_day: (?!)
  ratio: \b(?i:escala|rácio|declive|proporção|razão)\b[^\d#]{0,20}#
  scaled: (?i:maquet[ae]|modelo|réplica|mapa)\b
  rate: ' ?/ ?(?:s|h|segundo|minuto|hora|dia|semana|mês|ano|pessoa)\b'
  inches: (?!)
  not_unit: 'mi\b|[A-Z]\. [A-Z]'
  small_numeral: \b[Ss]éculos? $
  numbered: \b(?i:séculos?|salas?|tomos?|volume|capítulos?|ato|parte|fase|tipo|classe|livro|apollo|saturno|dinastia) $
  after_ordinal: ' (?i:dinastia|edição|centenário|congresso|aniversário|guerra|legião|república|bienal|duque|conde|marquês|mil[éê]nio)\b'
  not_numeral: (?!)
  first: I\b
  ruler: |-
    \b(?:(?i:dom|dona|rei|rainha|papa|imperador|faraó|czar|sultão) (?:[A-ZÁ]\w+ ){1,2}|
    (?:João|Pedro|Manuel|Afonso|Sancho|José|Luís|Carlos|Fernando|Filipe|Maria|Isabel|Henrique|Paulo|Pio|Leão|Napoleão|Ramsés) )$
