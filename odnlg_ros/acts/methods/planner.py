"""The trainable sentence planner: draw plans at random, rank them, and realise the best."""

import random
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce

from odnlg_ros.acts.act import TYPE_KEYS, Act, Sense, Slot
from odnlg_ros.acts.clauses import DESCRIBING, Clause, Phrasing, Purpose, group_slots, purpose_of
from odnlg_ros.acts.methods import plan_tree
from odnlg_ros.acts.methods.plan_tree import CONJUNCTION, MERGE, PERIOD, RELATIVE, WITH, PlanTree
from odnlg_ros.acts.methods.tree_realiser import realise
from odnlg_ros.acts.plain import Plain

PLANS = 30
MAX_CLAUSES = 4
_RECOMMENDED = PlanTree("recommend()", clause=Clause("be", "recommended"))


class TreePlanner:
    def __init__(self, phrasing: Phrasing, weights: Mapping[str, float]) -> None:
        self._phrasing = phrasing
        self._plain = Plain(phrasing)
        self._weights = weights

    def propose(self, act: Act) -> Iterator[str]:
        topics = _topics(act)
        options = [self._wordings(topic) for topic in topics]
        if not any(options):
            return
        # Questions and search results have one clause, and nothing to plan.
        options = [
            planned or list(self._plain.propose(topic))
            for planned, topic in zip(options, topics, strict=True)
        ]
        for turn in range(max(map(len, options))):
            yield " ".join(each[turn % len(each)] for each in options)

    def _wordings(self, topic: Act) -> list[str]:
        plans = draw_plans(topic, self._phrasing, PLANS)
        plans.sort(key=lambda plan: -plan_tree.score(plan, self._weights))
        name = _name_of(topic)
        return [realise(plan, name.placeholder if name else "") for plan in plans[: PLANS // 3]]


def draw_plans(topic: Act, phrasing: Phrasing, count: int) -> list[PlanTree]:
    """Distinct plans for the description of one thing."""
    purpose, name = purpose_of(topic.kind), _name_of(topic)
    groups = group_slots([slot for slot in topic.slots if slot != name])
    if purpose not in DESCRIBING or not groups:
        return []
    chance = random.Random(topic.signature)
    plans = []
    for _ in range(count):
        leaves = [PlanTree(g[0].key, clause=chance.choice(phrasing.clauses(g))) for g in groups]
        leaves += [_RECOMMENDED] * (purpose is Purpose.RECOMMEND)
        chance.shuffle(leaves)
        # The name needs a clause to be the subject of.
        first = next((leaf for leaf in leaves if leaf.clause and not leaf.clause.subject), None)
        if name and not first:
            return []
        leaves.sort(key=lambda leaf: leaf is not first)
        plans.append(_combine(leaves, chance))
    return list(dict.fromkeys(plans))


def _name_of(topic: Act) -> Slot | None:
    names = [slot for slot in topic.slots if slot.key == "name" and slot.sense is Sense.VALUE]
    return names[0] if len(names) == 1 else None


def _topics(act: Act) -> list[Act]:
    """A description that names nothing new continues the one before it."""
    topics: list[Act] = []
    slots = iter(act.slots)  # Numbered across the whole act, as the placeholders must be.
    for part in act.parts or (act,):
        own = Act(part.kind, tuple(next(slots) for _ in part.slots))
        last = topics[-1] if topics else None
        if purpose_of(own.kind) not in DESCRIBING:
            topics.append(own)
        elif last and last.kind == own.kind and not own.find("name"):
            topics[-1] = Act(last.kind, last.slots + own.slots)
        else:
            topics += [Act(own.kind, entity) for entity in own.entities]
    return topics


def _combine(leaves: Sequence[PlanTree], chance: random.Random) -> PlanTree:
    sentences = [leaves[0]]
    for leaf in leaves[1:]:
        operation = chance.choice(_operations(sentences[-1], leaf))
        if operation == PERIOD:
            sentences.append(leaf)
        else:
            sentences[-1] = PlanTree(operation, (sentences[-1], leaf))
    return reduce(lambda left, right: PlanTree(PERIOD, (left, right)), sentences)


def _operations(sentence: PlanTree, leaf: PlanTree) -> list[str]:
    """The ways to add a clause that are grammatical, and leave the reach of a "not" clear."""
    leaves = sentence.leaves()
    host, guest = leaves[-1].clause, leaf.clause
    assert host and guest
    if len(leaves) >= MAX_CLAUSES or host.negated or host.subject or sentence.label == RELATIVE:
        return [PERIOD]
    operations = [PERIOD, CONJUNCTION]
    if guest.subject or sentence.label == WITH:
        return operations
    if leaves[-1].label in TYPE_KEYS:
        operations += [RELATIVE] + [WITH] * (guest.verb == "have" and not guest.negated)
    is_alike = host.rest.startswith("a ") == guest.rest.startswith("a ") or host.verb != "be"
    if host.verb == guest.verb and is_alike and not guest.negated:
        operations.append(MERGE)
    return operations
