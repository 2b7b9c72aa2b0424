# The words that show where sentences begin and end.
# Entries match in any case, unless they have a capital. Abbreviations lack their last stop.

# Whether a full stop after a number can make it an ordinal.
dotted_ordinals: false

words:
  # Abbreviations that never end a sentence.
  titles: >-
    sr sra srta srs dr dra prof profa eng exmo exma sto sta ex p.ex vs cf av Mr Mrs Ms Rev atrib
  # Abbreviations that may end one.
  abbreviations: >-
    etc ltda cia aprox ed jr st al hab séc sécs seg qua qui sex sáb
  # Abbreviations only when a number follows.
  before_numbers: >-
    no n núm pág págs p pp fig vol cap art tel c ca ter dom inv
  # Never names, so a capital on one shows that a sentence begins. The lists below count too.
  openers: >-
    eu nós você se não sim há quem qual onde após desde até durante depois antes além também assim
    aqui ali hoje muitos muitas alguns algumas todos todas cada outro outra segundo enquanto embora
    já mais só porém contudo finalmente
  articles: >-
    o a os as um uma
  # Words that need another after them, besides the articles.
  linking: >-
    de do da dos das em no na nos nas ao à com por pelo pela para sem entre sobre e ou que seu sua
  # Where a speaker draws breath.
  connectives: >-
    e mas porque então quando se agora como bem pois
  # As a first word, they lean on the sentence before.
  pronouns: >-
    ele ela eles elas isto isso este esta estes estas esse essa seu sua
  # Common finite verbs, which tell a statement from a title.
  verbs: >-
    é são era eram foi foram está estão tem têm tinha pode podem há
