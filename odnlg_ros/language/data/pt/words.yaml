# Portuguese, of Brazil and of Portugal; ../en explains the keys. What visitors say may come
# without accents.
stemmer: portuguese
networks: multilingual

words:
  demonstrative: essa essas esse esses esta estas este estes isso isto
  and: e
  or: ou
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
    acredita alegadamente algumas alguns aparentemente aproximadamente atribuída atribuído caso
    cerca costuma costumam estima frequentemente geralmente lenda maioria normalmente parece parecem
    pode podem poderia possivelmente possível provavelmente provável quase se segundo supostamente
    talvez umas uns vezes
  restriction: >-
    apenas até condição contudo desde embora enquanto entanto excepto exceto exceção exceções mas
    menos ou porém quando salvo senão somente só todavia
  also_content: bem bom olha olhem pessoal vejam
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
