import math
import random

import pytest
import torch

from odnlg_ros.language.pack import load_language
from odnlg_ros.paper.planners import networks as planners
from odnlg_ros.paper.realisers.cell import ConditionalGru
from odnlg_ros.paper.realisers.decoder import Shape
from odnlg_ros.paper.realisers.microplanner import focus
from odnlg_ros.paper.realisers.models import NETWORKS, Passage
from odnlg_ros.paper.realisers.token_table import END, MARKS, UNKNOWN, TokenTable
from odnlg_ros.paper.realisers.writer import Writer, has_loop
from odnlg_ros.paper.training.kneser_ney import START, KneserNey
from odnlg_ros.paper.training.realisers import surprise

FUNCTION = [".", ",", "the", "a", "of", "is", "in", "and", "(", "to"]
CONTENT = [
    "Moon",
    "tide",
    "sea",
    "pull",
    "rock",
    "star",
    "dust",
    "ice",
    "damn",
    "hell",
    "3.5",
    "gas",
]
TOKEN_TABLE = TokenTable(
    [*MARKS, *FUNCTION, *CONTENT],
    [n == UNKNOWN for n in range(len(MARKS))] + [False] * len(FUNCTION) + [True] * len(CONTENT),
)


def untrained(name, depth=1):
    torch.manual_seed(0)
    network = NETWORKS[name](Shape(len(TOKEN_TABLE), 8, 3, depth), TOKEN_TABLE).eval()
    torch.nn.init.normal_(network.decoder.embedding.weight, std=0.1)
    return network


def passage(*texts):
    mixture = focus(torch.tensor([0.6, 0.3, 0.1]))
    return Passage(mixture, [TOKEN_TABLE.encode(t) for t in texts], mixture.expand(len(texts), -1))


def test_the_cell_follows_equations_13_to_16():
    cell, e, c, h = ConditionalGru(2, 3, 4), torch.randn(2), torch.randn(3), torch.randn(4)
    (w_z, w_r, w), (b_z, b_r, b) = cell.w.weight.chunk(3), cell.w.bias.chunk(3)
    (c_z, c_r, c_h), (u_z, u_r) = cell.c.weight.chunk(3), cell.u_gates.T.chunk(2)
    z = (w_z @ e + u_z @ h + c_z @ c + b_z).sigmoid()
    r = (w_r @ e + u_r @ h + c_r @ c + b_r).sigmoid()
    expected = (1 - z) * h + z * (w @ e + cell.u.T @ (r * h) + c_h @ c + b).tanh()
    assert torch.allclose(cell((cell.w(e) + cell.c(c))[None], h[None])[0], expected, atol=1e-6)


@pytest.mark.parametrize("name", NETWORKS)
def test_a_passage_scores_the_same_alone_and_in_a_batch(name):
    network = untrained(name, depth=2)
    passages = [
        passage("The sea.", "A tide is the pull of the Moon."),
        passage("Ice, zebra and rock."),
    ]
    apart = sum(surprise(network, [one]).item() for one in passages)
    assert surprise(network, passages).item() == pytest.approx(apart, rel=1e-4)


@pytest.mark.parametrize("name", ["flat", "hierarchical"])
def test_decoding_gives_a_second_sentence_the_probability_that_training_does(name):
    network, both = untrained(name, depth=2), passage("The sea.", "A tide is dust.")
    decoder, (first, second) = network.decoder, both.sentences
    opening = network.opening(both.mixture, [first])
    lift = decoder.lift(opening.mixture[None], torch.arange(len(TOKEN_TABLE)))
    states, logs = None, []
    for token in [*opening.prefix, END, *second]:
        top, states = decoder.step(torch.tensor([[token]]), opening.context[None], states)
        logs.append(
            decoder.logits(top, lift, decoder.embedding.weight, decoder.bias).log_softmax(1)
        )
    stepped = sum(
        row[0, t].item() for row, t in zip(logs[len(opening.prefix) :], [*second, END], strict=True)
    )
    trained = surprise(network, [both]) - surprise(network, [passage("The sea.")])
    assert -stepped == pytest.approx(trained.item(), rel=1e-4)


def test_the_sampled_softmax_estimates_the_whole_one():
    network, passages = untrained("flat"), [passage("The tide is the pull of the Moon.")]
    chances = torch.full((len(TOKEN_TABLE),), 0.5)
    estimates = [surprise(network, passages, chances).item() for _ in range(100)]
    assert len(set(estimates)) > 1
    assert sum(estimates) / 100 == pytest.approx(surprise(network, passages).item(), rel=0.02)


def test_scheduled_sampling_changes_what_the_decoder_reads():
    network, passages = untrained("flat"), [passage("The tide is the pull of the Moon.")]
    assert surprise(network, passages, own_share=1.0) != surprise(network, passages)


@pytest.mark.parametrize("name", NETWORKS)
def test_a_network_that_prefers_unsayable_words_never_says_them(name):
    network = untrained(name)
    with torch.no_grad():
        for word, bias in {"damn": 5, "hell": 2, "(": 5, ".": 1.5, MARKS[UNKNOWN]: 5}.items():
            network.decoder.bias[TOKEN_TABLE.ids[word]] = bias
        for word in [*MARKS[1:]]:
            network.decoder.bias[TOKEN_TABLE.ids[word]] = 1.5
        writer = Writer(network, load_language("en"))
        said = [s for seed in range(12) for s in writer.write(torch.rand(3), seed).sentences]
    assert said
    for sentence in said:
        assert not load_language("en").patterns["profanity"].search(sentence)
        assert not set("<(") & set(sentence)


def test_loops():
    assert has_loop(["the", "the", "sea"])
    assert has_loop(["of", "the", "of", "the", "sea"])
    assert has_loop(["it", "is", "a", "star", "and", "it", "is", "a", "sun"])
    assert not has_loop(["the", "pull", "of", "the", "Moon", "on", "the", "sea"])


def test_text_survives_the_token_table():
    text = "The pull of the Moon, a rock, is 3.5."
    assert TOKEN_TABLE.decode(TOKEN_TABLE.encode(text.upper())) == text


@pytest.mark.parametrize("name", planners.NETWORKS)
def test_padding_does_not_change_a_planner(name):
    network, vectors = planners.NETWORKS[name](7, 4).eval(), torch.randn(1, 3, 7)
    padded, length = torch.cat([vectors, torch.zeros(1, 5, 7)], dim=1), torch.tensor([3])
    assert torch.allclose(network(vectors, length), network(padded, length), atol=1e-5)


@pytest.mark.parametrize("seed", range(5))
def test_kneser_ney_sums_to_one_after_any_context(seed):
    rng = random.Random(seed)
    sentences = [rng.choices(range(2, 9), range(7, 0, -1), k=rng.randint(1, 9)) for _ in range(200)]
    model = KneserNey(sentences, words=10)
    for context in [(START,), (START, 2), (2, 2, 3, 2), (9, 9, 9, 9), (0, 0, 2, 3)]:
        assert math.fsum(model.probability((*context, w)) for w in range(10)) == pytest.approx(1)


def test_kneser_ney_backs_off_to_words_seen_in_many_contexts():
    fixed, free = 2, 3
    sentences = [[4, fixed]] * 20 + [[other, free] for other in range(5, 10)]
    model = KneserNey(sentences, words=12)
    assert model.probability((11, free)) > model.probability((11, fixed))
