one: un  # Before a unit.
point: coma
and: "y"
scales: [mil millones, millones, billones, mil]
currencies: {$: [dólar, dólares], €: [euro, euros], £: [libra, libras]}
ordinal: '\b(\d{1,3})\.?o\b'
year: '(?!)()'  # Years are read as any other number.
patterns:
  '(?<=[a-z])/s\b': ' por segundo'
  '(?<=\d) ?[x*] ?(?=\d)': ' por '
  '\^2(?![.,]?\d)': ' al cuadrado'
  '\^3(?![.,]?\d)': ' al cubo'
  '\^-': ' elevado a menos '
  '\^': ' elevado a '
  '(?<=\d)[-–](?=\d)': ' a '
  '(?<=\d)/(?=\d)': ' entre '
symbols:
  {minus: menos, +: más, ×: por, ·: por, ÷: entre, '=': igual a, ≈: aproximadamente,
   '~': aproximadamente, ≠: distinto de, <: menor que, '>': mayor que, ≤: como máximo,
   ≥: como mínimo, ±: más o menos, '%': por ciento, °: grados, '&': "y", '@': arroba,
   √: la raíz cuadrada de, ∞: infinito, →: a, $: dólares, €: euros, £: libras}
