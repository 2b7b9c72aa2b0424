"""Bans on every route through the nodes, and the diagnostics when something is wrong with them."""

import shutil

from diagnostic_msgs.msg import DiagnosticStatus
from rig import BRISK, TIDES, Robot, wait_for

from odnlg_ros.msg import DialogueAct, Utterance
from odnlg_ros.srv import Ask

PLANNER = "sentence_planner"


def test_bans_hold_on_every_route_through_accidents(demo_model, tmp_path, monkeypatch):
    monkeypatch.setenv("ODNLG_CACHE", str(tmp_path / "state"))
    first, second = tmp_path / "first", tmp_path / "second"
    for folder in (first, second):
        folder.mkdir()
        for part in demo_model.iterdir():
            (folder / part.name).symlink_to(part)
    (first / "corrections.csv").write_text("Ban\nmoon\n")
    log = tmp_path / "unplugged" / "log"

    def act_is_refused(robot, word):
        acts = robot.publisher(DialogueAct, "odnlg/dialogue_act")
        since = len(utterances)
        for name in (word, "the lift"):
            acts.publish(DialogueAct(act=f"inform(name='{name}';area=upstairs)"))
        wait_for(lambda: any("lift" in said.text for said in utterances[since:]))
        return len(utterances) == since + 1

    def replies(robot):
        # A call is refused until the realiser has discovered a planner that has just started.
        wait_for(lambda: robot.call(Ask, "odnlg/ask", question="hello").success)
        asked = ["what can you tell me about", TIDES, "do you like pizza"]
        texts = [robot.call(Ask, "odnlg/ask", question=text).answer.text for text in asked]
        texts += [said.text for said in robot.ask(asked[0]).sentences]
        assert all(texts)
        return " ".join(texts).lower()

    with Robot(model=str(first), log=str(log), **BRISK) as robot:
        utterances = robot.record(Utterance, "odnlg/utterance")
        robot.start("surface_realiser", "speech_bridge")
        wait_for(lambda: robot.node.count_publishers("odnlg/utterance"))
        assert act_is_refused(robot, "the Moons")

        robot.start(PLANNER)
        assert "moon" not in replies(robot)
        assert "cannot be written" in robot.status(PLANNER).message

        for node in (PLANNER, "surface_realiser"):
            assert robot.set(node, "model", str(second)).successful
        shutil.rmtree(first)
        robot.kill(PLANNER)
        robot.start(PLANNER, model=str(second))
        assert "moon" not in replies(robot) and act_is_refused(robot, "the Moon")
        status = robot.status(PLANNER)
        assert status.level == DiagnosticStatus.WARN and "no corrections file" in status.message

        (second / "corrections.csv").write_text("Ban\n")
        assert "moon" in replies(robot)
        assert "Traceback" not in robot.log and "unexpected" not in robot.log
