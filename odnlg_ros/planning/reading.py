"""Giving the leading candidates to a reader, within its budget."""

from dataclasses import dataclass

import numpy as np

from odnlg_ros.linear import Schema
from odnlg_ros.model.index import Index
from odnlg_ros.networks.reader import Passage, Reader
from odnlg_ros.planning.candidates import Candidates, Ranking

CONTEXT_WORDS = 24
FEWEST_PASSAGES = 2
# A further reader takes a third of the time. It seldom changes the reply to a question of so few
# content words, unless the confidence is between these.
SHORT_QUESTION, LEAST_IN_DOUBT, MOST_IN_DOUBT = 4, 0.15, 0.8


@dataclass(frozen=True)
class ReadingStage:
    reader: Reader
    index: Index
    number: int  # Among the readers, from 0.
    earlier: Schema

    @property
    def schema(self) -> Schema:
        return self.earlier.plus(self._prior, *self.reader.FEATURES)

    @property
    def _prior(self) -> str:
        """The feature that holds the log probability which the stage before gave a candidate."""
        return f"prior_{self.number}"

    def is_needed(self, ranking: Ranking) -> bool:
        return (
            self.number == 0
            or len(ranking.query.words) > SHORT_QUESTION
            or LEAST_IN_DOUBT < ranking.confidence < MOST_IN_DOUBT
        )

    def read(self, ranking: Ranking) -> Candidates:
        passages = self.passages(ranking)
        leaders = ranking.candidates.rows(slice(len(passages)))
        leaders.features[self._prior] = np.log(ranking.probabilities[: len(passages)] + 1e-9)
        leaders.features.update(self.reader.read(ranking.query.text, passages))
        return leaders

    def passages(self, ranking: Ranking) -> list[Passage]:
        budget = self.reader.BUDGET
        passages = [
            Passage(s, self.index.text_searched(s), self._context(s) if budget.with_context else "")
            for s in ranking.candidates.sentences[: budget.passages].tolist()
        ]
        lengths = np.cumsum([(each.context + each.text).count(" ") + 1 for each in passages])
        wanted = np.searchsorted(np.cumsum(ranking.probabilities), budget.probability) + 1
        count = int(min(wanted, np.searchsorted(lengths, budget.words)))
        return passages[: max(FEWEST_PASSAGES, count)]

    def _context(self, sentence: int) -> str:
        """The title, and the sentence before if this one leans on it."""
        index = self.index
        scene = index.scene_of[sentence]
        context = [f"{index.titles[scene]}."] if index.titles[scene] else []
        if (
            index.traits["independence"][sentence] < 0.5
            and sentence > index.scene_starts[scene]
            and index.text_searched(sentence) == index.texts[sentence]
            and not index.traits["after_question"][sentence]
        ):
            context += index.text_searched(sentence - 1).split()[:CONTEXT_WORDS]
        return "".join(f"{word} " for word in context)
