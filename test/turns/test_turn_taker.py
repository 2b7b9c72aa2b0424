import pytest

from odnlg_ros.errors import OdnlgError
from odnlg_ros.turns.turn import State, TurnSettings


def test_sentences_go_out_one_at_a_time_in_speakable_form(stage):
    stage.hear("why do we have seasons")
    stage.reply()
    assert stage.said == ["The Earth's axis is tilted by about twenty-three point five degrees."]
    stage.finish(3)
    assert (len(stage.said), stage.signals) == (3, [True, False])
    assert [(turn.state, turn.spoken) for turn in stage.ended] == [(State.FINISHED, 3)]


def test_a_question_interrupts_before_it_is_answered(speaking):
    speaking.hear("what is a comet")
    assert speaking.stops == 1
    assert (speaking.ended[0].state, speaking.ended[0].spoken) == (State.CANCELLED, 1)
    speaking.reply("Ice.")
    speaking.finish(spoken=False)
    assert speaking.said[2:] == ["Ice."]


def test_a_tts_that_cannot_stop_ends_its_sentence_and_gets_no_more_of_that_reply(make_stage):
    stage = make_stage(reports_end=False, can_stop=False)
    stage.hear("why do we have seasons")
    stage.reply()
    stage.wait(1)
    stage.hear("what is a comet")
    stage.reply("Ice.")
    assert (stage.ended[0].spoken, len(stage.said)) == (1, 1)
    stage.wait(4)
    assert stage.said[1:] == ["Ice."]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("I'm hungry", "remark"),
        ("the moon is so pretty", "remark"),
        ("Shall we go?", "remark"),
        ("um", "filler"),
        ("Thank you.", "filler"),
    ],
)
def test_remarks_do_not_interrupt(speaking, text, reason):
    assert (speaking.hear(text), speaking.stops) == (reason, 0)


@pytest.mark.parametrize(
    "text", ["my niece is asking if comets have tails", "shooting stars what makes them glow"]
)
@pytest.mark.parametrize(("move", "stops"), [("answer", 1), ("decline", 1), ("overheard", 0)])
def test_a_request_in_the_form_of_a_remark_counts_as_a_question(speaking, text, move, stops):
    assert (speaking.hear(text), speaking.stops) == (text, 0)
    speaking.reply("Ice.", declined=move != "answer", move=move)
    assert speaking.stops == stops


def test_an_echo_that_is_garbled_past_recognition_is_no_request(speaking):
    garbled = "planets orbit is tilted by gravity"
    assert speaking.hear(garbled) == "remark"
    speaking.finish(2)
    speaking.wait(30)
    speaking.hear(garbled)
    assert speaking.asked[-1].is_question


def test_a_question_for_a_companion_neither_interrupts_nor_is_declined_aloud(speaking):
    speaking.hear("did you lock the car")
    speaking.reply("I can't help with that.", declined=True, move="overheard")
    assert (speaking.stops, speaking.ended[-1].reason) == (0, "remark")


@pytest.mark.parametrize(
    ("reply", "stops"), [({}, 1), ({"declined": True}, 0), ({"move": "greet"}, 0)]
)
def test_a_bare_subject_interrupts_only_if_it_has_an_answer(speaking, reply, stops):
    assert (speaking.hear("black holes"), speaking.stops) == ("black holes", 0)
    speaking.reply("Dense.", **reply)
    assert speaking.stops == stops


def test_only_a_question_draws_a_spoken_decline(stage):
    stage.hear("my feet hurt")
    stage.reply("I don't know.", declined=True)
    assert not stage.said
    assert not stage.ended[0].remembered
    stage.hear("who won the cup")
    stage.reply("I don't know.", declined=True)
    assert stage.said == ["I don't know."]


def test_thanks_count_only_after_a_reply(stage):
    assert stage.hear("Thank you.") == "filler"
    stage.hear("why do we have seasons")
    stage.reply()
    stage.finish(3)
    assert stage.hear("Thank you.") == "Thank you."
    stage.wait(60)
    assert stage.hear("Thank you.") == "filler"


@pytest.mark.parametrize(
    "echo",
    [
        "The Earth's axis is tilted by about 23.5 degrees.",
        "the earths access is tilted by about 23.5°",
        "is tilted by about 23.5 degrees?",
        "why the summer is warm",
        "Why one half leans towards the sun, the other half has winter?",
        "degrees. That is why the summer is warm. While one",
        "half leans sun other has winter",
    ],
)
@pytest.mark.parametrize("late_s", [0, 10])
def test_its_own_voice_is_not_answered(speaking, echo, late_s):
    speaking.finish(2)
    speaking.wait(late_s)
    assert speaking.hear(echo) == "echo"


