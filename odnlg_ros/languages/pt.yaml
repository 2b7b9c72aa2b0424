# Portuguese, of Brazil and of Portugal; en.yaml explains the keys. What visitors say may come
# without accents.
stemmer: portuguese

pretrained:
  encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
  reranker: cross-encoder/mmarco-mMiniLMv2-L12-H384-v1
  coefficients: multilingual

words:
  demonstrative: essa essas esse esses esta estas este estes isso isto
  and: e
  stop: >-
    a à acerca afinal ah aí algo alguém ali ao aonde aos aquela aquele aquilo aqui as às assim cá
    coisa coisas com como conta contar conte da das de dela delas dele deles descreva dessa desse
    desta deste diga disso disto diz dizer do dos dum duma e é ela elas ele eles em então entao era
    eram és essa essas esse esses esta está estão estao estar estas estava estavam este estes eu
    exatamente explica explicar explique fala falar fale favor faz fazem fazer fez foi foram gostaria
    há ha havia isso isto já ja lá lhe lhes mas me meu mim minha muita muitas muito muitos na nas né
    nela nele nessa nesse nesta neste no nos nós nossa nosso num numa o oh ok onde os ou para pela
    pelas pelo pelos pode podem poderia podes pois por porquê posso pra quais qual quando quanta
    quantas quanto quantos quão que quê quem queria quero realmente robô robo robot sabe saber sabes
    são sao se seja ser será seu seus sido sim sobre sou sua suas também tambem tão te tem têm tens
    ter teu teve tinha toda todas todo todos tu tua tudo um uma umas uns você voce vocês
  function: >-
    abaixo acima agora ainda além ambas ambos antes apenas apesar após até atrás através bastante
    bem cada cerca chama chamada chamado chamam contra contudo cuja cujo dentro depois desde devido
    dois duas durante embora enquanto entanto entre exemplo facto fato fora forma hoje junto logo
    longe longo maior maioria mais maneira meio menor menos mesma mesmas mesmo mesmos nada não nao
    nem nenhum nenhuma nunca outra outras outro outros parte partir perto porém porque portanto
    pouca poucas pouco poucos primeira primeiro própria próprio quase resto resultado segunda
    segundo sem sempre só sob somente tal tanto tipo três última último várias vários vez vezes
  talk: >-
    aula capítulo cosseno curso delta desenhar digamos direita disse dividido equação escrever
    esquerda exame exercício falamos figura galera gente ideia igual lado lembrem ler livro lousa
    menos olha olhem ômega página pergunta pessoal ponto problema prova quadrado quadro questão
    semana semestre seno slide suponha tabela termo teta vamos vejam vemos vendo ver vimos vou zero
  # Without "do", "na" and the like: a subject found after them would be offered without its article.
  before_noun: o a os as um uma de sobre
  # "No" is "in the".
  negation: não nao nem nunca jamais nada ninguém ninguem nenhum nenhuma tampouco sem
  hedge: >-
    acredita algumas alguns aparentemente aproximadamente caso cerca costuma costumam estima
    frequentemente geralmente maioria normalmente parece parecem pode podem poderia possível
    possivelmente provável provavelmente quase se segundo supostamente talvez umas uns vezes
  restriction: apenas até embora exceto excepto mas menos ou porém quando salvo senão só somente
  # "Diferente da da Terra" is meant, and so are "se se" and "a a".
  stutter: e em eu mas uma
  unfinished: a as de do da o os ou porque um uma e
  determiner: o a os as um uma uns umas nosso nossa nossos nossas
  auxiliary: >-
    é são era eram foi foram está estão estava estavam tem têm tinha tinham há havia pode podem
    poderia deve devem será serão
  subordinator: >-
    caso com como conforme cuja cujo e embora enquanto nem onde ou pois porque quando que quem salvo
    se senão
  clause: enquanto então isso mas onde porque quando que quem se
  before_verb: se ele ela eles elas que quem
  vague: >-
    cada nenhum nenhuma algum alguma alguns algumas muitos muitas poucos poucas vários várias ambos
    ambas outro outra outros outras tal tais todo toda todos todas qualquer
  article: o a os as

# Subject pronouns are often left out, and the rest would need the referent's gender.
pronouns: {}

