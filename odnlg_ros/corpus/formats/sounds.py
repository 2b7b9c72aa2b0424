"""Removes captioners' sound tags, and keeps real asides and symbols."""

import re

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.text import HOLE, bare, first_word, has_full_stop

_TAG = re.compile(r"\[[^\[\]]{0,120}\]|\([^()]{1,120}\)|\*[^\W\d][^*]{2,40}\*")
_SONG = re.compile(r"[♪♫♬]+[^♪♫♬]*[♪♫♬]+|[♪♫♬]")
_DOUBTFUL = re.compile(r"\[\?\s*([^\[\]]{0,120}?)\s*\?\]|\[\? | \?\]")
_LOST = re.compile(
    r"(?i)\b(?:inaud[ií][bv]|unintellig|inintelig|indistinct|indiscern|^unclear$|unverständlich|"
    r"crosstalk|interposing|audio out|no audio|non-english|foreign language|bleep)|^(?:[._? ]{2,})$"
)
_SOUND = re.compile(
    r"(?i)\b(?:laugh|chuckl|giggl|applau|cheer|clap|murmur|mumbl|whisper|shout|yell|scream|sigh[sei]|"
    r"cough|sneez|gasp|groan|grunt|inhal|exhal|sniff|clears throat|whoosh|swish|hiss|beep|buzz|"
    r"hum[sm]|whistl|click|clank|clang|chim[ei]|rumbl|roar|crash|splash|splat|thud|bang[si]|"
    r"imitat|exclaim|music\b|silence|pause|risa|risos|aplauso|música|musik|lach[te]|gelächter|beifall)"
    r"|\bsigh\b"
)
_WORDS_ONLY = re.compile(r"(?:[^\W\d]|[ ,;'’\"\\/-])+")
_RAGGED_HOLE = re.compile(rf"{HOLE}(?: ?{HOLE})*(?:([.?!])\1*)?")
_LONE_HOLE = re.compile(rf"(^|[.?!] ){HOLE}[.?!]*(?: (?=[A-Z](?![ ']))|$)")


def without_sounds(text: str, mid_sentence: bool, language: Conventions) -> str:
    """A cue's text without its tags. `mid_sentence` tells how the cue before it ended."""

    def replacement(tag: re.Match[str]) -> str:
        inside = tag[0][1:-1].strip()
        if tag[0][0] != "*" and _LOST.search(inside) and _is_brief(inside, language):
            return HOLE
        before = _TAG.sub("", text[max(0, tag.start() - 300) : tag.start()]).strip(" ->")
        after = text[tag.end() : tag.end() + 40].strip()
        opens = (has_full_stop(before) or before.endswith(":")) if before else not mid_sentence
        stands_alone = opens and not first_word(after)[:1].islower()
        return " " if _is_sound(tag[0], stands_alone, language) else tag[0]

    cleaned = _TAG.sub(replacement, _DOUBTFUL.sub(r"\1", _SONG.sub(" ", text)))
    if cleaned == text:
        return text
    cleaned = re.sub(r" (?=[.,?!](?: |$))", "", " ".join(cleaned.split()))
    cleaned = _RAGGED_HOLE.sub(rf"{HOLE}\1", cleaned)
    # Between two sentences, a hole is part of neither.
    return _LONE_HOLE.sub(
        lambda hole: hole[1] or (hole[0] if mid_sentence else ""), cleaned
    ).strip()


def _is_brief(inside: str, language: Conventions) -> bool:
    words = [bare(word) for word in inside.split()]
    return len(words) <= 6 and language.verbs.isdisjoint(words)


def _is_sound(tag: str, stands_alone: bool, language: Conventions) -> bool:
    inside = tag[1:-1].strip()
    is_square = tag[0] == "["
    if is_square and stands_alone and len(inside) > 3 and inside[:2].isalpha():
        return inside.isupper() or not has_full_stop(inside)
    # Symbols and formulae, such as [L], [0, 1] and (m1 + m2), are part of what is said.
    if len(inside) < 4 or not _WORDS_ONLY.fullmatch(inside):
        return False
    opening = bare(first_word(inside))
    if stands_alone and tag[0] == "(":
        # An aside is worded as speech: "(also called Luna)", "(Mars has two)".
        is_worded = opening in language.openers - language.verbs or not language.verbs.isdisjoint(
            inside.split()[1:]
        )
        return not is_worded or bool(_SOUND.search(inside))
    if not _is_brief(inside, language):
        return False
    if is_square and ((inside.isupper() and len(inside) > 4) or inside.endswith("ing")):
        return True
    return bool(_SOUND.search(inside)) and opening not in language.linking
