# Symbols that may follow a number, and their names in the Unicode CLDR.
"%": concentr-percent
"°": angle-degree
"°C": temperature-celsius
"° C": temperature-celsius
"°c": temperature-celsius
"°F": temperature-fahrenheit
"° F": temperature-fahrenheit
K: temperature-kelvin
nm: length-nanometer
μm: length-micrometer
mm: length-millimeter
cm: length-centimeter
m: length-meter
km: length-kilometer
ft: length-foot
mi: length-mile
AU: length-astronomical-unit
ly: length-light-year
pc: length-parsec
cm^2: area-square-centimeter
m^2: area-square-meter
km^2: area-square-kilometer
km2: area-square-kilometer
ha: area-hectare
cm^3: volume-cubic-centimeter
m^3: volume-cubic-meter
km^3: volume-cubic-kilometer
ml: volume-milliliter
mL: volume-milliliter
L: volume-liter
μg: mass-microgram
mg: mass-milligram
g: mass-gram
kg: mass-kilogram
lb: mass-pound
ns: duration-nanosecond
μs: duration-microsecond
ms: duration-millisecond
s: duration-second
min: duration-minute
h: duration-hour
m/s: speed-meter-per-second
km/h: speed-kilometer-per-hour
mph: speed-mile-per-hour
m/s^2: acceleration-meter-per-square-second
Hz: frequency-hertz
kHz: frequency-kilohertz
MHz: frequency-megahertz
GHz: frequency-gigahertz
N: force-newton
J: energy-joule
kJ: energy-kilojoule
kcal: energy-kilocalorie
eV: energy-electronvolt
kWh: energy-kilowatt-hour
W: power-watt
kW: power-kilowatt
MW: power-megawatt
GW: power-gigawatt
V: electric-volt
mA: electric-milliampere
Ω: electric-ohm
Pa: pressure-pascal
hPa: pressure-hectopascal
kPa: pressure-kilopascal
atm: pressure-atmosphere
kB: digital-kilobyte
MB: digital-megabyte
GB: digital-gigabyte
TB: digital-terabyte
"‰": concentr-permille
in: length-inch
ins: length-inch
yd: length-yard
yds: length-yard
dm: length-decimeter
kms: length-kilometer
cm2: area-square-centimeter
m2: area-square-meter
sq m: area-square-meter
sqm: area-square-meter
sq km: area-square-kilometer
sq ft: area-square-foot
ft^2: area-square-foot
sq in: area-square-inch
sq mi: area-square-mile
cm3: volume-cubic-centimeter
cc: volume-cubic-centimeter
m3: volume-cubic-meter
cu ft: volume-cubic-foot
ft^3: volume-cubic-foot
cl: volume-centiliter
l: volume-liter
gal: volume-gallon
qt: volume-quart
fl oz: volume-fluid-ounce
t: mass-tonne
lbs: mass-pound
oz: mass-ounce
ct: mass-carat
sec: duration-second
secs: duration-second
mins: duration-minute
hr: duration-hour
hrs: duration-hour
yr: duration-year
yrs: duration-year
kph: speed-kilometer-per-hour
kn: speed-knot
hp: power-horsepower
mW: power-milliwatt
psi: pressure-pound-force-per-square-inch
mbar: pressure-millibar
lx: light-lux
cu m: volume-cubic-meter
cu in: volume-cubic-inch
sq cm: area-square-centimeter
sq yd: area-square-yard
gm: mass-gram
gms: mass-gram
kgs: mass-kilogram
cms: length-centimeter
ltr: volume-liter
mpg: consumption-mile-per-gallon
kts: speed-knot
mth: duration-month
mths: duration-month
wk: duration-week
wks: duration-week
cal: energy-calorie
tsp: volume-teaspoon
tbsp: volume-tablespoon
