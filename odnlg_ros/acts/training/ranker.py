"""Training the sentence-plan ranker by RankBoost (Freund et al., 1998)."""

import csv
import io
import math
import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import reduce
from itertools import combinations, pairwise
from pathlib import Path

import numpy as np

from odnlg_ros.acts.act import Act, Sense
from odnlg_ros.acts.clauses import Phrasing
from odnlg_ros.acts.english import name_words, singular
from odnlg_ros.acts.methods import plan_tree
from odnlg_ros.acts.methods.plan_tree import CONJUNCTION, MERGE, PERIOD, RELATIVE, WITH, PlanTree
from odnlg_ros.acts.methods.planner import draw_plans
from odnlg_ros.acts.notation import parse_act
from odnlg_ros.acts.senses import NEVER_CUES
from odnlg_ros.acts.tokens import Tokens
from odnlg_ros.acts.training.delexicalise import Sample, delexicalise, lowered
from odnlg_ros.acts.training.files import read_text
from odnlg_ros.errors import OdnlgError

ROUNDS, MAX_SENTENCES = 300, 1500
_RATING_COLUMNS = ("mr", "sys_ref", "quality")
_CONNECTIVES = (
    (PERIOD, {".", "?", "!", "it", "its", "they", "their"}),
    (RELATIVE, {"that", "which", "where"}),
    (WITH, {"with"}),
    (CONJUNCTION, {"and", "but", ","}),
)

type Preference = tuple[PlanTree, PlanTree]  # The better, then the worse.


def plan_of(tokens: Tokens, act: Act) -> PlanTree | None:
    """The plan behind a finished sentence, judged from the words between its slots."""
    places = {}
    for slot in act.slots:
        words = {singular(word) for word in name_words(slot.name)} - NEVER_CUES
        wanted = {slot.placeholder} if slot.sense is Sense.VALUE else words
        at = next((i for i, token in enumerate(tokens) if singular(token) in wanted), None)
        if at is not None and slot.key != "name":
            places[at] = slot.key
    if not places:
        return None
    sentences = [PlanTree(places[min(places)])]
    for start, end in pairwise(sorted(places)):
        between = tokens[start + 1 : end]
        operation = next((name for name, words in _CONNECTIVES if words & set(between)), MERGE)
        if operation == PERIOD:
            sentences.append(PlanTree(places[end]))
        else:
            sentences[-1] = PlanTree(operation, (sentences[-1], PlanTree(places[end])))
    return reduce(lambda left, right: PlanTree(PERIOD, (left, right)), sentences)


def written_preferences(samples: Sequence[Sample], phrasing: Phrasing) -> list[Preference]:
    """The plan that a person chose is taken to beat random plans for the same act."""
    preferences = []
    for sample in random.Random(0).sample(samples, min(len(samples), MAX_SENTENCES)):
        if len(sample.act.entities) == 1 and (chosen := plan_of(sample.tokens, sample.act)):
            preferences += [(chosen, drawn) for drawn in draw_plans(sample.act, phrasing, 4)]
    return preferences


def rated_preferences(path: Path) -> dict[str, list[Preference]]:
    """By act: the pairs of its sentences that people rated differently and whose plans differ."""
    reader = csv.DictReader(io.StringIO(read_text(path)), restval="")
    if not set(_RATING_COLUMNS) <= set(reader.fieldnames or ()):
        raise OdnlgError(f"{path}: ratings need the columns {', '.join(_RATING_COLUMNS)}")
    rated = defaultdict(set)
    for row in reader:
        try:
            act, quality = parse_act(row["mr"]), float(row["quality"])
        except (OdnlgError, ValueError) as error:
            raise OdnlgError(f"{path}, line {reader.line_num}: {error}") from None
        rated[row["mr"], act].add((quality, row["sys_ref"]))
    preferences = {}
    for (source, act), sentences in rated.items():
        plans = [
            (quality, plan_of(lowered(delexicalise(sentence, act)), act))
            for quality, sentence in sorted(sentences, reverse=True)
        ]
        preferences[source] = [
            (better, worse)
            for (high, better), (low, worse) in combinations(plans, 2)
            if better and worse and high > low and better != worse
        ]
    return preferences


def rank_boost(preferences: Sequence[Preference]) -> dict[str, float]:
    """Greedily minimise the sum of exp(F(worse) - F(better)), one feature a round."""
    pairs = [(plan_tree.features(good), plan_tree.features(bad)) for good, bad in preferences]
    counts = Counter(name for good, bad in pairs for name in good ^ bad)
    names = sorted(name for name, count in counts.items() if count > 1)
    if not names:
        return {}
    ids = {name: number for number, name in enumerate(names)}
    entries = sorted(
        (row, ids[name], name in good)
        for row, (good, bad) in enumerate(pairs)
        for name in (good ^ bad) & ids.keys()
    )
    rows, columns, agrees = np.array(entries).T
    losses, weights = np.ones(len(pairs)), defaultdict[str, float](float)
    for _ in range(ROUNDS):
        against, towards = np.bincount(
            columns + agrees * len(names), losses[rows], 2 * len(names)
        ).reshape(2, -1)
        best = int(np.argmax(np.abs(np.sqrt(towards) - np.sqrt(against))))
        smoothing = 0.01 * losses.sum()
        step = 0.5 * math.log((towards[best] + smoothing) / (against[best] + smoothing))
        weights[names[best]] += step
        affected = columns == best
        losses[rows[affected]] *= np.exp(np.where(agrees[affected], -step, step))
    return dict(weights)
