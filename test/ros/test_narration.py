"""The three nodes together, on the default String topics."""

from rig import SEASONS, SKY, TIDES, MockTts, result_of, wait_for

# isort: split
from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient
from std_msgs.msg import Bool
from std_srvs.srv import SetBool, Trigger

from odnlg_ros.action import Explain
from odnlg_ros.msg import DialogueAct, TopicMixture, Turn, Utterance
from odnlg_ros.narrator import Narrator
from odnlg_ros.nodes.managed import LATCHED
from odnlg_ros.speech.speakable import speakable
from odnlg_ros.srv import Ask


def texts(message):
    return [sentence.text for sentence in message.sentences]


def test_the_nodes_say_what_the_library_says(robot, demo_model):
    plans = robot.record(TopicMixture, "odnlg/topic_mixture")
    utterances = robot.record(Utterance, "odnlg/utterance")
    speaking = robot.record(Bool, "odnlg/speaking", 10)
    robot.start("speech_bridge")
    narrator, expected = Narrator.load(demo_model), []
    for question in (SEASONS, "tell me more", "how do I bake sourdough bread", TIDES):
        turn = robot.ask(question)
        assert (turn.state, texts(turn)) == (Turn.FINISHED, texts(narrator.ask(question)))
        assert turn.sentences_spoken == len(turn.sentences)
        expected += map(speakable, texts(turn))
    wait_for(lambda: [said.data for said in robot.said] == expected)
    wait_for(lambda: plans[-1].turn_id == utterances[-1].turn_id == turn.turn_id)
    assert plans[-1].question == TIDES
    assert plans[-1].topics[0].words
    assert utterances[-1].sentences[0].source.file.endswith(".srt")
    wait_for(lambda: [signal.data for signal in speaking[-2:]] == [True, False])
    wait_for(lambda: robot.figures("speech_bridge")["declines"] == "1")
    assert float(robot.figures("speech_bridge")["latency_median_ms"]) > 0


def test_what_is_no_question_gets_no_reply_and_is_not_logged(robot, brains):
    robot.start("speech_bridge")
    assert robot.ask("[BLANK_AUDIO]").reason == "filler"
    assert robot.ask("my shoelace is undone").reason == "remark"
    robot.hear("shoelace " * 100_000)
    wait_for(lambda: robot.turns[-1].reason == "too long")
    assert not robot.said
    answer = robot.ask(SKY)
    assert robot.ask(answer.sentences[0].text).reason == "echo"
    assert "shoelace" not in robot.log + brains.log


def test_the_planner_remembers_only_what_was_heard_of_an_interrupted_answer(robot):
    plans = robot.record(TopicMixture, "odnlg/topic_mixture")
    tts = MockTts(robot, mode="hold")
    robot.start("speech_bridge", tts="odnlg")
    wait_for(robot.ears.get_subscription_count)
    question = "what is a black hole"  # Its answer has several sentences.
    robot.hear(question)
    wait_for(lambda: tts.goals)
    tts.release()
    wait_for(lambda: len(tts.goals) == 2)
    assert robot.ask("stop").reason == "stop"
    cut = robot.ended(question)
    assert (cut.state, cut.sentences_spoken) == (Turn.CANCELLED, 1)
    wait_for(lambda: tts.cancelled_at)
    tts.mode = "speak"
    cited = robot.ask("where did you learn that")
    wait_for(lambda: plans and plans[-1].turn_id == cited.turn_id)
    assert [evidence.text for evidence in plans[-1].evidence] == texts(cut)[:1]


def test_other_nodes_control_listening_and_announce_visitors(robot):
    robot.start("speech_bridge")
    first = robot.ask(SEASONS)
    assert set(texts(first)) <= set(texts(robot.ask("say that again")))
    assert robot.call(Trigger, "odnlg/new_visitor").success
    assert not set(texts(first)) & set(texts(robot.ask("say that again")))
    assert robot.call(SetBool, "odnlg/set_listening", data=False).success
    assert robot.ask(TIDES).reason == "not listening"
    robot.call(SetBool, "odnlg/set_listening", data=True)
    assert robot.ask(TIDES).state == Turn.FINISHED


def test_ask_answers_without_speaking_or_disturbing_the_conversation(robot):
    robot.start("speech_bridge")
    spoken = robot.ask(SEASONS)
    reply = robot.call(Ask, "odnlg/ask", question=TIDES)
    assert reply.success
    assert "moon" in reply.answer.text.lower()
    again = robot.call(Ask, "odnlg/ask", question="say that again").answer
    assert not set(texts(again)) & {*texts(spoken), *texts(reply.answer)}
    for question in ("", "why " * 100_000):
        refusal = robot.call(Ask, "odnlg/ask", question=question)
        assert not refusal.success
        assert "question" in refusal.message
    assert {turn.question for turn in robot.turns} == {SEASONS}
    assert set(texts(spoken)) <= set(texts(robot.ask("say that again")))


def test_explain_reports_each_sentence_and_can_be_cancelled_or_interrupted(robot):
    tts = MockTts(robot)
    robot.start("speech_bridge", tts="odnlg")
    client, feedback = ActionClient(robot.node, Explain, "odnlg/explain"), []
    wait_for(client.server_is_ready)

    def explain(question):
        tts.goals.clear()
        goal = Explain.Goal(question=question)
        return result_of(client.send_goal_async(goal, lambda f: feedback.append(f.feedback)))

    assert not explain(" ").accepted
    done = result_of(explain(SEASONS).get_result_async())
    assert done.status == GoalStatus.STATUS_SUCCEEDED
    assert [step.sentence for step in feedback] == texts(done.result.turn)

    tts.mode = "hold"
    goal = explain(TIDES)
    wait_for(lambda: tts.goals)
    goal.cancel_goal_async()
    assert result_of(goal.get_result_async()).status == GoalStatus.STATUS_CANCELED
    wait_for(lambda: tts.cancelled_at)

    goal = explain(SKY)
    wait_for(lambda: tts.goals)
    robot.hear("stop")
    stopped = result_of(goal.get_result_async())
    assert (stopped.status, stopped.result.turn.reason) == (GoalStatus.STATUS_ABORTED, "stop")


def test_a_dialogue_act_waits_for_the_answer_to_end(robot):
    tts = MockTts(robot, mode="hold")
    utterances = robot.record(Utterance, "odnlg/utterance")
    robot.start("speech_bridge", tts="odnlg", speaking_topic="robot_speaking")
    speaking = robot.record(Bool, "robot_speaking", LATCHED)
    acts = robot.publisher(DialogueAct, "odnlg/dialogue_act")
    wait_for(robot.ears.get_subscription_count)
    robot.hear(SEASONS)
    wait_for(lambda: tts.goals and speaking and speaking[-1].data)
    act = "inform(name='the Copper Kettle';area=riverside)"
    acts.publish(DialogueAct(act="inform(name="))
    acts.publish(DialogueAct(act=act, turn_id="mine"))
    wait_for(lambda: utterances and utterances[-1].turn_id == "mine")
    tts.mode = "speak"
    tts.release()
    assert robot.ended(act).turn_id == "mine"
    assert robot.ended(SEASONS).state == Turn.FINISHED
    assert "Copper Kettle" in tts.completed[-1].text
