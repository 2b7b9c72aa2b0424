"""The last check for banned text, which every reply passes whichever realiser words it."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from odnlg_ros.answer import Answer, Sentence
from odnlg_ros.curating.bans import Bans
from odnlg_ros.language.pack import language_data
from odnlg_ros.plan import HELP_MOVES, Move, Plan
from odnlg_ros.realising.registry import Realiser
from odnlg_ros.source import Source


class CheckedRealiser:
    """Leaves out what is banned, yet never leaves a visitor without a reply."""

    def __init__(self, realiser: Realiser, bans: Callable[[], Bans]) -> None:
        self._realiser, self._bans = realiser, bans
        self._help: set[str] = set()  # Someone in trouble may ask to hear these again.

    def __getattr__(self, name: str) -> Any:
        """A realiser may show its workings too, as the paper's do with `write`."""
        return getattr(self._realiser, name)

    def realise(self, plan: Plan) -> Answer:
        bans = self._bans()
        if plan.move in HELP_MOVES:
            answer = self._realiser.realise(plan)
            self._help.update(said.text for said in answer.sentences)
            return answer
        if not bans.parts:
            return self._realiser.realise(plan)
        if not (allowed := _without_banned_names(plan, bans)):
            return _withheld(plan, bans)
        answer = self._realiser.realise(allowed)
        kept = tuple(s for s in answer.sentences if s.text in self._help or not bans.forbid(s.text))
        if kept or not answer.sentences:
            return replace(answer, sentences=kept)
        if answer.generated and plan.mixture:  # With no mixture, the evidence is said.
            return self.realise(replace(plan, mixture=()))
        return _withheld(plan, bans)


def _without_banned_names(plan: Plan, bans: Bans) -> Plan | None:
    """The plan without its banned subjects and cited files, or None if none is left."""
    if plan.move is Move.CITE:
        cited = [e for e in plan.evidence if e.source]
        kept = [e for e in cited if e.source and not bans.forbid(_title(e.source))]
        return replace(plan, evidence=tuple(kept)) if kept or not cited else None
    subjects = tuple(subject for subject in plan.subjects if not bans.forbid(subject))
    is_emptied = plan.move is Move.LIST_SUBJECTS and not subjects
    return None if is_emptied else replace(plan, subjects=subjects)


def _title(source: Source) -> str:
    """The file's name as written and split at capitals: a TTS says "OldMill" as two words."""
    name = PurePosixPath(source.file).stem
    return f"{name} {re.sub(r'(?<=[a-z])(?=[A-Z])', ' ', name)}"


def _withheld(plan: Plan, bans: Bans) -> Answer:
    """The reply when bans leave nothing to say, where "I don't know" would be false."""
    wordings = language_data(bans.language.code, "bans")["withheld"]
    text = next((text for text in wordings if not bans.forbid(text)), wordings[0])
    return Answer((Sentence(text),), True, plan.confidence, plan.topics)
