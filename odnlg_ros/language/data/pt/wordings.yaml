# ../en explains the parts.
rewrites:
  - "": |-
      ^(?:(?:e(?! permitido| possivel)|mas|bom|entao|ola|oi|desculpe|desculpa|robo) )+|por favor|obrigad[oa]$|e que|
      (?:voce )?(?:pode|podes|poderia) (?:me )?(?:dizer|explicar|indicar)(?: me)?|(?:voce sabe|sabes|diga me|me diga|explica|explique)(?= (?:o que|qual|como|quando|onde|quem|por|quant\w+|a que|se)\b)|
      (?:quero|queria|gostaria de) saber
  - aqui: (?:o|no|ao|do|este|neste|deste) museu
  - posso: pode se|podemos|e permitido|e possivel
  - ha: ^(?:tem|voces tem|existe|existem)
  - onde: como (?:chego|se chega|vou)|procuro|estou procurando|onde (?:posso encontrar|encontro|ficam?)
  - banheiro: casas? de banho
  - foto: (?:tirar|fazer) (?:uma )?(?:fotos?|fotografias?)|fotografar
asks:
  price: quanto (?:custam?|e|cobram|se paga)|(?:qual (?:e )?o )?(?:preco|valor)
  weight: quanto pesam?|qual (?:e )?o peso
  distance: (?:a que|qual (?:e )?a|que) distancia|quao longe
  size: (?:qual (?:e )?o|que|de que) tamanho|quao grandes?
  age: quantos anos tem|(?:qual (?:e )?a|que) idade
  length: quanto (?:tempo )?duram?|quanto tempo|qual (?:e )?a duracao
  count: quant[oa]s
  amount: quant[oa]
  cause: por ?que|^o que (?:causa|provoca|faz com que)|qual (?:e )?(?:a causa|a razao|o motivo)
  time: quando|(?:a )?que horas|em que (?:ano|data)|que dia
  place: a?onde
  person: quem
  thing/definition: ^(?:o )?que (?:e|sao|significa)|fale (?:me )?(?:sobre|de)|defina
  manner: ^como
  thing/other: ^(?:o )?que|qual|quais
  whether/permission: ^posso
  whether/existence: ^ha
implied: {distance: desde fica ficam}
synonyms: |
  fechar encerrar
  banheiro sanitario toalete wc
  cafe cafetaria cafeteria lanchonete restaurante
  bilhete ingresso entrada
  crianca miudo infantil
  elevador ascensor
  estacionamento estacionar
  foto fotografia
  comprar adquirir
  comecar iniciar
  terminar acabar
  construir fez criou
  exposicao exibicao mostra
unstemmed: universidade
light: aqui agora a o os as ao de do da dos das um uma e sao esta estao tem se me em no na
heavy: robo
articles: um uma
strict: antes depois ate desde
links: desde ate para
narrowing: em no na de do da para com por
reordering: de do da e sao
passive: por pelo pela
vague: ""
subjects: {robot: voce|tu|teu|tua|seu|sua|te, place: aqui, visitor: meu|minha}
tenses: {past: foi|foram|era|eram|havia|houve, future: sera|serao|havera, present: e|sao|esta|estao|ha}
contrasts: ""
opposing_prefixes: ""
having: tem
possessive: de do da
prepositions: ""
optional: {}
