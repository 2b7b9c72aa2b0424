"""Tell a range from a minus sign, a hyphen and a pause, whichever dash was typed."""

import re

from odnlg_ros.speech.normalising.context import MINUS, NUMBER, RANGE, Match, after, before
from odnlg_ros.speech.normalising.dates import Dates
from odnlg_ros.speech.normalising.speller import Speller

_DASH = re.compile(r"(?P<left> ?)(?P<dash>--|[-–—−])(?P<right> ?)")
_CHAIN = re.compile(r"(?<![\w.,:-])\d++(?:-\d++){2,}+(?![.,:]\d)")
_TERMS = r"(?:[\d .+×^/()−–-]|\b\w\b){1,20}"
_BEFORE_EQUALS, _AFTER_EQUALS = re.compile(f"{_TERMS}="), re.compile(f"={_TERMS}$")
_AMOUNT_END = re.compile(r"\d [^\W\d]+$")
_SIGNED = re.compile(r"[$€£]?\.?\d")
_CLOCK = r"\d\d?(?:[:h]\d\d|\.[0-5][05](?!\d)|(?:\.\d\d)? ?(?i:[ap]\.?m\b\.?|h\b|Uhr))"


class Dashes:
    def __init__(self, speller: Speller, dates: Dates, unit: str, currency: str) -> None:
        self._speller = speller
        ends = speller.data["ranges"]
        named = rf"(?:{dates.day}|{dates.month}|(?i:{ends['seasons']}))s?"
        about, era, hour = (f"(?:{ends[name]})" for name in ("about", "era", "hours"))
        ordinal = r"(?:st|nd|rd|th|\.?[ºª]|\.|s|er)"
        day = rf"\d\d?{ordinal}? (?:de |of )?{dates.month}"
        # What may stand on the left and on the right of a range, with or without spaces.
        pairs = [
            (rf"\b{named}(?: (?:de )?\d{{4}})?", rf"(?:{named}\b|{day})"),
            (rf"\b\d\d?{ordinal}?|\b\d{{4}}", rf"(?:{dates.day},? )?(?:{day}|{dates.month} \d)"),
            (rf"{_CLOCK}(?: ?\w{{1,3}})?|\b{hour}", rf"(?:\d\d?(?![\d,]|st|nd|rd|th)|{hour}\b)"),
            (r"(?<![\d.,])\d\d?", rf"(?:{_CLOCK}|{hour}\b)"),
            (rf"\d ?{era}", rf"(?:{about} )?(?:{era} )?\d"),
            (r"\d", rf"(?:{about} )?(?:\d[\d,.]* ?{era}|{era} \d)"),
            (r"\d{3}s?\??", rf"(?:{about} \d|(?:{ends['present']})\b(?! \w))"),
            (rf"{currency} ?{NUMBER}(?:\w{{0,2}}| \w+ion)|\dp", rf"{currency} ?\d"),
            (r"\dp", r"\d+p\b"),
            (rf"\d{ordinal} \w+(?: {era})?", rf"\d+{ordinal} \w"),
            (rf"\d ?{currency}", rf"{NUMBER} ?{currency}"),
            (rf"\d ?{unit}", rf"[-–−+]?{NUMBER} ?{unit}(?!\w)"),
            (rf"\d{ordinal}", rf"\d+{ordinal}(?!\w)"),
            (r"\b[IVX]+\.?", r"[IVX]+\b"),
        ]
        self._pairs = [(re.compile(f"(?:{a})$"), re.compile(b)) for a, b in pairs]
        self._is_end = re.compile(
            rf"(?:[\d%]|\d\W?[\w.]{{1,8}}|\b(?:{named}|{hour}|[IVX]+)|{era}|\d{ordinal} \w+|\W)$"
        )

    def read(self, text: str) -> str:
        text = _CHAIN.sub(lambda m: m[0].replace("-", ", "), text)
        return _DASH.sub(self._sense, text)

    def read_ranges(self, text: str) -> str:
        words, between = self._speller.words, self._speller.cues["between"]
        return re.sub(
            RANGE, lambda m: f" {words['and' if between.search(before(m)) else 'to']} ", text
        )

    def _sense(self, match: Match) -> str:
        left, right, dash = before(match), after(match), match["dash"]
        is_spaced = bool(match["left"] or match["right"])
        is_sum = _BEFORE_EQUALS.match(right) or (is_spaced and _AFTER_EQUALS.search(left))
        if is_sum and dash != "—" and (is_spaced or left[-1:].isdigit()):
            return f" {MINUS} "
        if self._is_range(left, right, is_spaced, dash):
            return RANGE
        opens = match["left"] or not left or left[-1] in "([=:~≈<>^/-–±"
        if opens and not match["right"] and _SIGNED.match(right) and dash not in ("—", "--"):
            return match["left"] + MINUS
        if dash == MINUS or (left.endswith("=") and not match["right"]):
            return f" {MINUS} "
        if dash in ("—", "--") or (match["left"] and match["right"]):
            return ", " if left[-1:] not in ",;:.?!" else " "
        return match[0].replace(dash, "-")

    def _is_range(self, left: str, right: str, is_spaced: bool, dash: str) -> bool:
        if dash == RANGE and not is_spaced and _AMOUNT_END.search(left) and _SIGNED.match(right):
            return True
        if not self._is_end.search(left[-20:]):
            return False
        if any(after.match(right) and before.search(left) for before, after in self._pairs):
            return True
        low, high = re.search(rf"{NUMBER}$", left), re.match(rf"[-–−+]?({NUMBER})", right)
        if not (low and high):
            return False
        if not is_spaced and dash != "—":
            return True
        # "Room 3 – 20 paintings" and "Under 16 – 4 pounds" are a label and its value.
        first, second = (re.split("[.,]", self._speller.ungrouped(n))[0] for n in (low[0], high[1]))
        is_short_year = len(first) == 4 and len(second) == 2 and second > first[2:]
        is_counted = self._speller.cues["counted"].match(right[high.end() :])
        return not self._speller.cues["label"].search(left[: low.start()]) and (
            int(first) <= int(second)
            or left[: low.start()].endswith(("-", "–", MINUS))
            or (is_short_year and not is_counted)
            or bool(self._speller.cues["at_time"].search(left[: low.start()]) and not is_counted)
        )
