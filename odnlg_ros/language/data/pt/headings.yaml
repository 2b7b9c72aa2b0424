# How each column of the corrections may be headed: regular expressions for the whole heading, in
# lower case and without accents or punctuation. Line breaks are ignored.
Question: |-
  perguntas?
Answer: |-
  respostas?(?: ap\w+das?| corre\w+)?
Ban: |-
  proibi(?:r|do)|nao dizer
Word: |-
  palavras?
Say as: |-
  pronuncia
