"""Characters that mean something other than their code: symbol fonts, ticks and raised figures."""

import re

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.language.raised import without_note_marks

TICK, CROSS = "✓", "✗"
TICKS, CROSSES = "✓✔☑✅🗸🗹√", "✗✘✕✖❌❎🗴🗙🚫⛔☐"
LOST = "[...]"

# Adobe's Symbol encoding, from 0x20 and from 0xA0.
_SYMBOL = dict(
    enumerate(
        " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾"
        "αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼",
        0x20,
    )
) | dict(enumerate("€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑", 0xA0))
# The other pictures of these fonts are ornaments.
_DINGBATS = {
    "wingdings": {0xFC: TICK, 0xFE: TICK, 0xFB: CROSS, 0xFD: CROSS, 0xA8: "☐", 0x6F: "☐"}
    | dict.fromkeys((0x6C, 0x6E, 0x76, 0x9F, 0xA7, 0xD8), "•"),
    "wingdings2": {0x50: TICK, 0x52: TICK, 0x4F: CROSS, 0x51: CROSS, 0xA3: "☐"},
    "wingdings3": {},
    "webdings": {0x61: TICK, 0x72: CROSS},
}
_FONT = re.compile(r"(?:\w{6}\+)?(symbol|w(?:ing|eb)dings[23]?)(?:mt|-regular)?")
_PRIVATE_USE = 0xF000  # Word adds this to a symbol font's codes.

_DIGITS, _RAISED, _LOWERED = "0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"
_SUPERSCRIPTS = str.maketrans(_DIGITS + "+-−–", _RAISED + "⁺⁻⁻⁻")
LEVELLED = str.maketrans(_RAISED + _LOWERED + "⁄", _DIGITS * 2 + "/")
_ANY_RAISED = re.compile(f"[{_RAISED}]")
_TYPED_RAISED = re.compile(rf"[{_RAISED}]+([/⁄][\d{_LOWERED}]+)?")
# A number other than a year, a symbol or a unit; or nothing, as before an isotope.
_BASE = re.compile(
    r"(?:\d(?<!\b[12]\d{3})|[⁰¹²³⁴-⁹⁺⁻]|^| |"
    r"\b(?:[^\W\d]|[A-Z][a-z]|[kcm]m|ft|mc|sec|met(?:re|er)s))$"
)
_LETTER_MARK = re.compile(r"[a-d](?:, ?[a-z])*")  # Others may end an abbreviation.
_PRICE = re.compile(r"[£$€¥] ?\d[\d,.]*$")


def in_font(text: str, font: str) -> str:
    """What the text shows as. A symbol font draws "μ" for the code of "m"."""
    name = _FONT.fullmatch(font.partition(",")[0].strip("'\" ").replace(" ", "").lower())
    if not name:
        return text
    shown, unknown = (_SYMBOL, LOST) if name[1] == "symbol" else (_DINGBATS[name[1]], "")
    codes = (ord(c) - _PRIVATE_USE if 0 < ord(c) - _PRIVATE_USE < 256 else ord(c) for c in text)
    return "".join(
        shown.get(code, unknown) if 0x20 < code < 256 and not letter.isspace() else letter
        for letter, code in zip(text, codes, strict=True)
    )


def raised(before: str, text: str, after: str, language: Conventions) -> str:
    """A superscript as it reads: a numerator, cents, minutes or a power, but no footnote's mark."""
    if (figure := _as_figure(before, text, after, language)) is not None:
        return figure
    if _LETTER_MARK.fullmatch(text) and re.search(r"\b[a-z]{3,}[.,]?$", before):
        return ""
    if not re.fullmatch(r"[-−–+]?[\d,*†\[\]() ]*[-−+]?", text) or not text.strip("*†"):
        return text
    is_signed = text.strip("-−–+") != text
    is_power = _BASE.search(before) or (before.endswith(")") and text in ("2", "3"))
    is_mark = "[" in text or ")" in text or _PRICE.search(before)
    return text.translate(_SUPERSCRIPTS) if (is_signed or is_power) and not is_mark else ""


def with_level_figures(text: str, language: Conventions) -> str:
    """Fractions and cents that were typed in raised characters, in ordinary ones. Marks go."""

    def level(match: re.Match[str]) -> str:
        start, plain = match.start(), match[0].translate(LEVELLED)
        digits = plain.partition("/")[0]
        after = plain[len(digits) :] + text[match.end() : match.end() + 20]
        figure = _as_figure(text[max(0, start - 20) : start], digits, after, language)
        is_power = match[1] and match[1][1].isdecimal()
        return match[0] if figure is None or is_power else figure + plain[len(digits) :]

    if text.isascii() or not _ANY_RAISED.search(text):
        return text
    return without_note_marks(_TYPED_RAISED.sub(level, text))


def _is_minutes(before: str, text: str, after: str) -> bool:
    """Of a range of hours, as in "9³⁰-17⁰⁰"."""
    is_range = re.match(r" ?[-–] ?\d", after) or re.search(r"[-–] ?\d\d?$", before)
    return text == "00" or (text in ("15", "30", "45") and bool(is_range))


def _as_figure(before: str, text: str, after: str, language: Conventions) -> str | None:
    denominator = re.match(r" ?[/⁄] ?(\d{1,3})\b", after)
    if denominator and text.isdecimal() and len(text) < 3 and not before[-1:].isalpha():
        return " " * before[-1:].isdigit() + text
    if not re.fullmatch(r"[.,]?\d\d", text) or not re.search(r"\d[.,]?$", before):
        return None
    if _PRICE.search(before) or language.patterns["currency"].match(after.lstrip()):
        mark = language.words["decimal_mark"]
    elif language.patterns["clock"].match(after.lstrip()) or _is_minutes(before, text, after):
        mark = ":"
    else:
        return None
    return mark * (before[-1].isdigit() and text.isdecimal()) + text
