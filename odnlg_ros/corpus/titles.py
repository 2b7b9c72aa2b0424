"""Which of the headings over a sentence name its subject."""

import re
from collections import Counter
from collections.abc import Iterator

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.scene import CorpusSentence
from odnlg_ros.corpus.scope import gives_hour_or_price, limits

_MOST_WORDS = 16
_WORD = re.compile(r"\w+")
_NUMBERING = re.compile(r"^\d{1,2}(?:(?:\.\d{1,2})+[.)]?|[.)]) (?=[A-Z])")
_ASIDE = re.compile(r" ?\([^()]*\)")

type Headings = tuple[str, ...]


class Titles:
    """For one document, given every outline that it has text under."""

    def __init__(self, outlines: set[Headings], language: Conventions) -> None:
        self._language, self._patterns = language, language.patterns
        parts = {outline[: depth + 1] for outline in outlines for depth in range(len(outline))}
        self._uses = Counter(part[-1] for part in parts)
        self._children = Counter(part[:-1] for part in parts)
        self._known: dict[Headings, list[tuple[str, set[str], bool]]] = {}

    def lacked_by(self, sentence: CorpusSentence, outline: Headings) -> str:
        """Those that the sentence does not name already, outermost first."""
        if outline not in self._known:
            self._known[outline] = [
                (title, self._name(title), bool(self._patterns["general"].fullmatch(title)))
                for title in reversed(dict.fromkeys(self._outwards(outline)))
            ]
        if not (titles := self._known[outline]):
            return ""
        said = self._stems(sentence.text)
        # "Monday: Closed" can do without "Opening hours", but "Daily, 9 to 5" cannot.
        needs_general = not sentence.structure and not sentence.text.partition(": ")[1]
        return ", ".join(
            title
            for title, name, is_general in titles
            if not name <= said and (not is_general or (needs_general and title == outline[-1]))
        )

    def _outwards(self, outline: Headings) -> Iterator[str]:
        """From the nearest heading, until one names something by itself."""
        patterns = self._patterns
        for depth in range(len(outline), 0, -1):
            heading, outer = outline[depth - 1], outline[: depth - 1]
            title = _NUMBERING.sub("", heading).rstrip(":.! ")
            # A rule, a myth or a question has been put before the lines that it governs.
            if (
                title.endswith("?")
                or title.count(" ") >= _MOST_WORDS
                or patterns["wants_verb"].search(title)
                or any(patterns[name].fullmatch(title) for name in ("empty", "untrue", "bare_rule"))
            ):
                continue
            yield title
            is_subtitle = self._children[outer] == 1
            if not (is_subtitle or self._uses[heading] > 1 or self._is_aspect(title)):
                return

    def _is_aspect(self, title: str) -> bool:
        """Whether it may be one side of a subject, as "Hours" and "What to bring" are."""
        patterns = self._patterns
        return (
            " " not in title
            or any(patterns[name].fullmatch(title) for name in ("label", "general", "aspect"))
            or any(patterns[name].search(title) for name in ("titular", "ruling"))
            or limits(title, self._language)
            or gives_hour_or_price(title, self._language)
        )

    def _name(self, title: str) -> set[str]:
        """The words that name it: "Coal Yard" is enough for "Coal Yard access sheet"."""
        words = [
            w for w in _ASIDE.sub("", title).split() if w.lower() not in self._language.linking
        ]
        proper = [word for word in words if not word.islower()]
        return self._stems(" ".join(proper if len(proper) > 1 else words))

    def _stems(self, text: str) -> set[str]:
        return {word.removesuffix("s") for word in _WORD.findall(text.lower())}
