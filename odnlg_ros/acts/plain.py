"""The last resort: a correct plain sentence for any act at all."""

from collections.abc import Iterator, Sequence

from odnlg_ros.acts.act import TYPE_KEYS, Act, Sense, Slot
from odnlg_ros.acts.clauses import (
    Clause,
    Phrasing,
    Purpose,
    group_slots,
    purpose_of,
    subject_of,
    topic_of,
)
from odnlg_ros.acts.english import article, capitalised, listed, name_words

# The frames hold no negation of their own, which could be heard as part of a slot's.
_STATEMENTS = (
    "{}.",
    "I can tell you that {}.",
    "Please note that {}.",
    "For your information, {}.",
    "As it stands, {}.",
    "Here are the details: {}.",
)
_FRAMES = {
    Purpose.RECOMMEND: (
        "I recommend this: {}.",
        "Here is my recommendation: {}.",
        "I have a suggestion: {}.",
        "You might like this: {}.",
        "This is worth a look: {}.",
    ),
    Purpose.CONFIRM: (
        "Just to confirm, {}. Is that right?",
        "Can I confirm that {}?",
        "So {}. Is that correct?",
        "Am I right that {}?",
        "Let me check: {}, correct?",
    ),
    Purpose.DENY: (
        "It is not true that {}.",
        "It is not the case that {}.",
        "It would be wrong to say that {}.",
        "I am afraid it is not true that {}.",
        "Sorry, it is not the case that {}.",
    ),
    Purpose.ALL: (
        "For all of them, {}.",
        "In every case, {}.",
        "For each of them, {}.",
        "This holds for all of them: {}.",
        "Whichever you choose, {}.",
    ),
}
_RECOMMENDATIONS = (
    "I recommend {}.",
    "I would recommend {}.",
    "I suggest {}.",
    "You might like {}.",
    "My recommendation is {}.",
)
_FINDINGS = ("There {be} {}.", "I found {}.", "I have {}.", "I can find {}.", "I know of {}.")
_QUESTIONS = (
    "Could you tell me {}?",
    "Please tell me {}.",
    "May I ask {}?",
    "Can you let me know {}?",
    "I would like to know {}.",
)
_CHOICES = (
    "Would you like {}?",
    "Do you prefer {}?",
    "Do you want {}?",
    "Which would you like: {}?",
    "Are you looking for {}?",
)
_OTHERS = (
    "{kind}{}.",
    "This is {a} {kind} message{}.",
    "Here is {a} {kind} message{}.",
    "I have {a} {kind} message{}.",
    "Please note this {kind} message{}.",
    "There is {a} {kind} message{}.",
)
_SEARCHES = (Purpose.NO_MATCH, Purpose.ONLY_MATCH, Purpose.COUNT)


