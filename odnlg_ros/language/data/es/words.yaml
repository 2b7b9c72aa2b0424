# Spanish; ../en explains the keys. What visitors say may come without accents or "¿".
stemmer: spanish
networks: multilingual

words:
  demonstrative: esa esas ese eso esos esta estas este esto estos
  and: y e
  or: o u
  stop: >-
    a acerca adónde adonde ah al algo alguien allá allí alli ahí ahi aquel aquella aquello aquí aqui
    así asi bueno como cómo con contar cosa cosas cual cuál cuales cuáles cuando cuándo cuanta cuánta
    cuantas cuántas cuanto cuánto cuantos cuántos cuenta cuéntame cuentame cuéntanos de decir
    decirme contarme del describe dime dinos donde dónde e eh el él ella ellas ello ellos en entonces
    era eran eres es esa esas ese eso esos esta está estaba estaban estan están estar estas estás
    este esto estos exactamente explica explícame explicame explicar explicarme favor fue fueron
    gustaría ha haber había habia habían háblame hablame hace hacen hacer han has hay he hemos hizo
    la las le les lo los me mi mí mis mucha muchas mucho muchos muy nos nosotros nuestra nuestro o oh
    ok os oye para pero podría podria podrías podrias por porqué puede pueden puedes puedo pues que
    qué quien quién quienes quiénes quiero realmente robot sabe saber sabes se sé sea ser será si sí
    sido sobre son soy su sus también tambien tan te tenía tener ti tiene tienen tienes toda todas
    todo todos tu tú tus u un una unas unos usted ustedes vale y ya yo
  function: >-
    además ahora alrededor ambas ambos ante antes apenas aun aún aunque bajo bastante bien cada casi
    cerca contra cuya cuyo cuyas cuyos debajo debido dentro desde después despues detrás dos durante
    ejemplo embargo encima entre forma fuera gran hacia hasta hecho hoy incluso junto lejos llama
    llamada llamado llaman luego manera mas más mayor mayoría mediante menor menos mientras misma
    mismas mismo mismos nada ni ningún ninguna no nunca otra otras otro otros parte partir poca
    pocas poco pocos porque primer primera primero propia propio resto resultado según segunda
    segundo siempre sin sino solo sólo tal tampoco tanto tipo todavía tras través tres última último
    uno varias varios veces vez
  talk: >-
    capítulo cero clase coseno cuadrado curso decir delta derecha diapositiva dibujar dicho digamos
    dije dividido ecuación ejercicio escribir examen fijaos figura hablar idea igual izquierda lado
    lección leer libro menos mira mirad omega página pizarra poner pregunta problema punto recordad
    semana semestre seno supongamos tabla tarea tema término theta vamos veamos veis vemos ver vimos
    visto voy
  # Without "del" and "al": a subject found after them would be offered without its article.
  before_noun: el la los las un una de sobre
  negation: no ni nunca jamás jamas nada nadie ningún ningun ninguna ninguno tampoco sin
  hedge: >-
    acaso alguna algunas algunos alrededor aparentemente aproximadamente atribuida atribuido casi
    cerca cree estima generalmente habitualmente leyenda mayoría menudo normalmente parece parecen
    podría podrían posible posiblemente presuntamente probable probablemente puede pueden quizá
    quizás según si suele suelen supuestamente tal unas unos veces
  restriction: >-
    aparte aunque condición cuando excepciones excepción excepto hasta menos mientras o pero salvo
    siempre sino solamente solo sólo u únicamente
  also_content: bueno mirad vale
  # "Distinta de la de la Tierra" is meant, and so are "para para" and "como como".
  stutter: el en es pero un una y yo
  unfinished: de del el la las los o porque su sus un una y
  determiner: el la los las un una unos unas nuestro nuestra nuestros nuestras
  auxiliary: >-
    es son era eran fue fueron está están estaba estaban ha han había habían tiene tienen puede
    pueden podría debe deben será serán
  subordinator: >-
    aunque como con cuando cuya cuyo donde e mientras ni o porque pues que quien salvo si sino u y
  clause: cuando donde entonces esto mientras pero porque que quien si
  before_verb: se él ella ellos ellas que quien
  vague: >-
    cada ningún ninguna algún alguna algunos algunas muchos muchas pocos pocas varios varias uno
    ambos ambas otro otra otros otras tal tales todo toda todos todas cualquier
  article: el la los las
