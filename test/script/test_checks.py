import pytest

from odnlg_ros.language.pack import load_language
from odnlg_ros.script.checks import WordChecks
from odnlg_ros.script.excerpt import Excerpt, words_before
from odnlg_ros.script.gate import Gate

ENGLISH = load_language("en")
BEFORE = "The otter lives by rivers. In 1978 Ann Lee counted 40 of them. Some old voles swim."


def fault(sentence, rewrite):
    return WordChecks(ENGLISH).fault(Excerpt("Stuffed Heron", BEFORE, sentence), rewrite)


@pytest.mark.parametrize(
    ("sentence", "rewrite"),
    [
        ("It may not eat frogs.", "The otter may not eat frogs."),
        ("They eat two fish a day.", "Otters eat two fish a day."),
        ("Its beak is yellow.", "The Stuffed Heron's beak is yellow."),
        ("Instead, she left a year later.", "Ann Lee left a year after 1978."),
        ("They dive well.", "Some old voles dive well."),
    ],
)
def test_a_faithful_rewrite_passes(sentence, rewrite):
    assert fault(sentence, rewrite) is None


@pytest.mark.parametrize(
    ("sentence", "rewrite", "cause"),
    [
        ("It eats frogs.", "The mink eats frogs.", 'brings in "mink"'),
        ("It eats 3 frogs.", "The otter eats 4 frogs.", 'brings in "4"'),
        ("It weighs 4.5 kilos.", "The otter weighs 45 kilos.", 'brings in "45"'),
        ("It swims at -2 degrees.", "The otter swims at 2 degrees.", 'loses "-"'),
        ("It eats three frogs.", "The otter eats 40 frogs.", 'loses "3"'),
        ("It eats frogs in Kent.", "The otter eats frogs.", 'loses "kent"'),
        ("It does not eat frogs.", "The otter does eat frogs.", 'loses "not"'),
        ("It doesn't eat frogs.", "The otter does eat frogs.", 'loses "t"'),
        ("It may eat frogs.", "The otter can eat frogs.", 'loses "may"'),
        ("It bites if it is held.", "The otter bites and it is held.", 'loses "if"'),
        ("It never eats and drinks.", "The otter never eats and never drinks.", 'adds "never"'),
        ("It eats frogs, eels, crabs, snails and worms.", "The otter eats frogs.", "loses"),
        ("They dive well.", "Voles dive well.", 'ignores the limit "some"'),
        ("They eat frogs.", "These otters eat frogs.", "leans on its context"),
        ("This bird was shot.", "The Stuffed Heron was shot.", "name a pronoun"),
        ("She left in May.", "Ann Ann left in May.", 'repeats "ann"'),
    ],
)
def test_a_rewrite_that_may_change_the_meaning_is_refused(sentence, rewrite, cause):
    assert cause in fault(sentence, rewrite)


@pytest.mark.parametrize(
    ("before", "sentence", "is_impromptu", "is_admitted"),
    [
        (BEFORE, "It eats frogs and eels.", False, True),
        (BEFORE, "In the winter, she left Kent.", False, True),
        (BEFORE, "This beak was replaced in 1990.", False, False),
        (BEFORE, "Otters eat frogs and eels.", False, False),
        (BEFORE, "Does it eat frogs and eels?", False, False),
        (BEFORE, "It eats frogs and eels.", True, False),
    ],
)
def test_only_what_may_need_mending_goes_to_the_writer(before, sentence, is_impromptu, is_admitted):
    assert Gate(ENGLISH).admits(Excerpt("", before, sentence, is_impromptu)) is is_admitted


def test_the_context_is_whole_sentences_unless_they_are_very_long():
    assert words_before(["Far back.", "Near " * 45, "Last."]) == "Near " * 45 + "Last."
    assert len(words_before(["word " * 500]).split()) == 70


def test_a_referent_made_of_the_sentences_own_words_is_an_echo():
    checks, excerpt = WordChecks(ENGLISH), Excerpt("", BEFORE, "It chases the otter.")
    assert checks.is_echo(excerpt, "The otter chases the otter.")
    assert not checks.is_echo(excerpt, "The vole chases the otter.")


def test_a_lecture_is_told_from_a_narration():
    gate, narration = Gate(ENGLISH), ["Otters swim well.", "They eat eels."] * 4
    assert not gate.is_impromptu(narration)
    assert gate.is_impromptu([*narration, "OK, let's look at the tail."])


def test_only_in_a_label_may_the_title_replace_any_phrase():
    checks, label = (
        WordChecks(ENGLISH),
        Excerpt("Stuffed Heron", BEFORE, "This bird is old.", False, True),
    )
    assert Gate(ENGLISH).admits(label)
    assert checks.fault(label, "The Stuffed Heron is old.") is None
    assert "subject of a label" in checks.fault(label, "The otter is old.")
