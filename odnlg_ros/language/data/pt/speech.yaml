one: um  # Before a unit.
point: vírgula
and: e
scales: [mil milhões, milhões, bilhões, mil]
currencies: {$: [dólar, dólares], €: [euro, euros], £: [libra, libras]}
ordinal: '\b(\d{1,3})\.?o\b'
year: '(?!)()'  # Years are read as any other number.
patterns:
  '(?<=[a-z])/s\b': ' por segundo'
  '(?<=\d) ?[x*] ?(?=\d)': ' vezes '
  '\^2(?![.,]?\d)': ' ao quadrado'
  '\^3(?![.,]?\d)': ' ao cubo'
  '\^-': ' elevado a menos '
  '\^': ' elevado a '
  '(?<=\d)[-–](?=\d)': ' a '
  '(?<=\d)/(?=\d)': ' sobre '
symbols:
  {minus: menos, +: mais, ×: vezes, ·: vezes, ÷: a dividir por, '=': igual a, ≈: aproximadamente,
   '~': aproximadamente, ≠: diferente de, <: menor que, '>': maior que, ≤: no máximo, ≥: no mínimo,
   ±: mais ou menos, '%': por cento, °: graus, '&': e, '@': arroba, √: a raiz quadrada de,
   ∞: infinito, →: para, $: dólares, €: euros, £: libras}
