"""What the page can see and do, as plain values. It knows nothing of HTTP."""

from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from odnlg_ros.answer import Sentence
from odnlg_ros.curating.corrections import PARTNERS, Entry, place_of
from odnlg_ros.curating.editor import Editor
from odnlg_ros.curating.headings import BAN, QUESTION, WORD
from odnlg_ros.curating.pronouncer import Pronouncer
from odnlg_ros.curating.visitor_log import read_log
from odnlg_ros.curating.watched import NAMES, stamp_of
from odnlg_ros.errors import OdnlgError
from odnlg_ros.narrator import Narrator
from odnlg_ros.plan import Move
from odnlg_ros.review.grouping import Group, group_questions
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
        if settings.corrections:
            Editor(settings.corrections.expanduser()).create()
        # The curator's own questions are not a visitor's.
        self._narrator = Narrator.load(model, replace(settings, log=None))
        self._planner = self._narrator.conversation.planner
        self._curation = self._narrator.conversation.curation
        self._pronouncer = Pronouncer(self._planner.folder.path, settings.corrections)
        self._editor = Editor(self._path())
        self._grouped: dict[bool, tuple[object, list[Group]]] = {}

    def corrections(self) -> Json:
        self._curation.refresh()
        file = self._curation.file
        return {
            "file": str(self._editor.path if file.fault else self._path()),
            "fault": file.fault,
            "problems": file.corrections.problems,
            "answers": [_entry(entry) for entry in file.corrections.of(QUESTION)],
            "bans": [self._ban(entry) for entry in file.corrections.of(BAN)],
            "words": [_entry(entry) for entry in file.corrections.of(WORD)],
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
            "approved": entry and _entry(entry),
            "passages": self._passages(answer.sentences),
        }

    def visitors(self, answered: bool) -> Json:
        if not self._log:
            return {"log": None, "groups": []}
        groups = self._groups(self._log, answered)
        # A correction or a new document may have answered a question since it was logged.
        waiting = (group for group in groups if self._still_declines(group.question) != answered)
        return {"log": str(self._log), "groups": list(map(_group, islice(waiting, MOST_GROUPS)))}

    def put(self, role: str, texts: list[str], value: str, was: list[str]) -> Json:
        self._editing().put(_checked(role), texts, value, was)
        return self.corrections()

    def remove(self, role: str, text: str) -> Json:
        self._editing().remove(_checked(role), text)
        return self.corrections()

    def undo(self) -> Json:
        self._editing().undo()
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

    def _editing(self) -> Editor:
        if self._editor.path != self._path():  # The curator has saved it in the other format.
            self._editor = Editor(self._path())
        self._editor.path.parent.mkdir(parents=True, exist_ok=True)
        return self._editor

    def _still_declines(self, question: str) -> bool:
        self._narrator.reset()
        try:
            return self._narrator.conversation.plan(question).move.declines
        except OdnlgError:  # With its subject put in, a follow-up may be over the limit.
            return True

    def _ban(self, entry: Entry) -> Json:
        with self._planner.working():
            sentences = sorted(self._curation.bans.find(entry.texts[0]))
        examples = [self._planner.index.texts[s] for s in sentences[:MOST_BANNED_SHOWN]]
        return _entry(entry) | {"count": len(sentences), "examples": examples}

    def _passages(self, sentences: tuple[Sentence, ...]) -> list[Json]:
        """Runs of the source's sentences, with those that were said in their midst."""
        index = self._planner.index
        said = [
            s.evidence_id for s in sentences if s.evidence_id is not None and s.evidence_id >= 0
        ]
        shown = {
            near
            for sentence in said
            for near in range(sentence - CONTEXT_SENTENCES, sentence + CONTEXT_SENTENCES + 1)
            if 0 <= near < len(index) and index.file_of[near] == index.file_of[sentence]
        }
        runs: list[list[int]] = []
        for near in sorted(shown):
            if near - 1 not in shown or index.file_of[near] != index.file_of[near - 1]:
                runs.append([])
            runs[-1].append(near)
        firsts = [next(sentence for sentence in said if sentence in run) for run in runs]
        return [
            {
                "source": index.source(first).to_json(),
                "sentences": [
                    {
                        "text": index.text_in_sequence(near),
                        "ban": index.texts[near],
                        "said": near in said,
                        "banned": near in self._curation.banned,
                    }
                    for near in run
                ],
            }
            for first, run in sorted(zip(firsts, runs, strict=True), key=lambda p: said.index(p[0]))
        ]


def _checked(role: str) -> str:
    if role not in PARTNERS:
        raise OdnlgError(f"role is {role!r}; it must be one of {', '.join(PARTNERS)}")
    return role


def _entry(entry: Entry) -> Json:
    return {"texts": entry.texts, "value": entry.value, "place": place_of(entry.source)}


def _group(group: Group) -> Json:
    return {
        "count": group.wordings.total(),
        "last_day": group.last_day,
        "wordings": [text for text, _ in group.wordings.most_common(MOST_WORDINGS_SHOWN)],
    }
