"""The fixed phrases, and the replies made only of them."""

import re
import zlib
from pathlib import Path, PurePosixPath

import yaml

from odnlg_ros.answer import Sentence
from odnlg_ros.errors import OdnlgError
from odnlg_ros.language.pack import Language, language_data, read_yaml
from odnlg_ros.plan import Move, Plan
from odnlg_ros.source import Source

_SLOT = re.compile(r"\{(\w+)\}")


class Phrases:
    def __init__(self, language: Language, own: Path | None = None) -> None:
        self._profanity = language.patterns["profanity"]
        self._phrases: dict[str, list[str]] = dict(
            language_data(language.code, "phrases")[language.code]
        )
        if own:
            self._phrases |= self._checked(own, language.code)

    def reply(self, plan: Plan) -> tuple[Sentence, ...]:
        def say(name: str, **values: object) -> str:
            wordings = self._phrases[name]
            wording = wordings[zlib.crc32(plan.question.encode()) % len(wordings)]
            return _SLOT.sub(lambda slot: str(values[slot[1]]), wording)

        def listed(items: list[str]) -> str:
            return f" {say('and')} ".join(filter(None, [", ".join(items[:-1]), items[-1]]))

        def place(source: Source) -> str:
            name = re.sub(r"[-_]", " ", PurePosixPath(source.file).stem)
            title = " ".join(self._profanity.sub("", name).split())
            if source.start_s is not None:
                minutes = round(source.start_s / 60)
                return say("at_time" if minutes > 1 else "at_start", title=title, minutes=minutes)
            return say("at_page", title=title, page=source.page) if source.page else title

        if plan.move is Move.CITE:
            sources = {e.source.file: e.source for e in reversed(plan.evidence) if e.source}
            places = [place(source) for source in reversed(sources.values())]
            texts = [say("cite", sources=listed(places)) if places else say("no_source")]
        elif plan.move is Move.LIST_SUBJECTS:
            texts = [say("list_subjects", subjects=listed(list(plan.subjects)))]
        else:
            name = Move.SMALL_TALK if plan.move is Move.OVERHEARD else plan.move
            texts = [say(name.value), *(say("offer", subject=s) for s in plan.subjects[:1])]
        return tuple(Sentence(text) for text in texts)

    def _checked(self, path: Path, language: str) -> dict[str, list[str]]:
        try:
            data = read_yaml(path)
        except (OSError, yaml.YAMLError) as error:
            raise OdnlgError(f"{path} cannot be read: {' '.join(str(error).split())}") from None
        if not isinstance(data, dict) or not isinstance(data.get(language), dict):
            raise OdnlgError(f"{path} has no phrases under '{language}:'")
        phrases = {}
        for name, value in data[language].items():
            if name not in self._phrases:
                raise OdnlgError(f"{path}: {name!r} is none of {', '.join(self._phrases)}")
            wordings = value if isinstance(value, list) else [value]
            if not wordings or not all(isinstance(w, str) and w.strip() for w in wordings):
                raise OdnlgError(f"{path}: {name} must be text, or a list of texts, in quotes")
            unknown = set(_SLOT.findall(" ".join(wordings))) - set(
                _SLOT.findall(self._phrases[name][0])
            )
            if unknown:
                raise OdnlgError(f"{path}: {name} cannot hold {{{unknown.pop()}}}")
            phrases[name] = wordings
        return phrases
