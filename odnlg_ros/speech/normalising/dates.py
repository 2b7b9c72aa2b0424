"""Dates, and the short names of days and months. Babel has the names."""

import re
from collections.abc import Mapping
from datetime import date

from babel.dates import format_date

from odnlg_ros.speech.normalising.context import RANGE, START, Match, after, any_of, before
from odnlg_ros.speech.normalising.speller import Speller

_ISO = re.compile(rf"{START}(?<!-)(?P<year>[12]\d{{3}})([-/])(?P<a>\d\d)\2(?P<b>\d\d)(?!\w|-\d\b)")
_NUMERIC = re.compile(
    rf"{START}(?<!/)(?P<a>\d\d?)(?P<sign>[./-])(?P<b>\d\d?)(?P=sign)(?P<year>[12]\d{{3}}|\d\d)"
    r"(?!\w|[./]\d)"
)
_YEARLESS = re.compile(rf"{START}(?<!/)(?P<a>\d\d?)(?P<sign>[./])(?P<b>\d\d?)(?P<dot>\.?)(?![\d/])")
_DAY = r"(?:3[01]|[12]\d|0?[1-9])"
_CLOCK = r"(?i:[ap]\.? ?m|o'clock|noon|midday|midnight|h|hrs)\b"
_LEAP_YEAR = 2000
_MONTHS = 12


def _short_names(names: Mapping[str, Mapping[int, str]], more: dict[str, str]) -> dict[str, str]:
    found = {names["abbreviated"][n].rstrip("."): name for n, name in names["wide"].items()} | more
    return {
        form: name
        for short, name in found.items()
        if short != name
        for form in (short, short.capitalize(), short.upper())
    }


def _are_days(days: str) -> bool:
    """A list of days rises. "April 16, 10–4" and "10–4, 16 April" have hours in them."""
    numbers = list(map(int, re.findall(r"\d+", days)))
    is_whole = not re.search(r"(?:[a-z]{3}|&) \d\w*, ", days)  # It ends with the day after "and".
    return ", " not in days or (is_whole and numbers == sorted(set(numbers)))


