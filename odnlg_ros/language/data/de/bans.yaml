# Said when bans leave nothing of a reply: the first of these that is not itself banned.
withheld:
  - Darüber kann ich leider nicht sprechen.
  - Bitte fragen Sie mich etwas anderes.
  - Ein anderes Thema, gern.
