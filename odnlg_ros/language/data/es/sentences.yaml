# The words that show where sentences begin and end.
# Entries match in any case, unless they have a capital. Abbreviations lack their last stop.

# Whether a full stop after a number can make it an ordinal.
dotted_ordinals: false

words:
  # Abbreviations that never end a sentence.
  titles: >-
    sr sra srta sres dr dra prof profa lic ing dña sto sta gral ej p.ej vs cf av avda Mr Mrs Ms Rev
    atrib fco
  # Abbreviations that may end one.
  abbreviations: >-
    etc ud uds vd vds ee uu ee.uu aprox cía dpto ed jr st al hab admón lun mié jue vie sáb dom
  # Abbreviations only when a number follows.
  before_numbers: >-
    no núm nro pág págs p pp fig vol cap art tel c ca s h mar inv
  # Never names, so a capital on one shows that a sentence begins. The lists below count too.
  openers: >-
    yo nosotros se lo le hay no sí qué cómo cuándo dónde quién cuál tras desde hasta durante después
    antes además también así aquí allí hoy muchos muchas algunos algunas todos todas cada otro otra
    otros según mientras aunque ya más solo luego finalmente
  articles: >-
    el la los las un una unos unas
  # Words that need another after them, besides the articles.
  linking: >-
    de del a al en con por para sin entre sobre y o que su
  # Where a speaker draws breath.
  connectives: >-
    y pero porque entonces cuando si ahora como bueno pues
  # As a first word, they lean on the sentence before.
  pronouns: >-
    él ella ellos ellas esto este esta estos estas eso ese esa su sus
  # Common finite verbs, which tell a statement from a title.
  verbs: >-
    es son era eran fue fueron está están ha han había tiene tienen puede pueden hay
