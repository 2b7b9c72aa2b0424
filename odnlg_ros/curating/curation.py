"""The curator's corrections and the visitors' log, as a conversation uses them."""

import logging

from odnlg_ros.answer import Answer
from odnlg_ros.curating.ban_finder import BanFinder
from odnlg_ros.curating.bans import Bans, Part
from odnlg_ros.curating.corrections import Entry, place_of
from odnlg_ros.curating.headings import BAN, QUESTION
from odnlg_ros.curating.kept import Version
from odnlg_ros.curating.matching import Known, QuestionMatcher
from odnlg_ros.curating.spoken import spoken_sentences
from odnlg_ros.curating.visitor_log import VisitorLog
from odnlg_ros.curating.watched import WatchedCorrections
from odnlg_ros.plan import Evidence, Plan
from odnlg_ros.planning.planner import Planner
from odnlg_ros.settings import Settings

logger = logging.getLogger(__name__)


class Curation:
    def __init__(self, planner: Planner, settings: Settings) -> None:
        self._planner, self._language = planner, planner.language
        self.statements = planner.statements
        self.file = WatchedCorrections(
            planner.folder.path, settings.corrections, self.statements.hashes
        )
        self.log = VisitorLog(settings.log, settings.log_max_kib) if settings.log else None
        self.finder = BanFinder(self.statements, self._language)
        self.matcher = QuestionMatcher(planner)
        self.banned: set[int] = set()  # The model's sentences that may not be said.
        self.bans = Bans((), self._language)  # The same as text, with all else that is banned.
        self.problems: list[str] = []  # Rows that do not do what they seem to.
        self._entries: list[Entry] = []  # One for each question that the matcher knows.
        self._apply()

    @property
    def fault(self) -> str:
        """What is wrong with the corrections or the log, for as long as it is."""
        return self.file.fault or (self.log.fault if self.log else "")

    def refresh(self) -> None:
        if self.file.refresh():
            self._apply()

    def inherit(self, before: Version) -> None:
        """Called when this model takes over from another, so that nothing lapses unnoticed."""
        if before.origin == str(self.file.owner):
            return
        bans = before.corrections.of(BAN)
        needed = [ban for ban in bans if self.finder.find(ban.typed).sentences - self.banned]
        if (needed or self.file.is_same_exhibition(before)) and self.file.inherit(before):
            self._apply()
        elif needed:
            logger.warning(
                "%s has corrections of its own, without %d of the bans of %s that match it",
                *(self.file.owner, len(needed), before.origin),
            )
        elif not self.file.last_good:
            logger.warning("the corrections of %s are not used with this model", before.origin)

    def entry_for(self, question: str) -> Entry | None:
        if not self._entries:
            return None
        found = self.matcher.find(question)
        return None if found is None else self._entries[found]

    def approved(self, question: str) -> tuple[Evidence, ...]:
        """The sentences to say, word for word; none if the curator has not answered this."""
        entry = self.entry_for(question)
        if not entry:
            return ()
        sentences = spoken_sentences(entry.typed, self._language)
        allowed = (text for text in sentences if not self.bans.forbid(text))
        return tuple(Evidence(-1, text, text, entry.source) for text in allowed)

    def silenced(self, answer: Entry) -> list[str]:
        """The sentences of an approved answer that a ban keeps from being said."""
        if not self.bans.parts:
            return []
        return list(filter(self.bans.forbid, spoken_sentences(answer.typed, self._language)))

    def note(self, plan: Plan, answer: Answer) -> None:
        if self.log:
            self.log.note(plan, answer)

    def _apply(self) -> None:
        corrections = self.file.corrections
        answers, bans = corrections.of(QUESTION), corrections.of(BAN)
        written = Bans.of((ban.typed for ban in bans), self._language)
        found = [self.finder.find(ban.typed) for ban in bans]
        self.banned = {number for own in found for number in own.sentences}
        # A reworded sentence may be the correction itself, which an approved answer may say.
        matched = {number for own in found for number in own.sentences - own.reworded}
        wordings = sorted({text for n in matched for text in self.finder.wordings(n)})
        copies = [Part(text, False) for text in wordings if not written.forbid(text)]
        self.bans = Bans([*written.parts, *copies], self._language)
        self.matcher.learn([Known(q, entry.value) for entry in answers for q in entry.texts])
        self._entries = [entry for entry in answers for _ in entry.texts]
        self._report([*corrections.problems, *self._doubts(answers, bans)])

    def _doubts(self, answers: list[Entry], bans: list[Entry]) -> list[str]:
        silenced = [(answer, texts) for answer in answers if (texts := self.silenced(answer))]
        doubts = [f"{place_of(a.source)}: a ban silences {texts[0]!r}" for a, texts in silenced]
        for ban in bans:
            found, place = self.finder.find(ban.typed), place_of(ban.source)
            for part in found.unmatched:
                own = Bans([part], self._language)
                if not any(own.forbid(text) for _, texts in silenced for text in texts):
                    doubts.append(f"{place}: the ban {part.text!r} matches no sentence")
            doubts += [
                f"{place}: the ban no longer matches word for word, and silences "
                f"{self.statements.text(number)!r}"
                for number in sorted(found.reworded)[:1]
            ]
        return doubts

    def _report(self, problems: list[str]) -> None:
        known = set(self.problems)
        if new := [problem for problem in problems if problem not in known]:
            more = f" (and {len(new) - 1} more: see odnlg review)" if new[1:] else ""
            logger.warning("%s: %s%s", self.file.owner, new[0], more)
        self.problems = problems
