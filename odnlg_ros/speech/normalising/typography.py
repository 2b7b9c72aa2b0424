"""One way to write each sign, so that the later steps have fewer forms to know."""

import re
import unicodedata

from odnlg_ros.language.raised import without_note_marks

_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789−+")
_SIGNS = {
    "’": "'", "‘": "'", "′": "'", "“": '"', "”": '"', "„": '"', "«": '"', "»": '"', "″": '"',
    "‐": "-", "‑": "-", "‒": "–", "―": "—", "˚": "°", "✕": "×", "∕": "/",
    "™": "", "®": "", "\xad": "", "\u200b": "", "\u2060": "", "\ufeff": "",
}  # fmt: skip
_SIGN = re.compile(f"[{''.join(_SIGNS)}]")
# NFKC would turn the ordinal indicators into letters.
_BETWEEN_INDICATORS = re.compile("[^ºª]+")
# What sets the items of a line apart: dot leaders, bullets and bars.
_SEPARATOR = re.compile(r"[,;:]?(?: ?\.(?: ?\.){3,}+ ?| ?[•▪●] ?| [|·] (?!10\^))")


def plain_signs(text: str) -> str:
    if not text.isascii():
        text = without_note_marks(text)
        text = re.sub(
            r"([⁰¹²³⁴-⁹]{1,3})[⁄/](?=[₀-₉])", lambda m: f" {m[1].translate(_RAISED)}⁄", text
        )
        text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺]+", lambda m: "^" + m[0].translate(_RAISED), text)
        text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)
        text = re.sub(r"º(?= ?[CF]\b)", "°", text.replace("№", "Nº "))
        text = _SIGN.sub(lambda m: _SIGNS[m[0]], text)
        text = _BETWEEN_INDICATORS.sub(lambda m: unicodedata.normalize("NFKC", m[0]), text)
        text = re.sub(r"(?![0-9])\d", lambda m: str(int(m[0])), text)
    if "^" in text:
        text = re.sub(r"\^[({]([-−–]?\w+)[)}]", r"^\1", text)
    text = " ".join(text.split())
    if "=" in text or not re.search(r"[•▪●|·]|\. ?\.", text):
        return text
    return _SEPARATOR.sub(lambda m: ", " if m.end() < len(text) else ".", text)
