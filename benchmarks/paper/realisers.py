"""The realisers' perplexity, replies and speed; and the microplanner."""

import time
from collections.abc import Sequence

import numpy as np

from benchmarks.paper.bench import Bench, table
from odnlg_ros.answer import Answer
from odnlg_ros.language.terms import Analyser, words
from odnlg_ros.model.index import Index
from odnlg_ros.narrator import Narrator
from odnlg_ros.paper.realisers.token_table import MARKS
from odnlg_ros.paper.realisers.writer import has_loop
from odnlg_ros.settings import Settings

QUESTIONS = 50


def run(bench: Bench) -> None:
    figures = bench.figures
    rows: list[Sequence[object]] = [
        (name, *(f"{found[given]:.1f}" for given in ("true", "scene_before", "shuffled")))
        for name, found in figures["perplexities"].items()
    ]
    rows.append(("Kneser-Ney 5-gram", *[f"{figures['kneser_ney']:.1f}"] * 3))
    title = f"Perplexity on {figures['test_tokens']:,} tokens; vocabulary {figures['vocabulary']:,}"
    table(title, ("realiser", "true mixture", "the scene before's", "shuffled"), rows)
    rows = [(way, *found.values()) for way, found in figures["microplanner"].items()]
    table("The microplanner", ("prediction", "divergence", "cosine"), rows)
    header = ["realiser", "planner", "different", "new sentences", "own topic words"]
    header += ["another's", "faulty", "median (ms)", "slowest (ms)"]
    rows = [
        _replies(bench, realiser, planner)
        for planner in ("default", "sequence-cnn")
        for realiser in figures["perplexities"]
    ]
    table(f"Replies to {QUESTIONS} questions", header, rows)


def _replies(bench: Bench, realiser: str, planner: str) -> list[object]:
    # None is declined, so that every question gets a generated reply.
    settings = Settings(min_confidence=0, planner=planner, realiser=realiser)
    narrator = Narrator.load(bench.folder.path, settings)
    index, analyser = Index(narrator.conversation.planner.folder), bench.material.analyser
    questions, answers, times_ms = bench.questions(QUESTIONS), [], []
    for question in questions:
        narrator.reset()
        started = time.perf_counter()
        answers.append(narrator.ask(question))
        times_ms.append(1000 * (time.perf_counter() - started))
    lines = [f"{q}\n{answer.text}\n" for q, answer in zip(questions, answers, strict=True)]
    (bench.out / f"replies-{realiser}-{planner}.txt").write_text("\n".join(lines), encoding="utf-8")
    corpus = " ".join(w for row in range(len(index)) for w in words(index.text_in_sequence(row)))
    sentences = [sentence.text for answer in answers for sentence in answer.sentences]
    held = np.array([[_topic_words(a, b, analyser) for b in answers] for a in answers])
    faulty = [
        not answer.generated
        or any(mark in answer.text for mark in MARKS)
        or any(has_loop(words(sentence.text)) for sentence in answer.sentences)
        for answer in answers
    ]
    return [
        realiser,
        planner,
        len({answer.text for answer in answers}),
        f"{np.mean([' '.join(words(sentence)) not in corpus for sentence in sentences]):.0%}",
        f"{held.diagonal().mean():.1f}",
        f"{held[~np.eye(len(answers), dtype=bool)].mean():.1f}",
        sum(faulty),
        f"{np.median(times_ms):.0f}",
        f"{max(times_ms):.0f}",
    ]


def _topic_words(reply: Answer, other: Answer, analyser: Analyser) -> int:
    """How often `reply` uses the words shown for the topics of `other`."""
    wanted = {analyser.stem(word) for topic in other.topics for word in topic.words}
    return sum(term in wanted for term in analyser.terms(reply.text))
