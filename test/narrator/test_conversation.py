import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from odnlg_ros.dialogue.conversation import Conversation
from odnlg_ros.errors import OdnlgError
from odnlg_ros.narrator import Narrator
from odnlg_ros.plan import Move
from odnlg_ros.realising.registry import load_realiser
from odnlg_ros.settings import Settings


@pytest.fixture(scope="module")
def loaded(demo_model):
    return Narrator.load(demo_model)


@pytest.fixture
def narrator(loaded):
    loaded.reset()
    return loaded


@pytest.mark.parametrize(
    ("question", "word", "file"),
    [
        ("why do we have seasons", "tilt", "seasons.srt"),
        ("What causes the tides?", "Moon", "tides.srt"),
        ("Hello robot, what is a black hole?", "gravity", "black-holes.srt"),
        ("Can you tell me what a black hole is?", "gravity", "black-holes.srt"),
        ("what is jupitor made of", "hydrogen", None),
        ("who walked on the moon in nineteen sixty nine", "1969", None),
    ],
)
def test_the_answer_comes_first_with_its_source(narrator, question, word, file):
    answer = narrator.ask(question)
    first = answer.sentences[0]
    assert not answer.declined
    assert word in first.text
    assert file in (None, first.source.file)
    assert first.source.start_s < first.source.end_s
    assert len(answer.sentences) <= 4


@pytest.mark.parametrize(
    "text",
    [
        "who won the world cup",
        "set an alarm for seven",
        "how old are you",
        "[BLANK_AUDIO]",
        "Thank you.",
        "um",
        "?!",
        "\udcff\udcfe",
    ],
)
def test_what_the_corpus_cannot_answer_draws_no_passage(narrator, text):
    answer = narrator.ask(text)
    assert answer.declined
    assert all(sentence.source is None for sentence in answer.sentences)


def test_a_follow_up_takes_the_subject_and_a_new_subject_drops_it(narrator):
    narrator.ask("How big is the Moon?")
    assert "384,000" in narrator.ask("how far away is it?").sentences[0].text
    assert "150 million" in narrator.ask("and the Sun?").text
    assert "blue" in narrator.ask("why is the sky blue").text
    assert "Moon" not in narrator.conversation.plan("what colour is it at sunset").understood_as


@pytest.mark.parametrize(
    ("before", "question", "understood"),
    [
        ("how big is the milky way", "what shape is it", "what shape is the milky way"),
        ("Who was Albert Einstein?", "What did he show?", "What did Albert Einstein show?"),
        ("How many moons has Mars?", "How big are they?", "How big are Mars's moons?"),
        ("What is a comet?", "How do they study it?", "How do they study a comet?"),
        ("who discovered uranus", "what about neptune", "who discovered neptune"),
        ("how do planes fly", "and helicopters", "how do helicopters fly"),
        ("How far is Halley's comet?", "How big is that one?", "How big is Halley's comet?"),
    ],
)
def test_a_follow_up_is_reworded_to_stand_alone(narrator, before, question, understood):
    narrator.ask(before)
    assert narrator.conversation.plan(question).understood_as == understood


def test_context_expires_after_a_silence(loaded):
    now = [0.0]
    conversation = Conversation(loaded.conversation.planner, Settings(), lambda: now[0])
    Narrator(conversation, loaded.realiser).ask("How big is the Moon?")
    now[0] = 59
    assert conversation.plan("tell me more").move is Move.MORE
    now[0] = 61
    assert conversation.plan("tell me more").move is Move.NOTHING_YET


def test_more_never_repeats_and_comes_to_an_end(narrator):
    answers = [narrator.ask("what is a comet"), *(narrator.ask("tell me more") for _ in range(40))]
    said = [s.evidence_id for answer in answers for s in answer.sentences if s.source]
    assert len(said) == len(set(said)) > len(answers[0].sentences)
    assert answers[-1].sentences[0].source is None


def test_more_starts_from_what_was_heard(narrator):
    conversation = narrator.conversation
    plan = conversation.plan("why do we have seasons")
    answer = narrator.realiser.realise(plan)
    conversation.record(plan, answer, spoken=1)
    assert narrator.ask("go on").sentences[0].evidence_id == answer.sentences[0].evidence_id + 1


def test_requests_about_the_conversation(narrator):
    answer = narrator.ask("what causes the tides")
    assert "tides" in narrator.ask("Where did you learn that?").text
    assert narrator.conversation.plan("thanks a lot").move is Move.WELCOME
    assert narrator.ask("what causes the tides").sentences == answer.sentences
    assert narrator.ask("sorry, could you say that again please").sentences == answer.sentences
    first, second = (narrator.ask("tell me something interesting") for _ in range(2))
    assert first.sentences[0].source
    assert set(first.sentences).isdisjoint(second.sentences)


@pytest.mark.parametrize(
    ("question", "stray"),
    [("who discovered uranus", "Neptune"), ("why do helium balloons go up", "hot air")],
)
def test_a_reply_does_not_go_on_to_a_neighbouring_subject(narrator, question, stray):
    answer = narrator.ask(question)
    assert not answer.declined
    assert stray not in answer.text


def test_every_subject_that_it_lists_first_can_be_asked_about(narrator):
    subjects = narrator.conversation.plan("what can you tell me about?").subjects
    assert len(subjects) == 4
    assert not any(narrator.ask(f"tell me about {subject}").declined for subject in subjects)


@pytest.mark.parametrize(("text", "message"), [(" \n", "empty"), ("why " * 200, "limit is 500")])
def test_an_empty_or_enormous_question_is_refused(narrator, text, message):
    with pytest.raises(OdnlgError, match=message):
        narrator.ask(text)


def test_phrases_come_from_the_users_file(loaded, tmp_path):
    folder, file = loaded.conversation.planner.folder, tmp_path / "phrases.yaml"
    file.write_text("en:\n  greet: Welcome to the {planetarium}\n")
    with pytest.raises(OdnlgError, match="planetarium"):
        load_realiser(folder, Settings(phrases=file))
    file.write_text("en:\n  greet: Welcome to the planetarium!\n")
    answer = load_realiser(folder, Settings(phrases=file)).realise(loaded.conversation.plan("hi"))
    assert answer.text == "Welcome to the planetarium!"


TURNS = st.sampled_from(
    [
        *("what is a comet", "how hot is it", "why?", "and Mars?", "what about", "tell me more"),
        *("more about stars", "say that again", "how do you know", "thanks", "bye", "surprise me"),
    ]
) | st.text(min_size=1, max_size=30).filter(str.split)


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.lists(TURNS, min_size=1, max_size=6))
def test_any_conversation_gets_replies_and_the_same_ones_again(loaded, turns):
    runs = []
    for _ in range(2):
        loaded.reset()
        runs.append([loaded.ask(turn) for turn in turns])
    assert runs[0] == runs[1]
    assert all(answer.text and 0 <= answer.confidence <= 1 for answer in runs[0])
