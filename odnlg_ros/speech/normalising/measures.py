"""Units, dimensions and fractions. Babel names the units."""

import re
from functools import cache
from pathlib import Path

from babel.units import format_unit

from odnlg_ros.language.pack import read_yaml
from odnlg_ros.speech.normalising.context import NUMBER, START, Match, after, any_of, before
from odnlg_ros.speech.normalising.speller import Speller

_AMOUNT = rf"(?:\d++[ –-])?\d++[/⁄]\d++|{NUMBER}"
_FRACTION = re.compile(
    rf"{START}(?<![/^])(?:(?P<whole>\d{{1,4}})[ –-])?(?P<top>\d{{1,3}})(?P<bar>[/⁄])"
    r"(?P<bottom>\d{1,4})(?:th|rd)?s?(?![\w/]|[.,]\d)"
)
_USUAL_DENOMINATORS = {*range(2, 11), 12, 16, 20, 32, 64, 100, 1000}
_ANGLE = re.compile(r"(?<=\d°) ?(\d\d?(?:[.,]\d+)?)'(?: ?(\d\d?(?:[.,]\d+)?)(?:\"|''))?")
_FEET = re.compile(rf"{START}(\d{{1,3}})'[ -]?(\d\d?(?:\.\d+| \d[/⁄]\d)?)(?:\"|''|(?![\w']))")
_QUOTE = re.compile(r"''|[\"']")
# These letters straight after a number are seldom units: "the 1960s", "4K", "Room 2N".
_NEED_A_SPACE = {"s", "K", "N", "J"}
_POWER = r"(?: ?[×x*] ?10)?\^−?\d+"


@cache
def _named(unit: str, count: int, code: str) -> str:
    if "{}" in unit:
        return unit
    return " ".join(format_unit(count, unit, "long", locale=code).replace(str(count), "{}").split())


