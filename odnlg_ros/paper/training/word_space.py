"""Making the word space: skip-gram with negative sampling, or vectors from a file."""

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from gensim.models import KeyedVectors, Word2Vec
from gensim.models.callbacks import CallbackAny2Vec
from tqdm import tqdm

from odnlg_ros.errors import OdnlgError
from odnlg_ros.language.terms import WORD
from odnlg_ros.paper.planners.word_space import WordSpace
from odnlg_ros.paper.training.material import fingerprint
from odnlg_ros.paper.training.word_sources import WordSources, files_in, read_lines
from odnlg_ros.training.settings import PartSettings
from odnlg_ros.vectors import unit

WINDOW, NEGATIVES = 5, 5
MOST_WORDS, MOST_WORDS_COUNTED = 200_000, 5_000_000
# A small text is read more often, until about this many words have gone by.
WORDS_TO_READ, FEWEST_EPOCHS, MOST_EPOCHS = 5_000_000, 3, 30


def make_word_space(
    sentences: Sequence[str], settings: PartSettings, seed: int, checkpoints: Path
) -> WordSpace:
    """Kept among the checkpoints, since those of every network are only good with these vectors."""
    if settings.word_vectors:
        return load_vectors(settings.word_vectors)
    files = files_in([*settings.word_text, *settings.ngram_counts])
    stamps = [(path, path.stat().st_size, path.stat().st_mtime_ns) for path in files]
    job = fingerprint(sentences, stamps, settings.dimensions, seed)
    kept = checkpoints / f"words-{job}.bin"
    if not kept.exists():
        sources = WordSources(sentences, settings.word_text, settings.ngram_counts)
        unfinished = kept.with_suffix(".part")
        train_skip_gram(sources, settings, seed).save_word2vec_format(str(unfinished), binary=True)
        unfinished.replace(kept)
    return load_vectors(kept)


def train_skip_gram(sources: WordSources, settings: PartSettings, seed: int) -> KeyedVectors:
    is_large = bool(sources.texts or sources.ngram_counts)
    model = Word2Vec(
        vector_size=settings.dimensions,
        sg=1,
        negative=NEGATIVES,
        window=WINDOW,
        min_count=2,
        max_vocab_size=MOST_WORDS_COUNTED,
        max_final_vocab=MOST_WORDS,
        seed=seed,
        # With more than one, a seed no longer fixes the result.
        workers=(os.process_cpu_count() or 1) if is_large else 1,
    )
    model.build_vocab(sources)
    if len(model.wv) < 2:
        raise OdnlgError("too few words come twice to train word vectors: give more text")
    epochs = min(max(WORDS_TO_READ // model.corpus_total_words, FEWEST_EPOCHS), MOST_EPOCHS)
    with tqdm(desc="word space", total=epochs, unit="epoch") as bar:
        model.train(
            sources, total_examples=model.corpus_count, epochs=epochs, callbacks=[_Tick(bar)]
        )
    return model.wv


class _Tick(CallbackAny2Vec):
    def __init__(self, bar: tqdm) -> None:
        self._bar = bar

    def on_epoch_end(self, model: Word2Vec) -> None:
        self._bar.update()


def load_vectors(path: Path) -> WordSpace:
    """word2vec's binary format (`.bin`), its text format, or GloVe's, which has no header."""
    is_binary = ".bin" in path.suffixes
    header = [] if is_binary else next(read_lines(path), "").split()
    has_header = is_binary or (len(header) == 2 and all(map(str.isdecimal, header)))
    try:
        vectors = KeyedVectors.load_word2vec_format(
            str(path.resolve()), binary=is_binary, no_header=not has_header, limit=MOST_WORDS
        )
    except (ValueError, EOFError, TypeError, OSError) as error:
        raise OdnlgError(f"{path} holds neither word2vec nor GloVe vectors: {error}") from None
    rows: dict[str, int] = {}
    for row, word in enumerate(vectors.index_to_key):
        if word and WORD.fullmatch(word):
            rows.setdefault(word.lower(), row)  # The commonest spelling comes first.
    chosen = vectors.vectors[list(rows.values())]
    if len(rows) < 2 or not np.isfinite(chosen).all():
        raise OdnlgError(f"{path} must hold vectors of finite numbers for two words or more")
    chosen = unit(chosen)
    return WordSpace(list(rows), unit(chosen - chosen.mean(axis=0)).astype(np.float16))
