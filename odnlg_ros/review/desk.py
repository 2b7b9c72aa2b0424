"""What the page can see and do, as plain values. It knows nothing of HTTP."""

from dataclasses import asdict, replace
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Any

from odnlg_ros.answer import Sentence
from odnlg_ros.curating.corrections import Entry, place_of, read_bytes
from odnlg_ros.curating.editor import Editor
from odnlg_ros.curating.edits import Edit, version_of
from odnlg_ros.curating.headings import BAN, QUESTION, WORD
from odnlg_ros.curating.kept import LAST_GOOD, state_file
from odnlg_ros.curating.pronouncer import Pronouncer
from odnlg_ros.curating.visitor_log import read_log
from odnlg_ros.curating.watched import NAMES, stamp_of
from odnlg_ros.errors import OdnlgError
from odnlg_ros.narrator import Narrator
from odnlg_ros.plan import Move
from odnlg_ros.review.grouping import Group, group_questions
from odnlg_ros.review.removed import Removed
from odnlg_ros.settings import Settings

type Json = dict[str, Any]

CONTEXT_SENTENCES = 2
MOST_GROUPS, MOST_WORDINGS_SHOWN, MOST_BANNED_SHOWN = 30, 8, 3
ANSWERED = (Move.ANSWER.value, Move.APPROVED.value)
UNANSWERED = (Move.DECLINE.value, Move.SMALL_TALK.value)


