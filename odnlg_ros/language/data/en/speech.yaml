one: one  # Before a unit.
point: point
and: and
scales: [thousand, million, billion, trillion]
currencies: {$: [dollar, dollars], €: [euro, euros], £: [pound, pounds]}
ordinal: '\b(\d{1,9})(?:st|nd|rd|th)\b'
year: '(?<![\d.,])\b(1[1-9]\d\d|20\d\d)(?:s\b|\b(?![.,]\d))'
# Regular expressions, applied in order once units have been named.
patterns:
  '(?<=[a-z])/s\b': ' per second'
  '(?<=[a-z])/h\b': ' per hour'
  '\bkeV\b': kilo-electronvolts
  '\bMeV\b': mega-electronvolts
  '\bGeV\b': giga-electronvolts
  '(?<=\d) ?[x*] ?(?=\d)': ' times '
  '\^2(?![.,]?\d)': ' squared'
  '\^3(?![.,]?\d)': ' cubed'
  '\^-': ' to the power of minus '
  '\^': ' to the power of '
  '(?<=\d)[-–](?=\d)': ' to '
  '(?<![\d/])1/2(?![\d/])': one half
  '(?<=\d)/(?=\d)': ' over '
  '(?<=\d):00\b': " o'clock"
  '(?<=\d):(?=\d\d\b)': ' '
  '#(?=\d)': 'number '
  '<=': ≤
  '>=': ≥
symbols:
  {minus: minus, +: plus, ×: times, ·: times, ÷: divided by, '=': equals, ≈: is about, '~': about,
   ≠: is not, <: less than, '>': greater than, ≤: at most, ≥: at least, ±: plus or minus,
   '%': percent, °: degrees, '&': and, '@': at, √: the square root of, ∞: infinity, →: to,
   $: dollars, €: euros, £: pounds}
