"""Clock times, and the scales and running times that are written like them."""

import re

from odnlg_ros.speech.normalising.context import NUMBER, RANGE, START, Match, after, before
from odnlg_ros.speech.normalising.speller import Speller

_RATIO = re.compile(rf"{START}(?P<a>{NUMBER}) ?: ?(?P<b>{NUMBER})")
_RUNNING_TIME = re.compile(rf"{START}(\d{{1,3}}):([0-5]\d) ?(?i:min(?:s|ut\w+)?)\b")
_STOPWATCH = re.compile(rf"{START}(?<!:)(?:(\d\d?):)?(\d\d?):([0-5]\d(?:\.\d+)?)(?![\d:])")
_AFTERNOON = re.compile(r"(?<![\d.,])(?:1[3-9]|2[0-4])[:.][0-5]\d")
_MORNING_HOURS = 12
_EARLIEST_OPENING = 8


class Times:
    def __init__(self, speller: Speller) -> None:
        self._speller, self._forms = speller, speller.data["times"]
        mark, joins = self._forms["mark"], speller.data["dates"]["joins"]
        self._maybe_time = re.compile(r"\d(?: ?: ?\d|[.h]\d\d| ?[apAP]\.? ?[mM]\b)")
        self._time = re.compile(
            r"(?<![\w.:^$€£])(?<!\d,)(?P<hour>2[0-4]|[01]?\d)"
            r"(?:(?P<sign>[:.h])(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d))?(?:min\b)?)?"
            r"(?!\d|[.,:]\d)"
            rf"(?: ?(?P<half>[apAP])(?:\. ?[mM]\b\.?|[mM]\b)|(?P<mark> ?(?:{mark})\b))?"
        )
        then, sure = rf"(?:{RANGE}| (?:{joins}) |, )", self._forms["sure_mark"]
        self._opens_range = re.compile(rf"{then}\d\d?(?:[.:][0-5]\d)? ?(?i:[ap]\.?m|{sure})\b")
        self._marked = re.compile(rf" ?(?i:[ap]\.?m|{sure})\b")
        self._in_range = re.compile(rf"{then}(?P<number>{NUMBER}(?::\d\d)?)(?P<rest>.*)")
        self._until_afternoon = re.compile(rf"{then}1[3-9][:.]")
        self._closes_range = re.compile(rf"(?:\d[.:][0-5][05]|[ap]\.?m\.?){then}$")

    def read(self, text: str) -> str:
        if not self._maybe_time.search(text):
            return text
        if ":" in text:
            text = _RUNNING_TIME.sub(lambda m: f"{int(m[1])} min {int(m[2])} s", text)
            text = _RATIO.sub(self._ratio, _STOPWATCH.sub(self._stopwatch, text))
        is_24_hour = bool(_AFTERNOON.search(text))
        is_schedule = bool(self._speller.cues["schedule"].search(text))
        return self._time.sub(
            lambda m: self._clock(m, is_24_hour) if self._is_time(m, is_schedule) else m[0], text
        )

    def _stopwatch(self, match: Match) -> str:
        hours, minutes, seconds = match.groups()
        is_length = self._speller.cues["duration"].search(before(match))
        if hours and is_length:
            return f"{int(hours)} hr {int(minutes)} min {int(float(seconds))} s"
        if "." in seconds and not hours and not self._is_ratio(match):
            return f"{int(minutes)} min {seconds.removeprefix('0')} s"
        # "Running time 1:30" may be in hours or in minutes, so neither is said.
        return f"{int(minutes)} {seconds}" if is_length else match[0]

    def _ratio(self, match: Match) -> str:
        a, b = match["a"], match["b"]
        is_clock = re.fullmatch(r"(?:2[0-4]|[01]?\d):[0-5]\d", match[0])
        if self._is_ratio(match) or not (is_clock or " " in match[0]):
            return f" {self._speller.words['ratio']} ".join(map(self._speller.number, (a, b)))
        return match[0]

    def _is_ratio(self, match: Match) -> bool:
        cues, left, right = self._speller.cues, before(match), after(match)
        if cues["ratio"].search(f"#{right[:28]}"):
            return True
        # "The scale model runs at 1:30" tells the time, and "Model tram, 1:16" does not.
        is_round = match[0].endswith(("0", "5"))
        if self._marked.match(right) or (is_round and cues["at_time"].search(left)):
            return False
        is_odd = match[0].startswith("1:") and not is_round
        return bool(
            cues["ratio"].search(f"{left[-30:]}#") or (is_odd and cues["scaled"].search(left))
        )

    def _is_time(self, match: Match, is_schedule: bool) -> bool:
        if match["half"] or match["sign"] in (":", "h"):
            return not after(match)[:1].isalpha()
        if not match["sign"]:
            return False
        # 10.30 is a decimal number unless its neighbours say otherwise.
        cues, left, right = self._speller.cues, before(match), after(match)
        is_marked = re.fullmatch(self._forms["sure_mark"], (match["mark"] or "").strip())
        if is_marked or self._opens_range.match(right) or re.match(r"0\d", match["hour"]):
            return True
        partner = self._in_range.match(right)
        if partner and not re.fullmatch(r"\d\d?(?:[.:][0-5][05])?", partner["number"]):
            return False
        is_cued = partner or self._closes_range.search(left) or cues["at_time"].search(left)
        is_free = cues["after_time"].match(partner["rest"] if partner else right)
        is_round = int(match["minute"]) % (5 if is_schedule else 15) == 0
        return bool(is_cued and is_round and (is_free or match["mark"]))

    def _clock(self, match: Match, is_24_hour: bool) -> str:
        forms, hour, minute = self._forms, int(match["hour"]), int(match["minute"] or 0)
        half = (match["half"] or "").lower()
        if forms["twelve_hour"]:
            if hour % 24 == 0 and not minute:
                return forms["midnight"]
            # Beside "21:00", a bare "7:30" may still be in the evening.
            is_sure = len(match["hour"]) == 2 or (
                hour >= _EARLIEST_OPENING and self._until_afternoon.match(after(match))
            )
            if not half and ((is_24_hour and is_sure) or hour == 0):
                half = "a" if hour % 24 < _MORNING_HOURS else "p"
                half *= not self._speller.cues["part_of_day"].match(after(match))
            hour = hour % _MORNING_HOURS or _MORNING_HOURS
        if minute:
            form = forms["early_minutes" if minute < 10 else "minutes"]
        else:
            is_bare = half or self._speller.cues["part_of_day"].match(after(match))
            form = forms["bare_hour" if is_bare else "marked_hour" if match["mark"] else "hour"]
        spoken = form.format(hour=hour, minute=self._speller.cardinal(minute))
        if second := int(match["second"] or 0):
            spoken += f" {self._speller.words['and']} {second} s"
        return spoken + f" {half} m" * bool(half) + self._speller.full_stop(match)
