import rig  # noqa: F401 (skips where there is no ROS)

# isort: split
from hypothesis import given, settings
from hypothesis import strategies as st
from rclpy.serialization import deserialize_message, serialize_message
from rclpy.time import Time

from odnlg_ros.answer import Answer, Sentence
from odnlg_ros.nodes import messages
from odnlg_ros.plan import Evidence, Move, Plan, Topic
from odnlg_ros.source import Source

STAMP = Time().to_msg()
texts = st.text("aé字 '\n🌍", min_size=1, max_size=8)
shares = st.floats(0, 1)
counts = st.integers(0, 10**6)


def maybe(values):
    return st.none() | values


def several(values):
    return st.lists(values, max_size=3).map(tuple)


times = maybe(st.floats(0, 1e5))
sources = maybe(st.builds(Source, texts, times, times, maybe(counts), maybe(counts), maybe(texts)))
topics = several(st.builds(Topic, counts, shares, several(texts)))
evidence = several(st.builds(Evidence, counts, texts, texts, sources, *[shares] * 4))
sentences = several(st.builds(Sentence, texts, sources, maybe(counts)))
moves = st.sampled_from(Move)
plans = st.builds(
    Plan,
    texts,
    moves,
    shares,
    texts,
    texts,
    several(shares),
    topics,
    evidence,
    several(texts),
    texts,
)
answers = st.builds(Answer, sentences, st.booleans(), shares, topics, st.booleans())


def over_the_wire(message):
    return deserialize_message(serialize_message(message), type(message))


@settings(derandomize=True, deadline=None, max_examples=50)
@given(plans, answers)
def test_plans_and_answers_travel_without_loss(plan, answer):
    assert messages.plan_from(over_the_wire(messages.plan_message(plan, "id", STAMP))) == plan
    utterance = messages.answer_message(answer, "id", "question", "answer", STAMP)
    assert messages.answer_from(over_the_wire(utterance)) == answer
