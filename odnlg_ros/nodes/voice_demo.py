"""The demo's voice mode: Whisper and Piper as the robot's speech stack."""

import argparse
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future as Job
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import Any

from rclpy.action import ActionServer, CancelResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future

from odnlg_ros.action import Say
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.nodes.console import Console, running
from odnlg_ros.speech.audio import Playback, Samples, WavFile, loudspeaker, microphone
from odnlg_ros.speech.recognition import Segmenter, Whisper
from odnlg_ros.speech.synthesis import Piper

WATCH_S = 0.02
# A recording is over when nothing has been said, recognised or answered for this long.
FINAL_QUIET_S = 1.5


class SayServer:
    """The bridge sends one sentence at a time, so there is only ever one goal to serve."""

    def __init__(self, console: Console, piper: Piper, playback: Playback) -> None:
        self._console, self._piper, self._playback = console, piper, playback
        self._synthesis = ThreadPoolExecutor(1)
        self._server = ActionServer(
            console,
            Say,
            "odnlg/speak",
            self._speak,
            callback_group=ReentrantCallbackGroup(),
            cancel_callback=lambda _: CancelResponse.ACCEPT,
        )

    async def _speak(self, goal: Any) -> Any:
        self._console.show(goal.request.text)
        job = self._synthesis.submit(self._piper.synthesise, goal.request.text)
        await self._until(lambda: job.done() or goal.is_cancel_requested)
        if not goal.is_cancel_requested:
            self._playback.play(job.result())
            await self._until(lambda: not self._playback.playing or goal.is_cancel_requested)
        if goal.is_cancel_requested:
            self._playback.stop()
            goal.canceled()
        else:
            goal.succeed()
        return Say.Result()

    async def _until(self, condition: Callable[[], bool]) -> None:
        met = Future(executor=self._console.executor)

        def check() -> None:
            if not met.done() and condition():
                met.set_result(None)

        timer = self._console.create_timer(WATCH_S, check)
        await met
        self._console.destroy_timer(timer)


def converse_aloud(folder: ModelFolder, args: argparse.Namespace) -> None:
    recording = WavFile(args.wav) if args.wav else None
    language = folder.info["language"]
    with ExitStack() as stack:
        listen = recording.blocks if recording else stack.enter_context(microphone())
        emit = stack.enter_context(loudspeaker(args.out))
        piper, whisper = Piper(args.piper, language), Whisper(args.whisper, language)
        playback, segmenter = Playback(), Segmenter()
        console = stack.enter_context(running({"model": str(folder.path), "tts": "odnlg"}))
        SayServer(console, piper, playback)
        recognition = stack.enter_context(ThreadPoolExecutor(1))

        def recognise(segment: Samples) -> None:
            if text := whisper.transcribe(segment):
                print(f"heard: {text}", file=sys.stderr)
                console.hear(text)

        print("Listening. Ctrl-C ends.", file=sys.stderr)
        jobs: list[Job[None]] = []
        busy_at = time.monotonic()
        for block in listen():
            console.check()
            voice = playback.next_block()
            emit(voice)
            if (segment := segmenter.feed(block + args.echo * voice)) is not None:
                jobs.append(recognition.submit(recognise, segment))
            while jobs and jobs[0].done():
                jobs.pop(0).result()
            if (
                jobs
                or segmenter.in_speech
                or not (console.settled and recording and recording.over)
            ):
                busy_at = time.monotonic()
            elif time.monotonic() - busy_at > FINAL_QUIET_S:
                return
