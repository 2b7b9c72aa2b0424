"""Beam search over a recurrent network, among sentences that could be right."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache

import numpy as np

from odnlg_ros.acts.act import Act
from odnlg_ros.acts.coverage import Coverage
from odnlg_ros.acts.domain import LARGE_CORPUS, Domain
from odnlg_ros.acts.lexicon import licences_held
from odnlg_ros.acts.methods.recurrent import GatedLstm
from odnlg_ros.acts.rerank import Candidate, repeats
from odnlg_ros.acts.tokens import END, START, Tokens, is_placeholder, ngrams

WIDTH = 24
# Without a reward for saying a slot, the beam fills with sentences that put off the hard ones.
SLOT_REWARD = 1.5


class BeamSearch:
    """Every run of a few tokens is one that a person wrote, which keeps the output fluent."""

    def __init__(self, domain: Domain, network: GatedLstm, width: int = WIDTH) -> None:
        self._width = width
        self._domain = domain
        self._network = network
        # A network that has seen little is trusted less.
        self._run = 3 if len(domain.examples) >= LARGE_CORPUS else 4
        self._words = network.symbols.words
        self._ids = network.symbols.word_ids
        self._followers = lru_cache(maxsize=20_000)(self._follower_mask)

    def candidates(self, act: Act) -> Iterator[Candidate]:
        network, words, context = self._network, self._words, self._run - 1
        coverage = Coverage(act, self._domain.lexicon)
        licensed, saying = self._vocabulary_for(act, coverage)
        markers = [self._ids[word] for word in coverage.markers if word in self._ids]

        @cache
        def outlook(unsaid: int) -> tuple[np.ndarray, np.ndarray]:
            gains = licensed.copy()
            for word in saying:
                gains[self._ids[word]] = SLOT_REWARD if coverage.allows(unsaid, word) else -np.inf
            gains[markers] += SLOT_REWARD * (unsaid >> len(act.slots))
            return network.context(act, unsaid), gains

        state, scores = network.start(act), np.zeros(1, np.float32)
        beam: list[tuple[Tokens, int]] = [((START,) * context, coverage.start)]
        finished = 0
        for length in range(1, 12 * len(act.slots) + 20):
            contexts, gains = map(np.array, zip(*(outlook(u) for _, u in beam), strict=True))
            state = network.step(np.array([self._ids[t[-1]] for t, _ in beam]), contexts, state)
            followers = np.array([self._followers(tokens[-context:]) for tokens, _ in beam])
            rows, columns = np.nonzero(followers & np.isfinite(gains))
            totals = scores[rows] + (network.log_probabilities(state) + gains)[rows, columns]
            grown: list[tuple[Tokens, int]] = []
            kept = []
            for choice in np.argsort(-totals, kind="stable")[: 2 * self._width].tolist():
                (tokens, unsaid), word = beam[rows[choice]], words[columns[choice]]
                if word == END:
                    rewards = SLOT_REWARD * ((coverage.start ^ unsaid).bit_count() + 1)
                    yield Candidate(tokens[context:], float(totals[choice] - rewards) / length)
                    finished += 1
                elif len(grown) == self._width:
                    break
                elif tokens.count(word) < 2 or not repeats((*tokens, word), act):
                    grown.append(((*tokens, word), coverage.after(unsaid, word)))
                    kept.append(choice)
            if not grown or finished >= 3 * self._width:
                return
            beam, scores = grown, totals[kept]
            state = tuple(part[rows[kept]] for part in state)

    def _vocabulary_for(self, act: Act, coverage: Coverage) -> tuple[np.ndarray, list[str]]:
        """Zero for words that the act licenses, and the words whose use depends on what is said."""
        licensed, holders = self._licences
        licensed = licensed.copy()
        lexicon, held = self._domain.lexicon, licences_held(act)
        for name in holders.keys() & held:
            licensed[holders[name]] = 0
        for noun in self._ids.keys() & lexicon.nouns:
            licensed[self._ids[noun]] = 0 if lexicon.is_licensed(noun, held) else -np.inf
        saying = [word for word in (*self._compounds, *lexicon.cues_for(act)) if word in self._ids]
        return licensed, [END, *filter(coverage.said_by, saying)]

    @cached_property
    def _compounds(self) -> list[str]:
        return [word for word in self._words if is_placeholder(word) or "-" in word]

    @cached_property
    def _licences(self) -> tuple[np.ndarray, dict[str, list[int]]]:
        lexicon = self._domain.lexicon
        free = np.full(len(self._words), -np.inf, np.float32)
        holders = defaultdict(list)
        for number, word in enumerate(self._words):
            if not is_placeholder(word) and lexicon.is_licensed(word, set()):
                free[number] = 0
            for name in lexicon.licences.get(word, ()):
                if lexicon.is_licensed(word, {name}):
                    holders[name].append(number)
        return free, holders

    @cached_property
    def _runs(self) -> dict[tuple[str, ...], list[int]]:
        padding = (START,) * (self._run - 1)
        sentences = {(*padding, *example.tokens, END) for example in self._domain.examples}
        followers = defaultdict(list)
        for gram in {gram for sentence in sentences for gram in ngrams(sentence, self._run)}:
            if gram[-1] in self._ids:
                followers[gram[:-1]].append(self._ids[gram[-1]])
        return followers

    def _follower_mask(self, last: tuple[str, ...]) -> np.ndarray:
        mask = np.zeros(len(self._words), bool)
        mask[self._runs.get(last, [])] = True
        return mask
