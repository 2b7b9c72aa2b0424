"""Each preset against a mock of its stack."""

import shlex
import time

import pytest
from mock_stacks import MockDialogueManager, MockVad, MockWhisperServer, MockWhisperStream
from rig import SEASONS, SKY, TIDES, MockTts, wait_for

# isort: split
from diagnostic_msgs.msg import DiagnosticStatus
from std_msgs.msg import String
from std_srvs.srv import SetBool

from odnlg_ros.errors import OdnlgError
from odnlg_ros.msg import Sentence, Turn, Utterance
from odnlg_ros.nodes.managed import LATCHED
from odnlg_ros.nodes.stacks.presets import load_preset

AWKWARD = "It's <b>3 km</b> away; that's `far`."


def announce(robot, text):
    utterances = robot.node.create_publisher(Utterance, "odnlg/utterance", 10)
    wait_for(utterances.get_subscription_count)
    sentences = [Sentence(text=text)]
    utterances.publish(Utterance(turn_id="a", question=text, move="act", sentences=sentences))
    return robot.ended(text)


def test_ros4hri_voices_come_and_go_and_only_final_text_counts(robot, stack_types):
    speech, ids = stack_types["LiveSpeech"], stack_types["IdsList"]
    early = robot.node.create_publisher(ids, "humans/voices/tracked", LATCHED)
    early.publish(ids(ids=["early", "not a name"]))
    robot.start("speech_bridge", asr="ros4hri")
    for voice, question in (("anonymous_speaker", SEASONS), ("early", TIDES)):
        publisher = robot.publisher(speech, f"humans/voices/{voice}/speech")
        publisher.publish(speech(incremental="why"))
        publisher.publish(speech(incremental=question, final=question))
        assert robot.ended(question).state == Turn.FINISHED
    tracked = robot.publisher(ids, "humans/voices/tracked")
    tracked.publish(ids(ids=["late"]))
    late = robot.publisher(speech, "humans/voices/late/speech")
    tracked.publish(ids(ids=[]))
    time.sleep(0.2)
    late.publish(speech(final=SKY))
    assert robot.ended(SKY).state == Turn.FINISHED
    assert {turn.question for turn in robot.turns} == {SEASONS, TIDES, SKY}
    tracked.publish(ids(ids=[f"v{number}" for number in range(100)]))
    wait_for(lambda: late.get_subscription_count() == 0)


def test_the_first_of_several_candidates_is_heard(robot, stack_types):
    robot.start("speech_bridge", asr="speech_recognition_msgs")
    candidates = stack_types["Candidates"]
    publisher = robot.publisher(candidates, "speech_to_text")
    publisher.publish(candidates())
    publisher.publish(candidates(transcript=[SKY, "pie"]))
    assert robot.ended(SKY).state == Turn.FINISHED
    assert {turn.question for turn in robot.turns} == {SKY}


def recognise(robot, whisper, question):
    wait_for(lambda: whisper.waiting and whisper.enabled)
    whisper.hear(question)
    assert robot.ended(question).state == Turn.FINISHED


def test_whisper_hears_on_after_noise_a_pause_and_a_restart(robot, stack_types):
    robot.start("speech_bridge", asr="whisper_ros")
    whisper = MockWhisperServer(robot, stack_types["Listen"])
    recognise(robot, whisper, SEASONS)
    wait_for(lambda: whisper.waiting)
    whisper.hear("")  # A cough: the goal stays open, with the detector off.
    recognise(robot, whisper, TIDES)
    wait_for(lambda: whisper.waiting)
    robot.call(SetBool, "odnlg/set_listening", data=False)
    wait_for(lambda: whisper.cancels and not whisper.waiting)
    robot.call(SetBool, "odnlg/set_listening", data=True)
    wait_for(lambda: whisper.waiting)
    # The goal of a killed bridge would swallow the next question.
    robot.kill("speech_bridge")
    robot.start("speech_bridge", asr="whisper_ros")
    wait_for(lambda: whisper.cancels == 2)
    recognise(robot, whisper, SKY)


