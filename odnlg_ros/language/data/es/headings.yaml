# How each column of the corrections may be headed: regular expressions for the whole heading, in
# lower case and without accents or punctuation. Line breaks are ignored.
Question: |-
  preguntas?
Answer: |-
  respuestas?(?: ap\w+das?| corre\w+)?
Ban: |-
  prohibi(?:r|do)|no decir
Word: |-
  palabras?
Say as: |-
  pronunciacion
