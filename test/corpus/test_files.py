import json
import os
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from odnlg_ros.corpus.document import MAX_TEXT_MIB
from odnlg_ros.corpus.reader import read_corpus
from odnlg_ros.errors import OdnlgError
from odnlg_ros.model.store import FORMAT, MANIFEST


def test_a_missing_or_empty_folder_is_named(tmp_path):
    with pytest.raises(OdnlgError, match="absent does not exist"):
        read_corpus([tmp_path / "absent"])
    with pytest.raises(OdnlgError, match=f"no files in {tmp_path}"):
        read_corpus([tmp_path])


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("b.txt", bytes(range(256)) * 9, "binary"),
        ("b.srt", "", "empty"),
        ("b.srt", "\n\nJust words.", "line 3"),
        ("b.html", "<!-- nothing -->", "no text"),
        ("b.html", "<div>" * 5000 + "Deep.", "nested"),
        ("b.pdf", "%PDF-1.4 cut short", "damaged"),
        ("b.docx", "PK cut short", "damaged"),
        ("b.doc", "Old Word.", "as .docx"),
        ("b.XLSX", "An FAQ.", "corrections file"),
        ("b.jpg", "A picture.", "unknown type"),
    ],
)
def test_a_bad_file_is_a_note_among_good_ones_and_an_error_alone(read, name, content, cause):
    result = read({"a.txt": "Ice floats.", name: content})
    assert result.files == ("a.txt",)
    assert result.notes[0].startswith(name) and cause in result.notes[0]
    with pytest.raises(OdnlgError, match=cause):
        read({name: content})


def test_an_oversized_file_is_refused(tmp_path):
    with (tmp_path / "big.txt").open("wb") as file:
        file.truncate((MAX_TEXT_MIB << 20) + 1)
    with pytest.raises(OdnlgError, match=f"{MAX_TEXT_MIB} MiB"):
        read_corpus([tmp_path])


def test_hidden_files_and_models_are_left_out(read):
    result = read(
        {
            "deep/er/a.txt": "Ice floats.",
            "._a.txt": "Litter.",
            ".git/b.txt": "Litter.",
            "~$label.docx": "Litter.",
            f"model/{MANIFEST}": json.dumps({"format": FORMAT}),
            "model/data-1/words.txt": "Litter.",
            f"site/{MANIFEST}": "{}",
            "site/b.txt": "Steam rises.",
        }
    )
    assert result.files == ("deep/er/a.txt", "site/b.txt")
    assert "model folder" in result.notes[0]


def test_a_saved_pages_folder_of_parts_is_left_out(read):
    result = read(
        {
            "ice.html": "<p>Ice floats.",
            "ice_files/frame.html": "<p>Buy our boots.",
            "my_files/a.TXT": "Snow melts.",
        }
    )
    assert result.texts == ["Ice floats.", "Snow melts."] and len(result.notes) == 1


def test_loops_dead_links_and_pipes_do_not_stop_the_walk(tmp_path):
    (tmp_path / "a.txt").write_text("Ice floats.")
    (tmp_path / "again").symlink_to(tmp_path)
    (tmp_path / "dead.txt").symlink_to(tmp_path / "absent")
    (tmp_path / "loop.txt").symlink_to(tmp_path / "loop.txt")
    os.mkfifo(tmp_path / "pipe.txt")
    corpus = read_corpus([tmp_path])
    assert corpus.read == ("a.txt",)
    assert len(corpus.notes) == 3


def test_names_from_several_paths_stay_distinct(tmp_path):
    for number, name in enumerate(["x/en/a.txt", "y/en/a.txt", "y/en/b.txt"]):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"This is text {number}.")
    corpus = read_corpus([tmp_path / "x/en", tmp_path / "y/en", tmp_path / "y/en/b.txt"])
    assert corpus.read == ("x/en/a.txt", "y/en/a.txt", "b.txt")


SCRAPS = [
    *'\n\n .,-—#*|>:•([])"²\xad',
    *(
        "Ice",
        "floats",
        "The",
        "ANN: ",
        "Guide: ",
        "1. ",
        "[3]",
        "===",
        "<p>",
        "<sup>",
        "<br>",
        "<table>",
    ),
    *("<tr>", "<td>", "<h1>", "<i>", "</i>", "<v A>", "[INAUDIBLE]", "\n00:01.0 --> 00:02.0\n"),
]


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(
    st.lists(st.sampled_from(SCRAPS), max_size=30), st.sampled_from(["txt", "md", "html", "vtt"])
)
def test_any_text_gives_sentences_or_a_message(read, scraps, suffix):
    opening = "00:00.0 --> 00:01.0\n" if suffix == "vtt" else ""
    with suppress(OdnlgError):
        for text in read({f"a.{suffix}": opening + "".join(scraps)}).texts:
            assert text == " ".join(text.split()) != ""
