"""What is read sign by sign: web and mail addresses, telephone numbers and identifiers."""

import re

from odnlg_ros.speech.normalising.context import Match, after, apart, before
from odnlg_ros.speech.normalising.speller import Speller

_HOST = r"[\w-]{1,63}+(?:\.[\w-]{1,63}+){1,6}+"
_ADDRESS = re.compile(
    rf"(?<![\w.@/+-])(?P<scheme>(?i:https?://(?:www\.)?|www\.))?"
    rf"(?P<address>(?P<user>[\w.+-]{{1,64}}+@)?(?P<host>{_HOST})(?:/[\w./?=&%#~+-]*[\w/]|/)?)"
)
_COMMON_DOMAINS = re.compile(
    r"\.(?:com|org|net|edu|gov|info|museum|gallery|art|app|io|co|ly|me|tv|eu|uk|scot|wales|cymru"
    r"|ie|us|ca|au|nz|za|de|at|ch|es|cat|mx|ar|cl|pe|pt|br|fr|nl|be|it|dk|se|jp"
    r"|example|site|online|shop|world|earth|science|space|center|foundation|city|london|berlin)$"
)
_HOST_AND_PATH = re.compile(r"[a-z][a-z\d-]{2,}(?:\.[a-z]{2,})+/[A-Za-z]{2}")  # In any domain.
# These may follow a telephone number.
_HOURS = r"\d\d?(?::|[^\W\d]| [ap]\.?m|\.\d\d ?[–-]|/7\b)|24 h|7 [dT]"
_DIGIT_GROUPS = re.compile(
    r"(?<![\w.,:/^])(?:\+ ?)?(?:\(\+?\d{1,5}\) ?|\d)"
    rf"(?:\d|[.–/-](?=\d)|(?: | [/–-] )(?!{_HOURS})(?=\d)| ?\(\d{{1,5}}\) ?(?=\d)){{2,24}}+"
    r"(?![\w:]|,\d)"
)
_TELEPHONE = re.compile(
    r"(?:\+|\(\+?\d+\)|0\d{2}|0\d \d\d \d|0\d \d{3,4} ).*"
    r"|(?:1[ .-])?\d{3}([.-])\d{3}\1\d{4}|\d{3} \d{3} \d{4}|555-\d{4}|[1-9]\d\d[ -]0\d{3}"
)
_COUNT = re.compile(r"[1-9]\d*|[1-9]\d{0,2}(?:[ .]\d{3})+")
_FEWEST_TELEPHONE_DIGITS = 7
_EMERGENCY = ("000", "061", "091", "101", "110", "111", "112", "190", "192", "193", "911", "999")
_NOT_TELEPHONE = re.compile(
    r"\d\d?\.\d\d ?[–-].*|\d\d?[./-]\d\d?[./-]\d{2,4}|\d{4}-\d\d-\d\d"
    r"|(?:1\d|20)\d\d ?[–-] ?(?:1\d|20)\d\d"
)
_IDENTIFIER = re.compile(r"(?<![\w.,/-])[A-Z]{0,5}[.-]?\d[\dA-Z]*+(?:[.,/–-][\dA-Za-z]++)*+(?!\w)")
_BRITISH_POSTCODE = re.compile(r"\b[A-Z]{1,2}\d[\dA-Z]? \d[ABD-HJLNP-UW-Z]{2}\b")
_FEWEST_IDENTIFIER_DIGITS = 4


class Codes:
    def __init__(self, speller: Speller) -> None:
        self._speller, self._cues = speller, speller.cues
        self._signs: dict[str, str] = speller.data["address_signs"]

    def read_addresses(self, text: str) -> str:
        return _ADDRESS.sub(self._address, text) if re.search(r"\.[^\W\d]{2}", text) else text

    def read_numbers(self, text: str) -> str:
        text = _BRITISH_POSTCODE.sub(lambda m: ", ".join(map(self._spelt, m[0].split())), text)
        return _IDENTIFIER.sub(self._identifier, _DIGIT_GROUPS.sub(self._telephone, text))

    def _address(self, match: Match) -> str:
        is_marked = match["scheme"] or match["user"] or _HOST_AND_PATH.match(match["address"])
        if not (is_marked or _COMMON_DOMAINS.search(match["host"])):
            return match[0]
        parts = re.findall(r"\d+|[^\W\d_]+|.", match["address"].rstrip("/"))
        return " ".join(
            self._speller.number(part) if part.isdecimal() else self._signs.get(part, part)
            for part in parts
        )

    def _telephone(self, match: Match) -> str:
        groups = re.findall(r"\d+", match[0].replace("(0)", " "))
        is_long = sum(map(len, groups)) >= _FEWEST_TELEPHONE_DIGITS
        if _NOT_TELEPHONE.fullmatch(match[0]):
            return match[0]
        if match[0] in _EMERGENCY and self._cues["emergency"].search(
            f"{before(match)}#{after(match)}"
        ):
            return self._speller.digits(match[0])
        if is_long:
            is_telephone = (
                _TELEPHONE.fullmatch(match[0])
                or self._cues["telephone"].search(before(match))
                or self._cues["local_number"].fullmatch(match[0])
            )
        else:
            is_whole = match[0].replace(" ", "").isdecimal()
            is_telephone = self._cues["dial"].search(before(match)) if is_whole else None
        is_count = _COUNT.fullmatch(match[0]) and self._cues["counted"].match(after(match))
        if is_count or not is_telephone:
            return match[0]
        plus = f"{self._signs['+']} " * ("+" in match[0])
        return apart(match, plus + ", ".join(map(self._speller.digits, groups)))

    def _identifier(self, match: Match) -> str:
        digits = sum(map(str.isdecimal, match[0]))
        if digits < _FEWEST_IDENTIFIER_DIGITS:
            return match[0]
        is_postcode = digits >= 5 and self._cues["postcode"].search(
            f"{before(match)}#{re.sub(r'\d', '0', match[0])}#{after(match)}"
        )
        is_named = self._cues["identifier"].search(before(match))
        return self._spelt(match[0]) if is_postcode or is_named else match[0]

    def _spelt(self, code: str) -> str:
        signs = self._signs | {"-": ",", "–": ",", ",": ","}
        return " ".join(
            self._speller.digits(sign) if sign.isdecimal() else signs.get(sign, sign)
            for sign in code
        )
