"""Measuring realisers on the held-out scenes."""

import random
from collections.abc import Sequence

from odnlg_ros.paper.realisers.models import Passage
from odnlg_ros.paper.realisers.token_table import MARKS, TokenTable
from odnlg_ros.paper.training.kneser_ney import KneserNey
from odnlg_ros.paper.training.material import Material
from odnlg_ros.paper.training.passages import make_passages


def conditions(material: Material, token_table: TokenTable) -> dict[str, list[Passage]]:
    """The test scenes under three mixtures. The true one is inferred from the very words to be
    predicted, which an n-gram model is not shown. That of the scene before gives nothing away."""
    test = material.test
    scenes = {t.number: t for t in (*material.training, *material.validation, *test)}
    true = [material.infer(text.words) for text in test]
    order = random.Random(0).sample(range(len(test)), len(test))
    partner = dict(zip(order, order[1:] + order[:1], strict=True))
    mixtures = {
        "true": true,
        "shuffled": [true[partner[place]] for place in range(len(test))],
        "scene_before": [
            material.infer(scenes[text.number - 1].words) if text.number else material.mean_mixture
            for text in test
        ],
    }
    return {
        name: make_passages(material, token_table, test, given) for name, given in mixtures.items()
    }


def kneser_ney_perplexity(
    token_table: TokenTable, training: Sequence[Passage], test: Sequence[Passage]
) -> float:
    words = (
        len(token_table) - len(MARKS) + 2
    )  # Of the marks, only UNKNOWN and END are ever predicted.
    model = KneserNey((sentence for passage in training for sentence in passage.sentences), words)
    return model.perplexity(sentence for passage in test for sentence in passage.sentences)