@pytest.mark.parametrize(
    "question",
    [
        "why is the Earth's axis tilted",
        "Why is the Earth's axis tilted by about 23.5 degrees?",
        "is the Earth's axis tilted",
        "why is the summer warm",
        "which half has winter",
        "what do you mean the other half has winter",
        "tell me about the Earth's axis",
        "why",
    ],
)
def test_a_visitor_who_reuses_its_words_is_answered(speaking, question):
    speaking.finish()
    assert speaking.hear(question) == question


def test_a_respelt_word_goes_to_the_tts_and_is_an_echo_in_both_spellings(stage):
    stage.taker.mouth.respell = lambda text: text.replace("Betelgeuse", "beetle juice")
    stage.hear("name a red star")
    stage.reply("Betelgeuse.")
    assert stage.said == ["beetle juice."]
    assert stage.hear("Beetle juice") == stage.hear("Betelgeuse") == "echo"


def test_a_visitor_is_picked_out_of_a_transcript_of_both_voices(speaking):
    assert speaking.hear("that is why the summer is what is a comet") == "what is a comet"
    assert speaking.hear("The Earth's axis is tilted by about... Stop!") == "stop"


@pytest.mark.parametrize(
    "echo", ["The moon moves sideways fast enough.", "enough to keep missing. Why are either them?"]
)
def test_an_echo_that_ends_like_a_stop_or_a_question_is_still_an_echo(stage, echo):
    stage.hear("why does it not fall")
    stage.reply("The Moon moves sideways fast enough to keep missing, wider even than the Sun.")
    stage.wait(4)
    assert stage.hear(echo) == "echo"


def test_an_offered_subject_is_an_echo_only_at_first(stage):
    stage.hear("what do you know")
    stage.reply("I can tell you about black holes, comets and ocean tides.")
    stage.finish()
    stage.wait(2)
    assert stage.hear("ocean tides") == "echo"
    assert stage.hear("black holes") == "black holes"


@pytest.mark.parametrize(
    ("first", "second", "joined"),
    [
        ("Why is the sky...", "blue?", "Why is the sky blue?"),
        ("what happens", "when a star dies", "what happens when a star dies"),
        ("what happens if", "I fall in", "what happens if I fall in"),
        ("how many moons", "does Mars have", "how many moons does Mars have"),
        ("can you tell me", "why it rains", "can you tell me why it rains"),
    ],
)
def test_the_joined_question_supersedes_its_first_piece(stage, first, second, joined):
    assert stage.hear(first) == first
    stage.reply("The sky is blue by day.")
    stage.wait(1)
    assert stage.hear(second) == joined
    stage.reply("Air scatters it.")
    assert (stage.ended[0].reason, stage.stops) == ("superseded", 1)
    assert not stage.ended[0].remembered


@pytest.mark.parametrize(
    ("second", "pause_s", "outcome"),
    [
        ("what is a comet", 1, "what is a comet"),
        ("I need the loo", 1, "remark"),
        ("time for lunch", 1, "time for lunch"),
        ("comets", 4, "comets"),
    ],
)
def test_other_text_is_not_joined(stage, second, pause_s, outcome):
    stage.hear("why is the sky blue")
    stage.reply()
    stage.wait(pause_s)
    assert stage.hear(second) == outcome


@pytest.mark.parametrize("reply", [{"declined": True}, {"confidence": 0.8}])
def test_a_word_that_does_not_improve_a_question_leaves_its_answer_alone(stage, reply):
    stage.hear("why is the sky blue")
    stage.reply()
    stage.wait(1)
    assert stage.hear("nitrogen") == "why is the sky blue nitrogen"
    stage.reply("Something else.", **reply)
    stage.finish(3)
    assert (stage.stops, stage.ended[-1].state, len(stage.said)) == (0, State.FINISHED, 3)


def test_with_a_wake_phrase_only_stop_goes_without_it(make_stage):
    stage = make_stage(wake_phrase="Hey Pepper")
    assert stage.hear("what is a comet") == "no wake phrase"
    assert stage.hear("Hey, Peper, what is a comet?") == "what is a comet?"
    stage.reply()
    assert (stage.hear("stop"), stage.stops) == ("stop", 1)
    assert stage.hear("hey pepper") == "wake phrase"
    assert stage.hear("cheese") == "cheese"
    assert stage.asked[-1].addressed
    stage.wait(20)
    assert stage.hear("what is a comet") == "no wake phrase"


def test_a_question_is_sent_again_and_then_given_up(stage):
    stage.hear("what is a comet")
    stage.wait(0.6)
    assert stage.asked == [stage.asked[0]] * 2
    stage.wait(5)
    stage.reply()
    assert (stage.ended[0].reason, stage.said) == ("no reply", [])


@pytest.mark.parametrize("bad", [{"words_per_minute": 0}, {"echo_delay_s": float("nan")}])
def test_bad_settings_are_named(bad):
    with pytest.raises(OdnlgError, match=next(iter(bad))):
        TurnSettings(**bad)
