"""The paper's main claim: a planner finds the topics of words that the corpus never uses."""

import zlib
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from benchmarks.paper.bench import SETTINGS, Bench, table
from benchmarks.paper.planners import trained, with_own_topics
from odnlg_ros.corpus.reader import read_corpus
from odnlg_ros.paper.planners.word_space import WordSpace
from odnlg_ros.paper.training.gaussian import train_gaussian_topics
from odnlg_ros.paper.training.job import Job
from odnlg_ros.paper.training.material import Material, Text
from odnlg_ros.paper.training.planner_figures import LEADING, Predictor, baselines, topic_found
from odnlg_ros.paper.training.planners import make_examples
from odnlg_ros.paper.training.word_space import make_word_space

OTHER_TEXT = ("books/college-physics", "books/school-physics", "lectures/mechanics", "wiki")
STEMS_PER_HIDDEN = 5


def run(bench: Bench) -> None:
    """A fifth of the stems are struck from the scenes that LDA and the planners learn from. Each
    question is the struck words of one test scene; the right topic leads in what is left of it."""
    whole = bench.material

    def is_hidden(stem: str) -> bool:
        return zlib.crc32(stem.encode()) % STEMS_PER_HIDDEN == 0

    material = with_own_topics(_without(whole, is_hidden))
    cases = [
        (" ".join(hidden), material.infer(text.words))
        for text in whole.test
        if (hidden := [word for word in text.words if is_hidden(whole.analyser.stem(word))])
    ]
    questions, truths = zip(*cases, strict=True)
    others = read_corpus([bench.shared / "data" / name for name in OTHER_TEXT]).scenes
    sentences = [sentence.text for scene in others for sentence in scene.sentences]
    spaces = {
        "the book before striking": WordSpace.load(bench.folder),
        "other text only": make_word_space(sentences, SETTINGS.parts, 0, bench.checkpoints),
    }
    rows = [
        (name, source, topic_found(predict, questions, truths))
        for source, space in spaces.items()
        for name, predict in _planners(bench.job(material, space)).items()
    ]
    rows += [(n, "", topic_found(p, questions, truths)) for n, p in baselines(material).items()]
    length = np.median([len(question.split()) for question in questions])
    title = f"Questions in unseen words: {len(questions)}, of median length {length:.0f}"
    table(title, ("planner", "skip-gram trained on", f"right topic in the top {LEADING}"), rows)


def _planners(job: Job) -> dict[str, Predictor]:
    gaussian = train_gaussian_topics(job)
    return {
        "feed-forward": trained(job, "feed-forward", make_examples(job, "inference")),
        "gaussian-lda": lambda text: gaussian.mixture(job.space, SETTINGS.alpha, text.split()),
    }


def _without(material: Material, is_hidden: Callable[[str], bool]) -> Material:
    def struck(text: Text) -> Text:
        stem = material.analyser.stem
        words = [[word for word in row if not is_hidden(stem(word))] for row in text.sentence_words]
        document = [term for term in text.document if not is_hidden(term)]
        return Text(text.number, list(map(" ".join, words)), words, document)

    training, validation = (list(map(struck, s)) for s in (material.training, material.validation))
    return replace(material, training=training, validation=validation)
