# Said when bans leave nothing of a reply: the first of these that is not itself banned.
withheld:
  - Darüber kann ich leider nicht sprechen.
  - Bitte fragen Sie mich etwas anderes.
  - Ein anderes Thema, gern.

# Endings of a singular and its plural that the stemmer does not bring together.
plurals:
  - eum een
  - ium ien
  - trum tren
  - irus iren
  - aktus akteen
  - il ilien
  - al alien
  - in innen
  - mann leute
