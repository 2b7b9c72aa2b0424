# ../en explains the parts.
rewrites:
  - "": |-
      ^(?:(?:y|pero|bueno|pues|hola|oye|oiga|perdon|perdona|disculpa|disculpe|robot) )+|por favor|gracias$|
      (?:me )?(?:puedes|puede|podrias|podria) (?:decir|explicar|indicar)(?:me)?|(?:sabes|sabe|dime|digame|explica|explicame)(?= (?:que|cual|como|cuando|donde|quien|por|cuant\w+|a|si)\b)|
      (?:quiero|quisiera|me gustaria) saber
  - aqui: '(?:(?:en )?(?:el|este)|al|del) museo'
  - puedo: se puede|se pueden|podemos|esta permitido|se permite|se permiten|es posible
  - hay: ^(?:tienen|teneis)
  - donde: como (?:llego|se llega|voy)|busco|estoy buscando|donde (?:puedo encontrar|encuentro|se encuentran?|quedan?)
  - foto: (?:hacer|sacar|tomar) (?:una )?(?:fotos?|fotografias?)|fotografiar
asks:
  price: cuanto (?:cuestan?|valen?|cobran|se paga|hay que pagar)|(?:cual es el |que )?precio
  weight: cuanto pesan?|(?:cual es el |que )peso
  distance: (?:a que|cual es la|que) distancia|(?:como de|que tan|cuan) lejos
  size: (?:cual es el|que|de que) tamano|(?:como de|que tan|cuan) grandes?
  age: cuantos anos tienen?|(?:cual es la|que) edad
  length: cuanto (?:tiempo )?duran?|cuanto tiempo|cual es la duracion
  count: cuant[oa]s
  amount: cuant[oa]
  cause: por ?que|a que se deben?|^que (?:causa|provoca|hace que)|cual es la (?:causa|razon)
  time: cuando|a que hora|en que (?:ano|fecha)|que dia
  place: (?:a)?donde
  person: quien(?:es)?
  thing/definition: ^que (?:es|son|significa)|hablame de|define
  manner: ^como
  thing/other: ^que|cual(?:es)?
  whether/permission: ^puedo
  whether/existence: ^hay
implied: {distance: de desde, difference: de}
synonyms: |
  cerrar cierra cierran cerrais cierre
  abrir abre abren abris apertura
  bano aseo servicios lavabo
  cafeteria cafe bar restaurante
  entrada billete boleto ticket
  nino nina crio
  ascensor elevador
  aparcamiento estacionamiento parking aparcar estacionar
  foto fotografia
  comprar adquirir
  empezar empieza comenzar comienza
  terminar acabar
  construir construyo hizo creo
  exposicion exhibicion muestra
unstemmed: universidad
light: aqui ahora a al de del el la los las un una es son esta estan tiene tienen se me en
heavy: robot
articles: un una
strict: antes despues hasta desde
links: desde hasta
narrowing: en de del para con por
reordering: de del es son
passive: por
vague: ""
subjects: {robot: tu|tus|te|eres|tienes, place: aqui, visitor: mi|mis}
tenses: {past: fue|fueron|era|eran|habia|hubo, future: sera|seran|habra, present: es|son|esta|estan|hay}
contrasts: ""
opposing_prefixes: ""
having: tiene tienen
possessive: de del
prepositions: ""
optional: {}
