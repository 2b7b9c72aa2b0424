"""Sending goals to an action server that may be slow, restarted or gone."""

import hashlib
import os
from collections.abc import Callable
from typing import Any

from action_msgs.msg import GoalInfo, GoalStatus, GoalStatusArray
from action_msgs.srv import CancelGoal
from rclpy.action import ActionClient
from rclpy.qos import qos_profile_action_status_default
from unique_identifier_msgs.msg import UUID

from odnlg_ros.nodes.stacks.presets import Preset

type Ended = Callable[[int, Any], None]  # Takes the goal's status and its result.

WATCH_S = 0.5
_RUNNING = (GoalStatus.STATUS_ACCEPTED, GoalStatus.STATUS_EXECUTING)


class Goal:
    """Ends once. A goal that is rejected, or whose server goes, ends as unknown with no result."""

    def __init__(self, ended: Ended) -> None:
        self.over = False
        self._ended = ended
        self._handle: Any = None
        self._cancelled = False

    @property
    def accepted(self) -> bool:
        return self._handle is not None

    def cancel(self) -> None:
        """A goal that is not accepted yet is cancelled the moment that it is."""
        if self._handle and not (self._cancelled or self.over):
            self._handle.cancel_goal_async()
        self._cancelled = True

    def answered(self, future: Any) -> None:
        handle = future.result()
        if not handle.accepted:
            self.end()
            return
        self._handle = handle
        if self._cancelled:
            handle.cancel_goal_async()
        result = handle.get_result_async()
        result.add_done_callback(lambda _: self.end(result.result().status, result.result().result))

    def end(self, status: int = GoalStatus.STATUS_UNKNOWN, result: Any = None) -> None:
        if not self.over:
            self.over = True
            self._ended(status, result)


class GoalSender:
    def __init__(self, node: Any, preset: Preset) -> None:
        self._node = node
        self._client = ActionClient(node, preset.type, preset.name)
        self._goal: Goal | None = None
        self._servers: set[bytes] = set()
        # A goal's id tells which node sent it, and which run of that node.
        self._node_mark = hashlib.sha256(node.get_fully_qualified_name().encode()).digest()[:4]
        self._run_mark = self._node_mark + os.urandom(4)
        self._leftovers: list[Any] = []
        self._status_topic = node.resolve_topic_name(f"{preset.name}/_action/status")
        self._statuses = node.create_subscription(
            GoalStatusArray, self._status_topic, self._on_status, qos_profile_action_status_default
        )
        self._cancels = node.create_client(CancelGoal, f"{preset.name}/_action/cancel_goal")
        node.every(WATCH_S, self._watch)

    def ready(self) -> bool:
        return self._client.server_is_ready()

    def send(self, message: Any, ended: Ended) -> Goal:
        self._goal = goal = Goal(ended)
        goal_id = UUID(uuid=list(self._run_mark + os.urandom(8)))
        self._client.send_goal_async(message, goal_uuid=goal_id).add_done_callback(goal.answered)
        self._servers = self._present_servers()
        return goal

    def _on_status(self, statuses: Any) -> None:
        """Finds goals from before this node was restarted, which would hold the server up."""
        for status in statuses.status_list:
            goal_id = bytes(status.goal_info.goal_id.uuid)
            ours = goal_id.startswith(self._node_mark) and not goal_id.startswith(self._run_mark)
            if ours and status.status in _RUNNING:
                self._leftovers.append(status.goal_info.goal_id)
        # The first list is enough, and the lists are costly: they hold every recent goal.
        self._node.destroy_subscription(self._statuses)

    def _present_servers(self) -> set[bytes]:
        publishers = self._node.get_publishers_info_by_topic(self._status_topic)
        return {bytes(publisher.endpoint_gid) for publisher in publishers}

    def _watch(self) -> None:
        while self._leftovers and self._cancels.service_is_ready():
            goal_info = GoalInfo(goal_id=self._leftovers.pop())
            self._cancels.call_async(CancelGoal.Request(goal_info=goal_info))
        # A killed server stays in the graph for a while, so a new one is the earlier sign.
        before, self._servers = self._servers, self._present_servers()
        replaced = before and (self._servers - before or not self._servers)
        if replaced and self._goal and not self._goal.over:
            self._goal.cancel()
            self._goal.end()
