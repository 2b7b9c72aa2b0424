"""Sentence-plan trees, and the features by which they are ranked (Walker et al., 2002)."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from odnlg_ros.acts.clauses import Clause

PERIOD, CONJUNCTION, MERGE, RELATIVE, WITH = "PERIOD", "CONJUNCTION", "MERGE", "RELATIVE", "WITH"
_LONGEST_PATH = 4


@dataclass(frozen=True)
class PlanTree:
    """An operation that combines two plans, or a leaf that is labelled with its slot."""

    label: str
    children: tuple[PlanTree, ...] = ()
    clause: Clause | None = None

    def nodes(self) -> Iterator[PlanTree]:
        yield self
        for child in self.children:
            yield from child.nodes()

    def leaves(self) -> list[PlanTree]:
        return [node for node in self.nodes() if not node.children]


def features(plan: PlanTree) -> frozenset[str]:
    """Indicators, each saying that a pattern occurs at least so many times."""
    counts: Counter[str] = Counter()
    _count(plan, (), counts)
    frontier = [leaf.label for leaf in plan.leaves()]
    counts.update(f"leaf:{'*'.join(frontier[:n])}" for n in range(1, len(frontier[:3]) + 1))
    counts.update(f"leaves:{a}*{b}" for a, b in zip(frontier, [*frontier[1:], "END"], strict=True))
    return frozenset(f"{name}>={n}" for name, count in counts.items() for n in range(1, count + 1))


def score(plan: PlanTree, weights: Mapping[str, float]) -> float:
    return sum(weights[name] for name in sorted(features(plan) & weights.keys()))


def _count(node: PlanTree, ancestors: tuple[str, ...], counts: Counter[str]) -> None:
    path = (node.label, *ancestors)[:_LONGEST_PATH]
    counts.update(f"ancestor:{'*'.join(path[:n])}" for n in range(1, len(path) + 1))
    if node.children:
        nodes = list(node.nodes())
        # With slots, and without them so that a ranker carries over to other domains.
        counts[f"traversal:{'*'.join(each.label for each in nodes[:_LONGEST_PATH])}"] += 1
        counts[f"traversal:{'*'.join(each.label if each.children else '_' for each in nodes)}"] += 1
    for child in node.children:
        _count(child, path, counts)
