"""Serving many callers at once, so that each gets an answer or a refusal."""

from typing import Any

from rclpy.qos import QoSProfile

from odnlg_ros.errors import OdnlgError
from odnlg_ros.nodes.managed import ManagedNode
from odnlg_ros.srv import Plan

# ROS's default keeps the newest 10 unread requests, and drops the rest without telling the callers.
CALLS_QOS = QoSProfile(depth=1000)
MAX_WAITING_CALLS = 100
PLANNER_TIMEOUT_S = 5.0


class PlanClient:
    """Calls the planner, which serves one call at a time, in order."""

    def __init__(self, node: ManagedNode) -> None:
        self._node = node
        self._client = node.create_client(Plan, "odnlg/plan", qos_profile=CALLS_QOS)
        self._timeouts: list[Any] = []  # A timer for each waiting call, oldest first.

    async def plan(self, question: str) -> Any:
        """Returns a TopicMixture, or raises OdnlgError with the reason for the refusal."""
        if len(self._timeouts) >= MAX_WAITING_CALLS:
            raise OdnlgError(f"{MAX_WAITING_CALLS} calls are waiting already: try again later")
        pending = self._client.call_async(Plan.Request(question=question))

        def give_up() -> None:
            if not pending.done():
                pending.set_result(None)

        timeout = self._node.every(PLANNER_TIMEOUT_S, give_up)
        self._timeouts.append(timeout)
        try:
            reply = await pending
            if reply is None:
                raise OdnlgError(f"no reply from sentence_planner in {PLANNER_TIMEOUT_S:g} s")
            # Time spent behind a call that was served does not count against the planner.
            for later in self._timeouts[self._timeouts.index(timeout) + 1 :]:
                later.reset()
        finally:
            self._timeouts.remove(timeout)
            self._node.destroy_timer(timeout)
        if not reply.success:
            raise OdnlgError(reply.message)
        return reply.plan
