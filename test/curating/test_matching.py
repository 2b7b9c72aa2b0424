from pathlib import Path

import pytest

from odnlg_ros.curating.matching import Known, QuestionMatcher


@pytest.mark.parametrize(
    ("name", "least_recall", "most_wrong"), [("tuning", 0.83, 0.01), ("held_out", 0.78, 0.05)]
)
def test_paraphrases_match_and_look_alikes_do_not(planner, name, least_recall, most_wrong):
    """With -s, this prints the figures in docs/curating.md."""
    text = Path(__file__).with_name(f"pairs_{name}.txt").read_text(encoding="utf-8")
    matcher, hits = QuestionMatcher(planner), {"+": [], "-": []}
    for block in text.split("\n\n")[1:]:
        question, answer, *lines = block.strip().splitlines()
        matcher.learn([Known(question, answer)])
        for line in lines:
            hits[line[0]] += [matcher.find(asked) is not None for asked in line[2:].split(" | ")]
    print(name, {label: f"{sum(found)} of {len(found)} match" for label, found in hits.items()})
    assert sum(hits["+"]) >= least_recall * len(hits["+"])
    assert sum(hits["-"]) <= most_wrong * len(hits["-"])


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ("when do you shut", "What time does the museum close?"),
        ("when do you open", "What time does the museum open?"),
        ("when does it close", None),
        ("whats the distance to venus", "How far is Venus?"),
        ("how far is mars from earth", "How far is Mars?"),
        ("how big is mars", None),
        ("how hot is mars", None),
        ("where are the toilets", "Toilets"),
        ("where's the planetareum", "Where is the planetarium?"),
        ("how old is the university", None),
        ("what is 2 + 2", None),
        ("how old am i", None),
        ("what's your age", "How old are you?"),
        ("how are you", None),
        ("?!", None),
    ],
)
def test_a_question_finds_its_own_among_look_alikes(planner, asked, expected):
    questions = [
        "What time does the museum close?",
        "What time does the museum open?",
        "How far is Mars?",
        "How far is Venus?",
        "How cold is Mars?",
        "Toilets",
        "Where is the planetarium?",
        "How old is the universe?",
        "What is 2 * 2?",
        "How old are you?",
        "Who are you?",
    ]
    matcher = QuestionMatcher(planner)
    matcher.learn([Known(question) for question in questions])
    found = matcher.find(asked)
    assert (None if found is None else questions[found]) == expected
