# ../en explains each list.
fillers: eh, em, este, mm, mmm, ah, oh, ajá, guau, vale, ok, bueno, pues, a ver, ya, por favor
lead_ins: y, pero, ahora, entonces, oye, hola, perdón, perdona, disculpa, robot, sí, no
artefacts: >-
  subtítulos realizados por, subtítulos por, gracias por ver, suscríbete, música, silencio total
courtesies: gracias, muchas gracias, adiós
stops: >-
  para, párate, pare, para de hablar, deja de hablar, basta, cállate, calla, silencio, alto,
  detente, espera, suficiente, es suficiente, stop, puedes parar, puedes callarte, no sigas,
  no hables más, olvídalo, ya es suficiente, un momento, espera un momento, no me interesa,
  eso ya lo sé, déjame hablar
question_words: >-
  qué, por qué, para qué, cómo, quién, quiénes, cuál, cuáles, dónde, adónde, cuándo, cuánto,
  cuánta, cuántos, cuántas
conjunctions: ""
auxiliaries: ""
requests: >-
  dime, dinos, cuéntame, cuéntanos, háblame, háblanos, explica, explícame, describe, define,
  puedes decirme, puedes explicar, me puedes, podrías, sabes, quiero saber, me gustaría saber,
  me pregunto, es verdad que, es cierto que, repite, repítelo, otra vez
relatives: que, como, quien, donde, cuando
doubtful: podemos ir, puedo
asides: >-
  qué bonito, qué bonita, qué bien, qué chulo, qué guay, qué lindo, qué interesante, qué raro,
  qué grande, qué pasada, nos vamos, vamos, quieres, has visto, tienes hambre, dónde está mi,
  dónde está mamá, dónde está papá, en serio
tags: verdad, no, a que sí
remark_words: >-
  yo, me, mi, nosotros, nos, tú, te, tu, eso, esto, aquí, allí, es, son, está, están, estoy, era,
  hay, tengo, tiene, quiero, mira, ven, vamos, mamá, papá, niños, bonito, bonita, genial,
  increíble, aburrido, interesante, muy, gracias
connectives: a, con, de, del, desde, durante, en, entre, hasta, o, para, por, si, sin, sobre
dangling: el, la, los, las, un, una, y, es, son, hay, se, dime, explícame, sabes
half_questions: cuántos, cuántas
