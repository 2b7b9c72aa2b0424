import pytest

from odnlg_ros.acts.training.bleu import corpus_bleu
from odnlg_ros.acts.training.rnnlg import Rnnlg, find_resource


@pytest.mark.parametrize(
    ("domain", "groups", "template_bleu", "reference_errors", "template_error"),
    [
        ("restaurant", 158, 0.4260, (0.25, 0.22), 4.78),
        ("hotel", 96, 0.5406, (1.45, 0.00), 0.07),
        ("laptop", 1698, 0.3761, (0.17, 0.05), 0.04),
        ("tv", 905, 0.3919, (3.26, 1.87), 0.00),
    ],
)
def test_check_values(shared, domain, groups, template_bleu, reference_errors, template_error):
    path = shared / "data/acts/rnnlg" / domain / "test.json"
    rnnlg = Rnnlg(find_resource(path), domain)
    human = rnnlg.references(path)
    templates = [(item, texts[:1]) for item, texts in rnnlg.references(path, column=2)]
    pairs = [(ours, theirs) for (_, ours), (_, theirs) in zip(templates, human, strict=True)]
    assert len({item.signature for item, _ in human}) == groups
    assert corpus_bleu(pairs) == pytest.approx(template_bleu, abs=5e-5)
    assert rnnlg.slot_error(human) == pytest.approx(reference_errors, abs=5e-3)
    assert rnnlg.slot_error(templates)[0] == pytest.approx(template_error, abs=5e-3)


def test_every_hypothesis_counts():
    right, wrong = "a b c d e", "v w x y z"
    assert corpus_bleu([([right], [right])]) == pytest.approx(1)
    assert corpus_bleu([([right, wrong], [right])]) == pytest.approx(0.5)
