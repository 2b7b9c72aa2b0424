import json
import subprocess
import sys

import pytest

from odnlg_ros.corpus.settings import SceneSettings
from odnlg_ros.errors import OdnlgError

BEES = [
    f"Bees carry {food} to their hive."
    for food in ("nectar", "pollen", "water", "resin", "dew", "sap")
]
LAVA = [f"Volcanoes throw {rock} from a crater." for rock in ("lava", "ash", "pumice", "gas")]
NOTICE = "Please subscribe to our channel."


def test_only_a_longer_gap_between_sentences_starts_a_scene(read, srt):
    files = {
        "a.srt": srt((0, 1, "One."), (1.3, 2, "Two is"), (9, 10, "slow."), (10.301, 11, "Three."))
    }
    assert [scene.text for scene in read(files).scenes] == ["One. Two is slow.", "Three."]
    assert len(read(files, gap_ms=500).scenes) == 1


@pytest.mark.parametrize("limit", [{"max_words": 50}, {"max_duration_s": 17}])
def test_an_overlong_scene_splits_where_its_subject_changes(read, srt, limit):
    scenes = read({"a.srt": srt(*BEES, *LAVA)}, **limit).scenes
    assert [scene.text for scene in scenes] == [" ".join(BEES), " ".join(LAVA)]


def test_small_scenes_are_kept_but_not_for_topics(read, srt):
    files = {"a.srt": srt(*BEES, (30, 40, "Ice floats."), (50, 51, " ".join(LAVA)))}
    assert [scene.topical for scene in read(files).scenes] == [True, False, False]


def test_paragraphs_are_scenes_and_tiny_ones_join_what_they_belong_to(read):
    bees, lava = " ".join(BEES), " ".join(LAVA)
    text = f"{bees}\n\nThey never rest.\n\nWhat do volcanoes do?\n\n{lava}\n\n{bees}"
    assert [scene.text for scene in read({"a.txt": text}).scenes] == [
        f"{bees} They never rest.",
        f"What do volcanoes do? {lava}",
        bees,
    ]


def test_a_repeated_notice_goes_and_a_repeated_fact_stays(read):
    facts = ["The vase was donated by the Ray family in 1920.", "DNA is transcribed by an enzyme."]
    result = read({f"{n}.txt": " ".join([NOTICE, *facts, bee]) for n, bee in enumerate(BEES)})
    assert result.texts == [text for bee in BEES for text in (*facts, bee)]
    assert result.notes == (f'0.txt and 5 more: skipped as boilerplate: "{NOTICE}"',)


def test_the_opening_of_a_series_is_kept_once(read, srt):
    opening = "This is Garden Hour with your host Sam Ray."
    result = read({f"{n}.srt": srt(opening, bee) for n, bee in enumerate(BEES)})
    assert result.texts == [opening, *BEES]


def test_one_of_two_copies_is_kept(read, srt):
    result = read({"a.srt": srt(NOTICE, *BEES), "copy/a.txt": " ".join([NOTICE, *BEES])})
    assert result.texts == [NOTICE, *BEES]
    assert result.notes == ("copy/a.txt: skipped: it has the same text as a.srt",)


@pytest.mark.parametrize(
    "bad",
    [
        {"gap_ms": -1},
        {"gap_ms": float("nan")},
        {"max_words": 5},
        {"max_duration_s": 0},
        {"language": "xx"},
    ],
)
def test_bad_settings_are_named(bad):
    with pytest.raises(OdnlgError, match=f"^{next(iter(bad))} is"):
        SceneSettings(**bad)


def odnlg_scenes(*arguments):
    command = [sys.executable, "-X", "importtime", "-m", "odnlg_ros.cli.main", "scenes", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert "torch" not in done.stderr
    errors = [line for line in done.stderr.splitlines() if not line.startswith("import time:")]
    return done.returncode, done.stdout, errors


def test_the_command_prints_scenes_and_notes_apart(tmp_path, srt):
    (tmp_path / "a.srt").write_text(srt((1, 2, "Ice floats."), (3, 4, "Steam rises.")))
    (tmp_path / "b.xyz").write_text("Hail falls.")
    status, output, errors = odnlg_scenes(tmp_path, "--json", "--gap-ms", "2000")
    assert status == 0
    assert json.loads(output) == {
        "file": "a.srt",
        "start_s": 1,
        "end_s": 4,
        "text": "Ice floats. Steam rises.",
    }
    assert len(errors) == 1 and errors[0].startswith("b.xyz: skipped: unknown type")


def test_the_command_fails_in_one_line(tmp_path):
    status, output, errors = odnlg_scenes(tmp_path)
    assert (status, output, len(errors)) == (1, "", 1)
    assert str(tmp_path) in errors[0]
