import gzip
import random

import numpy as np
import pytest
from gensim.models import KeyedVectors

from odnlg_ros.errors import OdnlgError
from odnlg_ros.paper.training.word_sources import WordSources
from odnlg_ros.paper.training.word_space import load_vectors, make_word_space
from odnlg_ros.training.settings import PartSettings

SEA, SKY = ["tide", "wave", "shore", "salt"], ["star", "comet", "orbit", "dust"]


def test_skip_gram_places_words_that_only_the_counts_hold(tmp_path):
    rng = random.Random(0)
    lines = [f"{' '.join(rng.sample(g, 3))}\t{rng.randint(40, 9000)}\n" for g in [SEA, SKY] * 400]
    counts = tmp_path / "3gm.gz"
    counts.write_bytes(gzip.compress("".join(lines).encode()))
    settings = PartSettings(ngram_counts=(counts,), dimensions=16)
    space = make_word_space(["A tide, a star."], settings, 0, tmp_path)
    wave, salt, comet = space.embed(["wave", "salt", "comet"])
    assert wave @ salt > wave @ comet + 0.5


def test_sources_are_read_afresh_each_time(tmp_path):
    (tmp_path / "texts").mkdir()
    (tmp_path / "texts/a.txt").write_bytes("\ufeffHigh Tide\r\n".encode())
    (tmp_path / "counts").write_text("low tide\t250\n\nnew moon\t1999\t12\t3\nno moon\t0\n")
    sources = WordSources(["The sea."], [tmp_path / "texts"], [tmp_path / "counts"])
    expected = [["the", "sea"], ["high", "tide"], *[["low", "tide"]] * 3, *[["new", "moon"]] * 2]
    assert list(sources) == list(sources) == expected


def test_a_text_on_one_line_is_read_in_pieces_and_loses_no_word(tmp_path):
    (tmp_path / "line").write_text("spring tides " * 20_000)
    pieces = list(WordSources([], [tmp_path / "line"]))
    assert max(map(len, pieces)) <= 10_000
    assert [word for piece in pieces for word in piece] == ["spring", "tides"] * 20_000


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"a b\t3\nno count here\n", "line 2: expected an n-gram"), (b"\xff\xfea\x00", "not UTF-8")],
)
def test_bad_counts_are_named(tmp_path, content, message):
    (tmp_path / "counts").write_bytes(content)
    with pytest.raises(OdnlgError, match=message):
        list(WordSources([], [], [tmp_path / "counts"]))


def test_every_vector_format_gives_the_same_space(tmp_path):
    vectors = KeyedVectors(3)
    vectors.add_vectors(
        ["</s>", "Moon", "moon", "sea", "tide"], np.random.default_rng(0).random((5, 3))
    )
    vectors.save_word2vec_format(str(tmp_path / "w.bin"), binary=True)
    vectors.save_word2vec_format(str(tmp_path / "w.bin.gz"), binary=True)
    vectors.save_word2vec_format(str(tmp_path / "w.vec"))
    vectors.save_word2vec_format(str(tmp_path / "glove.txt"), write_header=False)
    first, *others = map(load_vectors, sorted(tmp_path.iterdir()))
    assert first.words == ["moon", "sea", "tide"]
    for other in others:
        assert other.words == first.words
        assert np.allclose(other.vectors, first.vectors, atol=1e-3)


@pytest.mark.parametrize("name", ["v.txt", "v.bin", "v.bin.gz"])
@pytest.mark.parametrize(
    "content",
    [b"", b"just some prose\n", b"5 3\nsea 1 2 3\n", b"a 1 2\nb 1\nc 1 2 3\n", b"a nan 1\nb 1 1\n"],
)
def test_a_file_that_holds_no_vectors_is_named(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(OdnlgError, match=name):
        load_vectors(tmp_path / name)
