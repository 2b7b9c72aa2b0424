# Said when bans leave nothing of a reply: the first of these that is not itself banned.
withheld:
  - Desculpe, não posso falar sobre isso.
  - Pergunte outra coisa, por favor.
  - Tente um tema diferente.

# Endings of a singular and its plural that the stemmer does not bring together.
plurals:
  - ão ões
  - ão ães
  - ão ãos
  - al ais
  - el éis
  - el eis
  - il is
  - il eis
  - ol óis
  - ul uis
  - m ns
