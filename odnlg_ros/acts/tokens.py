"""Between prose and the lower-case tokens that statistical generators learn from."""

import re
from collections.abc import Mapping, Sequence

from odnlg_ros.acts.english import AUXILIARIES, capitalised, word_set

type Tokens = tuple[str, ...]
START, END = "<s>", "</s>"
SENTENCE_ENDS = frozenset(".?!")

_TOKEN = re.compile(r"(?:\w\.){2,}|(?:^[-']|'(?=s\b))?\w+(?:[-'./]\w+)*|[^\s\"'“”‘]")
_MISSING_APOSTROPHE = re.compile(r"\b(do|does|is|are)nt\b")
_CONTRACTIONS = (
    (r"\b(c)an't\b", r"\1annot"),
    (r"\b(w)on't\b", r"\1ill not"),
    (r"n't\b", " not"),
    (r"'m\b", " am"),
    (r"'re\b", " are"),
    (r"'ve\b", " have"),
    (r"'ll\b", " will"),
    (r"\b(i|you|we|they)'d\b", r"\1 would"),
    (r"\b(it|that|there|what|here) ?'s\b", r"\1 is"),
)
_ALWAYS_CASED = {"i": "I", "usb": "USB", "hdmi": "HDMI", "tv": "TV", "tvs": "TVs"}
_QUESTION_WORDS = word_set("what which where when who how")
_SUBJECTS = word_set("i you it we they there that this")


def tokenise(text: str) -> list[str]:
    """Case is kept. Contractions are spelt out, so that a negation is always a word."""
    text = text.replace("’", "'")
    text = _MISSING_APOSTROPHE.sub(r"\1n't", text)
    for pattern, replacement in _CONTRACTIONS if "'" in text else ():
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    return _TOKEN.findall(text)


def is_placeholder(token: str) -> bool:
    """A literal brace is always a token by itself, so the two cannot be confused."""
    return token[0] == "{" and len(token) > 1


def label_of(placeholder: str) -> str:
    return placeholder[1:-1].partition(":")[0]


def key_of(placeholder: str) -> str:
    return label_of(placeholder).partition("#")[0]


def ngrams(tokens: Sequence[str], n: int) -> list[Tokens]:
    return list(zip(*(tokens[offset:] for offset in range(n)), strict=False))


def detokenise(tokens: Sequence[str], casing: Mapping[str, str], is_question: bool) -> str:
    """A cased, punctuated wording."""
    sentences: list[list[str]] = [[]]
    for token in tokens:
        sentences[-1].append(token)
        if token in SENTENCE_ENDS:
            sentences.append([])
    if sentences[-1]:
        asks = _asks(sentences[-1]) or (is_question and "?" not in tokens and _invites(tokens))
        sentences[-1].append("?" if asks else ".")
    return " ".join(capitalised(spaced(sentence, casing)) for sentence in sentences if sentence)


def _asks(sentence: Sequence[str]) -> bool:
    starts = [0, *(i + 1 for i, token in enumerate(sentence[:-1]) if token in (",", "sorry"))]
    return sentence[0] in _QUESTION_WORDS or any(
        sentence[i] in AUXILIARIES and not _SUBJECTS.isdisjoint(sentence[i + 1 : i + 2])
        for i in starts
    )


def _invites(tokens: Sequence[str]) -> bool:
    """A statement such as "you want a pub" asks by intonation; "please confirm it" does not."""
    return (tokens[0] != "please" and tokens[0] != "i") or tokens[-1] in ("correct", "right")


def spaced(tokens: Sequence[str], casing: Mapping[str, str]) -> str:
    text = ""
    for token in tokens:
        is_glued = re.match(r"[.,;:!?%)]|['-]\w", token) or text.endswith(("(", "£", "$", "€"))
        word = token * 2 if token in "{}" else _ALWAYS_CASED.get(token) or casing.get(token, token)
        text += word if is_glued or not text else f" {word}"
    return text
