"""The Explain action, by which a behaviour tree has the robot answer a question aloud."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rclpy.action import ActionServer, CancelResponse, GoalResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future

from odnlg_ros.action import Explain
from odnlg_ros.nodes.calls import CALLS_QOS
from odnlg_ros.nodes.managed import ManagedNode
from odnlg_ros.plan import MAX_QUESTION_CHARACTERS
from odnlg_ros.turns.turn import State, Turn
from odnlg_ros.turns.turn_taker import TurnTaker

RESULT_KEPT_S = 10


@dataclass(frozen=True)
class _Goal:
    handle: Any
    turn: Turn
    ended: Any  # A future of the turn's last message.


class ExplainServer:
    def __init__(self, node: ManagedNode, taker: Callable[[], TurnTaker | None]) -> None:
        self._node = node
        self._taker = taker
        self._goals: dict[str, _Goal] = {}
        self._server = ActionServer(
            node,
            Explain,
            "odnlg/explain",
            self._execute,
            callback_group=ReentrantCallbackGroup(),
            goal_callback=self._consider,
            cancel_callback=self._cancel,
            goal_service_qos_profile=CALLS_QOS,
            result_service_qos_profile=CALLS_QOS,
            cancel_service_qos_profile=CALLS_QOS,
            result_timeout=RESULT_KEPT_S,
        )

    def report(self, turn: Turn, message: Any) -> None:
        goal = self._goals.get(turn.id)
        if goal is None or goal.turn is not turn:
            return
        if turn.state.ended:
            del self._goals[turn.id]
            goal.ended.set_result(message)
        else:
            feedback = Explain.Feedback(
                sentence=message.sentences[turn.spoken].text,
                index=turn.spoken,
                total=len(message.sentences),
            )
            goal.handle.publish_feedback(feedback)

    def _consider(self, goal: Any) -> Any:
        if self._taker() and 0 < len(goal.question.strip()) <= MAX_QUESTION_CHARACTERS:
            return GoalResponse.ACCEPT
        self._node.complain(
            "an Explain goal was rejected: the node must be active, and the question must have "
            f"1 to {MAX_QUESTION_CHARACTERS} characters"
        )
        return GoalResponse.REJECT

    def _cancel(self, handle: Any) -> Any:
        for goal in list(self._goals.values()):
            if goal.handle is handle and (taker := self._taker()):
                taker.floor.cancel(goal.turn, "goal cancelled")
        return CancelResponse.ACCEPT

    async def _execute(self, handle: Any) -> Any:
        turn, result = Turn(handle.request.question.strip()), Explain.Result()
        if (taker := self._taker()) and not handle.is_cancel_requested:
            self._goals[turn.id] = goal = _Goal(handle, turn, Future(executor=self._node.executor))
            taker.explain(turn)
            result.turn = await goal.ended
        if handle.is_cancel_requested:
            handle.canceled()
        elif turn.state is State.FINISHED:
            handle.succeed()
        else:
            handle.abort()
        return result
