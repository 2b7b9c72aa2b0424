"""Echoes and interruptions made by real synthesis (Piper) and recognition (Whisper).

    scripts/shell python benchmarks/ros_echo.py TRANSCRIPTS.jsonl [--help]

It needs the voice extra. Transcripts are slow to make, so they are kept in the file and reused.
Each trial has the robot give a real answer, and then the turn taker hears:

- an echo: one of its sentences, or a stretch of one, with reverberation and noise, arriving on time
  or late. It counts as answered if it interrupts, or draws any spoken reply.
- a question in another voice, with the robot's sentence 12 dB below it. Half are on the subject
  that the robot is explaining. It counts as answered if it gets a spoken reply.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

import numpy as np

from odnlg_ros.answer import Answer, Sentence
from odnlg_ros.narrator import Narrator
from odnlg_ros.speech.speakable import speakable
from odnlg_ros.turns.turn import TurnSettings
from odnlg_ros.turns.turn_taker import TurnTaker

QUESTIONS = Path(__file__).with_name("questions") / "demo.jsonl"
ECHO_WHISPER = "openai/whisper-tiny"  # The model that garbles most.
ROBOT_UNDER_VISITOR_DB = -12
DELAYS_S = (0.5, 2.0, 8.0)


def loudness(samples):
    return np.sqrt(np.mean(samples**2))


def through_a_room(samples, rate, random):
    times = np.arange(int(0.4 * rate)) / rate
    response = random.standard_normal(len(times)) * 10 ** (-3 * times / random.uniform(0.2, 0.5))
    response *= random.uniform(0.3, 0.9) / np.linalg.norm(response)
    response[0] = 1
    size = len(samples) + len(response)
    sound = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size), size)
    noise = random.standard_normal(size) * loudness(sound) * 10 ** (-random.uniform(8, 25) / 20)
    return sound + noise


def make_trials(narrator, model, seed, start, count):
    from odnlg_ros.speech.audio import RATE
    from odnlg_ros.speech.recognition import Whisper
    from odnlg_ros.speech.synthesis import Piper

    robot, visitor = Piper(), Piper("en_US-john-medium")
    whisper, echo_whisper = Whisper(model), Whisper(ECHO_WHISPER)
    entries = map(json.loads, QUESTIONS.read_text().splitlines())
    questions = [entry["question"] for entry in entries if entry["kind"] == "covered"]
    for number in range(start, count):
        random = np.random.default_rng([seed, number])
        answer = None
        while answer is None or answer.declined:
            narrator.reset()
            index = random.integers(len(questions))
            answer = narrator.ask(questions[index])
        # The file keeps questions on one subject together.
        other = (index + 1 if number % 2 else random.integers(len(questions))) % len(questions)
        said = [sentence.text for sentence in answer.sentences]
        said = said[: 1 + random.integers(len(said))]
        voice = robot.synthesise(speakable(said[-1]))
        cut = np.sort(random.uniform([0, 0.6], [0.4, 1])) if number % 2 else (0, 1)
        echo = through_a_room(voice[slice(*(int(c * len(voice)) for c in cut))], RATE, random)
        asking = visitor.synthesise(speakable(questions[other]))
        under = np.resize(np.roll(voice, -random.integers(len(voice))), len(asking) + RATE)
        gain = loudness(asking) / loudness(voice) * 10 ** (ROBOT_UNDER_VISITOR_DB / 20)
        both = np.pad(asking, RATE // 2) + gain * under
        yield {
            "said": said,
            "echo": echo_whisper.transcribe(0.5 * echo / np.abs(echo).max()),
            "asked": questions[other],
            "question": whisper.transcribe(both),
        }


class Stage:
    """The robot, in the last of the sentences `said`."""

    can_stop = reports_end = True

    def __init__(self, narrator, said):
        self.narrator, self.now, self.turns, self.interrupted = narrator, 0.0, [], False
        self.taker = TurnTaker(self, self, TurnSettings(), lambda: self.now)
        self.taker.heard("why")
        answer = Answer(tuple(map(Sentence, said)), False, 1.0)
        self.taker.floor.answered(self.turns.pop().id, answer, "answer")
        for _ in said[1:]:
            self.finish_sentence()

    def ready(self):
        return True

    def start(self, text, done):
        self.text, self.done = text, done

    def stop(self):
        self.interrupted = True

    def ask(self, turn):
        self.turns.append(turn)

    def report(self, turn):
        self.reason = turn.reason

    def speaking(self, speaking):
        pass

    def finish_sentence(self):
        self.now += len(self.text) / 15
        self.done(True)

    def replies_to(self, text):
        self.taker.heard(text)
        if not self.turns:
            return False
        self.narrator.reset()
        plan = self.narrator.conversation.plan(self.turns[0].question)
        self.taker.floor.answered(self.turns[0].id, self.narrator.realiser.realise(plan), plan.move)
        return self.taker.floor.current is self.turns[0]


def score(narrator, trials):
    answered = Counter()
    for trial in trials:
        late = []
        for delay_s in (None, *DELAYS_S):
            stage = Stage(narrator, trial["said"])
            if delay_s:
                stage.finish_sentence()
            stage.now += delay_s or 4
            if stage.replies_to(trial["echo"]) or stage.interrupted:
                late.append(delay_s or 0)
        if late:
            answered["echo"] += 1
            print(f"echo answered {late} s late: {trial['echo']!r} of {trial['said'][-1]!r}")
        stage = Stage(narrator, trial["said"])
        stage.now += 4
        if stage.replies_to(trial["question"]):
            answered["question"] += 1
        else:
            print(f"missed as {stage.reason}: {trial['question']!r} for {trial['asked']!r}")
    print(f"{answered['echo']} of {len(trials)} echoes answered")
    print(f"{answered['question']} of {len(trials)} questions answered")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("transcripts", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--trials", type=int, default=200)
    parser.add_argument("--whisper", default="openai/whisper-base", help="hears the questions")
    args = parser.parse_args()
    narrator = Narrator.load()
    with args.transcripts.open("a+") as file:
        file.seek(0)
        trials = [json.loads(line) for line in file]
        if len(trials) < args.trials:
            for trial in make_trials(narrator, args.whisper, args.seed, len(trials), args.trials):
                trials.append(trial)
                print(json.dumps(trial), file=file, flush=True)
    score(narrator, trials[: args.trials])


if __name__ == "__main__":
    main()
