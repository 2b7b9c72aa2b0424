# Said when bans leave nothing of a reply: the first of these that is not itself banned.
withheld:
  - Sorry, I can't talk about that.
  - Please ask me something else.
  - Try another question.

# Endings of a singular and its plural that the stemmer does not bring together.
plurals:
  - child children
  - man men
  - person people
  - foot feet
  - tooth teeth
  - goose geese
  - mouse mice
  - ox oxen
  - lf lves
  - ife ives
  - eaf eaves
  - oaf oaves
  - oof ooves
  - arf arves
  - ief ieves
  - ungus ungi
  - actus acti
  - phagus phagi
  - cleus clei
  - pyrus pyri
  - terium teria
  - ennium ennia
  - menon mena
