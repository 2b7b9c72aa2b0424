"""Whether the microplanner could order the grounded realiser's sentences."""

import random
from dataclasses import replace

import numpy as np
import torch

from benchmarks.paper.bench import Bench, table
from odnlg_ros.model.index import Index
from odnlg_ros.paper.realisers.models import TwoStage, plan_passages
from odnlg_ros.paper.realisers.realiser import load_network
from odnlg_ros.paper.training.passages import make_passages
from odnlg_ros.planning.evidence import collect_evidence
from odnlg_ros.realising.composing import compose


def run(bench: Bench) -> None:
    """Given a held-out scene's first sentence and the next three, which really came second?"""
    material, index = bench.material, Index(bench.folder)
    network = load_network(bench.folder, "two-stage")
    assert isinstance(network, TwoStage)
    texts = [text for text in material.test if len(text.sentences) >= 4]
    rights: dict[str, list[bool]] = {}
    for text, passage in zip(
        texts, make_passages(material, network.token_table, texts), strict=True
    ):
        with torch.no_grad():
            predicted = plan_passages(network.microplanner, [passage])[1]
        candidates = passage.sentence_mixtures[1:4]
        fits = candidates @ (predicted / candidates.mean(dim=0)).log()
        rights.setdefault("the microplanner", []).append(int(fits.argmax()) == 0)
        first = int(index.scene_starts[text.number])
        rows = np.arange(first, first + 4)
        allowed = np.isin(np.arange(len(index)), rows)
        lead, *others = collect_evidence(index, rows, np.array([0.7, 0.1, 0.1, 0.1]), allowed)
        random.Random(first).shuffle(others)
        for name, spread in (("the grounded realiser", 1), ("the same, not told the order", 2)):
            evidence = [replace(item, id=spread * item.id) for item in (lead, *others)]
            said = compose(evidence, material.analyser.language, continues=True)
            second = [sentence.evidence_id for sentence in said[1:2]]
            rights.setdefault(name, []).append(second == [spread * (first + 1)])
    results = [(name, float(np.mean(right))) for name, right in rights.items()]
    title = f"Choosing the second sentence of {len(texts)} scenes"
    table(title, ("chosen by", "right"), [*results, ("chance", 1 / 3)])