referent_forms: {own: "de {}", place: "em {}"}

patterns:
  extreme: primeir[oa]s?|[úu]ltim[oa]s?|maior|menor|melhor|pior|[úu]nic[oa]|principal
  # "Um" is the article. Nothing goes after "não": without its commas, "Não, né, é assim" says the opposite.
  filler: |-
    (?<!\bnão)(?<!\bnão,),? \b(?:ãh+n?|ahn+|hã+|hum{2,}|hmm+|é{2,}h*|éh+)\b(?![-/]),?(?= )|
    (?<!\bnão), (?:né|hum|a propósito),(?= )|
    , (?:né|tá|OK|não é|certo|entendeu|percebem)(?=\?$)|, (?:né|galera)(?=\.$)
  # "Lembra que" is left alone, since it may report what somebody recalls.
  preamble: |-
    (?:ãh+n?|ahn+|hum+|ah|oh|OK|bom|bem|pois bem|muito bem|tá|olha|olhem|vejam|vejamos|enfim|pessoal|galera|
    a propósito),|
    (?:lembre-se de|lembrem-se de|lembremos|note-se|note|notem|repare|reparem) que(?= (?:[oa]s?|uma?|em|n[oa]|quando)\b)(?!.* (?:e|ou) (?:de )?que )|
    como (?:já )?(?:vimos|dissemos|falamos|eu disse|eu falei|vocês sabem|veremos)
    (?: antes| anteriormente| mais adiante| n[oa] (?:capítulo|aula|vídeo) (?:anterior|passad[oa]))?,
  # "E" may be a symbol, and "então" and "assim" say when and how.
  connective: |-
    e(?= (?:[oa]s?|uma?|em|n[oa]|quando|se|por|também|isso|isto)\b)|mas\b,?|
    (?:no entanto|porém|contudo|todavia|além disso|ademais|portanto|por conseguinte|consequentemente|
    de fac?to|com efeito|na verdade|por exemplo|ou seja|isto é|(?:em|por) outras palavras|em contrapartida|
    pelo contrário|por outro lado|em resumo|em suma|em particular|curiosamente|basicamente),(?! que\b)
  inner_connective: '(?<!\bnão), (?:no entanto|porém|contudo|todavia|portanto|por exemplo|por outro lado|em contrapartida|de fac?to|na verdade),(?= )'
  cross_reference: |-
    \s?\((?:(?:pronuncia-se|como vimos)\b|
    (?:(?:ver|veja|vide) (?:[oa] )?)?(?:figura|fig\.|tabela|capítulo|apêndice|anexo) ?\d)[^()]*\)|
    \[(?:\d+|[a-z]|nota \d+|carece de fontes\??)\]
  empty_it: (?!)
  # Words with an innocent sense ("Cu", "cacete", "puto", "rapariga") count only in set phrases.
  profanity: |-
    \b(?:merdas?|porras?|caralh\w+|fod(?:as?|er|e|eu|am|id[oa]s?)|putas?|putaria|bostas?|b[ou]cetas?|cuz[aã]o|
    (?:tomar|toma|vai|levar) no cu|(?:pra|do) cacete|babacas?|viados?|paneleiros?|cabr[aã]o|cagadas?|punhet\w+|
    fdp)\b|\b[a-z]\*{2,}
  # A question with no subject at all ("Quanto pesa?") is completed without this pattern.
  anaphor: |-
    \b(?:(?P<own>(?:seus?|suas?)(?= \w)|del[ea]s?|disso|disto)|el[ea]s?|isso|isto|aquilo|
    (?:ess[ea]s?|estes|aquel[ea]s?)(?=\W*$)|(?P<place>nel[ea]s?|nisso|lá|ali|la(?<!-la)(?=\W*$)))\b
  about: ^(?:fal[ae][- ](?:me|nos) (?:de|sobre)|(?:o que|quem) (?:é|s[aã]o|era|foi)) (?=(?:\w+ ){0,2}\w+\W*$)
  verb: (?<=^quem )\w+
  # Without its accent "é" looks like "e", so "e verdade que" is no ellipsis.
  ellipsis: |-
    ^\W*(?:(?:e|mas) (?:quanto (?:aos?|às?|a(?= \w+\W*$))|sobre|em rela[cç][aã]o (?:aos?|[aà]s?))|e)\b
    (?!\W+(?:(?:o|por|para|de|em|a|com|desde|at[eé]) )?(?:qu[eê]|porqu[eê]|como|quando|a?onde|quem|qual|quais|quant[oa]s?|
    é|s[aã]o|era|foi|est[aá]|h[aá]|t[eê]m|podem?|se|verdade|poss[ií]vel)\b)\W+
  more_about: |-
    ^.{0,25}?\b(?:(?:cont(?:a|e|ar)|di(?:z|ga|zer)|fal(?:a|e|ar)|expli(?:ca|que|car)|saber)(?:[- ](?:me|nos))?(?: algo| um pouco)? mais|
    que mais(?: voc[eê])?(?: me)?(?: podes?)? (?:sabes?|h[aá]|contar|dizer)|mais (?:informa[cç](?:[oõ]es|[aã]o)|detalhes)) (?:sobre|(?:acerca )?d(?:e|[oa]s?))\W+
  pleasantry: |-
    ^(?:(?:ol[aá]|oi|ei|bom dia|boa (?:tarde|noite)|(?:muito )?obrigad[oa]|com licen[cç]a|desculp[ae]|por favor|ok|hum+|
    (?:valeu|bom|t[aá])(?=[,.!]))(?:,? rob(?:[oô]|ot))?(?:[,.!]* |[,.!]+$))+
  courtesy: |-
    \b(?:por favor|(?:se )?faz favor|rob(?:[oô]|ot)|ok|okay|oh|ah|hum+|bom(?! dia)|t[aá]|e|é que|uau|legal|fixe|[oó]timo|agora|ent[aã]o|a[ií]|
    voc[eê]|tu|eu|podes?|poderias?|podia|quero|queria|gostaria de)\b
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