class Measures:
    def __init__(self, speller: Speller, currency: str) -> None:
        self._speller, self._fractions = speller, speller.data["fractions"]
        self._units: dict[str, str] = (
            read_yaml(Path(__file__).with_name("units.yaml")) | speller.data["units"]
        )
        self.unit = f"(?:(?!{speller.cues['not_unit'].pattern}){any_of(self._units)})"
        self._currency = re.compile(currency)
        self._price_end = re.compile(rf"(?:\d ?(?:{currency}|p)|{currency} ?{NUMBER}\w?)$")
        self._measure_end = re.compile(rf"\d ?{self.unit}$")
        scale = any_of(set(speller.data["money"]["scales"].values()))
        self._measure = re.compile(
            rf"(?<![\w.,^])(?P<number>{_AMOUNT}|[.]\d++)(?P<scale>{_POWER}| {scale})?(?P<gap>[ -]?)"
            rf"(?P<unit>{self.unit})(?![\w'^&]|\.[a-z]|-(?!\w+\b(?<=long|high|tall|wide|deep))\w)"
            r"(?:\.(?= [a-zà-ÿ(\d×]|[,;)]))?"
        )
        self._per = re.compile(
            rf" ?/ ?(?:(?P<unit>{self.unit})(?P<power>\^\d)?(?![\w^])(?:\.(?=[,;)]| [a-z(]))?"
            r"|(?=[^\W\d]|(?P<count>\d+ ?[a-z]{2}|\d+ ?[gh]\b)))"
        )
        self._times = re.compile(
            rf"(?<=\d)(?P<unit> ?(?:{self.unit}\.?|[\"']))? ?[x×X*] ?"
            rf"(?=\.?\d|(?<= )[^\W\d]+ \d|{currency})"
        )

    def read_rates(self, text: str) -> str:
        """The slash of "£2/hour" and "5 g/l"."""
        return self._per.sub(self._rate, text) if "/" in text else text

    def read_dimensions(self, text: str) -> str:
        def joined(match: Match) -> str:
            right = after(match)
            is_product = "=" in f"{before(match)[-16:]}{right[:16]}" or right.startswith("10^")
            is_priced = self._currency.match(right) or re.match(r"\d+p\b", right)
            sign = "×" if is_product or is_priced or "*" in match[0] else self._speller.words["by"]
            return f"{match['unit'] or ''} {sign} "

        return self._times.sub(joined, text)

    def read(self, text: str) -> str:
        if "'" in text or '"' in text:
            text = _FEET.sub(lambda m: f"{m[1]} ft {m[2]} ins", _ANGLE.sub(self._angle, text))
            text = self._without_marks(text)
        return _FRACTION.sub(self._fraction, self._measure.sub(self._quantity, text))

    def _name(self, unit: str, amount: str, is_single: bool = False) -> str:
        return _named(unit, 1 if is_single or amount == "1" else 2, self._speller.code).format(
            amount
        )

    def _rate(self, match: Match) -> str:
        left = before(match)
        # "£1/100 g" is a rate, and "5 cm/2 in" is one length twice.
        is_amount = self._price_end.search(left) or (
            not match["count"] and self._measure_end.search(left)
        )
        whole = f"{left.rpartition(' ')[2].lstrip('0123456789.,')}{match[0]}"
        if whole in self._units or not (
            is_amount or self._speller.cues["rate"].match(match[0] + after(match))
        ):
            return match[0]
        name = self._name(self._units[match["unit"]], "", is_single=True) if match["unit"] else ""
        return f" {self._speller.words['per']} {name.strip()}{match['power'] or ''}"

    def _angle(self, match: Match) -> str:
        seconds = f" {self._name('duration-second', match[2])}" if match[2] else ""
        return f" {self._name('duration-minute', match[1])}{seconds} "

    def _without_marks(self, text: str) -> str:
        """A mark after a number is feet or inches, unless it closes a quotation."""
        is_open = {"'": False, '"': False}

        def mark(match: Match) -> str:
            sign, left, right = match[0].replace("''", '"'), before(match)[-1:], after(match)[:1]
            if left.isdigit() and not is_open[sign] and not right.isalnum():
                return " ft" if sign == "'" else " ins"
            if not (left.isalnum() and right.isalnum()):
                is_open[sign] = right.isalnum()
            return match[0]

        return _QUOTE.sub(mark, text)

    def _quantity(self, match: Match) -> str:
        symbol, cues = match["unit"], self._speller.cues
        if symbol in _NEED_A_SPACE and match["gap"] != " ":
            return match[0]
        if len(symbol) == 1 and symbol.isalpha() and cues["label"].search(before(match)):
            return match[0]
        around = f"{before(match)}#{after(match)}"
        is_marked = match[0].endswith(".") or match["gap"] != " " or "⁄" in match["number"]
        if symbol == "in" and not (is_marked or cues["inches"].search(around)):
            return match[0]
        amount = match["number"] + (match["scale"] or "")
        is_part = re.fullmatch(r"\d+[/⁄]\d+", amount)
        is_single = match["gap"] == "-" or is_part or cues["adjective"].search(around)
        if match["scale"]:
            amount = self._speller.inflected("sum", amount, "", "")
        return self._name(self._units[symbol], amount, bool(is_single))

    def _fraction(self, match: Match) -> str:
        speller, forms = self._speller, self._fractions
        top, bottom = int(match["top"]), int(match["bottom"])
        is_usual = top < bottom and (bottom in _USUAL_DENOMINATORS or (top == 1 and bottom < 100))
        if bottom < 2 or not (is_usual or match["bar"] == "⁄"):
            return match[0]
        part = forms["parts"].get(bottom) or forms["other_parts"].format(
            ordinal=speller.ordinal(bottom).removeprefix(f"{speller.cardinal(1)} "),
            cardinal=speller.cardinal(bottom),
        )
        if top > 1:
            part = forms["plural"].format(part).replace("ss", "s")
        spoken = f"{speller.cardinal(top, following=f' {part}')} {part}"
        if match["whole"]:
            spoken = forms["mixed"].format(speller.cardinal(int(match["whole"])), spoken)
            return speller.inflected("mixed", spoken, "", after(match))
        return speller.inflected("fraction", spoken, before(match), after(match))
