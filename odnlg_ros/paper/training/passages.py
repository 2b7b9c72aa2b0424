"""Scenes as the realisers read them: tokens and mixtures."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
import torch

from odnlg_ros.paper.realisers.microplanner import PRIOR_WORDS, focus
from odnlg_ros.paper.realisers.models import Passage
from odnlg_ros.paper.realisers.token_table import MARKS, UNKNOWN, TokenTable, tokenise
from odnlg_ros.paper.training.material import Material, Text

MOST_WORDS, FEWEST_USES = 15_000, 2


def make_token_table(material: Material) -> TokenTable:
    counts: Counter[str] = Counter()
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for text in material.training:
        for sentence in text.sentences:
            for place, token in enumerate(tokenise(sentence)):
                counts[token.lower()] += 1
                spellings[token.lower()][token] += place > 0
    kept = [token for token, count in counts.most_common(MOST_WORDS) if count >= FEWEST_USES]
    is_content = [number == UNKNOWN for number in range(len(MARKS))]
    is_content += [bool(material.analyser.content_words(token)) for token in kept]
    return TokenTable([*MARKS, *(spellings[t].most_common(1)[0][0] for t in kept)], is_content)


def make_passages(
    material: Material,
    token_table: TokenTable,
    texts: Sequence[Text],
    mixtures: Sequence[np.ndarray] | None = None,
) -> list[Passage]:
    """Each text under its own inferred mixture, unless it is given another."""
    if mixtures is None:
        mixtures = [material.infer(text.words) for text in texts]
    passages = []
    for text, given in zip(texts, mixtures, strict=True):
        mixture = focus(torch.tensor(given, dtype=torch.float32))
        prior = PRIOR_WORDS * mixture.numpy()
        own = np.array([material.infer(words, prior) for words in text.sentence_words], np.float32)
        sentences = [token_table.encode(sentence) for sentence in text.sentences]
        passages.append(Passage(mixture, sentences, torch.from_numpy(own)))
    return passages


def count_tokens(passages: Sequence[Passage]) -> int:
    """With one for each sentence's end."""
    return sum(len(sentence) + 1 for passage in passages for sentence in passage.sentences)


def in_batches(
    passages: Sequence[Passage], tokens: int, shuffle: bool = False
) -> list[list[Passage]]:
    order = torch.randperm(len(passages)).tolist() if shuffle else range(len(passages))
    batches: list[list[Passage]] = []
    size = tokens
    for number in order:
        if size >= tokens:
            batches.append([])
            size = 0
        batches[-1].append(passages[number])
        size += count_tokens([passages[number]])
    return batches
