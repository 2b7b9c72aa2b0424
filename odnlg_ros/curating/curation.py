"""The curator's corrections and the visitors' log, as a conversation uses them."""

from odnlg_ros.answer import Answer
from odnlg_ros.curating.bans import BanFinder, split_sentences
from odnlg_ros.curating.corrections import Entry
from odnlg_ros.curating.headings import BAN, QUESTION
from odnlg_ros.curating.matching import Known, QuestionMatcher
from odnlg_ros.curating.visitor_log import VisitorLog
from odnlg_ros.curating.watched import WatchedCorrections
from odnlg_ros.plan import Evidence, Plan
from odnlg_ros.planning.planner import Planner
from odnlg_ros.settings import Settings


class Curation:
    def __init__(self, planner: Planner, settings: Settings) -> None:
        self._planner = planner
        self.file = WatchedCorrections(planner.folder.path, settings.corrections)
        self._log = VisitorLog(settings.log, settings.log_max_kib) if settings.log else None
        self.bans, self.matcher = BanFinder(planner), QuestionMatcher(planner)
        self.banned: set[int] = set()
        self._entries: list[Entry] = []  # One for each question that the matcher knows.
        self._apply()

    def refresh(self) -> None:
        if self.file.refresh():
            self._apply()

    def entry_for(self, question: str) -> Entry | None:
        if not self._entries:
            return None
        with self._planner.working():
            found = self.matcher.find(question)
            return None if found is None else self._entries[found]

    def approved(self, question: str) -> tuple[Evidence, ...]:
        """The sentences to say, word for word; none if the curator has not answered this."""
        entry = self.entry_for(question)
        if not entry:
            return ()
        sentences = split_sentences(entry.value, self._planner.language.code)
        # An answer approved as the robot gave it may hold a sentence that was banned later.
        allowed = (text for text in sentences if self.bans.core(text) not in self._banned_cores)
        return tuple(Evidence(-1, text, text, entry.source) for text in allowed)

    def note(self, plan: Plan, answer: Answer) -> None:
        if self._log:
            self._log.note(plan, answer)

    def _apply(self) -> None:
        corrections = self.file.corrections
        answers, code = corrections.of(QUESTION), self._planner.language.code
        with self._planner.working():
            passages = [ban.texts[0] for ban in corrections.of(BAN)]
            self.banned = {s for passage in passages for s in self.bans.find(passage)}
            texts = [text for s in self.banned for text in self.bans.wordings(s)]
            texts += [text for passage in passages for text in split_sentences(passage, code)]
            self._banned_cores = set(map(self.bans.core, texts)) - {()}
            self.matcher.learn([Known(q, entry.value) for entry in answers for q in entry.texts])
            self._entries = [entry for entry in answers for _ in entry.texts]