requests:
  more: |-
    (?:sim )?(?:(?:me |nos )?(?:cont(?:a|e|ar)|di(?:z|ga|zer)|fal(?:a|e|ar)|expli(?:ca|que|car)|d(?:[aáeê]|ar)|saber|tem|h[aá])(?: me| nos)? )?
    (?:algo |um pouco )?mais(?: detalhes| informa[cç](?:[oõ]es|[aã]o)| alguma coisa)?(?: sobre (?:isso|isto|el[ea]s?)| disso)?|
    (?:sim )?(?:continu(?:a|e|ar)|prossiga|prossegue)(?: falando| a falar)?|(?:o )?que mais(?: sabes?)?(?: sobre (?:isso|isto))?|
    o que aconteceu (?:depois|a seguir)
  repeat: |-
    (?:desculp[ae] |perd[aã]o )?(?:(?:repete|repita|repetir)(?: isso| a resposta| o que disse(?:ste)?)?(?: de novo| outra vez)?|
    (?:(?:di(?:z|ga|zer)|fal(?:a|e|ar))(?: isso)? )?(?:de novo|outra vez|novamente|mais uma vez)|(?:o que|como) (?:disse(?:ste)?|falou)|
    o qu[eê]|h[aã]|desculp[ae]|perd[aã]o|n[aã]o (?:te )?(?:ouvi|entendi|percebi|escutei)(?: bem| direito)?(?: repetir)?)
  cite: |-
    (?:de )?onde (?:que )?(?:tirou|tiraste|aprendeu|aprendeste|leu|leste|ouviu|vem|veio) (?:isso|isto|es[st]a informa[cç][aã]o)|
    como (?:que )?sabes?(?: disso| isso| isto)?|(?:qual(?: é)?|quais(?: s[aã]o)?|cite|diga) (?:as? )?(?:[st]uas? )?fontes?|fontes?|
    quem (?:te |lhe )?(?:disse|falou|diz) (?:isso|isto)
  list_subjects: |-
    (?:sobre |de |d)?(?:o )?(?:qu[eê]|quais) (?:que )?(?:mais |outros )?(?:assuntos |temas |coisas )?(?:me |nos )?
    (?:sabes? (?:falar|fazer)|falas?|(?:falar|contar|explicar|ensinar|fazer)(?: me| nos)?|podemos (?:falar|conversar))|
    (?:sobre |de |d)?(?:o )?(?:qu[eê]|quais) (?:que )?(?:outros )?(?:assuntos |temas |coisas )?(?:sabes?|conheces?)|quais s[aã]o os (?:assuntos|temas)|
    (?:sobre )?(?:o )?qu[eê] (?:que )?(?:te |lhe )?(?:posso|podemos) (?:te |lhe )?perguntar(?: te| lhe)?|(?:me )?ajud[ae](?: me)?
  interesting: |-
    (?:(?:me |nos )?(?:cont(?:a|e|ar)|di(?:z|ga|zer)|fal(?:a|e|ar)|ensin(?:a|e|ar)|sabes?|saber|tem|tens)(?: me| nos)? )?
    (?:(?:algo|(?:alg)?uma coisa)(?: interessante| curios[oa]| divertid[oa]| nov[oa]| surpreendente)?|(?:uma|outra|alguma) curiosidade|
    (?:um |outro |algum )?fac?to (?:curioso|interessante))|me surpreend[ae]|surpreend[ae] me
  greet: |-
    (?:(?:ol[aá] |oi )?(?:bom dia|boa (?:tarde|noite))|ol[aá]|oi|sauda[cç][oõ]es)(?: de novo)?(?: tudo(?: bem)?| como (?:vai|est[aá]s?))?
  welcome: |-
    (?:(?:muito |que )?(?:interessante|bem) |perfeito |entendi |percebi )?(?:(?:muito |muit[ií]ssimo )?obrigad[oa]|valeu|agrade[cç]o)
    (?: por (?:tudo|explicar)| pel[oa] (?:[st]ua )?\w+)?(?: muito interessante)?
  farewell: |-
    (?:(?:muito )?obrigad[oa] |valeu )?(?:adeus|tchau(?: tchau)?|at[eé] (?:logo|mais|breve|amanh[aã]|[aà] pr[oó]xima))(?: obrigad[oa])?