def test_whisper_recovers_from_a_cancel_that_it_missed(robot, stack_types):
    whisper = MockWhisperServer(robot, stack_types["Listen"])
    whisper.misses_cancels = True
    robot.start("speech_bridge", asr="whisper_ros")
    wait_for(lambda: whisper.waiting)
    robot.call(SetBool, "odnlg/set_listening", data=False)
    wait_for(lambda: whisper.cancels)
    robot.call(SetBool, "odnlg/set_listening", data=True)
    wait_for(lambda: whisper.enabled)
    whisper.hear("")  # Any sound ends the stuck goal.
    recognise(robot, whisper, SKY)


def test_a_recogniser_that_rejects_goals_is_asked_again(robot, stack_types):
    robot.start("speech_bridge", asr="whisper_ros")
    server = MockTts(robot, stack_types["Listen"], "whisper/listen", mode="reject")
    wait_for(lambda: len(server.goals) > 1)
    server.mode = "hold"
    wait_for(lambda: server.holding)
    wait_for(lambda: "whisper/enable_vad" in robot.status("speech_bridge").message)


@pytest.mark.parametrize("moved", [False, True])
def test_the_whisper_stream_is_switched_on_while_listening(robot, stack_types, moved):
    folder = f"{robot.namespace}/head" if moved else "whisper"
    topic = {"asr_topic": f"{folder}/transcription"} if moved else {}
    robot.start("speech_bridge", asr="whisper_ros_stream", **topic)
    whisper = MockWhisperStream(robot, stack_types["Transcription"], folder)
    for question in (SKY, TIDES):
        wait_for(lambda: whisper.enabled)
        whisper.hear("")
        whisper.hear(question)
        assert robot.ended(question).state == Turn.FINISHED
        whisper.enabled = False  # As when whisper_ros is restarted.
    assert {turn.question for turn in robot.turns} == {SKY, TIDES}
    robot.call(SetBool, "odnlg/set_listening", data=False)
    time.sleep(0.3)
    requests = len(whisper.requests)
    time.sleep(1.0)
    # Other nodes may share the stream, so it is never switched off.
    assert whisper.requests == [True] * requests


@pytest.mark.parametrize(
    ("tts", "kind", "name", "field"),
    [
        ("audio_common", "AudioCommon", "say", "text"),
        ("ros4hri", "Skill", "skill/say", "input"),
        ("pal", "Pal", "tts_engine/tts", "input"),
    ],
)
def test_tts_actions_get_plain_words_and_are_cancelled(robot, stack_types, tts, kind, name, field):
    mock = MockDialogueManager if tts == "ros4hri" else MockTts
    server = mock(robot, stack_types[kind], name)
    robot.start("speech_bridge", tts=tts)
    assert announce(robot, AWKWARD).state == Turn.FINISHED
    text = getattr(server.completed[0], field)
    assert "three kilometers" in text
    assert not set(text) & set("<>`3")
    if tts == "audio_common":
        assert shlex.split(f"espeak '{text}'") == ["espeak", text]
    if tts == "pal":
        server.result.error_msg = "no such voice"
        assert robot.ask(SKY).reason == "tts failed"
    server.mode = "hold"
    robot.hear(SEASONS)
    wait_for(lambda: server.holding)
    robot.hear("stop")
    wait_for(lambda: server.cancelled_at and not server.holding)


def test_a_skill_that_succeeds_with_an_error_has_not_spoken(robot, stack_types):
    server = MockDialogueManager(robot, stack_types["Skill"], "skill/say")
    robot.start("speech_bridge", tts="ros4hri")
    for code, message in ((0, "no voice is loaded"), (4, "")):
        server.result.result.error_code, server.result.result.error_msg = code, message
        failed = robot.ask(SKY)
        assert (failed.reason, failed.sentences_spoken) == ("tts failed", 0)
    assert [goal.meta.priority for goal in server.completed] == [128, 128]


