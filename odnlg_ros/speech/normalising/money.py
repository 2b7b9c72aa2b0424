"""Prices and sums of money."""

import re

from odnlg_ros.speech.normalising.context import NUMBER, RANGE, START, Match, after, any_of, before
from odnlg_ros.speech.normalising.speller import Speller

_CENTS = re.compile(r"(.*)[.,](\d\d?)")
_NO_CENTS = re.compile(r"(?<=\d)(?:,(?:--?|[–—])(?!\d)|\.[–-](?![\w–-]| \d))")
_SIGN_AS_POINT = re.compile(r"(?<=\d)€(\d\d)\b")


def _is_code(sign: str) -> bool:
    """It may follow a sum to say which currency the sign stands for: "$50 MXN"."""
    return sign.isalpha() and len(sign) >= 3


class Money:
    def __init__(self, speller: Speller) -> None:
        self._speller, self._forms = speller, speller.data["money"]
        self._names: dict[str, list[str]] = {
            sign: names
            for signs, names in self._forms["currencies"].items()
            for sign in signs.split()
        }
        self._scales: dict[str, str] = self._forms["scales"]
        self.currency = any_of(self._names)
        scale = rf"(?: ?{any_of(self._scales)}(?![^\W\d]|&))"
        amount = rf"(?P<low>{NUMBER})(?P<low_scale>{scale})?"
        high = rf"(?P<high>{NUMBER})(?P<scale>{scale})?"
        self._has_sign = re.compile(self.currency)
        self._sign_first = re.compile(
            rf"(?<![^\W\d])(?P<sign>{self.currency}) ?(?:{amount}{RANGE}(?P=sign)? ?)?{high}"
            rf"(?: (?P<code>{any_of(filter(_is_code, self._names))})\b)?"
        )
        self._sign_last = re.compile(
            rf"{START}(?<![$€£¥])(?<!\$ )(?:{amount}(?: ?{self.currency})?{RANGE})?{high}"
            rf" ?(?P<sign>{self.currency})(?![\w$])"
        )

    def read_cents(self, text: str) -> str:
        """A dash may stand for no cents, as in "12,– €", and the sign for the point: "12€50"."""
        return _SIGN_AS_POINT.sub(r",\1 €", _NO_CENTS.sub("", text))

    def read(self, text: str) -> str:
        if not self._has_sign.search(text):
            return text
        return self._sign_first.sub(self._sum, self._sign_last.sub(self._sum, text))

    def _sum(self, match: Match) -> str:
        names, right = self._names[match.groupdict().get("code") or match["sign"]], after(match)
        left = "" if match["low"] else before(match)
        # "A £5 note" is a five pound note.
        is_adjective = self._speller.cues["adjective"].search(f"{before(match)}#{right}")
        spoken = self._amount(match["high"], match["scale"], names, bool(is_adjective), left)
        if match["low"]:
            # "$1.5–2 million" does not start at a dollar fifty.
            is_scaled = _CENTS.fullmatch(match["low"]) and match["scale"]
            low_scale = match["low_scale"] or (match["scale"] if is_scaled else None)
            low = self._amount(match["low"], low_scale, names, False)
            if not _CENTS.fullmatch(match["high"]) or match["scale"]:
                low = re.sub(rf"(?: de)? {any_of(names[:2])}$", "", low)
            spoken = f"{low}{RANGE}{spoken}"
        return " " * before(match)[-1:].isalnum() + spoken + " " * right[:1].isalnum()

    def _amount(
        self, written: str, scale: str | None, names: list[str], is_adjective: bool, left: str = ""
    ) -> str:
        speller, (one, many, *small) = self._speller, names
        name = one if is_adjective else many
        written = speller.ungrouped(written)
        if scale:
            word = self._scales[scale.strip()]
            if written == "1":
                word = self._forms["single_scales"].get(word, word)
            return self._named(f"{speller.number(written, following=f' {word}')} {word}", name)
        found = _CENTS.fullmatch(written) if small else None
        whole, cents = (found[1], int(found[2].ljust(2, "0"))) if found else (written, 0)
        whole = re.sub("[.,]", "", whole) if found else whole
        name = one if whole == "1" else name
        spoken = self._named(speller.number(whole, left, f" {name}"), name)
        if not cents:
            return spoken
        coin = small[cents != 1]
        change = f"{speller.cardinal(cents, following=f' {coin}')} {coin}"
        if not whole.strip("0"):
            return change
        form = self._forms["few_cents" if cents < 10 else "cents"]
        return form.format(whole=spoken, cents=speller.cardinal(cents), change=change)

    def _named(self, amount: str, name: str) -> str:
        return f"{self._speller.inflected('sum', amount, '', '')} {name}"
