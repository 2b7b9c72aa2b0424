# How each column of the corrections may be headed: regular expressions for the whole heading, in
# lower case and without accents or punctuation. Line breaks are ignored.
Question: |-
  q|(?:(?:visitors?|visitor s|frequently asked|the|other|alternative|similar) )?
  questions?(?: text| asked)?|faqs?|asked|query|paraphrases?|also asked as
Answer: |-
  a|(?:(?:approved|correct|corrected|right|official|robot s|robot|our|the) )?
  (?:answers?|repl(?:y|ies)|responses?)(?: text)?
Ban: |-
  (?:bans?|banned|block|blocked)(?: passages?| text| sentences?)?|(?:never|do not|don t) say
Word: |-
  (?:written )?words?|terms?|written(?: as)?
Say as: |-
  (?:say|said|spoken|pronounced?)(?: it)?(?: as| like)?|sounds like|prono?unciations?