class Plain:
    def __init__(self, phrasing: Phrasing) -> None:
        self._phrasing = phrasing

    def propose(self, act: Act) -> Iterator[str]:
        return map(capitalised, self._wordings(act))

    def _wordings(self, act: Act) -> list[str]:
        purpose = purpose_of(act.kind)
        asked = [slot for slot in act.slots if slot.sense is Sense.ASK]
        is_single = len(act.entities) == 1
        if purpose in _SEARCHES and is_single and (findings := self._findings(act, purpose)):
            return findings
        if purpose is Purpose.SELECT and is_single and act.slots and not asked:
            return [frame.format(self._options(act.slots)) for frame in _CHOICES]
        if purpose is Purpose.REQUEST and is_single and asked:
            given = self.facts([slot for slot in act.slots if slot not in asked])
            topics = listed([topic_of(slot, self._phrasing.vocabulary) for slot in asked])
            return [f"Noted: {given}. " * bool(given) + q.format(topics) for q in _QUESTIONS]
        names = [slot for slot in act.values.values() if slot.key == "name"]
        if purpose is Purpose.RECOMMEND and len(names) == 1:
            rest = capitalised(self.facts([slot for slot in act.slots if slot not in names]))
            ending = f" {rest}." if rest else ""
            return [frame.format(names[0].placeholder) + ending for frame in _RECOMMENDATIONS]
        facts = ", while ".join(self.facts(entity) for entity in act.entities)
        if facts and (purpose is Purpose.STATE or purpose in _FRAMES):
            return [frame.format(facts) for frame in _FRAMES.get(purpose, _STATEMENTS)]
        kind = " ".join(name_words(act.kind))
        details = f": {facts}" if facts else ""
        return [frame.format(details, kind=kind, a=article(kind)) for frame in _OTHERS]

    def facts(self, slots: Sequence[Slot]) -> str:
        """The slots as one sentence, without its capital or full stop."""
        names = [slot for slot in slots if slot.key == "name" and slot.sense is Sense.VALUE]
        if len(names) != 1 or len(slots) == 1:
            return _joined("it", self._clauses(slots))
        clauses = self._clauses([slot for slot in slots if slot not in names])
        if any(not clause.subject for clause in clauses):
            return _joined(names[0].placeholder, clauses)
        return f"for {names[0].placeholder}, {_joined('it', clauses)}"

    def _clauses(self, slots: Sequence[Slot]) -> list[Clause]:
        return [self._phrasing.clauses(group)[0] for group in group_slots(slots)]

    def _findings(self, act: Act, purpose: Purpose) -> list[str]:
        lead = act.find("count" if purpose is Purpose.COUNT else "name")
        if purpose is Purpose.NO_MATCH:
            lead, amount, is_one = None, "no", True
        elif not lead:
            return []
        elif purpose is Purpose.COUNT:
            amount, is_one = lead.placeholder, lead.value in ("1", "one")
        else:
            amount, is_one = "only one", True
        # The type is the best noun, but not every value has a plural that leaves it unchanged.
        nouns: list[tuple[Slot | None, str]] = [(None, "match" if is_one else "matches")]
        if kind := act.find(*TYPE_KEYS):
            nouns.insert(0, (kind, kind.placeholder if is_one else f"{{{kind.label}:s}}"))
        ignored = [slot for slot in act.slots if slot.sense is Sense.DONT_CARE]
        wordings = []
        for used, noun in nouns:
            clauses = self._clauses([s for s in act.slots if s not in (lead, used, *ignored)])
            found = f"{amount} {noun}{_conditions(clauses, is_one)}"
            if ignored:
                topics = [subject_of(slot, self._phrasing.vocabulary) for slot in ignored]
                found += f" if you do not care about {listed(topics, 'or')}"
            if lead and purpose is Purpose.ONLY_MATCH:
                found += f": {lead.placeholder}"
            wordings += [frame.format(found, be="is" if is_one else "are") for frame in _FINDINGS]
        return wordings

    def _options(self, slots: Sequence[Slot]) -> str:
        options = []
        for group in group_slots(slots):
            clause = self._phrasing.clauses(group, "or")[0]
            lead = f"where {clause.subject}" if clause.subject else "that"
            options.append(f"one {lead} {clause.predicate()}")
        is_one_choice = len({slot.key for slot in slots}) == 1
        return listed(options, "or" if is_one_choice else "and")


def _joined(subject: str, clauses: Sequence[Clause]) -> str:
    # Affirmative clauses go first, so that a "not" or "no information" cannot seem to cover them.
    ordered = sorted(clauses, key=lambda clause: (clause.subject == "I", clause.negated))
    shared = [clause.predicate() for clause in ordered if not clause.subject]
    own = [f"{clause.subject} {clause.predicate()}" for clause in ordered if clause.subject]
    if not shared:
        return listed(own)
    return ", and ".join(filter(None, (f"{subject} {listed(shared)}", listed(own))))


def _conditions(clauses: Sequence[Clause], is_one: bool) -> str:
    ordered = sorted(clauses, key=lambda clause: clause.negated)
    shared = [
        Clause(clause.verb, clause.rest, clause.negated, "", not is_one).predicate()
        for clause in ordered
        if not clause.subject
    ]
    own = _joined("", [clause for clause in ordered if clause.subject])
    return f" that {listed(shared)}" * bool(shared) + f" where {own}" * bool(own)
