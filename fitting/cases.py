"""The questions that the ranker is fitted on, each with its corpus's pipeline."""

import json
import random
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np
from jellyfish import soundex

from fitting.labels import holds_answer, opens_with_answer, read_questions
from odnlg_ros.language.terms import words
from odnlg_ros.planning.candidates import Candidates, Ranking
from odnlg_ros.planning.pipeline import Pipeline
from odnlg_ros.planning.query import Query
from odnlg_ros.realising.composing import compose

# The suites' own corpora are left out, but for `wiki`, which has training questions of its own.
VISITOR_CORPORA = ("biology", "mechanics", "school-physics", "museum", "demo")
CORPORA = ("wiki", *VISITOR_CORPORA)
# These also have common questions written without sight of the text, and judged by the replies.
ASKED_BLIND, BLIND = ("wiki", "biology", "mechanics", "school-physics"), "asked blind"
VISITOR_WEIGHT = 2.0
FOLDS = 4
WORD_ERROR_RATE = 0.25
CHAT_A_CORPUS = 350


@dataclass(frozen=True)
class Case:
    group: str
    labels: dict
    pipeline: Pipeline
    query: Query
    weight: float
    fold: int
    _known: dict[int, bool] = field(default_factory=dict, init=False)

    @property
    def covered(self) -> bool:
        return self.labels["kind"] == "covered"

    @cached_property
    def candidates(self) -> Candidates:
        return self.pipeline.ranker.retriever.retrieve(self.query, self.pipeline.index.speakable)

    def right(self, sentences: Sequence[int]) -> np.ndarray:
        """Whether each sentence holds the answer."""
        index, known = self.pipeline.index, self._known
        for s in set(sentences) - known.keys() if self.covered else ():
            text = index.text_in_sequence(s)
            known[s] = self._is_in_article(s) and holds_answer(text, self.labels)
        return np.array([known.get(sentence, False) for sentence in sentences])

    def is_answered(self, ranking: Ranking) -> bool:
        """Whether the reply that the realiser would build opens with the answer."""
        if not self.covered:
            return False
        collector = self.pipeline.evidence
        evidence = collector.collect(
            ranking.candidates.sentences, ranking.relevance, collector.index.speakable, self.query
        )
        reply = compose(evidence, collector.language, continues=False)
        return opens_with_answer((sentence.text for sentence in reply), self.labels)

    def _is_in_article(self, sentence: int) -> bool:
        """A short answer such as "two" also turns up in unrelated articles."""
        if "article" not in self.labels:
            return True
        return words(self.pipeline.index.source(sentence).file)[:-1] == words(
            self.labels["article"]
        )


def chat_questions(data: Path | None) -> list[str]:
    if not data:
        return []
    rows = json.loads((data / "questions/clinc150/data_full.json").read_bytes())["train"]
    return [text for text, intent in rows if intent not in ("definition", "fun_fact")]


def collect_cases(data: Path | None, pipelines: dict[str, Pipeline]) -> list[Case]:
    rng, chat, cases = random.Random(0), chat_questions(data), []
    for name, pipeline in pipelines.items():
        labelled = [case for case in read_questions(name, data) if case["kind"] != "follow_up"]
        rows = [(name, case, case["question"]) for case in labelled]
        if name == "wiki":  # Every fourth is asked as a recogniser might have heard it.
            sounds = _sound_alikes([case["question"] for case in labelled])
            rows[::4] = [
                ("wiki-misheard", case, _misheard(text, sounds, rng)) for _, case, text in rows[::4]
            ]
        if name in ASKED_BLIND:
            blind = read_questions(f"{name}-visitors", data)
            rows += [(BLIND, case, case["question"]) for case in blind]
        rows += [
            ("chat", {"kind": "uncovered", "question": text}, text)
            for text in rng.sample(chat, min(CHAT_A_CORPUS, len(chat)))
        ]
        for group, case, text in rows:
            weight = VISITOR_WEIGHT if group in (*VISITOR_CORPORA, BLIND) else 1.0
            fold = zlib.crc32(case.get("article", case["question"]).encode()) % FOLDS
            query = pipeline.queries.encode(pipeline.vocabulary.analyse(text))
            cases.append(Case(group, case, pipeline, query, weight, fold))
    return cases


def _sound_alikes(texts: list[str]) -> dict[str, list[str]]:
    sounds: dict[str, list[str]] = {}
    for word in sorted({word for text in texts for word in words(text) if word.isalpha()}):
        sounds.setdefault(soundex(word), []).append(word)
    return sounds


def _misheard(text: str, sounds: dict[str, list[str]], rng: random.Random) -> str:
    def heard(word: str) -> str:
        if not word.isalpha() or rng.random() > WORD_ERROR_RATE:
            return word
        if len(word) > 4 and rng.random() < 0.4:
            place = rng.randrange(1, len(word))
            return word[:place] + rng.choice("aeiounrs ") + word[place + 1 :]
        return rng.choice([*sounds[soundex(word)], ""])

    return " ".join(filter(None, map(heard, words(text))))
