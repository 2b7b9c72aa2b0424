# The words that show what a document's lists, tables and headings mean. See en/layout.yaml.

words:
  tick: Sim
  cross: Não
  all: e
  any: ou
  says: diz
  someone: Alguém
  decimal_mark: ","

patterns:
  wants_verb: \b(?:não|nunca|podem?|devem?|proibido|permitido)$
  wants_object: \b(?:a|de|com|sem|para|por|em|inclui|exceto|salvo|é|são|se)$
  titular: ^(?:o que|como|coisas)\b
  announcing: \b(?:seguintes?|a seguir|abaixo|est[ea]s)\b
  collective: \b(?:exceto|salvo|só|apenas|somente|amb[oa]s|uma? d[eoa]s?|escolh\w+|consiste em)\b|\bsão$
  counted: \b(?:dois|duas|três|quatro|cinco|seis|sete|oito|nove|dez) \w+s\b
  choice: \b(?:uma? d[eoa]s?|escolh\w+)\b
  condition: \b(?:se|quando|quem|desde que)\b
  denial: \b(?:não|nunca|proib\w*)\b
  negation: ^(?:não|nunca|nenhum\w*)\b
  ruling: \b(?:não|nunca|proib\w*|permit\w*|evit[ea]\w*|exceto|exceções|inclu\w+|fechado|encerrado|mitos)\b
  bare_rule: (?:por favor,? )?não|nunca|(?:é )?proibido|não é permitido
  limiting: |-
    \b(?:verão|inverno|primavera|outono|época|temporada|feriados?|dias úteis|fi(?:m|ns) de semana|\w+-feiras?|
    sábados?|domingos?|janeiro|fevereiro|março|abril|maio|ju[nl]ho|agosto|setembro|outubro|novembro|dezembro|
    sócios|grupos|escolas|online|em caso|só|apenas)\b
  visiting: |-
    \d ?h\d*\b|\d:\d\d|\b(?:abr(?:e|imos)|fecha|encerra|abert[oa]|fechad[oa]|grátis|gratuit[oa])\b
  untrue: |-
    mito(?: \d+)?|verdadeiro ou falso\??
  correcting: |-
    (?:(?:na )?(?:realidade|verdade)|resposta|verdadeiro|falso|não|mas)\b
  qualifying: |-
    \b(?:exceto|salvo|só|apenas|não (?:válid[oa]|inclui|se aplica)|devem?|fechado)\b
  excepting: |-
    \((?:exceto|salvo|só|apenas|não (?:válid[oa]|inclui))\b
  day: (?:de )?(?:segunda|terça|quarta|quinta|sexta|sábado|domingo|feriado|seg|ter|qua|qui|sex|sáb|dom)s?\b.*
  status: (?:fechado|encerrado|aberto|grátis|gratuit[oa]|sim|não|incluído)\b.{0,20}
  currency: '[£$€¥]|\b(?:euros?|reais|dólares|cêntimos|centavos|EUR)\b'
  unpriced: \d{1,3}[.,]\d[05]|grátis|gratuit[oa]|esgotad[oa]
  of_all: (?:tod[oa]s [oa]s|preços|por favor)\b
  clock: (?:h|horas)\b
  ditto: idem
  label: |-
    (?:abertura|altura|animal|ano|artista|atividade|autora?|bilhete|categoria|data|descrição|dia|dimensões|
    duração|fecho|hora|horário|idade|ingresso|largura|local|material|medida|nome|objeto|origem|peso|preço|
    proveniência|sala|serviço|tarifa|técnica|tipo|título)(?:e?s)?(?: \(.*\))?
  contents: índice|conteúdos?|sumário
  proper: (?!)
  statement: ^(?:o|a|os|as|obrigad[oa]|por favor)\b|^(?:\S+ ){1,3}(?:é|são|está|estão|tem|têm|pode|podem)\b
  date: (?!)
  replying: (?:sim|não|claro)(?:[ ]?[,.!;–—]|$)
  phrasal: (?:só|apenas|cerca de|desde|até|às?|em|n[oa]s?|para|junto)\b|\d[\d.,:]* ?\S*(?:[ ]\S+)?$
  inviting: (?:ler|leia|ver|saber|saiba) mais|detalhes|(?:reservar|comprar)(?:[ ]agora| bilhetes?| ingressos?)?
  dependent: |-
    (?:adultos?|crianças?|estudantes?|seniores|idosos?|famílias?|sócios?|menores|maiores|até|por)\b
  general: |-
    (?:(?:nossos?|horários?|de|funcionamento|entradas?|preços?|bilhetes?|ingressos?|visita|e)(?: |:?$))+
  aspect: (?:dados|ficha|informações) \w+|como .*|(?:regras|preços|horários?) .*
  empty: |-
    (?:dados|detalhes|ficha|informações|notas?)(?: (?:técnic[oa]s?|práticas|úteis|gerais))?|
    bem-vind[oa]s?\b.*|perguntas frequentes
  subjectless: |-
    (?!.*\w (?:é|são|era|foi|está|estão|tem|há)\b)(?:(?:não|só|apenas|também) )?
    (?:(?:permitid|proibid|abert|fechad|encerrad|gratuit|válid|encontrad|construíd|doad|situad)[oa]s?|
    disponíve(?:l|is)|grátis|inclui|contém|doação|empréstimo)\b
  practical: |-
    \d ?€|[€$] ?\d|\dh(?:\d\d)?\b|\b(?:(?:permitid|proibid|gratuit)[oa]s?|abrimos|fechamos|grátis|bilhetes?|ingressos?|
    estacionamento|cadeiras? de rodas|marcação|elevador)\b|^(?:as? )?entradas?\b
  naming: nome|título|objeto
  housekeeping: |-
    op?timizad[oa] para .{0,24}\d{3} ?[x×] ?\d{3}|(?:você )?é o visitante (?:número|n\.?º) ?\d|
    [\[(]?(?:última (?:atualização|alteração|revisão)\b(?=.{0,20}\d).{0,50}$|(?-i:FIXME|RASCUNHO)\b|lorem ipsum|
    (?:nota (?:para|ao) (?:o |a )?(?:design|gráfica|editor)\w*|nota interna|créditos? fotográficos?|legendagem|sfx):|
    foto: (?-i:[A-Z]\w+ [A-Z]\w+)(?: ?/.*)?$|legenda(?:s|gem|do) (?:por|pela) (?:comunidade|(?-i:[A-Z]))|
    (?:usamos|utilizamos|este site (?:usa|utiliza)) cookies|apenas para uso interno)|
    \[(?:foto|imagem|logo|música|som|rever|pausa)\b[^\]]*\]$
  placeholder: \[(?:xx+|inserir|a confirmar|(?:preço|data|nome)\])
  crediting: |-
    (?:legenda\w+|tradu[zç]\w+|transcri\w+|revis\w+|montagem|música)(?: e \w+)?(?: por |: )(?-i:[A-Z])(?!.*\b(?:é|era|foi)\b)[^,]{0,60}$
  furniture: |-
    (?:(?:página|imagem|foto) )?\d+ de \d+|página \d+|anterior|seguinte|próximo|voltar ao topo|(?:saltar|ir) para o conteúdo|
    (?:com)?partilhar|imprimir|carregando|todos os direitos reservados|política de privacidade|aceitar cookies
  versioning: '\b(?:(?:versão|revisão|rascunho|prova) \d(?!\d{3})|formulário (?-i:[A-Z]*-?\d)|depósito legal|^tradução:)'
  printing: \b(?:rascunho|impresso|tiragem|aprovado|sangria|plastificado|mate|vinil|dibond)\b
  sitewide: '(?:primeiros socorros|perdidos e achados|achados e perdidos|emergências?|segurança|wi-?fi):'
  do_or_not: (?:não )?(?:permitido|pode)|proibido
  offering: |-
    \b(?:alugue[lr]|casamentos?|aniversários?|oficinas?|cursos?|visitas? (?:guiadas?|escolar(?:es)?)|ofertas?|festival)\b
  listing: |-
    \b(?:agenda|programação|próxim[oa]s (?:eventos|atividades))\b
  calendar: |-
    \b\d\d?º? de (?:janeiro|fevereiro|março|abril|maio|ju[nl]ho|agosto|setembro|outubro|novembro|dezembro)\b
  changed: |-
    (?:nov[oa] (?:data|horário|preço)|agora|adiad[oa](?: para)?):? (?=.{0,16}\d)|(?:cancelad|adiad|esgotad)[oa]s?\W*$
  occasion: |-
    \b(?:mau tempo|ventos?|gelo|neve|nevoeiro|tempestades?|natal|ano novo)\b
  own: |-
    \b(?:eu|me|mim|meus?|minhas?|comigo|sou|estou|tenho|nós|noss[oa]s?|(?!últimos)\w+[aeiá]mos|\w{3,}ei)\b
  recalling: |-
    \b(?:eu (?:era|tinha|estava|\w+ava)|fui|tive|estive|vim|nasci|vivi|trabalhei|cheguei|comecei|éramos|\w+(?:ávamos|íamos)|
    (?:meus?|minha) (?:mãe|pais?|marido|mulher|irmão?|av[ôó]))\b
  bygone: \b(?:foi|foram|séculos?|(?:em|desde) 1\d{3})\b
