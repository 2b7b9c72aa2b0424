"""Realising a sentence plan with pyrealb, which does agreement, negation and coordination."""

from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from pyrealb import CP, NP, PP, SP, VP, C, P, Pro, Q, V, getLemma, loadEn

from odnlg_ros.acts.clauses import Clause
from odnlg_ros.acts.english import capitalised
from odnlg_ros.acts.methods.plan_tree import CONJUNCTION, MERGE, PERIOD, WITH, PlanTree

loadEn()


def is_verb(lemma: str) -> bool:
    return "V" in (getLemma(lemma) or {})


@dataclass
class _Predication:
    clause: Clause
    complements: list[str]
    modifiers: list[Any] = field(default_factory=list)

    def phrase(self) -> Any:
        verb = V(self.clause.verb).n("p" if self.clause.subject_is_plural else "s")
        phrase = VP(verb, CP(C("and"), *map(Q, self.complements)), *self.modifiers)
        return phrase.typ({"neg": True}) if self.clause.negated else phrase


def realise(plan: PlanTree, name: str) -> str:
    """`name` is the first subject; after it the subject is a pronoun."""
    if plan.label == PERIOD:
        left, right = plan.children
        return f"{realise(left, name)} {realise(right, '')}"
    clauses = []
    for subject, group in groupby(_predications(plan), lambda each: each.clause.subject):
        phrases = [each.phrase() for each in group]
        predicate = CP(C("and"), *phrases) if len(phrases) > 1 else phrases[0]
        clauses.append(f"{subject or name or 'it'} {predicate.realize().strip()}")
        name = name if subject else ""
    return f"{capitalised(', and '.join(clauses))}."


def _predications(plan: PlanTree) -> list[_Predication]:
    if plan.clause:
        return [_Predication(plan.clause, [plan.clause.rest])]
    left, right = map(_predications, plan.children)
    if plan.label == CONJUNCTION:
        return left + right
    host, (guest,) = left[-1], right
    if plan.label == MERGE:
        host.complements += guest.complements
    elif plan.label == WITH:
        host.modifiers.append(PP(P("with"), NP(Q(guest.clause.rest))))
    else:
        host.modifiers.append(SP(Pro("that"), guest.phrase()))
    return left
