# Said when bans leave nothing of a reply: the first of these that is not itself banned.
withheld:
  - Desculpe, não posso falar sobre isso.
  - Pergunte outra coisa, por favor.
  - Tente um tema diferente.