question_frames: ["o que é {}", "O que são {}?", "fale sobre {}", "Por que {}?", "como funciona {}", "Como {}?", "{}"]

question_kinds:
  quantity: |-
    \bquant[oa]s?\b(?! (?:aos?|às?)\b)|\bqu[aã]o \w+|
    \b(?:que|qual(?: [eé]| era| foi)? [oa](?: seu| sua)?) (?:p[eo]rcentagem|fra[cç][aã]o|n[uú]mero|temperatura|velocidade|tamanho|dist[aâ]ncia|idade|massa|altura|profundidade|peso|popula[cç][aã]o|valor|quantidade)\b
  time: '^\W*(?:e |desde |at[eé] )?quando\b(?!.*, )|\bquando(?: [eé] que| foi|\W*$)|\b(?:que|qual) (?:ano|data|dia|m[eê]s|d[eé]cada|s[eé]culo|[eé]poca)\b'
  person: \bquem\b
  place: \ba?onde\b|\b(?:que|qual) (?:pa[ií]s|cidade|lugar|regi[aã]o|estado)\b
  cause: \bpor ?quê\b|\bpor que\b|^\W*(?:e )?porque\b|\bque (?:causa|causou|provoca|provocou|faz com que)\b|\b(?:raz[aã]o|motivo)\b
  name: \b(?:se chama(?:m|va)?|chama(?:m|va)?-se|chamad[oa]s?|nome|termo)\b
  definition: |-
    ^\W*(?:e )?(?:o )?que (?:[eé] que )?(?:[eé]|s[aã]o|era|foi) (?!que\b)(?:[oa]s? |uma? )?[\w-]+(?: [\w-]+){0,2}\W*$|
    \b(?:que (?:significa|quer dizer)|em que consiste|fal[ae](?:[- ]me)? (?:sobre|d[eoa]s?)|defin[ae]|expli(?:ca|que))\b
  manner: \bcomo\b|\bde que (?:maneira|forma|modo)\b
  polar: ^\W*(?:é|e (?:verdade|poss[ií]vel)|s[aã]o|era|eram|foi|foram|está|est[aã]o|h[aá]|houve|existem?|t[eê]m|podem?|ser[aá] que)\b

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
