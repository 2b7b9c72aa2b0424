from hypothesis import given, settings
from hypothesis import strategies as st

from odnlg_ros.language.pack import load_language
from odnlg_ros.plan import Evidence
from odnlg_ros.realising.composing import MOST_SENTENCES, compose

ENGLISH = load_language("en")
LEAD = "The Moon pulls the sea into two bulges."


def item(id_, text, relevance=0.0, **chances):
    return Evidence(id_, text, text, None, relevance, **chances)


def said(*evidence, continues=False):
    return [sentence.evidence_id for sentence in compose(evidence, ENGLISH, continues)]


def test_the_next_sentence_is_said_only_if_it_is_likely_to_be_apt():
    text = "Each coast passes through both of them in a day."
    assert said(item(5, LEAD, 1), item(6, text, coherence=0.9)) == [5, 6]
    assert said(item(5, LEAD, 1), item(6, text, coherence=0.5)) == [5]


def test_the_sentence_before_comes_first_only_if_the_answer_leans_on_it():
    before = item(4, "Light can knock electrons out of a metal.")
    text = "This is called the photoelectric effect."
    assert said(item(5, text, 1, independence=0.1), before) == [4, 5]
    assert said(item(5, text, 1, independence=0.9), before) == [5]


def test_of_two_likely_answers_the_one_fit_for_speech_opens():
    stumbling = item(5, "Tides are, the Moon is-- pulling. " * 4, 0.52, fluency=0.1)
    assert said(stumbling, item(90, f"{LEAD} " * 3, 0.48)) == [90]


def test_a_pronoun_is_not_said_away_from_its_place():
    assert said(item(5, LEAD, 0.6), item(90, "It is made of gas.", 0.4, independence=0.5)) == [5]


def test_a_supporting_sentence_keeps_its_aside_however_long_the_answer():
    text = "The tour (for members) " + "goes on and " * 12 + "ends."
    sentences = compose([item(5, LEAD, 1), item(6, text, coherence=0.9)], ENGLISH, False)
    assert [sentence.text for sentence in sentences] == [LEAD, text]


CHANCE = st.floats(0, 1)
ITEMS = st.builds(
    lambda id_, length, a, b, c, d: item(
        id_, "word " * length, a, coherence=b, independence=c, fluency=d
    ),
    *(st.integers(0, 9), st.integers(1, 70), CHANCE, CHANCE, CHANCE, CHANCE),
)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(ITEMS, min_size=1, max_size=8, unique_by=lambda item: item.id))
def test_any_evidence_gives_a_few_distinct_sentences(evidence):
    ids = said(*evidence)
    assert 1 <= len(ids) == len(set(ids)) <= MOST_SENTENCES
    assert said(*evidence, continues=True)[0] == evidence[0].id


def test_a_sentence_from_elsewhere_is_added_only_if_it_may_be_the_answer():
    text = "Each coast passes through both bulges in a day."
    assert said(item(5, LEAD, 0.99), item(90, text, 0.01, coherence=0.9)) == [5]
    assert said(item(5, LEAD, 0.6), item(90, text, 0.4, coherence=0.9)) == [5, 90]


def test_an_answer_that_needs_its_lead_in_is_said_however_long_that_is():
    before = item(4, "Light can knock electrons out of a metal, " + "and so on " * 20)
    assert said(item(5, "This is the photoelectric effect.", 1, independence=0), before) == [4, 5]
