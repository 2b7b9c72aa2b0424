"""The shortlister, the ranker and the confidence, each fitted on held-out output of the last."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from fitting.cases import VISITOR_CORPORA, Case, chat_questions
from fitting.labels import holds_answer
from fitting.linear import Table, cross_fit, logistic
from odnlg_ros.language.terms import words
from odnlg_ros.planning.coefficients import Linear, sigmoid
from odnlg_ros.planning.confidence import confidence_signals
from odnlg_ros.planning.networks import TokenStates
from odnlg_ros.planning.ranking import EXTRACTED, best_first
from odnlg_ros.planning.reading import Candidates
from odnlg_ros.planning.signals import gather, with_length
from odnlg_ros.realising.composing import PATIENCE_WORDS, compose

# How much an uncovered question counts in the confidence, against a covered one. These set the
# operating point, at which about 90% of uncovered questions fall under 0.5. Those of `wiki` are
# few, and are near misses.
CAUTION = {"wiki": 17.0, "chat": 8.0}
USUAL_CAUTION = 0.7
# The visitors' questions list only some of their right answers, so a miss is less surely one.
WEIGHT_OF_UNLISTED = 0.7
OTHER_TOKENS = 0.08  # The share of the tokens outside answers that the token model is shown.


def penalty(signal: str) -> float:
    if signal == "reranker_state":
        return 0.15
    if signal == "sentence_vector":
        return 0.3
    return 0.003 if ":" in signal else 0.001


def fit_chat(data: Path, cases: Sequence[Case]) -> Linear:
    networks = cases[0].planner.networks
    chat = [
        e.vector for e in networks.pool.map(networks.encode_question, chat_questions(data)[::4])
    ]
    asked = [case for case in cases if case.group != "chat"]
    table = Table([{"vector": np.array(chat + [case.query.vector for case in asked])}])
    weights = np.array([1.0] * len(chat) + [case.weight for case in asked])
    return table.fit(logistic(np.arange(len(weights)) < len(chat), weights), lambda _: 0.02)[0]


def fit_stages(cases: Sequence[Case], chat: Linear) -> tuple[dict[str, Linear], list[Candidates]]:
    """The models of every stage, and each case's finalists."""
    readers = [case.planner.close_reader for case in cases]
    pools = [
        Candidates(*gather(c.query, c.planner.index, c.planner.language, c.planner.index.speakable))
        for c in cases
    ]
    models = {}
    models["shortlist"], shares = _fit_lists(cases, pools, "shortlist")
    lists = [r.shortlist(p, s) for r, p, s in zip(readers, pools, shares, strict=True)]
    verdicts = [r.rerank(c.query, s) for r, c, s in zip(readers, cases, lists, strict=True)]
    probe = _fit_probe(cases, lists, [[verdict.tokens for verdict in own] for own in verdicts])
    models["answer_token"] = probe
    lists = [s.with_verdicts(v, probe) for s, v in zip(lists, verdicts, strict=True)]
    judges, shares = fit_answers(cases, lists, chat)
    models |= judges
    if readers[0].extractor:
        lists = [r.finalists(s, p) for r, s, p in zip(readers, lists, shares, strict=True)]
        extracts = [r.extract(c.query, s) for r, c, s in zip(readers, cases, lists, strict=True)]
        probe = models["extract_token"] = _fit_probe(cases, lists, extracts)
        lists = [s.with_extracts(e, probe) for s, e in zip(lists, extracts, strict=True)]
        judges = fit_answers(cases, lists, chat)[0]
        models |= {f"{EXTRACTED}{name}": model for name, model in judges.items()}
    return models, lists


def _fit_probe(
    cases: Sequence[Case], lists: Sequence[Candidates], readings: Sequence[list[TokenStates]]
) -> Linear:
    """Tells the tokens of an answer from the rest, by a network's states."""
    rng, states, labels = np.random.default_rng(0), [], []
    for case, own, read in zip(cases, (s.sentences for s in lists), readings, strict=True):
        for sentence, right, tokens in zip(own, case.right(own), read, strict=True):
            text = case.planner.index.text_searched(sentence)
            inside = np.zeros(len(text) + 1, bool)
            for answer in filter(words, case.labels["answers"] if right else []):
                for found in re.finditer(r"\W+".join(words(answer)), text, re.I):
                    inside[found.start() : found.end()] = True
            kept = inside[tokens.places] | (rng.random(len(tokens.places)) < OTHER_TOKENS)
            states.append(tokens.states[kept])
            labels.append(inside[tokens.places][kept])
    right = np.concatenate(labels)
    table = Table([{"token": np.concatenate(states)}])
    return table.fit(logistic(right, np.ones(len(right))), lambda _: 0.002)[0]