class Desk:
    def __init__(self, model: Path | str | None, settings: Settings) -> None:
        self._log = settings.log and settings.log.expanduser()
        if self._log and not self._log.exists():
            raise OdnlgError(f"{self._log}: no such log; name the file that the robot writes")
        named = settings.corrections and settings.corrections.expanduser()
        # A blank file in place of one that has gone missing would lift every ban.
        if named and not state_file(named, LAST_GOOD).exists():
            Editor(named).create()
        # The curator's own questions are not a visitor's.
        self._narrator = Narrator.load(model, replace(settings, log=None))
        self._planner = self._narrator.conversation.planner
        self._curation = self._narrator.conversation.curation
        self._pronouncer = Pronouncer(self._planner.folder.path, settings.corrections)
        self._removed = Removed(self._curation.file.owner)
        self._grouped: dict[bool, tuple[object, list[Group]]] = {}

    def corrections(self) -> Json:
        self._curation.refresh()
        file = self._curation.file
        present = set(map(version_of, file.corrections.entries))
        return {
            "file": str(file.owner if file.fault else self._path()),
            "fault": file.fault,
            "restorable": not file.is_in_use and file.fallback is not None,
            "problems": self._curation.problems,
            "answers": [self._answer(entry) for entry in file.corrections.of(QUESTION)],
            "bans": [self._ban(entry) for entry in file.corrections.of(BAN)],
            "words": [_entry(entry) for entry in file.corrections.of(WORD)],
            "removed": [item for item in self._removed.read() if item["version"] not in present],
        }

    def ask(self, question: str) -> Json:
        """Each question stands alone, as an approved one must."""
        self._narrator.reset()
        answer = self._narrator.ask(question)
        sources = {said.source for said in answer.sentences if said.evidence_id in (None, -1)}
        entries = self._curation.file.corrections.of(QUESTION)
        entry = next((entry for entry in entries if entry.source in sources), None)
        return answer.to_json() | {
            "question": question,
            "spoken": self._pronouncer.respell(answer.text),
            "approved": entry and self._answer(entry),
            "passages": self._passages(answer.sentences),
        }

    def visitors(self, answered: bool) -> Json:
        if not self._log:
            return {"log": None, "groups": []}
        groups = self._groups(self._log, answered)
        # A correction or a new document may have answered a question since it was logged.
        waiting = (group for group in groups if self._still_declines(group.question) != answered)
        return {"log": str(self._log), "groups": list(map(_group, islice(waiting, MOST_GROUPS)))}

    def change(self, edits: list[Edit]) -> Json:
        """Raises ConflictError if an edit would lose what the page has not shown."""
        self._curation.refresh()
        if not self._curation.file.is_in_use:
            raise OdnlgError("put the corrections file right first: see the top of the page")
        self._path().parent.mkdir(parents=True, exist_ok=True)
        undoing = Editor(self._path()).change(edits, self._removed.add)
        return {"corrections": self.corrections(), "undo": list(map(asdict, undoing))}

    def restore_file(self) -> Json:
        """Writes the last good corrections where the file should be. A damaged one is set aside."""
        self._curation.refresh()
        file = self._curation.file
        if not file.is_in_use and file.fallback:
            path = file.path() or file.folders[0] / file.fallback.name
            damaged = read_bytes(path) if path.exists() else None
            if damaged:
                aside = f"{path.stem}-damaged-{datetime.now():%Y%m%d-%H%M%S}{path.suffix}"
                path.with_name(aside).write_bytes(damaged)
            path.parent.mkdir(parents=True, exist_ok=True)
            Editor(path).write(file.fallback.data, damaged)
        return self.corrections()

    def _groups(self, log: Path, answered: bool) -> list[Group]:
        """Grouping a full log takes seconds, and the page asks again after every change."""
        stamp = stamp_of(log)
        if answered not in self._grouped or self._grouped[answered][0] != stamp:
            moves = ANSWERED + UNANSWERED if answered else UNANSWERED
            records = [record for record in read_log(log) if record.get("move") in moves]
            self._grouped[answered] = stamp, group_questions(records, self._planner)
        return self._grouped[answered][1]

    def _path(self) -> Path:
        return self._curation.file.path() or self._curation.file.folders[0] / NAMES[0]

    def _still_declines(self, question: str) -> bool:
        self._narrator.reset()
        try:
            return self._narrator.conversation.plan(question).move.declines
        except OdnlgError:  # With its subject put in, a follow-up may be over the limit.
            return True

    def _answer(self, entry: Entry) -> Json:
        return _entry(entry) | {"silenced": self._curation.silenced(entry)}

    def _ban(self, entry: Entry) -> Json:
        found = self._curation.finder.find(entry.typed)
        shown = sorted(found.sentences)[:MOST_BANNED_SHOWN]
        return _entry(entry) | {
            "count": len(found.sentences),
            "examples": list(map(self._curation.statements.text, shown)),
            "reworded": bool(found.reworded),
            "unmatched": [part.text for part in found.unmatched],
        }

    def _passages(self, sentences: tuple[Sentence, ...]) -> list[Json]:
        """Runs of the source's sentences, with those that were said in their midst."""
        statements = self._curation.statements

        def are_in_one_file(first: int, second: int) -> bool:
            return statements.source(first).file == statements.source(second).file

        said = [
            s.evidence_id for s in sentences if s.evidence_id is not None and s.evidence_id >= 0
        ]
        shown = {
            near
            for sentence in said
            for near in range(sentence - CONTEXT_SENTENCES, sentence + CONTEXT_SENTENCES + 1)
            if 0 <= near < len(statements) and are_in_one_file(near, sentence)
        }
        runs: list[list[int]] = []
        for near in sorted(shown):
            if near - 1 not in shown or not are_in_one_file(near, near - 1):
                runs.append([])
            runs[-1].append(near)
        firsts = [next(sentence for sentence in said if sentence in run) for run in runs]
        return [
            {
                "source": statements.source(first).to_json(),
                "sentences": [
                    {
                        "text": statements.text_in_sequence(near),
                        "ban": statements.text(near),
                        "said": near in said,
                        "banned": near in self._curation.banned,
                    }
                    for near in run
                ],
            }
            for first, run in sorted(zip(firsts, runs, strict=True), key=lambda p: said.index(p[0]))
        ]


def _entry(entry: Entry) -> Json:
    """As the edit that would change nothing, for the page to alter and send back."""
    return asdict(Edit.of(entry)) | {"row": place_of(entry.source)}


def _group(group: Group) -> Json:
    return {
        "count": group.wordings.total(),
        "last_day": group.last_day,
        "wordings": [text for text, _ in group.wordings.most_common(MOST_WORDINGS_SHOWN)],
    }
