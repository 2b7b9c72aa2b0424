from odnlg_ros.language.pack import load_language
from odnlg_ros.networks.network_set import load_network_set
from odnlg_ros.script.excerpt import Excerpt
from odnlg_ros.script.guesses import Guesser
from odnlg_ros.script.statements import unwritten

ENGLISH = load_language("en")
BEFORE = "In 1705 astronomers predicted the return of the comet."


def test_a_guess_is_searched_and_not_spoken(tmp_path):
    texts = ["It will return in 2061.", "It is hard to believe that."]
    excerpts = [Excerpt("", BEFORE, text) for text in texts]
    guesser = Guesser(load_network_set("english").grammar, ENGLISH, tmp_path / "cache")
    comet, empty = guesser.add_guesses(excerpts, [unwritten(e, ENGLISH) for e in excerpts])
    assert (comet.text, empty.searched) == tuple(texts)
    assert "comet will return" in comet.searched
