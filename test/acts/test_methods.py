import re
from itertools import islice
from xml.etree import ElementTree

import numpy as np
import pytest
import torch

from odnlg_ros.acts.clauses import Phrasing
from odnlg_ros.acts.coverage import Coverage
from odnlg_ros.acts.methods import plan_tree
from odnlg_ros.acts.methods.plan_tree import CONJUNCTION, PERIOD, PlanTree
from odnlg_ros.acts.methods.planner import TreePlanner
from odnlg_ros.acts.methods.recurrent import GatedLstm, SemanticLstm
from odnlg_ros.acts.model import METHODS
from odnlg_ros.acts.notation import parse_act
from odnlg_ros.acts.training import networks
from odnlg_ros.acts.training.alignment import align
from odnlg_ros.acts.training.files import read_rows
from odnlg_ros.acts.training.lexicon import learn_lexicon
from odnlg_ros.acts.training.plot import alignment_svg
from odnlg_ros.acts.training.ranker import rank_boost, rated_preferences
from odnlg_ros.acts.training.train import usable_samples


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("allowed", ["yes", "no"])
def test_fifty_examples_teach_every_method(trained, method, allowed):
    act = parse_act(f"inform(name='{{wing}} Café';wing=Etruscan;dogs_allowed={allowed})")
    texts = list(islice(trained(method).speaker().texts(act), 5))
    assert len(texts) == 5
    assert not texts[0].is_fallback
    assert "Etruscan wing" in texts[0].text
    for text, _ in texts:
        assert [text.count(word) for word in ("{wing} Café", "Etruscan", "dogs")] == [1, 1, 1]
        assert bool(re.search(r"not \w+ dogs", text)) == (allowed == "no")
        assert not re.search("north|south|garden|maritime|botanical|industrial", text)


def test_an_unknown_slot_follows_the_learned_wording(trained):
    text = trained().speaker().say("inform(name=Ur;theme=Etruscan;curator=Bo)")
    assert re.fullmatch(r"Ur \w+ Etruscan exhibits\. The curator is Bo\.", text)


def test_a_search_result_is_never_split_in_two(trained):
    for text in trained().speaker().alternatives("inform_no_match(wing=east;curator=Bo)", 5):
        assert text.count(".") == 1 and " no " in text


@pytest.mark.parametrize(
    ("trainable", "runnable"),
    [(networks.GatedNetwork, GatedLstm), (networks.SemanticNetwork, SemanticLstm)],
)
def test_numpy_computes_what_torch_trained(examples, trainable, runnable):
    samples = usable_samples(read_rows(examples()))
    sample, lexicon, symbols = samples[1], learn_lexicon(samples), networks.symbols_of(samples)
    torch.manual_seed(0)
    network, logits = trainable(symbols).eval(), []
    network.output.register_forward_hook(lambda _module, _input, output: logits.append(output))
    with torch.no_grad():
        network(networks.batched([networks.encode(sample, symbols, lexicon)], 1)[0])
    copy = runnable(symbols, {k: v.detach().numpy() for k, v in network.matrices().items()})
    coverage = Coverage(sample.act, lexicon)
    state, unsaid = copy.start(sample.act), coverage.start
    for token, expected in zip(("<s>", *sample.tokens), logits[0].log_softmax(1), strict=True):
        unsaid = coverage.after(unsaid, token)
        word = np.array([symbols.word_ids[token]])
        state = copy.step(word, copy.context(sample.act, unsaid), state)
        np.testing.assert_allclose(copy.log_probabilities(state)[0], expected, atol=1e-4)


def test_the_plot_shows_slots_being_used_up(trained):
    svg = alignment_svg(trained("sc-lstm"), parse_act("inform(name=Ur;wing=east)"))
    cells = [each.get("fill-opacity") for each in ElementTree.fromstring(svg)]
    left = np.array([float(cell) for cell in cells if cell]).reshape(2, -1)
    assert (np.diff(left) <= 0).all()
    assert (left[:, -1] < 0.2).all()


def test_derived_alignments_give_a_slot_its_words(examples):
    samples = usable_samples(read_rows(examples()))
    phrases = {pair for each in align(samples, learn_lexicon(samples)) for pair in each}
    assert ("inform/theme", ("exhibits",)) in phrases
    assert ("inform/dogsallowed/dogsallowed=no", ("does", "not", "allow", "dogs")) in phrases


def test_rank_boost_learns_a_preference_that_carries_to_other_slots():
    def plans(a, b):
        return tuple(
            PlanTree(operation, (PlanTree(a), PlanTree(b))) for operation in (CONJUNCTION, PERIOD)
        )

    weights = rank_boost([plans("a", "b"), plans("c", "d"), plans("e", "f"), plans("g", "h")[::-1]])
    joined, split = (plan_tree.score(plan, weights) for plan in plans("x", "y"))
    assert joined > split


def test_the_planner_combines_several_acts():
    act = parse_act("inform(name=Ur;type=gallery) & inform(has_lift=yes) & request(day)")
    with_lift = TreePlanner(Phrasing(), {"ancestor:WITH>=1": 1.0}).propose(act)
    assert next(with_lift) == "{name} is a {type} with a lift. Could you tell me the day?"
    relative = TreePlanner(Phrasing(), {"ancestor:RELATIVE>=1": 1.0}).propose(act)
    assert next(relative).startswith("{name} is a {type} that has a lift.")


def test_ratings_become_preferences_between_plans(tmp_path):
    path = tmp_path / "ratings.csv"
    path.write_text(
        "mr,sys_ref,quality\n"
        "inform(a=red;b=big),It is red. It is big.,2\n"
        "inform(a=red;b=big),It is red and big.,5\n"
    )
    [[(better, worse)]] = rated_preferences(path).values()
    assert (better.label, worse.label) == (CONJUNCTION, PERIOD)
