import pytest

from odnlg_ros.answer import Answer, Sentence
from odnlg_ros.turns.turn import Role, State, TurnSettings
from odnlg_ros.turns.turn_taker import TurnTaker

REPLY = (
    "The Earth's axis is tilted by about 23.5 degrees.",
    "That is why the summer is warm.",
    "While one half leans towards the Sun, the other half has winter.",
)


class Stage:
    """A turn taker with its clock, its TTS and its outputs."""

    def __init__(self, reports_end=True, can_stop=True, **settings):
        self.reports_end, self.can_stop, self.present = reports_end, can_stop, True
        self.now, self.stops = 0.0, 0
        self.asked, self.said, self.ended, self.signals, self.playing = [], [], [], [], []
        self.taker = TurnTaker(self, self, TurnSettings(**settings), lambda: self.now)
        self.now = 100.0

    def ready(self):
        return self.present

    def start(self, text, done):
        self.said.append(text)
        self.playing.append(done)

    def stop(self):
        self.stops += 1

    def ask(self, turn):
        self.asked.append(turn)

    def report(self, turn):
        if turn.state is not State.SPEAKING:
            self.ended.append(turn)

    def speaking(self, speaking):
        self.signals.append(speaking)

    def hear(self, text):
        """The question that awaits a reply, or else why none does. Screening finds no cry."""
        asked = len(self.asked)
        self.taker.heard(text)
        while self.asked[asked:] and self.asked[-1].role is Role.SCREENED:
            asked = len(self.asked)
            self.reply()
        return self.asked[-1].question if self.asked[asked:] else self.ended[-1].reason

    def reply(self, *texts, declined=False, move="answer", confidence=0.9):
        answer = Answer(tuple(map(Sentence, texts or REPLY)), declined, confidence)
        self.taker.floor.answered(self.asked[-1].id, answer, move)

    def wait(self, seconds):
        self.now += seconds
        self.taker.floor.tick()

    def finish(self, sentences=1, spoken=True):
        for _ in range(sentences):
            self.now += 4
            self.playing.pop(0)(spoken)


@pytest.fixture(scope="session")
def make_stage():
    return Stage


@pytest.fixture
def stage():
    return Stage()


@pytest.fixture
def speaking(stage):
    """In the second of three sentences."""
    stage.hear("why do we have seasons")
    stage.reply()
    stage.finish()
    return stage
