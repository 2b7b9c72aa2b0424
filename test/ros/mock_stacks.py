"""Mock servers that keep the same state as the real ones, and so fail in the same ways."""

from rig import MockTts

# isort: split
from rclpy.action import ActionServer, CancelResponse, GoalResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future
from std_srvs.srv import SetBool


class MockVad:
    """whisper_ros 4.0.5's voice detector. It starts off, and while off it drops all sound."""

    def __init__(self, probe, folder):
        self.enabled, self.requests = False, []
        probe.node.create_service(SetBool, f"{folder}/enable_vad", self._on_enable)

    def _on_enable(self, request, response):
        self.requests.append(request.data)
        self.enabled, response.success = request.data, True
        return response

    def hear(self, text):
        """A stretch of sound, which Whisper would write down as this text."""
        if self.enabled:
            self.transcribe(text)


class MockWhisperStream(MockVad):
    """The stream node publishes every transcript, and never touches the detector."""

    def __init__(self, probe, kind, folder="whisper"):
        super().__init__(probe, folder)
        self._kind = kind
        self._transcripts = probe.publisher(kind, f"{folder}/transcription")

    def transcribe(self, text):
        self._transcripts.publish(self._kind(text=text))


class MockWhisperServer(MockVad):
    """The action server turns the detector on as a goal starts, and off after any sound.

    Its cancel callback wakes the goal's thread before the goal is marked as cancelled. If the
    thread looks too soon, which `misses_cancels` forces, it sleeps until the next sound.
    """

    def __init__(self, probe, kind, folder="whisper"):
        super().__init__(probe, folder)
        self.misses_cancels, self.cancels = False, 0
        self._probe, self._kind, self._woken = probe, kind, None
        self._busy, self._text = False, ""
        self._server = ActionServer(
            probe.node,
            kind,
            f"{folder}/listen",
            self._execute,
            callback_group=ReentrantCallbackGroup(),
            goal_callback=self._consider,
            cancel_callback=self._cancel,
        )

    @property
    def waiting(self):
        return self._woken is not None

    def transcribe(self, text):
        self.enabled, self._text = False, text
        self._wake()

    def _wake(self):
        woken, self._woken = self._woken, None
        if woken is not None:
            woken.set_result(None)

    def _consider(self, goal):
        if self._busy:
            return GoalResponse.REJECT
        self._busy = True
        return GoalResponse.ACCEPT

    def _cancel(self, handle):
        self.enabled = False
        if not self.misses_cancels:
            self._wake()
        self.cancels += 1
        return CancelResponse.ACCEPT

    async def _execute(self, handle):
        self.enabled, self._text, result = True, "", self._kind.Result()
        while not (self._text or handle.is_cancel_requested):
            self._woken = woken = Future(executor=self._probe.executor)
            await woken
        self.enabled = self._busy = False
        if handle.is_cancel_requested:
            handle.canceled()
        else:
            result.transcription.text = self._text
            handle.succeed()
        return result


class MockDialogueManager(MockTts):
    """A Say skill accepts only a goal that outranks its default chat and what it is saying."""

    chat_priority = 0

    def _consider(self, goal):
        response = super()._consider(goal)
        speaking = [handle.request.meta.priority for handle, _ in self._held]
        outranks = goal.meta.priority > max([self.chat_priority, *speaking])
        return response if outranks else GoalResponse.REJECT
