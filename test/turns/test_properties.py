"""What must hold after any sequence of events."""

from hypothesis import given, settings
from hypothesis import strategies as st

from odnlg_ros.answer import Answer, Sentence
from odnlg_ros.plan import Move
from odnlg_ros.turns.turn import Role, State, Turn

TEXTS = ["what is a comet", "why is the", "comets", "stop", "um", "we are late", "thanks"]
events = st.one_of(
    st.tuples(st.just("hear"), st.sampled_from(TEXTS) | st.text(max_size=20)),
    st.tuples(st.just("reply"), st.integers(1, 3), st.integers(0, 3), st.sampled_from(Move)),
    st.tuples(st.just("reply"), st.just(1), st.just(3), st.just(Move.ANSWER)),
    st.tuples(st.just("wait"), st.sampled_from([0.02, 0.6, 3.0, 30.0])),
    st.tuples(st.just("tts_ends"), st.booleans()),
    st.tuples(st.sampled_from(["announce", "explain", "cancel", "new_visitor", "tts_toggles"])),
)


class Play:
    def __init__(self, stage):
        self.stage, self.floor = stage, stage.taker.floor
        self.owners = {}  # Every sentence is unique, and belongs to one turn.
        self.turns = []
        self.free_at = 0.0
        self._start, stage.start = stage.start, self.start

    def start(self, text, done):
        turn, index = self.owners[text]
        assert not turn.state.ended, "a cancelled sentence was spoken"
        assert index == turn.spoken, "out of order"
        assert text not in self.stage.said, "doubled"
        assert self.stage.now >= self.free_at, "two sentences at once"
        self.free_at = self.stage.now + 0.2
        self._start(text, done)

    def answer(self, turn, sentences, declined=False):
        texts = [f"Word {'z' * (len(self.owners) + index + 1)}." for index in range(sentences)]
        self.owners |= {text: (turn, index) for index, text in enumerate(texts)}
        return Answer(tuple(map(Sentence, texts)), declined, 0.5)

    def hear(self, text):
        self.stage.taker.heard(text)

    def reply(self, age, sentences, move):
        if len(self.stage.asked) >= age:
            turn = self.stage.asked[-age]
            self.floor.answered(turn.id, self.answer(turn, sentences, move.declines), move)

    def wait(self, seconds):
        self.stage.wait(seconds)

    def tts_ends(self, spoken):
        if self.stage.reports_end and self.stage.playing:
            self.free_at = 0.0
            self.stage.playing.pop(0)(spoken)

    def tts_toggles(self):
        self.stage.present = not self.stage.present

    def announce(self):
        self.turns.append(Turn("act", announcement=True))
        self.floor.announce(self.turns[-1], self.answer(self.turns[-1], 1))

    def explain(self):
        self.stage.taker.explain(Turn("goal"))

    def cancel(self):
        if self.stage.asked:
            self.floor.cancel(self.stage.asked[-1], "goal cancelled")

    def new_visitor(self):
        self.stage.taker.new_visitor()


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.booleans(), st.booleans(), st.lists(events, min_size=5, max_size=40))
def test_nothing_is_lost_doubled_reordered_or_wedged(make_stage, reports_end, can_stop, script):
    stage = make_stage(reports_end, can_stop)
    play = Play(stage)
    for name, *arguments in script:
        getattr(play, name)(*arguments)
    for _ in range(2 * len(script)):
        stage.wait(60)

    assert play.floor.idle
    ended = [turn.id for turn in stage.ended]
    assert len(ended) == len(set(ended))
    heard = [turn for turn in stage.asked if turn.role is not Role.SCREENED or turn.reason]
    assert {turn.id for turn in heard + play.turns} <= set(ended)
    assert stage.signals == [True, False] * (len(stage.signals) // 2)
    for turn in stage.ended:
        sent = sum(play.owners[text][0] is turn for text in stage.said)
        assert sent - 1 <= turn.spoken <= sent
        if turn.state is State.IGNORED:
            assert sent == 0
        if turn.state is State.FINISHED and turn.answer:
            assert sent == len(turn.answer.sentences)
        if turn.answer and turn.answer.declined:
            assert turn.is_question
