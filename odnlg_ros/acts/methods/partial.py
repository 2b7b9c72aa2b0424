"""For a description that cannot be worded whole: a familiar part, then the rest plainly."""

from collections.abc import Iterator

from odnlg_ros.acts.act import Act
from odnlg_ros.acts.clauses import DESCRIBING, Phrasing, purpose_of
from odnlg_ros.acts.domain import Domain
from odnlg_ros.acts.english import capitalised
from odnlg_ros.acts.plain import Plain
from odnlg_ros.acts.wording import Generator

NEIGHBOURS, PARTS_TRIED = 50, 4


class Partial:
    def __init__(self, learned: Generator, domain: Domain, phrasing: Phrasing) -> None:
        self._learned = learned
        self._domain = domain
        self._plain = Plain(phrasing)

    def propose(self, act: Act) -> Iterator[str]:
        # Half of "there is no cheap pub nearby" would be false, so only descriptions are split.
        name = act.find("name")
        if purpose_of(act.kind) not in DESCRIBING or len(act.entities) > 1 or not name:
            return
        # Parts that were seen whole are surest; the network can usually manage an overlap too.
        groups = [group for _, group in self._domain.nearest(act, NEIGHBOURS)]
        groups.sort(key=lambda g: (-len(g.features & act.features), len(g.features)))
        parts = dict.fromkeys(group.features & act.features for group in groups)
        needed = {slot.feature for slot in (name, act.find("type")) if slot}
        usable = [part for part in parts if needed < part < act.features and len(part) > 2]
        for features in usable[:PARTS_TRIED]:
            familiar = tuple(slot for slot in act.slots if slot.feature in features)
            rest = self._plain.facts([slot for slot in act.slots if slot not in familiar])
            for wording in self._learned.propose(Act(act.kind, familiar)):
                if not wording.endswith("?"):
                    yield f"{wording} {capitalised(rest)}."
