import pytest

from odnlg_ros.language.pack import load_language
from odnlg_ros.script.built_in import BuiltInWriter
from odnlg_ros.script.entailment import Entailment
from odnlg_ros.script.excerpt import Excerpt
from odnlg_ros.script.statements import IN_DOUBT, ScriptWriter, Statement
from odnlg_ros.script.writer import SAME, SKIP, Rewrite

HERONS = Excerpt("Herons", "Grey herons nest in tall trees.", "They chase gulls from the nest.")
MENDED = "Grey herons chase gulls from the nest."


class Dictating:
    """A writer that gives what it is told to."""

    def __init__(self, text, probability=0.9):
        self.edition, self._rewrite = f"{text} {probability}", Rewrite(text, probability)

    def write(self, excerpts):
        return [self._rewrite] * len(excerpts)


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    entailment, cache = Entailment(), tmp_path_factory.mktemp("script") / "cache"

    def written(writer, excerpt=HERONS):
        return ScriptWriter(writer, entailment, load_language("en"), cache).statements([excerpt])[0]

    return written


def test_the_built_in_writer_names_the_subject(written):
    assert written(BuiltInWriter()) == Statement(MENDED, rewritten=True)


def test_a_doubtful_rewrite_serves_only_for_searching(written):
    assert written(Dictating(MENDED, 0.1)) == Statement(HERONS.sentence, False, MENDED, IN_DOUBT)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SKIP, "could not mend"),
        (SAME, "not rewritten"),
        ("Storks chase gulls from the nest.", "brings in"),
        ("Gulls chase grey herons from the nest.", "does not say"),
    ],
)
def test_a_sentence_that_is_not_mended_keeps_its_words_and_leans(written, text, cause):
    statement = written(Dictating(text))
    assert (statement.text, statement.guess) == (HERONS.sentence, None)
    assert cause in statement.fault


def test_a_failed_rewrite_of_a_sound_sentence_falls_back_to_it(written):
    excerpt = Excerpt("Herons", HERONS.before, "A heron lines its nest with sticks.")
    assert written(Dictating("A heron lines its nest with gold."), excerpt) == Statement(
        excerpt.sentence
    )
