# ../en explains each list.
fillers: hum, hã, ahn, mm, ah, oh, uau, ok, bem, pois, tipo, tá, por favor
lead_ins: e, mas, agora, então, olá, oi, ei, desculpe, desculpa, com licença, robô, sim, não
artefacts: legendas pela, legendas por, obrigado por assistir, inscreva se, música
courtesies: obrigado, obrigada, muito obrigado, muito obrigada, tchau, adeus
stops: >-
  para, pare, parar, para de falar, pare de falar, chega, basta, silêncio, cala te, cala a boca,
  espera, espere, stop, pode parar, podes parar, fica quieto, fique quieto, já chega, chega disso,
  não fale mais, deixa pra lá, esquece, um momento, espera aí, peraí, não me interessa,
  já sei disso, deixa eu falar, deixa me falar
question_words: >-
  que, o que, por que, porque, porquê, para que, como, quem, qual, quais, onde, aonde, quando,
  quanto, quanta, quantos, quantas
conjunctions: ""
auxiliaries: ""
requests: >-
  diga, diz me, me diga, me diz, conte, conta me, me conta, me conte, fale, fala me, me fale,
  me fala, explica, explique, me explica, me explique, descreva, defina, pode dizer, pode explicar,
  podes, você sabe, você pode, sabes, quero saber, gostaria de saber, será que, é verdade que,
  repete, repita, outra vez, de novo
relatives: que, o que, como, porque, onde, quando
doubtful: podemos ir, posso
asides: >-
  que bonito, que bonita, que lindo, que linda, que legal, que giro, que fixe, que bom,
  que interessante, que estranho, vamos, queres, você quer, viste, você viu, onde está o meu,
  onde está a minha, onde está meu, onde está minha, a sério, sério
tags: não é, né, pois não
remark_words: >-
  eu, me, meu, minha, tu, você, isso, isto, aquilo, aqui, ali, são, está, estão, estou, era, há,
  tenho, tem, quero, olha, olhe, vem, vamos, mãe, pai, mamãe, papai, bonito, bonita, lindo, linda,
  legal, incrível, chato, interessante, muito, obrigado, obrigada
connectives: com, da, das, de, desde, do, dos, durante, em, entre, na, ou, para, por, se, sem, sobre
dangling: o, a, os, as, um, uma, e, são, há, que, explique, sabe
half_questions: quantos, quantas
