# How visitors ask in Portuguese. ../en explains the keys.

referent_forms: {own: "de {}", place: "em {}"}

patterns:
  extreme: primeir[oa]s?|[úu]ltim[oa]s?|maior|menor|melhor|pior|[úu]nic[oa]|principal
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