def fit_answers(
    cases: Sequence[Case], finalists: Sequence[Candidates], chat: Linear
) -> tuple[dict[str, Linear], list[np.ndarray]]:
    """The models that end a stage, and each finalist's held-out chance of being the best."""
    rank, relevance = _fit_lists(cases, finalists, "rank")
    folds = np.array([case.fold for case in cases])
    weights = np.array([case.weight * (1 if case.covered else 2) for case in cases])
    caution = np.array(
        [c.weight * (1 if c.covered else CAUTION.get(c.group, USUAL_CAUTION)) for c in cases]
    )

    table = Table([with_length(s.signals, c.query) for c, s in zip(cases, finalists, strict=True)])
    right = np.concatenate([c.right(s.sentences) for c, s in zip(cases, finalists, strict=True)])
    # The candidates that matter are those that the ranker might choose.
    row_weights = weights[table.group_of] * (np.concatenate(relevance) + 0.1)
    fit, fits = cross_fit(
        table, lambda mask: logistic(right, row_weights * mask[table.group_of]), folds, penalty
    )

    rows = list(zip(cases, finalists, relevance, table.split(fits), strict=True))
    table = Table([confidence_signals(c.query, s.signals, r, f, chat) for c, s, r, f in rows])
    correct = np.array([_opens_with_answer(*row) for row in rows])
    unlisted = ~correct & np.array([c.covered and c.group in VISITOR_CORPORA for c in cases])
    caution[unlisted] *= WEIGHT_OF_UNLISTED
    confidence, scores = cross_fit(
        table, lambda mask: logistic(correct, caution * mask), folds, lambda _: 0.001
    )
    _report(cases, correct, sigmoid(scores))
    return {"rank": rank, "fit": fit, "confidence": confidence}, relevance


def _fit_lists(
    cases: Sequence[Case], lists: Sequence[Candidates], name: str
) -> tuple[Linear, list[np.ndarray]]:
    table = Table([with_length(s.signals, c.query) for c, s in zip(cases, lists, strict=True)])
    rights = [c.right(s.sentences) for c, s in zip(cases, lists, strict=True)]
    right, weights = np.concatenate(rights), np.array([case.weight for case in cases])
    folds = np.array([case.fold for case in cases])
    model, scores = cross_fit(
        table, lambda mask: table.listwise(right, weights * mask), folds, penalty
    )
    shares = table.split(table.shares(scores))
    for group in dict.fromkeys(case.group for case in cases if case.covered):
        own = [
            (r, s)
            for c, r, s in zip(cases, rights, shares, strict=True)
            if c.group == group and c.covered
        ]
        listed, first = np.mean([r.any() for r, _ in own]), np.mean([r[s.argmax()] for r, s in own])
        size = np.mean([len(r) for r, _ in own])
        print(f"{name:10} {group:15} listed {listed:.3f}  first {first:.3f}  of {size:.1f}")
    return model, shares


def _opens_with_answer(
    case: Case, finalists: Candidates, shares: np.ndarray, fits: np.ndarray
) -> bool:
    if not case.covered:
        return False
    leaders = best_first(finalists.sentences, shares, fits)
    evidence = case.planner.evidence.collect(*leaders, case.planner.index.speakable, case.query)
    opening: list[str] = []
    for sentence in compose(evidence, case.planner.language, continues=False):
        opening += sentence.text.split() if len(opening) < PATIENCE_WORDS else []
    return holds_answer(" ".join(opening), case.labels)


def _report(cases: Sequence[Case], correct: np.ndarray, confidence: np.ndarray) -> None:
    groups, covered = np.array([c.group for c in cases]), np.array([c.covered for c in cases])
    sets = {group: groups == group for group in dict.fromkeys(groups)}
    sure = confidence >= 0.5
    for group, own in (sets | {"all visitors": np.isin(groups, VISITOR_CORPORA)}).items():
        figures = {"declined": (~sure)[own & ~covered].mean()}
        if (own & covered).any():
            strict = np.quantile(confidence[own & ~covered], 0.9)
            figures |= {
                "found": correct[own & covered].mean(),
                "right@90": (correct & (confidence > strict))[own & covered].mean(),
                "right": (correct & sure)[own & covered].mean(),
                "precision": correct[own & sure].mean(),
            }
        print(
            f"held out   {group:15}",
            "  ".join(f"{name} {value:.3f}" for name, value in figures.items()),
        )
