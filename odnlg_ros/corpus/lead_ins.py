"""Joins a lead-in and its items into sentences."""

import re
from functools import cached_property

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.passage import Passage
from odnlg_ros.corpus.text import bare, has_full_stop, with_full_stop

_MOST_WORDS = 90  # In a list that is said as one sentence.
_MOST_NAME_WORDS = 6  # In an item that only names something.
_INNER_CAPITAL = re.compile(r"(?<=[a-z,] )[^\W\d_a-z]\w+")


class Wording:
    """For one document, whose own spelling shows which words are names.

    A lead-in that ends with a colon never runs straight into its item.
    """

    def __init__(self, passages: list[Passage], language: Conventions) -> None:
        self._passages, self._language, self._patterns = passages, language, language.patterns
        self._and, self._or = language.words["all"], language.words["any"]
        self._ending = re.compile(
            rf"[,;]?(?:(?<=[,;]) ({self._and}|{self._or})| ({self._and}|{self._or}))?$"
        )

    def item(self, lead_in: str, text: str, tail: str, *, is_field: bool) -> str:
        text = self._ending.sub("", text.lstrip(".… ") or text, count=1)
        if tail:
            text = f"{text} {tail}"
        is_open = self._patterns["wants_verb"].search(lead_in)
        if is_field and lead_in and (not is_open or self._patterns["titular"].search(lead_in)):
            return with_full_stop(f"{lead_in.rstrip('?:')}, {text}")
        return with_full_stop(self._joined(lead_in, text))

    def whole_list(self, lead_in: str, texts: list[str], tail: str) -> str | None:
        """One sentence, if no item is true alone: "open daily except: Monday; Friday"."""
        patterns = self._patterns
        if not lead_in or len(texts) < 2 or sum(t.count(" ") + 1 for t in texts) > _MOST_WORDS:
            return None
        endings = [ending for text in texts if (ending := self._ending.search(text))]
        written = next((word for e in endings if (word := e[1] or e[2])), None)
        are_names = all(text.count(" ") < _MOST_NAME_WORDS and ": " not in text for text in texts)
        are_phrases = not any(has_full_stop(text) or ": " in text for text in texts[:-1])
        is_negative = patterns["ruling"].search(lead_in)
        is_whole = (
            (patterns["collective"].search(lead_in) and (are_phrases or are_names))
            or (patterns["counted"].search(lead_in) and are_names)
            or (written == self._and and patterns["condition"].search(lead_in))
            or (written == self._or and not is_negative)
        )
        if not is_whole:
            return None
        *others, last = (
            self._uncapitalised(text[: ending.start()].removesuffix("."), lead_in)
            for text, ending in zip(texts, endings, strict=True)
        )
        word = written or (self._or if patterns["choice"].search(lead_in) else self._and)
        comma = "; " if any("," in text for text in others) else ", "
        # Whether conditions are alternatives is not ours to guess.
        is_unsaid = (
            not written
            and word == self._and
            and any(patterns[name].search(lead_in) for name in ("wants_verb", "condition"))
        )
        listed = comma.join(others) + (comma if is_unsaid else f" {word} ") + last
        return with_full_stop(self._joined(lead_in, f"{listed} {tail}".strip()))

    def _joined(self, lead_in: str, text: str) -> str:
        patterns = self._patterns
        if not lead_in:
            return text
        wants_verb = patterns["wants_verb"].search(lead_in)
        if wants_verb and patterns["negation"].match(text) and patterns["ruling"].search(lead_in):
            return text  # Two negatives would make it a permission.
        is_open = wants_verb or (
            patterns["wants_object"].search(lead_in)
            and not patterns["announcing"].search(lead_in)
            and not has_full_stop(text.partition(" ")[0])
        )
        if is_open and not patterns["titular"].search(lead_in):
            # A notice's capitals would be spelled out, or shouted.
            lead_in = lead_in.capitalize() if lead_in.isupper() and not text.isupper() else lead_in
            return f"{lead_in} {self._uncapitalised(text, lead_in)}"
        return f"{lead_in.rstrip('?:').replace('¿', '')}: {text}"

    def _uncapitalised(self, text: str, lead_in: str) -> str:
        """Without the capital that only its place in a list gave it."""
        word, second, *_ = *text.split(maxsplit=2), "", ""
        name = word.rstrip(",;:.")
        if not name.istitle() and not re.split("[-'’]", name)[0].istitle():
            return text
        is_name = (
            name in self._names
            or self._patterns["proper"].fullmatch(name)
            or second[:1].isupper()
            or name.endswith(("'s", "’s"))
        )
        is_common = bare(word) in self._language.openers and name != "I" and not second.istitle()
        if is_name and not is_common and not self._patterns["wants_verb"].search(lead_in):
            return text
        return text[0].lower() + text[1:]

    @cached_property
    def _names(self) -> set[str]:
        return {name for p in self._passages for name in _INNER_CAPITAL.findall(p.text)}
