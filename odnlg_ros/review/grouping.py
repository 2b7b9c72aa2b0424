"""Logged questions, grouped by what they ask."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from odnlg_ros.curating.gist import plain_words
from odnlg_ros.curating.matching import Known, QuestionMatcher
from odnlg_ros.planning.planner import Planner

MOST_WORDINGS = 2000  # The most frequent, and then the latest.


@dataclass
class Group:
    wordings: Counter[str] = field(default_factory=Counter)
    last_day: str = ""

    @property
    def question(self) -> str:
        return self.wordings.most_common(1)[0][0]


def group_questions(records: Iterable[dict[str, Any]], planner: Planner) -> list[Group]:
    """Most asked first. By the test that approved answers pass, so one answer fits a group."""
    counts: Counter[str] = Counter()
    latest: dict[str, tuple[str, str]] = {}
    for record in reversed(list(records)):
        question = str(record.get("understood_as") or record["question"])
        if key := plain_words(question):
            counts[key] += 1
            latest.setdefault(key, (question, str(record.get("day", ""))))
    matcher, groups = QuestionMatcher(planner), list[Group]()
    for key, count in counts.most_common(MOST_WORDINGS):
        question, day = latest[key]
        number = matcher.find(question)
        if number is None:
            number = len(groups)
            matcher.add(Known(question))
            groups.append(Group())
        groups[number].wordings[question] = count
        groups[number].last_day = max(groups[number].last_day, day)
    return sorted(groups, key=lambda group: -group.wordings.total())
