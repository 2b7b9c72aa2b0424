import pytest

from odnlg_ros.language.pack import load_language
from odnlg_ros.networks.export import open_network
from odnlg_ros.networks.network_set import load_network_set
from odnlg_ros.training.referents import Referents

ENGLISH = load_language("en")


@pytest.fixture(scope="module")
def referents():
    verbs = ENGLISH.words["auxiliary"] | {"explode", "studied"}
    extractor = open_network(load_network_set(ENGLISH.networks).grammar)
    return Referents(extractor, verbs, frozenset({"Curie"}), ENGLISH)


@pytest.mark.parametrize(
    ("before", "text", "spoken"),
    [
        ("The Moon is a ball of rock.", "It has no air.", "The Moon has no air."),
        ("Curie studied radium.", "She won two prizes.", "Curie won two prizes."),
        ("Comets are balls of ice.", "They're very old.", "Comets are very old."),
        ("These rocks are called basalts.", "They form from lava.", "Basalts form from lava."),
    ],
)
def test_the_subject_before_takes_the_pronouns_place(referents, before, text, spoken):
    assert referents.resolve([before, text]) == ([before, spoken], [before, spoken])


@pytest.mark.parametrize(
    ("before", "text"),
    [
        ("The Moon has a thin crust.", "They have no air."),
        ("The Moon is far away.", "It is hard to believe that."),
        ("No planet is a star.", "It has no light."),
        ("Some stars explode.", "They leave black holes."),
        ("Stars with great mass explode.", "They leave black holes."),
        ("The Sun is one of the stars that make up the Galaxy.", "Its extent is vast."),
        ("Round was the normal shape.", "He had yellow peas."),
        ("The Moon is a ball of rock.", "It's been visited twelve times."),
    ],
)
def test_a_pronoun_stays_where_a_referent_might_change_a_fact(referents, before, text):
    assert referents.resolve([before, text])[0] == [before, text]


def test_a_guess_that_is_not_spoken_is_still_searched(referents):
    texts = ["In 1705 astronomers predicted the return of the comet.", "It will return in 2061."]
    spoken, searched = referents.resolve(texts)
    assert spoken == texts
    assert "comet will return" in searched[1]