def test_sound_play_is_sent_a_stop_and_nothing_more_until_it_ends(robot, stack_types):
    server = MockTts(robot, stack_types["SoundPlay"], "sound_play", "hold", cancellable=False)
    stops = robot.record(stack_types["SoundRequest"], "robotsound")
    robot.start("speech_bridge", tts="sound_play")
    wait_for(robot.ears.get_subscription_count)
    robot.hear(SEASONS)
    wait_for(lambda: server.holding)
    request = server.goals[0].sound_request
    assert (request.sound, request.command, request.volume) == (-3, 1, 1.0)
    robot.hear(SKY)
    assert (wait_for(lambda: stops)[0].sound, stops[0].command) == (-1, 0)
    time.sleep(1.5)
    assert len(server.goals) == 1
    server.mode = "speak"
    server.release()
    answer = robot.ended(SKY)
    assert len(server.goals) == 1 + answer.sentences_spoken == 1 + len(answer.sentences)


def test_naoqi_is_paced_by_estimate(robot):
    speech = robot.record(String, "speech")
    robot.start("speech_bridge", tts="naoqi", words_per_minute=100.0)
    wait_for(robot.ears.get_subscription_count)
    robot.hear(SEASONS)
    wait_for(lambda: speech)
    time.sleep(0.5)
    robot.ask("stop")
    assert len(speech) == robot.ended(SEASONS).sentences_spoken == 1


def test_a_user_adds_a_stack_in_yaml(robot, tmp_path):
    stacks = tmp_path / "stacks.yaml"
    stacks.write_text(
        "asr:\n  mine: {topic: a, type: std_msgs/msg/String, field: data,\n"
        "    enable_service: ears/enable_vad}\n"
        "tts:\n  mine: {topic: voice, type: diagnostic_msgs/msg/DiagnosticStatus, field: message,\n"
        "    values: {name: narrator}, qos: {durability: transient_local}}\n"
    )
    robot.start("speech_bridge", stacks=str(stacks), asr="mine", tts="mine", asr_topic="words")
    detector = MockVad(robot, "ears")
    wait_for(lambda: detector.enabled)
    robot.publisher(String, "words").publish(String(data=SKY))
    robot.ended(SKY)
    voice = robot.record(DiagnosticStatus, "voice", LATCHED)
    assert wait_for(lambda: voice)[0].name == "narrator"
    assert voice[0].message


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("{topic: a, type: absent_msgs/msg/Text, field: a}", "the absent_msgs package"),
        ("{action: a, type: std_msgs/action/TTS, field: a}", "std_msgs/action/TTS was not found"),
        ("{topic: a, type: std_msgs/String, field: data}", "like package/msg/Name"),
        ("{topic: a, type: std_msgs/msg/String, field: text}", "'text'"),
        ("{topic: a, type: std_msgs/msg/Bool, field: data}", "path of a string"),
        ("{topic: a, type: std_msgs/msg/String, feild: data}", "feild"),
        ("{type: std_msgs/msg/String, field: data}", "lacks or misspells 'topic'"),
        ("{topic: a, type: std_msgs/msg/String, field: data, values: {data: 3}}", "type str"),
        ("{topic: a, type: std_msgs/msg/String, field: data, qos: {reliability: hi}}", "HI"),
        ("{topic: a, type: std_msgs/msg/String, field: data, error_field: [data, code]}", "'code'"),
        (
            "{topic: a, type: rcl_interfaces/msg/Log, field: msg, values: {level: 256}}",
            r"'level' .* \[0, 255\]",
        ),
        ("[unclosed", "cannot be read"),
        ("text", "cannot be used"),
    ],
)
def test_a_bad_preset_is_explained(tmp_path, entry, message):
    stacks = tmp_path / "stacks.yaml"
    stacks.write_text(f"tts:\n  mine: {entry}\n")
    with pytest.raises(OdnlgError, match=message):
        load_preset("tts", "mine", file=stacks)


@pytest.mark.parametrize("service", ["'not a name'", "3", "[a]"])
def test_a_bad_enable_service_is_explained(tmp_path, service):
    stacks = tmp_path / "stacks.yaml"
    entry = f"topic: a, type: std_msgs/msg/String, field: data, enable_service: {service}"
    stacks.write_text(f"asr:\n  mine: {{{entry}}}\n")
    with pytest.raises(OdnlgError, match="enable_service"):
        load_preset("asr", "mine", file=stacks)