class Dates:
    def __init__(self, speller: Speller) -> None:
        self._speller, self._data = speller, speller.data["dates"]
        days, months = speller.locale.days["format"], speller.locale.months["format"]
        self._days = _short_names(days, self._data["days"])
        self._months = _short_names(months, self._data["months"])
        self.short_names = [*self._days, *self._months]
        self.day = any_of({f for name in days["wide"].values() for f in (name, name.capitalize())})
        self.month = any_of(
            {f for name in months["wide"].values() for f in (name, name.capitalize(), name.upper())}
        )
        join = rf"(?: ?[-–—/,&] ?| (?:{self._data['joins']}) )"
        day, month = (
            f"(?:{any_of(short)}|{full})"
            for short, full in ((self._days, self.day), (self._months, self.month))
        )
        self._short = re.compile(rf"\b(?P<name>{any_of(self.short_names)})\b\.?")
        self._both_days = re.compile(rf"({self.day}) ?/ ?(?={self.day})")
        self._after_day = re.compile(rf"\b{day}\.?{join}$")
        self._before_day = re.compile(rf"{join}{day}\b")
        self._before_hours = re.compile(
            rf"[:,]? (?:(?:(?:{self._data['openers']}) )?\d\d?"
            rf"(?:[:h]\d\d|(?:\.\d\d)?(?: ?[-–]|{join}\d| ?(?i:[ap]\.?m|h|Uhr|noon)\b)"
            rf"|\w*\.? {month})|{month}|{speller.data['ranges']['hours']})"
        )
        self._after_month = re.compile(rf"\b{month}\.?{join}$|\b{_DAY}(?:st|nd|rd|th|\.| de)?[ -]$")
        self._before_month = re.compile(rf"{join}{month}\b| (?:de )?[12]\d{{3}}\b")
        one = rf"{_DAY}(?:st|nd|rd|th)?"
        then = rf"(?:{RANGE}|, | & |/| (?:{self._data['joins']}) )(?:{self.day} )?"
        several = rf"(?P<days>{one}(?:{then}{one}){{0,6}})"
        self._opens_hours = re.compile(
            rf"(?:{RANGE}| (?:{self._data['joins']}) )(?:\d\d?(?:[:.]\d\d|(?= ?{_CLOCK}))|noon)"
        )
        self._dashed_hour = re.compile(
            rf"({self.month} {one}){RANGE}(?=\d\d?(?::\d\d|(?:\.\d\d)? ?{_CLOCK}))"
        )
        self._day_first = re.compile(rf"{START}(?<!:){several} (?:of )?(?P<month>{self.month})\b")
        self._month_first = re.compile(
            rf"\b(?<!(?:st|nd|rd|th) of )(?P<month>{self.month}) {several}(?![\w%]|[.,:]\d)"
            rf"(?! ?{_CLOCK})"
        )

    def read_short_names(self, text: str) -> str:
        text = self._short.sub(self._name, text)
        if "/" not in text:
            return text
        return self._both_days.sub(rf"\1 {self._speller.words['and']} ", text)

    def read_numeric(self, text: str) -> str:
        text = _ISO.sub(lambda m: self._worded(m["b"], m["a"], m["year"]) or m[0], text)
        # One date that can be read only one way settles the order for the others.
        found = [(int(m["a"]), int(m["b"])) for m in _NUMERIC.finditer(text)]
        is_month_first = any(a <= _MONTHS < b for a, b in found)
        is_settled = is_month_first or any(b <= _MONTHS < a for a, b in found)
        text = _NUMERIC.sub(lambda m: self._numeric(m, is_month_first, is_settled), text)
        return _YEARLESS.sub(self._yearless, text)

    def read_days(self, text: str) -> str:
        """Where a language writes "3 May" and says "the third of May"."""
        if not self._data["ordinal_days"]:
            return text
        if RANGE in text:
            text = self._dashed_hour.sub(r"\1, ", text)
        return self._month_first.sub(self._days_after, self._day_first.sub(self._days_before, text))

    def _name(self, match: Match) -> str:
        """Since "Sun", "So" and "mar" are words too, a neighbour must show the sense."""
        short, left, right = match["name"], before(match), after(match)
        stop, is_word = self._speller.full_stop(match), short.lower() in self._speller.stop_words
        cues = self._speller.cues
        is_listed = self._after_day.search(left) or self._before_day.match(right)
        is_cued = cues["on_day"].search(f"{left}#{right}") or self._before_hours.match(right)
        is_noun = cues["article"].search(left) or (is_word and short.islower())
        if short in self._days and (is_listed or (is_cued and not is_noun)):
            return self._days[short] + stop
        if short in self._months and (
            self._after_month.search(left)
            or short in self._data["sure_months"]
            or self._before_month.match(right)
            or (short.istitle() and re.match(rf" {_DAY}(?!\d)", right))
        ):
            return self._months[short] + stop
        return match[0]

    def _numeric(self, match: Match, is_month_first: bool, is_settled: bool) -> str:
        a, b, year = match["a"], match["b"], match["year"]
        if len(year) == 2 and match["sign"] != "/" and len(a + b) < 4:
            return match[0]  # A section or a version.
        is_open = self._data["either_order"] and match["sign"] != "." and int(a) != int(b)
        if is_open and not is_settled and max(int(a), int(b)) <= _MONTHS:
            # 3/4/2027 is in April in London and in March in Boston, so it is said as it is written.
            return f"{int(a)}, {int(b)}, {year}"
        day, month = (b, a) if is_month_first and match["sign"] != "." else (a, b)
        return self._worded(day, month, year) or match[0]

    def _yearless(self, match: Match) -> str:
        a, b = match["a"], match["b"]
        if match["sign"] == ".":
            is_date = match["dot"] and self._data["dotted"] and (len(b) == 2 or after(match))
        else:
            is_date = self._speller.cues["on_date"].search(before(match)) and match[0] != "24/7"
            is_date = is_date and (max(int(a), int(b)) > _MONTHS or len(a + b) == 4)
        worded = is_date and (self._worded(a, b) or self._worded(b, a))
        return worded + self._speller.full_stop(match) if worded else match[0]

    def _worded(self, day: str, month: str, year: str = "") -> str:
        try:
            found = date(_LEAP_YEAR, int(month), int(day))
        except ValueError:
            return ""
        worded = format_date(found, self._data["day_and_month"], self._speller.locale)
        return self._data["with_year"].format(worded, year) if year else worded

    def _ordinals(self, days: str, form: str) -> str:
        days = days.replace("/", f" {self._speller.words['and']} ")
        return re.sub(r"(\d+)[a-z]*", lambda m: form.format(self._speller.ordinal(int(m[1]))), days)

    def _days_before(self, match: Match) -> str:
        forms, left = self._data["ordinal_days"], before(match)
        days, is_numbered = match["days"], self._speller.cues["label"].search(left)
        if is_numbered and ", " not in days:
            return match[0]
        while not _are_days(days) or (is_numbered and days == match["days"]):
            days = days.partition(", ")[2]
        other = match["days"].removesuffix(days)
        days = self._ordinals(days, forms["day"])
        if self._speller.cues["article"].search(left):
            days = days.removeprefix(forms["day"].format(""))
        return other + forms["day_first"].format(days, match["month"])

    def _days_after(self, match: Match) -> str:
        days, right = match["days"], after(match)
        is_counted = self._speller.cues["counted"].match(right)
        if is_counted and "," not in days:
            return match[0]
        # The last of "April 3, 20 places" and of "April 3, 10–11 am" is no day.
        if self._opens_hours.match(right) or (is_counted and re.search(r"^\w+, \d+$", days)):
            days = days.rpartition(", ")[0] or days
        while not _are_days(days):
            days = days.rpartition(", ")[0]
        return f"{match['month']} {self._ordinals(days, '{}')}{match['days'][len(days) :]}"
