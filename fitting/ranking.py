"""Fitting the ranker's models, stage by stage, through the stages that the product runs.

Each model learns from what the one before gave a question when that question's fold was held out.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from fitting.cases import FOLDS, VISITOR_CORPORA, Case
from fitting.linear import Loss, Table, listwise, logistic, terms_of_candidates
from odnlg_ros.linear import Linear, Schema
from odnlg_ros.networks.network_set import StageFit
from odnlg_ros.planning.calibration import with_relevance
from odnlg_ros.planning.candidates import Candidates, Ranking

# How much an uncovered question counts in the confidence, against a covered one. These set the
# operating point, at which about 90% of uncovered questions fall under 0.5. Those of `wiki` are
# few, and are near misses.
CAUTION = {"wiki": 17.0, "chat": 8.0}
USUAL_CAUTION = 0.7
# The visitors' questions list only some of their right answers, so a miss is less surely one.
WEIGHT_OF_UNLISTED = 0.7

type Folded = list[Linear]  # A model without each fold, and last the model of all of them.


@dataclass(frozen=True)
class RankerFit:
    retrieval: Linear
    stages: list[StageFit]
    held_out: list[Ranking]  # For each case.


def fit_ranker(cases: Sequence[Case], without: Collection[str] = ()) -> RankerFit:
    """`without` names features to leave out."""
    ranker = cases[0].pipeline.ranker
    pools = [case.candidates for case in cases]
    retrieval = _fit_rank(cases, pools, _less(ranker.retriever.schema, without))
    rankings = [pool.ranked(retrieval[c.fold]) for c, pool in zip(cases, pools, strict=True)]
    fits = []
    for number, stage in enumerate(ranker.stages):
        rows = [row for row, ranking in enumerate(rankings) if stage.is_needed(ranking)]
        read = [cases[row].pipeline.ranker.stages[number].read(rankings[row]) for row in rows]
        fit, calibrated = _fit_stage([cases[row] for row in rows], read, stage.schema, without)
        fits.append(fit)
        for row, ranking in zip(rows, calibrated, strict=True):
            rankings[row] = ranking
    return RankerFit(retrieval[-1], fits, rankings)


def _fit_stage(
    cases: Sequence[Case], read: Sequence[Candidates], schema: Schema, without: Collection[str]
) -> tuple[StageFit, list[Ranking]]:
    calibrator = cases[0].pipeline.ranker.calibrator
    rank = _fit_rank(cases, read, _less(schema, without))
    rankings = [own.ranked(rank[case.fold]) for case, own in zip(cases, read, strict=True)]
    answer = _fit_answer(cases, rankings, _less(schema, without))

    winners, correct = [], []
    for case, ranking in zip(cases, rankings, strict=True):
        odds = ranking.candidates.scores(answer[case.fold])
        winners.append(calibrator.confidence_features(ranking, odds))
        correct.append(case.is_answered(with_relevance(ranking, odds)))
    weights = np.array([_caution(case, ok) for case, ok in zip(cases, correct, strict=True)])
    loss = partial(logistic, np.array(correct))
    confidence = _fit(cases, winners, _less(calibrator.schema(schema), without), loss, weights)

    fits = [StageFit(*models) for models in zip(rank, answer, confidence, strict=True)]
    pairs = zip(cases, rankings, strict=True)
    return fits[-1], [calibrator.calibrate(ranking, fits[case.fold]) for case, ranking in pairs]


def _fit_rank(cases: Sequence[Case], lists: Sequence[Candidates], schema: Schema) -> Folded:
    rights = [case.right(own.sentences) for case, own in zip(cases, lists, strict=True)]
    rows = [row for row, right in enumerate(rights) if right.any()]
    sizes = [len(rights[row]) for row in rows]
    loss = partial(listwise, np.concatenate([rights[row] for row in rows]), sizes=sizes)
    weights = np.repeat([cases[row].weight for row in rows], sizes)
    return _fit([cases[row] for row in rows], [lists[row] for row in rows], schema, loss, weights)


def _fit_answer(cases: Sequence[Case], rankings: Sequence[Ranking], schema: Schema) -> Folded:
    pairs = list(zip(cases, rankings, strict=True))
    right = np.concatenate([case.right(ranking.candidates.sentences) for case, ranking in pairs])
    # The candidates that matter are those that the ranker might choose.
    weights = np.concatenate(
        [c.weight * (1 if c.covered else 2) * (r.probabilities + 0.1) for c, r in pairs]
    )
    return _fit(cases, [r.candidates for r in rankings], schema, partial(logistic, right), weights)


def _fit(
    cases: Sequence[Case],
    lists: Sequence[Candidates],
    schema: Schema,
    loss: Callable[[np.ndarray], Loss],
    weights: np.ndarray,
) -> Folded:
    table = Table(terms_of_candidates(lists, schema))
    folds = np.repeat([case.fold for case in cases], [len(own.sentences) for own in lists])
    return [table.fit(loss(weights * (folds != fold)))[0] for fold in range(FOLDS + 1)]


def _caution(case: Case, is_correct: bool) -> float:
    if not case.covered:
        return case.weight * CAUTION.get(case.group, USUAL_CAUTION)
    is_unlisted = not is_correct and case.group in VISITOR_CORPORA
    return case.weight * (WEIGHT_OF_UNLISTED if is_unlisted else 1)


def _less(schema: Schema, names: Collection[str]) -> Schema:
    return replace(schema, features=tuple(f for f in schema.features if f not in names))
