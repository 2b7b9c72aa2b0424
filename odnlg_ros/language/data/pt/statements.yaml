# How the sentences of a corpus in Portuguese are edited, barred and matched. ../en explains the keys.

# Subject pronouns are often left out, and the rest would need the referent's gender.
pronouns: {}

patterns:
  # Opens with a word that stands for something said before.
  leaning: ^(?:el[ae]s?|ess[ae]s?|est[ae]s?|isso|isto|aquel[ae]s?|lá)\b
  # "Um" is the article. Nothing goes after "não": without its commas, "Não, né, é assim" says the opposite.
  filler: |-
    (?<!\bnão)(?<!\bnão,),? \b(?:ãh+n?|ahn+|hã+|hum{2,}|hmm+|é{2,}h*|éh+)\b(?![-/]),?(?= )|
    (?<!\bnão), (?:né|hum|a propósito),(?= )|
    , (?:né|tá|OK|não é|certo|entendeu|percebem)(?=\?$)|, (?:né|galera)(?=\.$)
  # "Lembra que" is left alone, since it may report what somebody recalls.
  preamble: |-
    (?:ãh+n?|ahn+|hum+|ah|oh|OK|bom|bem|pois bem|muito bem|tá|olha|olhem|vejam|vejamos|enfim|pessoal|galera|
    a propósito),|
    (?:lembre-se de|lembrem-se de|lembremos|note-se|note|notem|repare|reparem) que(?= (?:[oa]s?|uma?|em|n[oa]|quando)\b)(?!.* (?:e|ou) (?:de )?que )
  # "E" may be a symbol, and "então" and "assim" say when and how.
  connective: |-
    e(?= (?:[oa]s?|uma?|em|n[oa]|quando|se|por|também|isso|isto)\b)|mas\b,?|
    (?:no entanto|porém|contudo|todavia|além disso|ademais|portanto|por conseguinte|consequentemente|
    de fac?to|com efeito|na verdade|por exemplo|ou seja|isto é|(?:em|por) outras palavras|em contrapartida|
    pelo contrário|por outro lado|em resumo|em suma|em particular|curiosamente|basicamente),(?! que\b)
  inner_connective: '(?<!\bnão), (?:no entanto|porém|contudo|todavia|portanto|por exemplo|por outro lado|em contrapartida|de fac?to|na verdade),(?= )'
  cross_reference: |-
    \s?\((?:(?:ver|veja|vide|como vimos) )?
    (?:(?:(?:n?[oa] )?(?:figura|fig\.|tabela|capítulo|apêndice|anexo|página|pág\.) ?(?:\d[\d.–-]*[a-z]?|(?-i:[A-Z]))\b|(?<!\()(?:acima|abaixo))(?: e |[,;] )?){1,4}\)|
    \s?\(pronuncia-se (?:["“«][^()"“”«»]{1,40}["”»]|\w+(?:-\w+)+)\)|
    ^como (?:já )?(?:vimos|dissemos|falamos|eu disse|eu falei|vocês sabem|veremos)
    (?: antes| anteriormente| mais adiante| n[oa] (?:capítulo|aula|vídeo) (?:anterior|passad[oa]))?,(?= )|
    (?:(?<=\S)|(?<=[.,;] ))\[(?:\d{1,3}|[a-z]|nota \d+)\](?!\w)|\[carece de fontes\??\]
  fronted: (?:em|n[oa]s?|aos?|às?|para|de|d[oa]s?|desde|durante|entre|antes|depois|após|com|sem|cada)\b
  set_phrase: ^mas\b|\b(?:no entanto|porém|contudo|todavia|ou seja),|^, não é$|^(?:lembrem?|note)-se\b
  empty_it: (?!)
  # Words with an innocent sense ("Cu", "cacete", "puto", "rapariga") count only in set phrases.
  profanity: |-
    \b(?:merdas?|porras?|caralh\w+|fod(?:as?|er|e|eu|am|id[oa]s?)|putas?|putaria|bostas?|b[ou]cetas?|cuz[aã]o|
    (?:tomar|toma|vai|levar) no cu|(?:pra|do) cacete|babacas?|viados?|paneleiros?|cabr[aã]o|cagadas?|punhet\w+|
    fdp)\b|\b[a-z]\*{2,}
  audience: público|plateia|audiência|estudante|alun[oa]|visitante|ouvinte|pergunta
  retraction: |-
    ^(?:mas |bem,? |porém,? |só que )?(?:não[,.!]|errado[,.!]|falso[,.!]|nada disso\b|
    (?:(?:isso|isto) )?não é (?:verdade|(?:bem )?assim|o caso|correto)(?=[,.:;!])|
    (?:isso|isto) (?:é|era|está|estava) (?:\w+mente )?(?:falso|errado|incorreto|mentira|um mito|um engano)\b)
  self_reference: (?!)
  mimicry: (?!)
  set_up: |-
    \b(?:muita gente|muitas pessoas|a maioria das pessoas|(?:muitos|alguns) (?:alunos|estudantes))(?: \w+){0,2}? (?:acham?|pensam?|acreditam?|imaginam?)\b|
    \b(?:vocês? pode(?:m|ria|riam)?|poderíamos|poder-se-ia) (?:pensar|achar|imaginar|supor) que\b|\bpode(?:ria)? parecer que\b|\bé tentador\b
  # "Quadro" is also a painting, and "figura" a statue. A life told inside quotation marks is somebody else's.
  unspeakable: |-
    \b(?:[nd]?es[st]e|n?o próximo|no) (?:slide|diapositivo)\b|\b[nd]?es[st]e gráfico\b|
    (?:\bn|^)[oa] (?:figura|tabela|gráfico|equação) \d(?![^()]*\))|
    \b(?:escrevo|escrevi|desenhei|coloquei|vou \w+)\b[^.]{0,40}\b(?:no quadro|na lousa|na tela|no ecrã)\b|\baqui na lousa\b|
    \b(?:vocês (?:podem ver|veem|estão vendo|estão a ver) aqui|aqui vocês (?:podem ver|veem))\b|\b[nd]?es[st][ea]s?(?: \w+)? aqui\b(?! \w+(?:[ai]d|st)[oa]s?\b| presentes?\b)|
    \b(?:próxima aula|aula (?:de hoje|passada|que vem)|(?:dever|lição) de casa|lista de exercícios|(?:cai|cair|cairá) (?:na prova|no exame|no teste))\b|
    \b(?:inscreva-se|se inscrevam?) no canal\b|
    ^[^"«“]*?\b(?:(?:meus?|minhas?) (?:mulher|esposa|marido|namorad[oa]|filh[oa]s?|mãe|pais?|av[óô]s?|irmãos?|irmãs?|tese|doutorado|infância)|
    quando eu (?:era|tinha|estudava|morava)|eu me lembro|lembro-me|nasci|me chamo|chamo-me|meu nome é)\b

sentence_roles:
  cause: \b(?:porque|pois|devido|deve-se|se deve|causa\w*|causou|provoca\w*|razão|motivo|por que|já que|uma vez que|visto que|graças|por isso|explica|resultado d\w+|responsável)\b
  naming: \b(?:chamad[oa]s?|se chamam?|chamam?-se|chamamos|denomina\w*|designa\w*|conhecid[oa]s? (?:como|por)|o nome de|refere-se|se refere|definid[oa]s?|significa)\b
  quantity: \d|\b(?:dois|duas|três|quatro|cinco|seis|sete|oito|nove|dez|doze|vinte|cem|cento|centenas|mil|milhares|[mb]ilh(?:ão|ões)|metade|dobro|terço)\b
  time: \b(?:1\d{3}|20\d\d)\b|\ba\. ?C\.|\bhá (?:\w+ ){1,5}anos\b|\b(?:séculos?|(?<!Rio de )janeiro|fevereiro|março|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro)\b
  manner: \b(?:\w{2,}[aei]ndo|ao \w+[aei]r|mediante|através d\w+|por meio d\w+|processo)\b
  preview: \b(?:vamos|vou|veremos|vejamos|falaremos|estudaremos|capítulo|sec?ção|aula)\b

defining:
  before: |-
    \bTERM\W{1,4}(?:\([^)]*\) ?)?(?:é|são|era|eram|foi|foram|significa|consiste|que é|que são|refere-se|se refere|ocorre|acontece)\b
  after: |-
    \b(?:chama[\w-]*(?: de)?|denomina[\w-]*|conhecid[oa]s? (?:como|por)|nome de|definição de|definid[oa] como|é|são|ou) (?:[oa]s? |uma? )?\W?TERM\b
