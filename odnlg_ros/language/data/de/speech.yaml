one: ein  # Before a unit.
point: Komma
and: und
scales: [Tausend, Millionen, Milliarden, Billionen]
currencies: {$: [Dollar, Dollar], €: [Euro, Euro], £: [Pfund, Pfund]}
ordinal: '\b(\d{1,2})\.(?= \w)'
year: '(?<![\d.,])\b(1[1-9]\d\d)\b(?![.,]\d)'
patterns:
  '(?<=[a-z])/s\b': ' pro Sekunde'
  '(?<=\d) ?[x*] ?(?=\d)': ' mal '
  '\^2(?![.,]?\d)': ' zum Quadrat'
  '\^-': ' hoch minus '
  '\^': ' hoch '
  '(?<=\d)[-–](?=\d)': ' bis '
  '(?<=\d)/(?=\d)': ' durch '
symbols:
  {minus: minus, +: plus, ×: mal, ·: mal, ÷: geteilt durch, '=': gleich, ≈: ungefähr, '~': etwa,
   ≠: ungleich, <: kleiner als, '>': größer als, ≤: höchstens, ≥: mindestens, ±: plus minus,
   '%': Prozent, °: Grad, '&': und, '@': at, √: die Wurzel aus, ∞: unendlich, →: zu,
   $: Dollar, €: Euro, £: Pfund}
