# How each column of the corrections may be headed: regular expressions for the whole heading, in
# lower case and without accents or punctuation. Line breaks are ignored.
Question: |-
  fragen?|besucherfragen?
Answer: |-
  (?:freigegebene |richtige )?antwort(?:en)?
Ban: |-
  sperren|gesperrt|verboten|nie sagen
Word: |-
  wort|worter|begriff
Say as: |-
  aussprache
