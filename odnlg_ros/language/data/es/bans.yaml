# Said when bans leave nothing of a reply: the first of these that is not itself banned.
withheld:
  - Lo siento, no puedo hablar de eso.
  - Pregúntame otra cosa, por favor.
  - Prueba con un tema distinto.

# Endings of a singular and its plural that the stemmer does not bring together.
plurals:
  - z ces
